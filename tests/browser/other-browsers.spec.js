// Short games, offline use and embedding in Firefox and WebKit, through WebDriver's real pointer.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { Builder, By, Origin } from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { ONE_TO_WIN, expect, test } from './support/game.js';
import { stripSlash } from './support/server.js';

const { LUSORIA_FIREFOX, LUSORIA_GECKODRIVER, LUSORIA_WEBKIT_DRIVER, CI } = process.env;

async function startFirefox(preferences = {}) {
  const options = new firefox.Options().setBinary(LUSORIA_FIREFOX).addArguments('-headless');
  for (const [name, value] of Object.entries(preferences)) options.setPreference(name, value);
  const service = new firefox.ServiceBuilder(LUSORIA_GECKODRIVER);
  const driver = await new Builder()
    .forBrowser('firefox')
    .setFirefoxOptions(options)
    .setFirefoxService(service)
    .build();
  return { driver, stop: () => driver.quit() };
}

async function startWebKit() {
  const port = await findFreePort('127.0.0.1');
  const command = ['--auto-servernum', '--server-args=-screen 0 1280x900x24', LUSORIA_WEBKIT_DRIVER, `--port=${port}`];
  // Xvfb has no graphics card, and WebKit's compositor sometimes crashes in Mesa's software OpenGL.
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  // In a group of its own, so that the display and the driver can be ended together.
  const server = spawn('xvfb-run', command, { detached: true, stdio: 'ignore', env });
  const address = `http://127.0.0.1:${port}`;
  const endServer = () => process.kill(-server.pid) && once(server, 'exit');
  try {
    await waitForServer(address, 60_000);
    const driver = await new Builder().usingServer(address).withCapabilities({ browserName: 'MiniBrowser' }).build();
    return { driver, stop: () => driver.quit().finally(endServer) };
  } catch (error) {
    await endServer();
    throw error;
  }
}

/** Runs in the page. Gives the result, or else the middle of the first match of a selector. */
function look(selector) {
  const { state, shadowRoot } = document.querySelector('lusoria-game') ?? {};
  if (state && state.result !== 'none') return { result: state.result };
  const box = shadowRoot?.querySelector(selector)?.getBoundingClientRect();
  return box ? { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) } : null;
}

async function playToTheEnd(driver) {
  const find = (selector) => driver.wait(() => driver.executeScript(look, selector), 30_000, selector, 20);
  const moveTo = ({ x, y }) => driver.actions({ async: true }).move({ x, y, duration: 0, origin: Origin.VIEWPORT });
  for (let count = 0; ; count++) {
    const next = await find('.ways button, .grip, .main.strong:not([aria-disabled])');
    if (next.result) return next.result;
    const [button, piece] = await Promise.all(['.ways button', '.grip'].map((s) => driver.executeScript(look, s)));
    await moveTo(button ?? next)
      .click()
      .perform();
    if (button || !piece) continue;
    const target = await find('[aria-label*="can move here"]');
    if (count % 2) await moveTo(target).click().perform();
    else
      await moveTo(piece)
        .press()
        .move({ ...target, duration: 50, origin: Origin.VIEWPORT })
        .release()
        .perform();
  }
}

/** Waits until a function that runs in the page gives something. */
const until = (driver, script, ...values) =>
  driver.wait(() => driver.executeScript(script, ...values), 30_000, `${script} ${values}`, 20);

/** Waits for the first match of a selector that holds a text. */
const shown = (driver, selector, text = '') =>
  until(
    driver,
    (wanted, words) =>
      [...(document.querySelector('lusoria-game')?.shadowRoot?.querySelectorAll(wanted) ?? [])].find((node) =>
        node.textContent.includes(words),
      ),
    selector,
    text,
  );

async function expectReadyForOffline(driver) {
  await driver.executeScript((button) => button.click(), await shown(driver, 'button', 'Play offline'));
  await shown(driver, '.callout', 'It works with no signal');
}

/** Not the driver's own navigation, which in Firefox passes the service worker by. */
async function goTo(driver, address) {
  await driver.executeScript((to) => {
    window.isOld = true;
    location.assign(to);
  }, address);
  await until(driver, () => !window.isOld);
}

async function meetTheComputer(driver) {
  await shown(driver, '.app');
  await driver.executeScript(async () => {
    const element = document.querySelector('lusoria-game');
    await element.ready;
    element.newGame({ rules: 'latrunculi', light: 2, dark: 'human' });
  });
  await until(driver, () => document.querySelector('lusoria-game').state.moves.length === 1);
}

/** Opens a page on `localhost`, which is another site than the game's `127.0.0.1`. */
async function visitOtherSite(driver, serve, body, headers) {
  const { origin } = await serve({ pages: { '/': `<!doctype html><body style="margin: 0">${body}` }, headers });
  await driver.get(origin.replace('127.0.0.1', 'localhost'));
}

/** Wins by pointer in a frame of another site, which must hear of it. Gives whether it warned of its storage. */
async function winInFrame(driver, serve, address, sandbox = '') {
  const listen = '<script>heard = []; onmessage = ({ data }) => heard.push(data.type)</script>';
  const frame = `<iframe ${sandbox} src="${address}?${new URLSearchParams(ONE_TO_WIN)}" width="700" height="500"></iframe>`;
  await visitOtherSite(driver, serve, listen + frame);
  await until(driver, () => window.heard.includes('lusoria-ready'));
  await driver.switchTo().frame(await driver.findElement(By.css('iframe')));
  for (const cell of ['d1', 'd3']) {
    const middle = await until(driver, look, `[data-cell=${cell}]`);
    await driver
      .actions({ async: true })
      .move({ ...middle, duration: 0, origin: Origin.VIEWPORT })
      .click()
      .perform();
  }
  await until(driver, () => document.querySelector('lusoria-game').state.result !== 'none');
  const hasWarned = await driver.executeScript(() =>
    document.querySelector('lusoria-game').shadowRoot.textContent.includes('not saving your games'),
  );
  await driver.switchTo().defaultContent();
  await until(driver, () => window.heard.includes('lusoria-end'));
  return hasWarned;
}

for (const [name, start, installed] of [
  ['Firefox', startFirefox, LUSORIA_FIREFOX],
  ['WebKit', startWebKit, LUSORIA_WEBKIT_DRIVER],
]) {
  test.describe(name, () => {
    test.skip(!installed && !CI, `${name} is not installed`);
    // One browser for all, since it is slow to start. Each server is an origin of its own.
    test.describe.configure({ mode: 'default', timeout: 360_000 });
    let driver, stop;
    test.beforeAll(async () => ({ driver, stop } = await start()));
    test.afterAll(() => stop?.());

    test('plays a short game of each kind, from the site and from the single file', async ({ site }) => {
      await driver.get(site);
      await driver.executeScript(
        () => (localStorage['lusoria//settings'] = '{"speed":"fast","forced-moves":"by-hand"}'),
      );
      await driver.get(
        `${site}?${new URLSearchParams({ rules: 'scripta pieces=2', position: '18:1,22:1 14:1,25:1 light', seed: 1 })}`,
      );
      expect(await playToTheEnd(driver)).toMatch(/^(light|dark) \w+$/);
      const file = pathToFileURL('dist/lusoria.html');
      await driver.get(`${file}?${new URLSearchParams({ rules: 'latrunculi board=6x6 limit=4', seed: 1 })}`);
      expect(await playToTheEnd(driver)).toMatch(/^(light|dark|draw) \w+$/);
      await driver.get(`${file}?lesson=latrunculi-1&lang=la`);
      await until(driver, look, '[data-marks~=star]');
    });

    for (const [host, intercept] of [['an ordinary host'], ['one that strips the slash', stripSlash]]) {
      test(`refills a cleared copy, and plays with the server gone: ${host}`, async ({ serve }) => {
        const site = await serve({ intercept });
        await driver.get(site.address);
        await expectReadyForOffline(driver);
        await driver.executeScript(async () => {
          for (const cache of await caches.keys()) await caches.delete(cache);
        });
        await goTo(driver, `${site.address}?dark=3`);
        await expectReadyForOffline(driver);
        site.close();
        await goTo(driver, `${site.address}?lesson=scripta-1&lang=de`);
        await shown(driver, '.app[lang=de] .demand');
        await meetTheComputer(driver);
        expect(await driver.executeScript(async () => (await fetch('single-file.txt')).ok)).toBe(true);
      });
    }

    test('reports no violation of a strict policy', async ({ serve }) => {
      const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:";
      const site = await serve({ headers: { 'content-security-policy': `${policy}; report-uri /violation` } });
      await driver.get(site.address);
      await meetTheComputer(driver);
      expect(site.asked).not.toContain('/violation');
    });

    test('shows a guide’s pictures, whatever type they are given', async ({ serve }) => {
      const site = await serve({ headers: { 'x-content-type-options': 'nosniff' } });
      const builder = `${pathToFileURL('dist/lusoria-builder.html')}?guide`;
      for (const address of [
        `${site.address}guides/rules.html`,
        `${pathToFileURL('dist/site/guides/rules.html')}`,
        builder,
      ]) {
        await driver.get(address);
        await until(
          driver,
          () => document.images.length > 0 && [...document.images].every((image) => image.naturalWidth),
        );
      }
    });

    test('plays as an element of another site', async ({ serve }) => {
      const { address, origin } = await serve({ headers: { 'access-control-allow-origin': '*' } });
      const policy = `script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}; worker-src blob:`;
      const body = `<script type="module" src="${address}lusoria.js"></script><lusoria-game></lusoria-game>`;
      await visitOtherSite(driver, serve, body, { 'content-security-policy': policy });
      await meetTheComputer(driver);
    });

    test('plays in a frame of another site, and warns where a sandbox leaves it no storage', async ({ serve }) => {
      const { address } = await serve();
      expect(await winInFrame(driver, serve, address)).toBe(false);
      expect(await winInFrame(driver, serve, address, 'sandbox="allow-scripts"')).toBe(true);
    });
  });
}

test('Firefox, set to block other sites’ storage, plays in a frame and warns', async ({ serve, site }) => {
  test.skip(!LUSORIA_FIREFOX && !CI, 'Firefox is not installed');
  const { driver, stop } = await startFirefox({ 'network.cookie.cookieBehavior': 1 });
  try {
    expect(await winInFrame(driver, serve, site)).toBe(true);
  } finally {
    await stop();
  }
});
