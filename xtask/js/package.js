// Makes the rest of dist/ from the site: the single files, its own zip, the SCORM and npm packages, and the plugin.
// It adds the zips to the site, for its guides to offer.

import { execSync } from 'node:child_process';
import { copyFile, cp, readFile, readdir, rm } from 'node:fs/promises';
import { extname, sep } from 'node:path';
import { guideFiles } from './guides/publish.js';
import { ingredients, writeAll } from './site/assemble.js';
import { DOWNLOADS, PLUGIN_ZIP, SCORM_ZIP, SITE_ZIP } from './site/downloads.js';
import { scormPackage } from './site/scorm.js';
import { bundle } from './site/scripts.js';
import { wordPressPlugin } from './site/wordpress.js';
import { zip } from './site/zip.js';

const SITE = 'dist/site';
const PACKAGE = 'dist/package';
const STAGING = 'target/package-npm';

/** Without the zips of an earlier run. */
async function readSite() {
  const names = await readdir(SITE, { recursive: true });
  /** @type {import('./site/assemble.js').Files} */
  const site = {};
  for (const name of names.filter(extname).sort())
    if (extname(name) !== '.zip') site[name.replaceAll(sep, '/')] = await readFile(`${SITE}/${name}`);
  return site;
}

const manifest = JSON.parse(await readFile('package.json', 'utf8'));
const all = await ingredients();
const zips = {
  [SCORM_ZIP]: await scormPackage(all),
  [PLUGIN_ZIP]: await wordPressPlugin(all, manifest.version),
};
// The site's zip cannot hold itself, so the guides in it offer every other download.
const zippedGuides = await guideFiles(DOWNLOADS.filter((name) => name !== SITE_ZIP));
const siteZip = zip({ ...(await readSite()), ...zips, ...zippedGuides }, 'lusoria/');
await writeAll(SITE, { ...zips, [SITE_ZIP]: siteZip, ...(await guideFiles(DOWNLOADS)) });
for (const name of DOWNLOADS) await copyFile(`${SITE}/${name}`, `dist/${name}`);

const { loaded, files, built, engineGlue } = all;
/** @type {<T>(all: Record<string, T>) => Record<string, T>} */
const ofEngine = (all) => Object.fromEntries(Object.entries(all).filter(([name]) => /^(engine\.wasm|net-)/.test(name)));
const forEngine = { engine: engineGlue, paths: ofEngine(built.paths) };
await rm(PACKAGE, { recursive: true, force: true });
await writeAll(PACKAGE, {
  ...files,
  'lusoria.js': await readFile(`${SITE}/lusoria.js`),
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
