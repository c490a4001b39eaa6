// Trunk's post-build hook. Turns its staging folder into the site.

import { cp, readFile, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { FROM_TRUNK, PLAYERS, assemble } from './site/assemble.js';

const { TRUNK_STAGING_DIR: staging, TRUNK_PROFILE, LUSORIA_SIMD_ENGINES } = process.env;
if (!staging) throw new Error('this script is run by Trunk: use `cargo xtask dist`');

// Kept, so that the package and the tests can make more of the same modules.
await rm(FROM_TRUNK, { recursive: true, force: true });
await cp(staging, FROM_TRUNK, { recursive: true });
// Only `cargo xtask dist` builds the engines with SIMD. Otherwise Trunk's own takes their place.
const simd = LUSORIA_SIMD_ENGINES ?? staging;
const glues = await Promise.all([staging, simd].map((folder) => readFile(join(folder, 'lusoria-engine.js'))));
if (!glues[0].equals(glues[1])) throw new Error('the engines with SIMD and without cannot share their glue');
await cp(join(simd, 'lusoria-engine_bg.wasm'), join(FROM_TRUNK, 'engine-simd.wasm'));
for (const name of PLAYERS) {
  const player = join(simd, LUSORIA_SIMD_ENGINES ? `lusoria-${name}` : 'lusoria-engine');
  for (const ending of ['.js', '_bg.wasm']) await cp(player + ending, join(FROM_TRUNK, `lusoria-${name}${ending}`));
}
// Where www/tsconfig.json looks.
for (const name of ['lusoria-page.d.ts', 'lusoria-engine.d.ts']) await cp(join(staging, name), `target/types/${name}`);
await Promise.all((await readdir(staging)).map((name) => rm(join(staging, name), { recursive: true })));
// While the code is being worked on, a service worker would go on showing the old build.
await assemble(staging, { worksOffline: TRUNK_PROFILE === 'release' });
