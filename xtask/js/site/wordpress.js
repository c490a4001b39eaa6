// The WordPress plugin, with a copy of the site in it.

import { createDelta } from 'fossil-delta';
import { ENTRIES, isOfPlayer, published, siteFiles } from './assemble.js';
import { readText } from './read-text.js';
import { bundle, bundleTogether } from './scripts.js';
import { smallestZip } from './zip.js';

/**
 * The whole engine plays, and www/element/sources/plugin.ts makes the one without SIMD.
 * @param {import('./assemble.js').Files} loaded
 */
function withOneEngine({ 'engine.wasm': plain, ...rest }) {
  const kept = Object.entries(rest).filter(([name]) => !isOfPlayer(name));
  const delta = createDelta(Buffer.from(rest['engine-simd.wasm']), Buffer.from(plain));
  return { ...Object.fromEntries(kept), 'engine-delta.bin': delta };
}

/**
 * It holds as little as it can twice, to stay under what PHP lets anyone upload.
 * @param {import('./assemble.js').Ingredients} all
 * @param {string} version
 */
export async function wordPressPlugin(all, version) {
  const { paths, files } = published(withOneEngine(all.loaded));
  const built = { ...all.built, paths, hasPlayer: false };
  const scripts = await bundleTogether(ENTRIES, { ...built, source: 'plugin' });
  const site = await siteFiles({ ...all, files, built }, scripts);
  const shared = Object.keys(scripts).filter((name) => !(name.replace('.js', '') in ENTRIES));
  const php = await readText('wordpress/lusoria.php');
  const plugin = {
    'lusoria.php': php.replace('[[version]]', version).replace('[[shared]]', shared.join(' ')),
    'block.json': await readText('wordpress/block.json'),
    'editor.js': await bundle(
      'wordpress/editor.js',
      { texts: { languages: built.texts.languages }, opponents: built.opponents },
      'iife',
    ),
    'loader.js': await bundle('wordpress/loader.js', {}, 'iife'),
    ...Object.fromEntries(Object.entries(site).map(([name, contents]) => [`site/${name}`, contents])),
  };
  return smallestZip(plugin, 'lusoria/');
}
