// What a guide sets in bold is a text of our screens, so that a reader can look for it.

import { readFileSync } from 'node:fs';
import { FluentResource } from '@fluent/bundle';
import { expect, test } from 'vitest';
import { plainText } from '../../xtask/js/guides/markdown.js';
import { PAGES, tokensOf } from './support/pages.js';

/** Where a message takes a number or a name. */
const VALUE = '\0';

/** Every way in which a message can read. */
function wordingsOf(pattern) {
  if (typeof pattern === 'string') return [pattern];
  if (pattern.type === 'str') return [pattern.value];
  if (pattern.type === 'select') return pattern.variants.flatMap(({ value }) => wordingsOf(value));
  if (!Array.isArray(pattern)) return [VALUE];
  const append = (starts, part) => starts.flatMap((start) => wordingsOf(part).map((end) => start + end));
  return pattern.reduce(append, ['']);
}

function patternOf(wording) {
  const literal = wording.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  return new RegExp(`^${literal.replaceAll(VALUE, '\\S+( \\S+)?')}$`);
}

const messages = new FluentResource(readFileSync('www/texts/en.ftl', 'utf8')).body;
const ofBlock = [...readFileSync('wordpress/editor.js', 'utf8').matchAll(/__\('([^']+)'/g)];
const wordings = [
  ...messages.flatMap(({ value }) => wordingsOf(value)).flatMap((wording) => wording.split('\n')),
  ...ofBlock.map(([, wording]) => wording.replace(/%(\d\$)?s/g, VALUE)),
];
// A message that is nothing but its values would match any words.
const patterns = wordings.filter((wording) => /\p{L}/u.test(wording)).map(patternOf);
const isOnScreen = (words) => patterns.some((pattern) => pattern.test(words));

test('a text is known with its values filled in, and a near miss is not', () => {
  expect(['For teachers', 'Add 30 names', 'For Teachers', 'Teachers only'].map(isOnScreen)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

for (const page of PAGES.filter(({ path }) => path.startsWith('docs/guides/'))) {
  test(`the bold words of ${page.path} are on our screens`, () => {
    const bold = tokensOf(page, 'strong').map((token) => plainText([token]).replace(/\s+/g, ' '));
    expect(bold.filter((words) => !isOnScreen(words))).toEqual([]);
  });
}
