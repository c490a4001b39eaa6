import { expect, test } from 'vitest';
import { fileStem, nameOfFile } from './file-names.ts';
import { snippetsFor } from './snippets.ts';

test.each([
  [undefined, 'exhibit'],
  ['?!', 'exhibit'],
  ['Römer & Spiele 2', 'romer-spiele-2'],
  ['fort.JSON', 'fort'],
  ['../old_baths', 'old_baths'],
  ['Manifest', 'manifest-exhibit'],
  ['index.html', 'index-exhibit'],
])('%s is saved as %s', (typed, stem) => {
  expect(fileStem(typed)).toBe(stem);
});

test.each(['fort.json', 'fort (2).json', 'fort(1).html'])('%s is saved again as fort', (file) => {
  expect(nameOfFile(file)).toBe('fort');
});

test('both snippets name the file', () => {
  const { script, frame } = snippetsFor('https://museum.example/lusoria/', `${fileStem('Ω')}.json`, 'Fort', 640);
  expect(script).toContain('exhibit="https://museum.example/lusoria/%CF%89.json"');
  expect(frame).toContain('src="https://museum.example/lusoria/?exhibit=%CF%89.json"');
});
