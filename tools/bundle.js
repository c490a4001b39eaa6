// Trunk's post-build hook. Turns its staging folder into the site: one script, the wasm modules,
// the texts and the font.

import { copyFile, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error('this script is run by Trunk: use `cargo xtask dist`');

const english = await readFile('www/texts/en.ftl', 'utf8');
/** Trunk's name for each wasm module, and ours. */
const modules = { page: 'lusoria', engine: 'engine', 'engine-simd': 'engine-simd' };
const glue = new Map(Object.keys(modules).map((name) => [`built:${name}`, join(site, `lusoria-${name}.js`)]));

/** @param {string} id a message of one line, with no values */
function message(id) {
  const text = english.match(new RegExp(`^${id} = (.+)$`, 'm'))?.[1];
  if (!text) throw new Error(`www/texts/en.ftl has no message ${id}`);
  return text;
}

/**
 * @param {string} entry
 * @param {import('esbuild').BuildOptions} options
 * @param {Record<string, string>} texts the exports of `built:texts`
 */
async function bundle(entry, options = {}, texts = {}) {
  /** @type {import('esbuild').Plugin} */
  const builtModules = {
    name: 'built',
    setup(builder) {
      builder.onResolve({ filter: /^built:/ }, ({ path }) =>
        glue.has(path) ? { path: glue.get(path) } : { path, namespace: 'texts' },
      );
      builder.onLoad({ filter: /./, namespace: 'texts' }, () => ({ contents: JSON.stringify(texts), loader: 'json' }));
    },
  };
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'safari15.4',
    plugins: [builtModules],
    ...options,
    write: false,
  });
  return outputFiles.map((file) => file.text).join('');
}

const script = await bundle(
  'www/js/lusoria.js',
  {},
  {
    workerScript: await bundle('www/js/worker.js', { format: 'iife', define: { 'import.meta.url': '""' } }),
    styles: await bundle('www/styles/element.css'),
    loadFailed: message('load-failed'),
    noWebAssembly: message('load-no-wasm'),
  },
);
const page = await readFile(join(site, 'index.html'), 'utf8');

await Promise.all([
  writeFile(join(site, 'lusoria.js'), script),
  writeFile(join(site, 'site.js'), await bundle('www/js/site.js', { bundle: false })),
  writeFile(join(site, 'index.html'), page.replace(/\[\[([a-z-]+)\]\]/g, (_, id) => message(id))),
  ...Object.entries(modules).map(([from, to]) => rename(join(site, `lusoria-${from}_bg.wasm`), join(site, `${to}.wasm`))),
  copyFile('node_modules/@fontsource/cinzel/files/cinzel-latin-600-normal.woff2', join(site, 'cinzel.woff2')),
  ...['LICENSE-MIT', 'LICENSE-APACHE', 'LICENSE-FONT'].map((name) => copyFile(name, join(site, `${name}.txt`))),
  ...[...glue.values()].map((path) => rm(path)),
]);
