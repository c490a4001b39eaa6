import { expect, test } from 'vitest';
import { codeNamed, ownNameOf } from './language-names.ts';

test.each([
  ['cy', 'Cymraeg'],
  ['pt-BR', 'Português (Brasil)'],
  ['pt-PT', 'Português (Portugal)'],
  ['sr-Latn', 'Srpski (latinica)'],
  ['sr-Cyrl', 'Српски (ћирилица)'],
  ['qaa-GB', 'Qaa-GB'],
])('%s calls itself %s', (tag, name) => {
  expect(ownNameOf(tag)).toBe(name);
});

test.each([
  ['Polish', 'pl'],
  ['polski', 'pl'],
  ['Polnisch', 'pl'],
  ['Lao', 'lo'],
  ['cy', undefined],
  ['', undefined],
])('in a German form, “%s” names the language %s', (name, code) => {
  expect(codeNamed(name, 'de')).toBe(code);
});
