// The docs' snippets and the published pages, against what is built. tests/docs/blocks.test.js has the conventions.

import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { unzipSync } from 'fflate';
import { isOutside, targetOf } from '../../xtask/js/guides/markdown.js';
import { writeAll } from '../../xtask/js/site/assemble.js';
import { PAGES, blocksOfKind } from '../docs/support/pages.js';
import { SAMPLE } from './support/exhibits.js';
import { expect, test } from './support/game.js';

const MUSEUM = 'https://museum.example';
const FOLDERS = { games: 'dist/site', lusoria: 'dist/site', package: 'dist/package' };
const IMPORTS = { lusoria: '/package/lusoria.js', 'lusoria/engine': '/package/engine.js' };
const FOR_MUSEUMS = ['lusoria-builder.html', 'lusoria-wordpress.zip'];
const SCRIPT = '<script type="module" src="/games/lusoria.js"></script>';
const GAME = '<lusoria-game rules="latrunculi"></lusoria-game>';
const FRAME = '<iframe src="/games/?rules=scripta" width="600" height="500"></iframe>';

/** Answers for museum.example, and for no other server. Gives the list of what goes wrong. */
async function openMuseum(page, body, exhibit = SAMPLE) {
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.route(/^https?:/, (route) => {
    const { origin, pathname } = new URL(route.request().url());
    const [, folder, ...names] = pathname.split('/');
    const path = `${FOLDERS[folder]}/${names.join('/') || 'index.html'}`;
    if (origin !== MUSEUM) return route.abort();
    if (pathname === '/')
      return route.fulfill({ contentType: 'text/html; charset=utf-8', body: `<!doctype html>${body}` });
    if (/\/(exhibit|fort)\.json$/.test(pathname))
      return route.fulfill({ contentType: 'application/json', body: exhibit });
    return route.fulfill(existsSync(path) ? { path } : { status: 404 });
  });
  await page.goto(MUSEUM);
  return faults;
}

async function expectReadyGames(page, faults) {
  const found = await Promise.all(page.frames().map((frame) => frame.locator('lusoria-game').all()));
  expect(found.flat()).not.toEqual([]);
  for (const game of found.flat()) {
    await expect(game.locator('.app')).toBeVisible();
    await game.evaluate((element) => element.ready);
    expect(await game.locator('.app').innerText()).not.toContain('This game cannot start');
  }
  expect(faults).toEqual([]);
}

for (const { title, text } of blocksOfKind('html')) {
  test(title, async ({ page }) => {
    const hasGame = /<(lusoria-game|iframe)/.test(text);
    const body = `${text.includes('lusoria.js') ? '' : SCRIPT}${hasGame ? '' : GAME}${text}`;
    await expectReadyGames(page, await openMuseum(page, body));
  });
}

for (const { title, text } of blocksOfKind('json').filter((block) => block.text.includes('lusoriaExhibit'))) {
  test(title, async ({ page }) => {
    const body = `${SCRIPT}<lusoria-game exhibit="/exhibit.json"></lusoria-game>`;
    await expectReadyGames(page, await openMuseum(page, body, text));
  });
}

for (const { title, text } of blocksOfKind('text').filter((block) => block.text.startsWith(MUSEUM))) {
  test(title, async ({ page }) => {
    const frames = text.split('\n').map((address) => `<iframe src="${address}" width="600" height="500"></iframe>`);
    await expectReadyGames(page, await openMuseum(page, frames.join('')));
  });
}

for (const { title, text } of blocksOfKind('js')) {
  if (text.includes("'lusoria/engine'") && !text.includes("'lusoria'")) {
    // In the checkout, the package's own name leads to dist/package.
    test(title, () => void execFileSync(process.execPath, ['--input-type=module'], { input: text }));
    continue;
  }
  test(title, async ({ page }) => {
    const map = `<script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script>`;
    const faults = await openMuseum(page, `${map}<script type="module">import 'lusoria';</script>${GAME}${FRAME}`);
    await page.evaluate(async (script) => {
      await import(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
    }, text);
    await expectReadyGames(page, faults);
  });
}

test('a faulty attribute or exhibit is noticed', async ({ page }) => {
  for (const attribute of ['rules="chess"', 'exhibit="/exhibit.json"']) {
    const body = `${SCRIPT}<lusoria-game ${attribute}></lusoria-game>`;
    const faults = await openMuseum(page, body, '{ "lusoriaExhibit": 1, "ui": "all" }');
    await expect(expectReadyGames(page, faults)).rejects.toThrow('This game cannot start');
  }
});

const publishedPages = (site) =>
  ['guides', 'reference']
    .flatMap((folder) => readdirSync(`${site}/${folder}`).map((name) => `${site}/${folder}/${name}`))
    .filter((path) => path.endsWith('.html'));

const leadsSomewhere = ({ path, anchor }) =>
  existsSync(path) && (!anchor || readFileSync(path, 'utf8').includes(` id="${anchor}"`));

function expectSoundPages(site) {
  for (const page of publishedPages(site)) {
    const html = readFileSync(page, 'utf8');
    const addresses = [...html.matchAll(/<\w+ [^<>]*\b(?:href|src)="([^"]*)"/g)].map(([, address]) => address);
    const dead = addresses.filter((address) => !isOutside(address) && !leadsSomewhere(targetOf(page, address)));
    expect.soft(dead, page).toEqual([]);
    if (!page.endsWith('example.html')) expect.soft(html, page).not.toMatch(/<script|<style|<\w+ [^<>]*style="/);
  }
}

function downloadsOn(page) {
  const links = readFileSync(page, 'utf8').matchAll(/<a href="\.\.\/([^"]*)" download>/g);
  return new Set([...links].map(([, name]) => name));
}

test('every guide is published, and the published links and pictures lead somewhere', () => {
  const sources = PAGES.filter(({ path }) => /^docs\/(guides|reference)\//.test(path));
  const expected = sources.map(({ path }) => `dist/site/${posix.relative('docs', path).replace(/md$/, 'html')}`);
  expect(publishedPages('dist/site')).toEqual(expect.arrayContaining(expected));
  expectSoundPages('dist/site');
  expect(downloadsOn('dist/site/guides/museums.html')).toEqual(new Set([...FOR_MUSEUMS, 'lusoria-site.zip']));
});

test('the site’s zip offers every download but itself', async () => {
  const files = unzipSync(readFileSync('dist/lusoria-site.zip'));
  const zips = Object.keys(files).filter((name) => name.endsWith('.zip'));
  expect(zips).toEqual(['lusoria/lusoria-scorm.zip', 'lusoria/lusoria-wordpress.zip']);
  await writeAll(test.info().outputPath(), files);
  const site = test.info().outputPath('lusoria');
  expectSoundPages(site);
  expect(downloadsOn(`${site}/guides/teachers.html`)).toEqual(new Set(['lusoria-scorm.zip']));
  expect(downloadsOn(`${site}/guides/museums.html`)).toEqual(new Set(FOR_MUSEUMS));
});
