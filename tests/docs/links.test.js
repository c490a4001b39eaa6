// Every link and picture of the docs, and every file that they or the code's comments name.

import { readFileSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { isOutside, targetOf } from '../../xtask/js/guides/markdown.js';
import { FILES, PAGES, tokensOf } from './support/pages.js';

/** In bytes. The README's shows several screens. */
const LARGEST_PICTURE = { inGuide: 80_000, inReadme: 250_000 };
const PICTURE = /\.(webp|png|jpe?g|gif|svg)$/;
const IN_SOURCE_FOLDER = /^(src|www|tests|cli|engine|xtask|wordpress|docs|LICENSES|\.github|\.cargo)\/\S*$/;
const SOURCE_FILE = /^[\w./*-]*\w\.(rs|tsx?|js|css|ftl|toml|php|yml|md)$/;
/** What the build makes, and what a reader is told to write. */
const NOT_IN_THE_REPOSITORY = /^(dist|target|node_modules)\/|(^|\/)(lusoria|service-worker|site-\*)\.js$|\/credits\b/;

const exists = (path) => FILES.some((file) => file === path || file.startsWith(path.replace(/\/?$/, '/')));

function leadsSomewhere({ path, anchor }) {
  if (!anchor) return exists(path);
  return PAGES.some((page) => page.path === path && page.headings.some((heading) => heading.anchor === anchor));
}

/** Nothing is fetched. */
const isWellFormed = (href) => /^https?:\/\/(localhost|[\w-]+\.\w)\S*$/.test(href) && URL.canParse(href);

/** A path may leave out its first folders, and `*` or a word in capitals stands for any name. */
function namesAFile(name) {
  const literal = name.replace(/\/$/, '').replaceAll('.', '\\.');
  const pattern = new RegExp(`(^|/)${literal.replace(/\*+\/?|\b(NAME|GUIDE|ID|TAG|CODE)\b/g, '.*')}(/|$)`);
  return FILES.some((file) => pattern.test(file));
}

const picturesOf = (page) =>
  tokensOf(page, 'image').map(({ href, text }) => ({ path: targetOf(page.path, href).path, description: text }));

describe.each(PAGES.map((page) => [page.path, page]))('%s', (path, page) => {
  const links = tokensOf(page, 'link').map(({ href }) => href);

  test('its links lead somewhere', () => {
    const isSound = (href) => (isOutside(href) ? isWellFormed(href) : leadsSomewhere(targetOf(path, href)));
    expect(links.filter((href) => !isSound(href))).toEqual([]);
    const unchecked = tokensOf(page, 'html').filter(({ text }) => /\b(href|src)=/.test(text));
    expect(unchecked, 'write links and pictures in Markdown').toEqual([]);
  });

  test('its pictures are there, described and small', () => {
    for (const picture of picturesOf(page)) {
      expect(FILES, picture.path).toContain(picture.path);
      expect.soft(picture.description, picture.path).toMatch(/\S+ \S+ \S+/);
      const most = path === 'README.md' ? LARGEST_PICTURE.inReadme : LARGEST_PICTURE.inGuide;
      expect.soft(statSync(picture.path).size, picture.path).toBeLessThan(most);
    }
  });

  test('the source files that it names are there', () => {
    const names = tokensOf(page, 'codespan').map(({ text }) => text);
    const paths = names.filter((name) => IN_SOURCE_FOLDER.test(name) || SOURCE_FILE.test(name));
    expect(paths.filter((name) => !NOT_IN_THE_REPOSITORY.test(name) && !namesAFile(name))).toEqual([]);
  });
});

test('every picture is used', () => {
  const used = PAGES.flatMap(picturesOf).map(({ path }) => path);
  const pictures = FILES.filter((path) => path.startsWith('docs/') && PICTURE.test(path));
  expect(pictures.length).toBeGreaterThan(0);
  expect(pictures.filter((path) => !used.includes(path))).toEqual([]);
});

test('every page that the code names is there', () => {
  const code = FILES.filter((path) => /\.(rs|tsx?|js|css|ftl|toml|php|yml|html|txt)$/.test(path));
  const mentions = code.flatMap((file) => {
    const names = readFileSync(file, 'utf8').match(/\bdocs\/[\w/-]+\.md(#[\w-]+)?/g) ?? [];
    return names.map((name) => ({ file, name }));
  });
  expect(mentions.length).toBeGreaterThan(0);
  expect(mentions.filter(({ name }) => !leadsSomewhere(targetOf('', name)))).toEqual([]);
});
