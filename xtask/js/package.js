// Makes the rest of dist/ from the site: the single files, its own zip, the SCORM and npm packages, and the plugin.

import { execSync } from 'node:child_process';
import { copyFile, cp, readFile, readdir, rm, writeFile } from 'node:fs/promises';
import { extname, sep } from 'node:path';
import { ingredients, writeAll } from './site/assemble.js';
import { scormPackage } from './site/scorm.js';
import { bundle } from './site/scripts.js';
import { wordPressPlugin } from './site/wordpress.js';
import { zip } from './site/zip.js';

const PACKAGE = 'dist/package';
const STAGING = 'target/package-npm';

for (const name of ['lusoria.html', 'lusoria-builder.html']) await copyFile(`dist/site/${name}`, `dist/${name}`);

const manifest = JSON.parse(await readFile('package.json', 'utf8'));
/** @type {import('./site/assemble.js').Files} */
const site = {};
for (const name of (await readdir('dist/site', { recursive: true })).filter(extname).sort())
  site[name.replaceAll(sep, '/')] = await readFile(`dist/site/${name}`);
await writeFile('dist/lusoria-site.zip', zip(site, 'lusoria/'));

const all = await ingredients();
await writeFile('dist/lusoria-scorm.zip', await scormPackage(all));
await writeFile('dist/lusoria-wordpress.zip', await wordPressPlugin(all, manifest.version));

const { loaded, files, built, engineGlue } = all;
/** @type {<T>(all: Record<string, T>) => Record<string, T>} */
const ofEngine = (all) => Object.fromEntries(Object.entries(all).filter(([name]) => /^(engine\.wasm|net-)/.test(name)));
const forEngine = { engine: engineGlue, paths: ofEngine(built.paths) };
await rm(PACKAGE, { recursive: true, force: true });
await writeAll(PACKAGE, {
  ...files,
  'lusoria.js': await readFile('dist/site/lusoria.js'),
  'lusoria-development.js': await bundle('www/element/lusoria.ts', {
    ...built,
    source: 'development',
    carried: loaded,
  }),
  'lusoria.d.ts': await readFile('www/package/lusoria.d.ts'),
  'engine.js': await bundle('www/package/in-browser.ts', forEngine),
  'engine-development.js': await bundle('www/package/in-browser.ts', {
    ...forEngine,
    source: 'development',
    carried: ofEngine(loaded),
  }),
  'engine-node.js': await bundle('www/package/in-node.ts', forEngine),
  'engine.d.ts': await readFile('www/package/engine.d.ts'),
});

// Packed from a copy, since npm warns of the script that only an install from git needs.
await rm(STAGING, { recursive: true, force: true });
await writeAll(STAGING, {
  'package.json': JSON.stringify({ ...manifest, scripts: undefined, devDependencies: undefined }, null, 2),
});
for (const path of [PACKAGE, 'docs/guides', 'docs/reference', 'README.md', 'LICENSES'])
  await cp(path, `${STAGING}/${path}`, { recursive: true });
execSync(`npm pack ./${STAGING} --silent --pack-destination dist`, { stdio: 'inherit' });
