// Bundles a script or a style sheet, and supplies the modules of www/js/built.d.ts.

import { resolve } from 'node:path';
import { build } from 'esbuild';

/**
 * @typedef {object} Built
 * @property {string} [page] wasm-bindgen's glue
 * @property {string} [engine]
 * @property {Record<string, string>} [paths] of the loader's files; without them, they are in the page
 * @property {object} [texts]
 * @property {object} [release]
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
 * @param {string} entry
 * @param {Built} [built]
 * @param {'esm' | 'iife' | 'plain'} [format] `plain` is a classic script with nothing added
 */
export async function bundle(entry, { page, engine, paths, texts, release } = {}, format = 'esm') {
  /** @type {Record<string, import('esbuild').OnLoadResult>} */
  const modules = {
    'built:page': { contents: page },
    'built:engine': { contents: engine },
    'built:addresses': { contents: addresses(paths ?? {}) },
    'built:texts': { contents: JSON.stringify(texts), loader: 'json' },
    'built:release': { contents: JSON.stringify(release), loader: 'json' },
  };
  /** @type {import('esbuild').Plugin} */
  const supplier = {
    name: 'built',
    setup(builder) {
      builder.onResolve({ filter: /^built:source$/ }, () => ({
        path: resolve(`www/js/sources/${paths ? 'network' : 'inline'}.js`),
      }));
      builder.onResolve({ filter: /^built:/ }, ({ path }) => ({ path, namespace: 'built' }));
      builder.onLoad({ filter: /./, namespace: 'built' }, ({ path }) => modules[path]);
    },
  };
  const { outputFiles } = await build({
    entryPoints: [entry],
    minify: true,
    charset: 'utf8',
    target: 'safari15.4',
    write: false,
    ...(format === 'plain'
      ? { target: 'es5', supported: { 'const-and-let': true } }
      : { format, bundle: true, external: ['node:*'], plugins: [supplier] }),
  });
  // Minifying drops the comments that tell other bundlers to leave our one `import()` alone.
  return outputFiles
    .map((file) => file.text)
    .join('')
    .replace('await import(', 'await import(/* @vite-ignore */ /* webpackIgnore: true */');
}
