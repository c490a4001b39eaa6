// Makes pages of the site from docs/guides and docs/reference.

import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { imageMeta } from 'image-meta';
import { DOWNLOADS } from '../site/downloads.js';
import { fonts } from '../site/fonts.js';
import { PICTURE_DENSITY } from '../site/pictures.js';
import { readText } from '../site/read-text.js';
import { bundle } from '../site/scripts.js';
import { CARDS, EXAMPLE, GAME, INDEX, guidePage, indexPage } from './layout.js';
import { readPage } from './markdown.js';

const STYLES = 'guides/guides.css';
const FONT = 'cinzel.bin';

/**
 * A file's path in the site. IIS refuses `.webp`, and browsers know a picture by its contents.
 * @param {string} path
 */
const publishedAs = (path) =>
  posix
    .relative('docs', path)
    .replace(/\.md$/, '.html')
    .replace(/\.webp$/, '.bin');

/**
 * A new picture is taken from the built site, so the site must be built without it. The docs' test names any that is missing.
 * @param {string} path
 * @param {(contents: Uint8Array) => string} publish gives its address
 */
function readPicture(path, publish) {
  if (!existsSync(path)) return undefined;
  const contents = readFileSync(path);
  const { width = 0, height = 0 } = imageMeta(contents);
  return {
    src: publish(contents),
    width: Math.round(width / PICTURE_DENSITY),
    height: Math.round(height / PICTURE_DENSITY),
  };
}

/**
 * @param {string} type
 * @param {string | Uint8Array} contents
 */
const dataAddress = (type, contents) => `data:${type};base64,${Buffer.from(contents).toString('base64')}`;

/** @param {string} fontAddress */
async function styles(fontAddress) {
  const font = `@font-face{font-family:'Lusoria Cinzel';font-weight:600;font-display:swap;src:url(${fontAddress})}`;
  return font + (await bundle('www/guides/guides.css'));
}

async function readPublished() {
  const paths = readdirSync('docs', { recursive: true, encoding: 'utf8' })
    .map((name) => `docs/${name.replaceAll(sep, '/')}`)
    .sort();
  const inOrder = new Set([...Object.keys(CARDS).filter((path) => paths.includes(path)), ...paths]);
  const read = (/** @type {RegExp} */ pattern) =>
    Promise.all([...inOrder].filter((path) => pattern.test(path)).map(readPage));
  const guides = await read(/^docs\/guides\/[^/]+\.md$/);
  const reference = await read(/^docs\/reference\/[^/]+\.md$/);
  const linkable = new Set([GAME, INDEX, EXAMPLE, ...[...guides, ...reference].map(({ path }) => path)]);
  return { guides, reference, linkable };
}

/**
 * The folders `guides` and `reference` of the site.
 * @param {string[]} downloads those that this copy of the site holds
 */
export async function guideFiles(downloads) {
  const { guides, reference, linkable } = await readPublished();
  /** @type {import('../site/assemble.js').Files} */
  const files = {
    [STYLES]: await styles(FONT),
    [`guides/${FONT}`]: (await fonts())['cinzel.woff2'],
    [publishedAs(EXAMPLE)]: await readText(EXAMPLE),
    'guides/fort.json': await readText('www/guides/fort.json'),
    'guides/example.css': await bundle('www/guides/example.css'),
    'guides/example.js': await bundle('www/guides/example.js', {}, 'iife'),
  };

  /**
   * @param {string} from
   * @returns {import('./layout.js').Surroundings}
   */
  function surroundingsOf(from) {
    const relative = (/** @type {string} */ name) => posix.relative(posix.dirname(publishedAs(from)), name);
    const addressOf = (/** @type {string} */ path) => (linkable.has(path) ? relative(publishedAs(path)) : undefined);
    const downloadOf = (/** @type {string} */ name) => (downloads.includes(name) ? relative(name) : undefined);
    const pictureOf = (/** @type {string} */ path) =>
      readPicture(path, (contents) => {
        files[publishedAs(path)] = contents;
        return relative(publishedAs(path));
      });
    const head = `<link rel="icon" href="${relative('icon.svg')}" /><link rel="stylesheet" href="${relative(STYLES)}" />`;
    return { guides, reference, head, targets: { addressOf, downloadOf, pictureOf } };
  }

  for (const page of [...guides, ...reference])
    files[publishedAs(page.path)] = guidePage(page, surroundingsOf(page.path));
  files[publishedAs(INDEX)] = indexPage(surroundingsOf(INDEX));
  return files;
}

/**
 * The museums' guide as one file, for the builder's single file to carry.
 * @param {string} site where the other pages are, if the build knows that
 */
export async function carriedGuide(site) {
  const { guides, reference, linkable } = await readPublished();
  const page = guides.find(({ path }) => path.endsWith('/museums.md'));
  if (!page) return '';
  const font = dataAddress('font/woff2', (await fonts())['cinzel.woff2']);
  return guidePage(page, {
    guides,
    reference,
    head: `<style>${await styles(font)}</style>`,
    note: site
      ? undefined
      : 'This copy of the guide has no downloads, and no other pages beside it. They are on the game’s website, and in lusoria-site.zip.',
    targets: {
      addressOf: (path) => (site && linkable.has(path) ? site + publishedAs(path) : undefined),
      downloadOf: (name) => (site && DOWNLOADS.includes(name) ? site + name : undefined),
      whereaboutsOf: (path) => (linkable.has(path) ? `lusoria/${publishedAs(path)} in lusoria-site.zip` : undefined),
      pictureOf: (path) => readPicture(path, (contents) => dataAddress('image/webp', contents)),
    },
  });
}
