// The installed site, its upgrades, and the single file.

import { readFileSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { writeAll } from '../../xtask/js/site/assemble.js';
import { DIALOGS, FIRST_GAME, TO_PLAY, plainName } from '../../xtask/js/sizes.js';
import { buildWithTexts } from './support/builds.js';
import { Game, expect, test } from './support/game.js';
import { downloadBy, sample } from './support/library.js';
import { SUB_PATH, refuse, stripSlash } from './support/server.js';

const cacheNames = (page) => page.evaluate(() => caches.keys());
const isKept = (page, name) =>
  expect.poll(() => page.evaluate(async (file) => Boolean(await caches.match(file)), name)).toBe(true);

const clearCaches = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
const offlineStatus = (page) => page.locator('.page [role=status]');
const READY = /It works with no signal/;

async function expectOfflinePage(game, text) {
  await game.button('Play offline').click();
  await expect(offlineStatus(game.page)).toHaveText(text);
}

/** What installing the page would give. Only a Chromium with windows finds obstacles. */
const installed = (page) =>
  expect.poll(async () => {
    const devTools = await page.context().newCDPSession(page);
    const { manifest } = await devTools.send('Page.getAppManifest');
    const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
    return { ...manifest, obstacles: installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito') };
  });

/** A host that changes each script whose address matches, as a minifier does. */
const alter = (pattern) => (request, response) =>
  pattern.test(request.url) &&
  response
    .setHeader('content-type', 'text/javascript')
    .setHeader('cache-control', 'max-age=3600')
    .end(`${readFileSync(request.url.replace(SUB_PATH, 'dist/site/'))};`);

/** Looks for a new version, and gives the state that its service worker comes to rest in. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === 'installing') await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker?.state ?? 'redundant';
  });

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('after one visit everything works with the server gone, and nothing went elsewhere', async ({
    page,
    context,
    serve,
  }) => {
    const site = await serve();
    const game = new Game(page, site.address);
    const origins = new Set();
    context.on('request', (request) => origins.add(new URL(request.url()).origin));
    await game.open();
    await isKept(page, 'single-file.txt');
    await installed(page).toMatchObject({ startUrl: site.address, obstacles: [] });
    site.close();

    await game.open();
    await expectOfflinePage(game, READY);
    const { name, buffer } = await downloadBy(page.getByRole('link', { name: 'Download the file' }));
    // The engine for older browsers is not stored, and this one's takes its place.
    const withoutIt = (file) => String(file).replace(/"engine.wasm">[^<]+/, '');
    expect([name, withoutIt(buffer) === withoutIt(readFileSync('dist/lusoria.html'))]).toEqual(['lusoria.html', true]);
    await game.meetTheComputer();
    await game.fromMenu('Rules');
    await expect(game.dialog).toContainText('Points 31 to 36 are your home');
    for (const lang of readdirSync('www/texts').map((name) => name.replace('.ftl', ''))) {
      await game.open({ lang, lesson: 'scripta-1' });
      await expect(page.locator('.demand')).toBeVisible();
      await expect(page.locator('.app')).toHaveAttribute('lang', lang);
    }
    expect([...origins]).toEqual([site.origin]);
    expect(await context.cookies()).toEqual([]);
  });

  test('a new version waits for the game, comes whole or not at all, and keeps the saves', async ({
    page,
    serve,
  }, testInfo) => {
    const site = await serve();
    const game = new Game(page, site.address);
    const reword = (english) => ({
      'en.ftl': english
        .replace('= Two board games', '= Two newer games')
        .replace('= Take it with you', '= Take the newer one'),
    });
    const next = await buildWithTexts(testInfo, reword);
    await game.open();
    await isKept(page, 'single-file.txt');
    const [first] = await cacheNames(page);
    await game.call('newGame', { rules: 'latrunculi', dark: 'human' });
    await game.click('a2', 'a4');

    // Half-way through the upload.
    const late = `${next}/files/${readdirSync(`${next}/files`).find((name) => name.startsWith('en-guide'))}`;
    renameSync(late, `${late}.part`);
    site.folder = next;
    expect(await lookForUpdate(page)).toBe('redundant');
    expect(await cacheNames(page)).toEqual([first]);
    renameSync(`${late}.part`, late);
    expect(await lookForUpdate(page)).toBe('installed');

    await game.click('b7', 'b5');
    await expect(page.locator('.update')).toBeAttached();
    await expect(game.button('Update')).toBeHidden();
    await game.reload();
    await game.goHome();
    await expect(page.getByText('Two board games')).toBeVisible();
    await game.button('Play offline').click();
    await expect(page.getByText('Take it with you')).toBeVisible();

    await game.button('Update').click();
    await expect(page.getByText('Take the newer one')).toBeVisible();
    await game.goHome();
    await expect(page.getByText('Two newer games')).toBeVisible();
    await expect.poll(() => cacheNames(page)).toHaveLength(1);
    expect(await cacheNames(page)).not.toEqual([first]);
    await page.getByRole('button', { name: 'Continue' }).click();
    await game.moves().toEqual(['a2-a4', 'b7-b5']);
  });

  test('what another app clears comes back at a visit, in view, online and on the page', async ({ page, serve }) => {
    const site = await serve();
    const game = new Game(page, site.address);
    await game.open();
    await isKept(page, 'single-file.txt');
    const unregisterAndOpenPage = async () => {
      await page.evaluate(async () => (await navigator.serviceWorker.ready).unregister());
      await expectOfflinePage(game, READY);
    };
    for (const occasion of [
      () => game.reload(),
      () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
      () => page.evaluate(() => dispatchEvent(new Event('online'))),
      unregisterAndOpenPage,
    ]) {
      await clearCaches(page);
      await occasion();
      await isKept(page, 'index.html');
      await isKept(page, 'single-file.txt');
    }
    site.close();
    await game.open();
    await game.meetTheComputer();
  });

  test('one file lost with no network is not called ready, and neither is a file saved', async ({ page, serve }) => {
    const site = await serve();
    const game = new Game(page, site.address);
    await game.open();
    await expectOfflinePage(game, READY);
    site.intercept = (request) => request.destroy();
    await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      for (const kept of await cache.keys()) if (/de-play|lusoria\.html/.test(kept.url)) await cache.delete(kept);
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await expect(offlineStatus(page)).toContainText('Go online');
    await page.getByRole('link', { name: 'Download the file' }).click();
    await expect(page.locator('.unloaded')).toContainText('could not be loaded');
    site.intercept = () => false;
    await game.button('Try again').click();
    await expect(offlineStatus(page)).toHaveText(READY);
  });

  test('a cleared copy of an older version gives way to the one on the server', async ({ page, serve }, testInfo) => {
    const site = await serve();
    const game = new Game(page, site.address);
    await game.open();
    await expectOfflinePage(game, READY);
    site.folder = await buildWithTexts(testInfo, (english) => ({
      'en.ftl': english.replace('= Two board games', '= Two newer games'),
    }));
    await clearCaches(page);
    await game.open();
    await expectOfflinePage(game, READY);
    site.close();
    await game.open();
    await expect(page.getByText('Two newer games')).toBeVisible();
  });

  for (const [host, intercept, address = ''] of [
    ['changes lusoria.js', alter(/\/lusoria\.js$/)],
    ['lacks the manifest, the icons and the builder', refuse(/manifest|icon|embed/)],
    ['knows only the oldest extensions, like IIS', refuse(/\.(?!(html|js|css|png|txt|bin)$)\w+$/)],
    ['strips the folder’s slash', stripSlash, '?dark=3'],
  ]) {
    test(`it plays, and then offline, on a host that ${host}`, async ({ page, serve }) => {
      const site = await serve({ intercept });
      const game = new Game(page, site.address);
      await page.goto(site.address + address);
      await expectOfflinePage(game, READY);
      expect(page.url()).toBe(site.address + address);
      expect(await game.element.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
      expect(await page.evaluate(() => document.fonts.size)).toBe(1);
      site.close();
      await game.meetTheComputer();
      await game.reload();
      await game.meetTheComputer();
    });
  }

  for (const [fault, intercept, name] of [
    ['missing', refuse(/la-guide/), /“files\/la-guide-\w+\.txt”/],
    ['changed', alter(/engine-worker/), /“files\/engine-worker-\w+\.js”/],
    ['the service worker', refuse(/service-worker/), /“service-worker\.js”/],
  ]) {
    test(`a needed file is named until the host has it right: ${fault}`, async ({ page, serve }) => {
      const site = await serve({ intercept });
      const game = new Game(page, site.address);
      await game.open();
      await expectOfflinePage(game, name);
      site.intercept = () => false;
      await game.button('Try again').click();
      await expect(offlineStatus(page)).toHaveText(READY);
      await expect(game.button('Try again')).toBeHidden();
    });
  }

  test('a browser stores its own engine, and neither the other nor the single file', async ({ game, page }) => {
    await game.open();
    await game.button('Play offline').click();
    await expect(offlineStatus(page)).toHaveText(READY);
    const stored = await page.evaluate(async () =>
      (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url),
    );
    expect(
      stored
        .map(plainName)
        .filter((name) => /(engine|player).*wasm|lusoria.html/.test(name))
        .sort(),
    ).toEqual(['engine-simd.wasm', 'player-latrunculi.wasm', 'player-scripta.wasm']);
  });

  test('the plugin’s site makes the engine without SIMD, offline too', async ({ page, serve }, testInfo) => {
    await writeAll(testInfo.outputPath(), unzipSync(readFileSync('dist/lusoria-wordpress.zip')));
    const site = await serve({ folder: testInfo.outputPath('lusoria/site') });
    const game = new Game(page, site.address);
    await page.addInitScript(() => (WebAssembly.validate = () => false));
    await game.open();
    await isKept(page, 'single-file.txt');
    site.close();

    await game.open();
    await expectOfflinePage(game, READY);
    const { buffer } = await downloadBy(page.getByRole('link', { name: 'Download the file' }));
    expect(readFileSync('dist/lusoria.html').equals(buffer)).toBe(true);
    await game.meetTheComputer();
  });

  test('a kiosk can be installed as a kiosk', async ({ game, page }) => {
    await game.open({ kiosk: 90, lang: 'de' });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const named = await page.locator('link[rel=manifest]').evaluate(async ({ href }) => (await fetch(href)).json());
    expect(named.start_url).toBe('./?kiosk=90&lang=de');
    await installed(page).toMatchObject({ startUrl: page.url(), obstacles: [] });
  });

  test('a browser with no room says so', async ({ page, context, serve }) => {
    const site = await serve();
    const game = new Game(page, site.address);
    const devTools = await context.newCDPSession(page);
    await devTools.send('Storage.overrideQuotaForOrigin', { origin: site.origin, quotaSize: 500_000 });
    await game.open();
    await expectOfflinePage(game, /no room/);
  });

  test('the element alone registers none', async ({ game, page }) => {
    await game.embed('<lusoria-game></lusoria-game>');
    await game.meetTheComputer();
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  });
});

test('a browser that allows no service worker points to the file', async ({ game }) => {
  await game.open();
  await expectOfflinePage(game, /Use the file below/);
});

test('an installed site keeps its parameters, even with no service worker', async ({ game, page }) => {
  await game.open({ kiosk: 90 });
  await installed(page).toMatchObject({ startUrl: `${game.site}?kiosk=90`, scope: game.site });
});

test('a link opens on a host that strips the slash and answers any address with a page', async ({ page, serve }) => {
  const intercept = (request, response) =>
    stripSlash(request, response) ||
    (!request.url.startsWith(SUB_PATH) && response.setHeader('content-type', 'text/html').end('<!doctype html>'));
  const { address } = await serve({ intercept });
  await page.goto(`${address}?lang=de${/#.*/.exec(sample('stored/link-v1.txt'))}`);
  await expect(page.locator('.app')).toHaveAttribute('lang', 'de');
  await new Game(page, address).moves().not.toEqual([]);
});

test('a first game needs no more than the build counts', async ({ page, serve }) => {
  for (const [rules, position, toPlay] of [
    ['latrunculi board=8x12', '', TO_PLAY.latrunculi],
    ['latrunculi ruleset=seneca', '', TO_PLAY.latrunculi],
    ['scripta', '1:15 20:15 light', TO_PLAY.scripta],
    ['scripta pieces=3', '1:3 20:3 light', TO_PLAY.short],
    ['scripta ruleset=tabula', '1:15 20:15 light', TO_PLAY.tabula],
  ]) {
    // The dialogs are asked for, and never come.
    const site = await serve({ intercept: (request) => DIALOGS.includes(plainName(request.url)) });
    const game = new Game(page, site.address);
    await game.open({ rules, position, light: 2, dark: 'human' });
    await game.moves().toHaveLength(1);
    const fetched = site.asked.map((url) => plainName(url.replace(/\?.*/, '')) || 'index.html');
    const besides = fetched.filter((name) => ![...FIRST_GAME, ...DIALOGS].includes(name));
    expect(besides.sort()).toEqual([...toPlay].sort());
  }
});

test('the downloaded file runs from a disk, with its computer players, saves and parameters', async ({
  game,
  page,
}, testInfo) => {
  await game.open();
  await game.button('Play offline').click();
  const { buffer } = await downloadBy(page.getByRole('link', { name: 'Download the file' }));
  expect(buffer.equals(readFileSync('dist/lusoria.html'))).toBe(true);

  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  writeFileSync(testInfo.outputPath('my games.html'), buffer);
  const onDisk = new Game(page, pathToFileURL(testInfo.outputPath('my games.html')).href);
  await onDisk.open({ rules: 'latrunculi dux=on', dark: 4 });
  expect(await onDisk.element.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  await onDisk.click('a2', 'a4');
  await onDisk.moves().toHaveLength(2);
  const before = await onDisk.state();
  await onDisk.reload();
  expect(await onDisk.state()).toEqual({ ...before, rules: 'latrunculi dux=on' });
  await onDisk.meetTheComputer();
  await onDisk.button('Hint').click();
  await expect(page.locator('[data-marks~=ring]')).toBeVisible();
  await onDisk.open({ lang: 'es', lesson: 'scripta-1' });
  await expect(page.locator('.demand')).toContainText('estrella');
  expect(requests.filter((url) => !url.startsWith(onDisk.site) && !url.startsWith('blob:'))).toEqual([]);
});

test('the site’s own page, opened from a disk, goes to the single file', async ({ page }) => {
  await page.goto(`${pathToFileURL('dist/site/index.html')}?rules=scripta`);
  await expect(page.locator('[data-cell="36"]')).toBeVisible();
});

test('an iPad is sent to Add to Home Screen, not to the file', async ({ game, page }) => {
  await page.addInitScript(() =>
    Object.defineProperties(navigator, { userAgent: { value: 'Macintosh' }, maxTouchPoints: { value: 5 } }),
  );
  await game.open();
  await game.button('Play offline').click();
  await expect(page.getByText('tap the Share button')).toBeVisible();
  await expect(page.getByText('each keep their own games')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Download the file' })).toBeHidden();
});

test('without WebAssembly, the site, the file and the element say what is needed', async ({ game, page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  for (const address of [site, pathToFileURL('dist/lusoria.html').href]) {
    await page.goto(address);
    await expect(page.getByRole('alert')).toContainText('WebAssembly. It is made for Safari 15.4');
  }
  await expect(game.embed('<lusoria-game></lusoria-game>')).rejects.toThrow();
  await expect(page.getByRole('alert')).toContainText('WebAssembly');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the page says what is needed', async ({ page, site }) => {
    await page.goto(site);
    await expect(page.locator('noscript p')).toBeVisible();
  });
});

test('Back leads to the first screen, and only then out of the site', async ({ game, page }) => {
  await game.open();
  await game.button('Two players').click();
  await expect(game.cell('1')).toBeVisible();
  await page.goBack();
  await game.button('My games').click();
  await game.goHome();
  await page.waitForFunction(() => history.state.lusoria.length === 1);
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});
