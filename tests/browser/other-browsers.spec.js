// A short game of each kind in Firefox and WebKit, through WebDriver's real pointer.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { Builder, Origin } from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { expect, test } from './support/game.js';

const { LUSORIA_FIREFOX, LUSORIA_GECKODRIVER, LUSORIA_WEBKIT_DRIVER, CI } = process.env;

async function startFirefox() {
  const options = new firefox.Options().setBinary(LUSORIA_FIREFOX).addArguments('-headless');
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
  // In a group of its own, so that the display and the driver can be ended together.
  const server = spawn('xvfb-run', command, { detached: true, stdio: 'ignore' });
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
  const { state, shadowRoot } = document.querySelector('lusoria-game');
  if (state && state.result !== 'none') return { result: state.result };
  const box = shadowRoot?.querySelector(selector)?.getBoundingClientRect();
  return box ? { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) } : null;
}

async function playToTheEnd(driver) {
  const find = (selector) => driver.wait(() => driver.executeScript(look, selector), 30_000, selector, 20);
  const moveTo = ({ x, y }) => driver.actions({ async: true }).move({ x, y, duration: 0, origin: Origin.VIEWPORT });
  for (let count = 0; ; count++) {
    const next = await find('dialog[open] .routes button, .grip, .main.strong:not([aria-disabled])');
    if (next.result) return next.result;
    const [button, piece] = await Promise.all(['.routes button', '.grip'].map((s) => driver.executeScript(look, s)));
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

for (const [name, start, installed] of [
  ['Firefox', startFirefox, LUSORIA_FIREFOX],
  ['WebKit', startWebKit, LUSORIA_WEBKIT_DRIVER],
]) {
  test(`${name} plays a short game of each kind, from the site and from the single file`, async ({ site }) => {
    test.skip(!installed && !CI, `${name} is not installed`);
    test.slow();
    const { driver, stop } = await start();
    try {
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
      await driver.wait(() => driver.executeScript(look, '.mark.star'), 30_000);
    } finally {
      await stop();
    }
  });
}
