// Makes the site from Trunk's modules and from www/.

import { createHash } from 'node:crypto';
import { mkdir, readFile, readdir, writeFile } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import { CARRIED_GUIDE, SHELL, fillShell } from '../../../www/ui/single-file.js';
import { twinOf } from '../../../www/element/sources/published.js';
import { carriedGuide, guideFiles } from '../guides/publish.js';
import { SINGLE_FILES } from './downloads.js';
import { fonts } from './fonts.js';
import { icons, manifests, previewPicture } from './icons.js';
import { escaped } from './markup.js';
import { puzzleFiles } from './puzzles.js';
import { readText } from './read-text.js';
import { bundle } from './scripts.js';
import { withShortImports } from './short-imports.js';
import { singleFileShell } from './single-file.js';
import { readLanguages } from './texts.js';

/** @typedef {Record<string, string | Uint8Array>} Files */

export const FROM_TRUNK = 'target/modules';
export const NETS = 'src/ai/scripta/net/weights';
/** Each only plays one game, so that a first game waits for no more than that. */
export const PLAYERS = ['player-latrunculi', 'player-scripta'];
/** @type {Record<string, string>} IIS and ASP.NET answer 404 for an extension that they do not know. */
const PUBLISHED_AS = { '.ftl': '.txt', '.woff2': '.bin' };

/** The address at which the site is published, if the build is told it. */
const PUBLIC_SITE = process.env.LUSORIA_SITE ?? '';

const FEATURES = ['setup', 'library', 'players', 'coach', 'learn', 'history', 'roads', 'offline', 'classroom'];
/** What is loaded when it is first used. */
const LAZY = {
  ...Object.fromEntries(FEATURES.map((name) => [name, `www/features/${name}/index.tsx`])),
  'play-dialogs': 'www/features/play/dialogs/index.tsx',
  exhibit: 'www/features/exhibit/index.ts',
  'class-tools': 'www/features/classroom/tools.ts',
  qr: 'www/ui/qr-module.ts',
  faces: 'www/ui/faces/index.ts',
};

const GAME = { page: 'index.html', styles: 'site.css', entry: 'www/site/main.ts' };
const BUILDER = { page: 'embed.html', styles: 'embed.css', entry: 'www/site/builder.tsx' };
/** The scripts that a page can start with. */
export const ENTRIES = { site: GAME.entry, embed: BUILDER.entry, lusoria: 'www/element/lusoria.ts' };

/** @param {string | Uint8Array} contents */
const sha256 = (contents) => createHash('sha256').update(contents);

/**
 * @param {string} name
 * @param {string | Uint8Array} contents
 */
function hashed(name, contents) {
  const { name: stem, ext } = parse(name);
  return `${stem}-${sha256(contents).digest('hex').slice(0, 8)}${PUBLISHED_AS[ext] ?? ext}`;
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

/** One of Trunk's WebAssembly modules, with wasm-bindgen's glue. @param {string} name */
async function readModule(name) {
  const glue = await readText(join(FROM_TRUNK, `lusoria-${name}.js`));
  return {
    wasm: await readFile(join(FROM_TRUNK, `lusoria-${name}_bg.wasm`)),
    // The loader always passes the module in, and a host's bundler would look for this file.
    glue: glue.replace(/new URL\('[^']+\.wasm', import\.meta\.url\)/, 'undefined'),
  };
}

async function nets() {
  const read = async (/** @type {string} */ name) => [`net-${name}`, await readFile(join(NETS, name))];
  return Object.fromEntries(await Promise.all((await readdir(NETS)).map(read)));
}

/** @param {Record<string, string>} languages */
async function lazyBundles(languages) {
  const bundled = Object.entries(LAZY).map(async ([name, entry]) => [
    `${name}.js`,
    await bundle(entry, { texts: { languages } }, 'lazy'),
  ]);
  return Object.fromEntries(await Promise.all(bundled));
}

/**
 * Asks the page's own module what a newcomer sees, and who the opponents are.
 * @param {{ wasm: Uint8Array, glue: string }} page
 */
async function askPage({ wasm, glue }) {
  const rust = await import(`data:text/javascript;base64,${Buffer.from(glue).toString('base64')}`);
  rust.initSync({ module: wasm });
  return { firstViews: rust.firstUpdate().views, opponents: rust.lookUp({ opponents: undefined }).opponents };
}

/** @param {string} glue */
const workerScript = (glue) => bundle('www/element/worker/worker.ts', { engine: glue }, 'iife');

async function playerFiles() {
  /** @type {Files} */
  const files = {};
  for (const name of PLAYERS) {
    const { wasm, glue } = withShortImports(await readModule(name));
    files[`${name}.wasm`] = wasm;
    files[`${name}-worker.js`] = await workerScript(glue);
  }
  return files;
}

/** @param {string} name */
export const isOfPlayer = (name) => name.startsWith('player-');

/**
 * Names the loader's files after their contents.
 * @param {Files} loaded
 */
export function published(loaded) {
  const paths = Object.fromEntries(
    Object.entries(loaded).map(([name, contents]) => [name, `files/${hashed(name, contents)}`]),
  );
  const files = Object.fromEntries(Object.entries(loaded).map(([name, contents]) => [paths[name], contents]));
  return { paths, files };
}

/** @typedef {Awaited<ReturnType<typeof ingredients>>} Ingredients */

/** Everything that the loader can be asked for, and what the scripts are built with. */
export async function ingredients(textsFolder = 'www/texts') {
  const [texts, page, engine] = await Promise.all([
    readLanguages(textsFolder),
    readModule('page').then(withShortImports),
    readModule('engine'),
  ]);
  /** @type {Files} */
  const loaded = {
    ...texts.parts,
    'lusoria.wasm': page.wasm,
    ...(await fonts()),
    'lessons.txt': await readText('www/tasks/lessons.txt'),
    'puzzles.txt': await readText('www/tasks/puzzles.txt'),
    ...puzzleFiles(await readText('www/tasks/more-puzzles.txt')),
    'advice.txt': await readText('www/tasks/advice.txt'),
    'daily.txt': await readText('www/tasks/daily.txt'),
    ...(await lazyBundles(texts.names)),
    'engine.wasm': engine.wasm,
    // Both have the same glue.
    'engine-simd.wasm': await readFile(join(FROM_TRUNK, 'engine-simd.wasm')),
    ...(await playerFiles()),
    ...(await nets()),
    'engine.js': await bundle('built:engine', { engine: engine.glue }),
    'engine-worker.js': await workerScript(engine.glue),
  };
  const { paths, files } = published(loaded);
  const fallbacks = Object.fromEntries(['load-failed', 'load-no-wasm'].map((id) => [id, texts.english(id)]));
  const taskNames = [loaded['lessons.txt'], loaded['puzzles.txt'], loaded['advice.txt']].join('\n').match(/^[\w-]+/gm);
  const built = {
    page: page.glue,
    paths,
    hasPlayer: true,
    notForVisitors: texts.notForVisitors,
    publicSite: PUBLIC_SITE,
    ...(await askPage(page)),
    texts: { languages: texts.names, fallbacks, taskNames },
  };
  const twins = Object.fromEntries(
    Object.entries(files).flatMap(([path, contents]) => (twinOf(path) === path ? [] : [[twinOf(path), contents]])),
  );
  return { loaded, files, twins, built, engineGlue: engine.glue, english: texts.english };
}

/**
 * @param {string} folder
 * @param {{ worksOffline?: boolean, textsFolder?: string }} [options]
 */
export async function assemble(folder, { worksOffline, textsFolder } = {}) {
  const all = await ingredients(textsFolder);
  const scripts = Object.entries(ENTRIES).map(async ([name, entry]) => [`${name}.js`, await bundle(entry, all.built)]);
  const site = await siteFiles(all, Object.fromEntries(await Promise.all(scripts)), worksOffline);
  await writeAll(folder, {
    ...site,
    ...all.twins,
    ...(await singleFiles(all, site)),
    ...(await guideFiles(SINGLE_FILES)),
    'preview.png': await previewPicture(),
  });
}

/**
 * What the builder's single file holds. It has no download to shorten, so the whole engine plays.
 * @param {Files} loaded
 */
const packedNames = (loaded) => Object.keys(loaded).filter((name) => !isOfPlayer(name));

/**
 * @param {Ingredients} ingredients
 * @param {Files} site
 */
async function singleFiles({ loaded, built }, site) {
  const builderShell = await singleFileShell(BUILDER, site, [...packedNames(loaded), SHELL, CARRIED_GUIDE], built);
  /** @type {Files} */
  const files = { ...site, ...loaded, [CARRIED_GUIDE]: await carriedGuide(PUBLIC_SITE) };
  const read = async (/** @type {string} */ name) => Buffer.from(files[name]);
  return {
    'lusoria.html': await fillShell(String(site[SHELL]), read),
    'lusoria-builder.html': await fillShell(builderShell, read),
  };
}

/**
 * What the site and the plugin both serve.
 * @param {Ingredients} ingredients
 * @param {Files} scripts one for each of `ENTRIES`, and any that those import
 * @returns {Promise<Files>}
 */
export async function siteFiles({ loaded, files, built, english }, scripts, worksOffline = true) {
  const { 'site.js': script, 'embed.js': builderScript, 'lusoria.js': elementScript, ...imported } = scripts;
  const main = hashed('site.js', script);
  // start.js opens the template.
  const noSlash = `<script>${(await bundle('www/site/no-slash.js', {}, 'plain')).trim()}</script></template>`;
  /** @type {Record<string, string>} */
  const markup = {
    main,
    module: built.paths['lusoria.wasm'],
    font: built.paths['cinzel.woff2'],
    texts: Object.keys(built.texts.languages)
      .map((tag) => built.paths[`${tag}-play.ftl`])
      .join(' '),
    'no-slash': noSlash,
    site: escaped(PUBLIC_SITE),
  };
  /** @param {string} path */
  const page = async (path) =>
    (await readText(path)).replace(/\[\[([a-z-]+)\]\]/g, (_, id) => markup[id] ?? escaped(english(id)));
  const index = (await page(join(FROM_TRUNK, 'index.html')))
    .replace(/<link\s+data-trunk[^>]*>/g, '')
    .replace(/\n\s*\n/g, '\n');
  /** @type {Files} */
  const checked = { ...files, ...imported, [main]: script };
  /** @type {Files} */
  const needed = {
    ...checked,
    'index.html': index,
    'start.js': await bundle('www/site/start.js', {}, 'plain'),
    'site.css': await bundle('www/site/site.css'),
  };
  const pictures = await icons();
  const ofGame = packedNames(loaded).filter((name) => !name.endsWith('-builder.ftl'));
  const shell = await singleFileShell(GAME, { ...needed, ...pictures }, ofGame, built);
  /** @type {Files} */
  const extras = {
    ...pictures,
    ...manifests(english),
    'lusoria.js': elementScript,
    [SHELL]: shell,
  };
  // Few need these, so no browser stores them.
  const builder = {
    [BUILDER.page]: await page('www/site/embed.html'),
    [BUILDER.styles]: await bundle('www/features/builder/builder.css'),
    'embed.js': builderScript,
  };
  const licences = (await readdir('LICENSES')).map(async (name) => [`${name}.txt`, await readText(`LICENSES/${name}`)]);
  return {
    ...needed,
    ...extras,
    ...builder,
    ...Object.fromEntries(await Promise.all(licences)),
    ...(worksOffline && { 'service-worker.js': await serviceWorker({ needed, checked, extras }, main, built) }),
  };
}

/**
 * @param {Record<'needed' | 'checked' | 'extras', Files>} files those that are checked are among the needed
 * @param {string} main
 * @param {import('./scripts.js').Built} built
 */
function serviceWorker({ needed, checked, extras }, main, { paths, hasPlayer }) {
  const all = Object.entries({ ...needed, ...extras });
  const sums = Object.fromEntries(all.map(([name, contents]) => [name, sha256(contents).digest('base64')]));
  const release = {
    version: sha256(JSON.stringify(sums)).digest('hex').slice(0, 12),
    main,
    paths,
    needed: Object.fromEntries(Object.keys(needed).map((name) => [name, name in checked ? sums[name] : ''])),
    extras: Object.keys(extras),
  };
  return bundle('www/site/service-worker.ts', { release, hasPlayer }, 'iife');
}
