// Makes the rest of dist/ from the site: the single file, the SCORM package and the npm package.

import { execSync } from 'node:child_process';
import { copyFile, readFile, rm, writeFile } from 'node:fs/promises';
import { ingredients, writeAll } from './site/assemble.js';
import { scormPackage } from './site/scorm.js';
import { bundle } from './site/scripts.js';

const PACKAGE = 'dist/package';

await copyFile('dist/site/lusoria.html', 'dist/lusoria.html');

const all = await ingredients();
await writeFile('dist/lusoria-scorm.zip', await scormPackage(all));

const { files, built, glue } = all;
const forEngine = { engine: glue.engine, paths: { 'engine.wasm': built.paths['engine.wasm'] } };
await rm(PACKAGE, { recursive: true, force: true });
await writeAll(PACKAGE, {
  ...files,
  'lusoria.js': await readFile('dist/site/lusoria.js'),
  'lusoria.d.ts': await readFile('www/js/package/lusoria.d.ts'),
  'engine.js': await bundle('www/js/package/in-browser.js', forEngine),
  'engine-node.js': await bundle('www/js/package/in-node.js', forEngine),
  'engine.d.ts': await readFile('www/js/package/engine.d.ts'),
});
execSync('npm pack --ignore-scripts --silent --pack-destination dist', { stdio: 'inherit' });
