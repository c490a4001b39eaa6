// The guides as pages of the site, the live example, and the ways to them.

import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { snippetsFor } from '../../www/features/builder/model/snippets.ts';
import { writeAll } from '../../xtask/js/site/assemble.js';
import { Game, expect, test } from './support/game.js';
import { refuse } from './support/server.js';

const TEACHERS_GUIDE = 'Read the guide for teachers';
const MUSEUMS_GUIDE = 'Read the guide for museums';

const onDisk = (path) => pathToFileURL(`dist/${path}`).href;
const link = (page, name) => page.getByRole('link', { name, exact: true });

async function follow(page, name) {
  const [tab] = await Promise.all([page.context().waitForEvent('page'), link(page, name).click()]);
  await tab.waitForLoadState();
  return tab;
}

async function expectWholeGuide(page) {
  await expect(page.getByRole('navigation', { name: 'On this page' })).toBeVisible();
  const loaded = await page.evaluate(async () => ({
    fonts: (await document.fonts.load('600 1em "Lusoria Cinzel"')).length,
    pictures: [...new Set([...document.images].map(({ naturalWidth }) => naturalWidth > 0))],
  }));
  expect(loaded).toEqual({ fonts: 1, pictures: [true] });
}

async function expectDownload(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, name).first().click()]);
  expect(download.suggestedFilename()).toBe(name);
  expect(readFileSync(await download.path()).equals(readFileSync(`dist/${name}`)), name).toBe(true);
}

async function openTeachers(game) {
  await game.button('For teachers').click();
  await expect(game.page.getByText('No accounts, and nothing to install.')).toBeVisible();
}

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a teacher gets the guide from a strict server, and no dead link with no network', async ({ page, serve }) => {
    const site = await serve({
      intercept: refuse(/\.(webp|woff2)$/),
      headers: { 'x-content-type-options': 'nosniff' },
    });
    const game = new Game(page, site.address);
    await game.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(site.asked.filter((address) => address.includes('/guides/'))).toEqual([]);
    await openTeachers(game);
    site.headers['content-security-policy'] = "default-src 'self'";
    const guide = await follow(page, TEACHERS_GUIDE);
    await expectWholeGuide(guide);
    expect(site.asked.filter((address) => address.endsWith('.zip'))).toEqual([]);
    await expectDownload(guide, 'lusoria-scorm.zip');
    expect(readFileSync('dist/site/service-worker.js', 'utf8')).not.toContain('.zip');
    await link(guide, 'Guides').click();
    await expect(guide).toHaveTitle('Guides · Tabula Lusoria');
    await expect(guide.locator('.cards img')).toHaveCount(4);
    await link(guide, 'Play').click();
    await expect(guide.locator('lusoria-game .app')).toBeVisible();

    // The device still believes that it is online.
    site.close();
    await game.goHome();
    await openTeachers(game);
    await expect(page.getByText('when you are online')).toBeVisible();
    await expect(link(page, TEACHERS_GUIDE)).toBeHidden();
  });
});

test('the lessons lead to the guide for players', async ({ game, page }) => {
  await game.open();
  await game.button('Learn').click();
  await expect(await follow(page, 'Guide for players')).toHaveURL(/guides\/players.html$/);
});

test('the rules lead to their guide, except in a kiosk', async ({ game, page }) => {
  await game.open({ rules: 'latrunculi', lang: 'de' });
  await game.button('Mehr').click();
  await game.button('Regeln', game.dialog).click();
  await expect(await follow(page, 'Die Regeln mit Bildern (auf Englisch)')).toHaveURL(/guides\/rules.html$/);
  await game.open({ rules: 'latrunculi', kiosk: 90 });
  await page.mouse.click(500, 400);
  await game.fromMenu('Rules');
  await expect(game.dialog.locator('.rules')).toBeVisible();
  await expect(game.dialog.getByRole('link')).toBeHidden();
});

test('the plugin and the single file have no guides, and link to none', async ({ game, page, serve }) => {
  const folder = test.info().outputPath();
  const plugin = unzipSync(readFileSync('dist/lusoria-wordpress.zip'));
  const names = Object.keys({ ...plugin, ...unzipSync(readFileSync('dist/lusoria-scorm.zip')) });
  expect(names.filter((name) => /(guides|reference)\/|\.zip$/.test(name))).toEqual([]);
  await writeAll(folder, plugin);
  const site = await serve({ folder: `${folder}/lusoria/site` });
  for (const address of [site.address, onDisk('lusoria.html')]) {
    await page.goto(address);
    await openTeachers(game);
    await expect(page.getByText(/guide/)).toBeHidden();
  }
  await page.goto(`${site.address}embed.html`);
  await expect(page.getByText('The guide for museums is in lusoria-site.zip.')).toBeVisible();
  expect(site.asked.filter((address) => address.includes('/guides/'))).toEqual([]);
});

test('the builder leads to the downloads, and to the live example, which shows the lines that it runs', async ({
  page,
  site,
}) => {
  await page.goto(`${site}embed.html`);
  const guide = await follow(page, MUSEUMS_GUIDE);
  await expectWholeGuide(guide);
  for (const name of ['lusoria-builder.html', 'lusoria-wordpress.zip', 'lusoria-site.zip'])
    await expectDownload(guide, name);
  const example = await follow(page, 'See an example on a web page');
  const game = new Game(example, site);
  await game.ready();
  await expect(example.locator('.welcome')).toContainText('Welcome to the fort.');
  for (const size of [
    { width: 390, height: 844 },
    { width: 1280, height: 800 },
  ]) {
    await example.setViewportSize(size);
    await expect(game.element).toBeInViewport({ ratio: 1 });
  }
  await game.button('Deutsch').click();
  await game.button('Los geht’s').click();
  await game.call('play', 'a2-a3');
  await game.moves().toHaveLength(2);

  const { shown, running } = await example.evaluate(() => {
    const lines = new DOMParser().parseFromString(document.querySelector('pre').textContent, 'text/html');
    const tagsIn = (root) =>
      [...root.querySelectorAll('[type=module], lusoria-game')].map((tag) => tag.outerHTML).join();
    return { shown: tagsIn(lines), running: tagsIn(document) };
  });
  const folder = 'https://museum.example/lusoria/';
  expect(shown).toBe(running.replace('../', folder).replace('fort.json', `${folder}fort.json`));
  await expect(example.locator('pre')).toHaveText(snippetsFor(folder, 'fort.json', '', 600).script);
});

test('the builder as one file carries its guide', async ({ page }) => {
  await page.goto(onDisk('lusoria-builder.html'));
  const guide = await follow(page, MUSEUMS_GUIDE);
  await expectWholeGuide(guide);
  await expect(guide.locator('a:not([href^="#"], [href^="https:"])')).toHaveCount(0);
  await expect(guide.getByText('needs (lusoria/reference/hosting.html in lusoria-site.zip)')).toBeVisible();
  await guide.getByRole('navigation', { name: 'On this page' }).getByRole('link').last().click();
  await expect(guide.locator('h2').last()).toBeInViewport();
});

test('from a disk, the guides and the example work, and fit a small phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(onDisk('site/guides/museums.html'));
  await expectWholeGuide(page);
  await expectDownload(page, 'lusoria-wordpress.zip');
  for (const address of await page.locator('footer a').evaluateAll((links) => links.map(({ href }) => href))) {
    await page.goto(address);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(320);
  }
  await page.goto(onDisk('site/guides/example.html'));
  await expect(page.frameLocator('iframe').locator('[data-cell="a2"]')).toBeAttached();
});
