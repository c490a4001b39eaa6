// Bundles a script or a style sheet, and supplies the modules of www/bundled.d.ts, and those of Rust.

import { basename, resolve } from 'node:path';
import { build } from 'esbuild';
import { pack } from '../../../www/ui/single-file.js';

/**
 * @typedef {object} Built
 * @property {string} [page] wasm-bindgen's glue
 * @property {string} [engine]
 * @property {'network' | 'platform' | 'plugin' | 'inline' | 'development'} [source] one of www/element/sources/
 * @property {Record<string, string>} [paths] of the loader's files
 * @property {import('./assemble.js').Files} [carried] those files, for the source that holds them itself
 * @property {boolean} [hasPlayer]
 * @property {object} [texts]
 * @property {string[]} [notForVisitors]
 * @property {string} [publicSite]
 * @property {object} [release]
 * @property {object[]} [firstViews]
 * @property {object[]} [opponents]
 */

/**
 * Written out one by one, so that a host's own bundler finds the files and takes them along.
 * @param {Record<string, string>} paths
 */
function addresses(paths) {
  const entries = Object.entries(paths).map(([name, path]) => `'${name}': () => new URL('./${path}', import.meta.url)`);
  return `export const addresses = { ${entries.join(', ')} };`;
}

/**
 * Modules stay files, since every bundler follows an `import()` that names one.
 * @param {import('./assemble.js').Files} files
 * @param {Record<string, string>} paths
 */
function packed(files, paths) {
  const names = Object.keys(files);
  const imported = names.filter((name) => name.endsWith('.js') && !name.endsWith('-worker.js'));
  const texts = names
    .filter((name) => !imported.includes(name))
    .map((name) => `'${name}': '${pack(Buffer.from(files[name]))}'`);
  const modules = imported.map((name) => `'${name}': () => import('./${paths[name]}')`);
  return `export const packed = { ${texts.join(', ')} }, modules = { ${modules.join(', ')} };`;
}

/** As JSON, but it keeps what is undefined. @param {unknown} value */
const asScript = (value) => JSON.stringify(value ?? [], (_, each) => each ?? null).replaceAll(':null', ':undefined');

/** @type {import('esbuild').Plugin} leaves out what `SHARED` in www/element/loader.ts hands over */
const sharing = {
  name: 'shared',
  setup(builder) {
    builder.onResolve({ filter: /^(preact|@preact\/)/ }, () => ({ external: true }));
    builder.onResolve({ filter: /(^\.|\/ui)\/app\.ts$/ }, () => ({ path: 'ui/app', external: true }));
  },
};

/**
 * A lazy bundle exports one function, which is given the shared modules and returns the bundle's exports. It
 * imports no file, so it works from inside the single file too, and can be asked for again after a failure.
 * @param {'esm' | 'iife' | 'plain' | 'lazy'} format
 * @param {import('esbuild').Plugin} supplier
 * @returns {import('esbuild').BuildOptions}
 */
function optionsFor(format, supplier) {
  if (format === 'plain') return { target: 'es5', supported: { 'const-and-let': true } };
  if (format !== 'lazy') return { format, bundle: true, external: ['node:*'], plugins: [supplier] };
  return {
    format: 'cjs',
    bundle: true,
    plugins: [sharing, supplier],
    banner: { js: 'export default function(require){var module={};' },
    footer: { js: 'return module.exports}' },
  };
}

/**
 * @param {Built} built
 * @returns {import('esbuild').Plugin}
 */
function supplierOf(built) {
  const { page, engine, source = 'network', paths = {}, carried = {}, hasPlayer, texts, release, firstViews } = built;
  const { notForVisitors, publicSite } = built;
  /** @type {Record<string, import('esbuild').OnLoadResult>} */
  const modules = {
    'built:page': { contents: page },
    'built:engine': { contents: engine },
    'built:addresses': { contents: addresses(paths) },
    'built:packed': { contents: packed(carried, paths) },
    'built:engines': { contents: `export const hasPlayer = ${Boolean(hasPlayer)};` },
    'built:texts': { contents: JSON.stringify(texts), loader: 'json' },
    'built:builder': { contents: JSON.stringify({ notForVisitors, publicSite }), loader: 'json' },
    'built:first-screen': { contents: `export const views = ${asScript(firstViews)};` },
    'built:opponents': { contents: `export const opponents = ${JSON.stringify(built.opponents)};` },
    'built:release': { contents: JSON.stringify(release), loader: 'json' },
  };
  return {
    name: 'built',
    setup(builder) {
      builder.onResolve({ filter: /^built:source$/ }, () => ({
        path: resolve(`www/element/sources/${source}.ts`),
      }));
      builder.onResolve({ filter: /^built:/ }, ({ path }) => ({ path, namespace: 'built' }));
      builder.onResolve({ filter: /^\.\/files\//, namespace: 'built' }, () => ({ external: true }));
      builder.onResolve({ filter: /\.css$/ }, ({ path, kind, resolveDir }) =>
        kind === 'import-statement' ? { path: resolve(resolveDir, path), namespace: 'styles' } : undefined,
      );
      builder.onLoad({ filter: /./, namespace: 'styles' }, async ({ path }) => ({
        contents: await bundle(path),
        loader: 'text',
      }));
      builder.onLoad({ filter: /./, namespace: 'built' }, ({ path }) => modules[path]);
    },
  };
}

/**
 * Gives each file that is made, by its name.
 * @param {import('esbuild').BuildOptions} options
 */
async function minified(options) {
  const { outputFiles = [] } = await build({
    minify: true,
    charset: 'utf8',
    target: 'safari15.4',
    write: false,
    // A stray brace makes browsers drop the rule after it.
    logOverride: { 'css-syntax-error': 'error' },
    ...options,
  });
  // Minifying drops the comments that tell other bundlers to leave our one `import()` alone.
  const marked = 'await import(/* @vite-ignore */ /* webpackIgnore: true */';
  return Object.fromEntries(
    outputFiles.map(({ path, text }) => [basename(path), text.replace('await import(', marked)]),
  );
}

/**
 * @param {string} entry
 * @param {Built} [built]
 * @param {'esm' | 'iife' | 'plain' | 'lazy'} [format] `plain` is a classic script with nothing added
 */
export async function bundle(entry, built = {}, format = 'esm') {
  const files = await minified({ entryPoints: [entry], ...optionsFor(format, supplierOf(built)) });
  return Object.values(files).join('');
}

/**
 * Makes `NAME.js` of each entry. What they share goes into further files, which they import.
 * @param {Record<string, string>} entryPoints by name
 * @param {Built} built
 */
export function bundleTogether(entryPoints, built) {
  // The service worker knows by the prefix that a file is named after its contents.
  const splitting = { splitting: true, outdir: '.', chunkNames: 'site-shared-[hash]' };
  return minified({ entryPoints, ...splitting, ...optionsFor('esm', supplierOf(built)) });
}
