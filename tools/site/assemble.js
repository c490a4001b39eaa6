// Makes the site from Trunk's modules and from www/.

import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import { fonts } from './fonts.js';
import { icons, manifest } from './icons.js';
import { readModule } from './modules.js';
import { bundle } from './scripts.js';
import { singleFile } from './single-file.js';
import { readLanguages } from './texts.js';

/** @typedef {Record<string, string | Uint8Array>} Files */

export const FROM_TRUNK = 'target/modules';
const ENGINES = ['engine', 'engine-latrunculi', 'engine-plain', 'engine-simd'];
export const LICENCES = ['LICENSE-MIT', 'LICENSE-APACHE', 'LICENSE-FONT'];

/** @param {string} text */
const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

/** @param {string | Uint8Array} contents */
const sha256 = (contents) => createHash('sha256').update(contents);

/**
 * @param {string} name
 * @param {string | Uint8Array} contents
 */
function hashed(name, contents) {
  const { name: stem, ext } = parse(name);
  return `${stem}-${sha256(contents).digest('hex').slice(0, 8)}${ext}`;
}

/**
 * @param {string} folder
 * @param {Files} files
 */
export async function writeAll(folder, files) {
  for (const [name, contents] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), contents);
  }
}

const guideStyles = async () => ({
  styles: await bundle('www/styles/guide/index.css'),
  printStyles: await bundle('www/styles/guide/paper.css'),
});

/**
 * Everything that the loader can be asked for, and what the scripts are built with.
 * @param {string} textsFolder
 */
export async function ingredients(textsFolder = 'www/texts') {
  const [texts, page] = await Promise.all([readLanguages(textsFolder), readModule(FROM_TRUNK, 'page')]);
  /** @type {Files} */
  const loaded = {
    ...texts.parts,
    'lusoria.wasm': page.wasm,
    ...(await fonts()),
    'lessons.txt': await readFile('www/tasks/lessons.txt'),
    'puzzles.txt': await readFile('www/tasks/puzzles.txt'),
    'guide.js': await bundle('www/js/guide/index.js', { texts: { ...(await guideStyles()), languages: texts.names } }),
  };
  /** @type {Record<string, string>} */
  const glue = {};
  for (const name of ENGINES) {
    const { wasm, glue: engine } = await readModule(FROM_TRUNK, name);
    glue[name] = engine;
    loaded[`${name}.wasm`] = wasm;
    loaded[`${name}.js`] = await bundle('built:engine', { engine });
    loaded[`${name}-worker.js`] = await bundle('www/js/worker.js', { engine }, 'iife');
  }
  const paths = Object.fromEntries(
    Object.entries(loaded).map(([name, contents]) => [name, `files/${hashed(name, contents)}`]),
  );
  const fallbacks = Object.fromEntries(['load-failed', 'load-no-wasm'].map((id) => [id, texts.english(id)]));
  const built = {
    page: page.glue,
    paths,
    texts: { styles: await bundle('www/styles/element.css'), languages: texts.names, fallbacks },
  };
  const files = Object.fromEntries(Object.entries(loaded).map(([name, contents]) => [paths[name], contents]));
  return { loaded, files, built, glue, english: texts.english };
}

/**
 * @param {string} folder
 * @param {{ worksOffline?: boolean, textsFolder?: string }} [options]
 */
export async function assemble(folder, { worksOffline = true, textsFolder } = {}) {
  const { loaded, files, built, english } = await ingredients(textsFolder);
  const script = await bundle('www/js/site/main.js', built);
  const main = hashed('site.js', script);
  const options = Object.entries(built.texts.languages).map(
    ([tag, name]) => `<option value="${tag}" lang="${tag}">${escaped(name)}</option>`,
  );
  /** @type {Record<string, string>} */
  const markup = { main, 'language-options': options.join('') };
  /** @param {string} path */
  const page = async (path) =>
    (await readFile(path, 'utf8')).replace(/\[\[([a-z-]+)\]\]/g, (_, id) => markup[id] ?? escaped(english(id)));
  const index = (await page(join(FROM_TRUNK, 'index.html')))
    .replace(/<link\s+data-trunk[^>]*>/g, '')
    .replace(/\n\s*\n/g, '\n');
  /** @type {Files} */
  const checked = { ...files, [main]: script, 'lusoria.js': await bundle('www/js/lusoria.js', built) };
  /** @type {Files} */
  const site = {
    ...checked,
    ...(await icons()),
    'index.html': index,
    'start.js': await bundle('www/js/site/start.js', {}, 'plain'),
    'site.css': await bundle('www/site.css'),
    'embed.html': await page('www/embed.html'),
    'embed.js': await bundle('www/js/site/builder.js', {}, 'iife'),
    'embed.css': await bundle('www/embed.css'),
    'manifest.webmanifest': manifest(english),
  };
  await writeAll(folder, { ...site, 'lusoria.html': await singleFile(site, loaded, built) });
  for (const name of LICENCES) await writeFile(join(folder, `${name}.txt`), await readFile(name));
  if (worksOffline) await writeFile(join(folder, 'service-worker.js'), await serviceWorker(site, checked, main));
}

/**
 * @param {Files} site
 * @param {Files} checked
 * @param {string} main
 */
function serviceWorker(site, checked, main) {
  const sums = Object.entries(site).map(([name, contents]) => [name, `sha256-${sha256(contents).digest('base64')}`]);
  const version = sha256(sums.join()).digest('hex').slice(0, 12);
  const files = Object.fromEntries(sums.map(([name, sum]) => [name, name in checked ? sum : '']));
  return bundle('www/js/site/service-worker.js', { release: { version, main, files } }, 'iife');
}
