// Soaks a kiosk with 1,000 visits, and prints its memory. Run by `cargo xtask bench`.

import { chromium } from '@playwright/test';
import { launchOptions } from '../browser/support/chromium.js';
import { serveSite } from '../browser/support/server.js';
import { measureMemory, watchMemory } from './memory.js';

const IDLE_SECONDS = 777;

/** Runs in the page. The idle time ends when the visitor leaves, and the warning takes no time. */
function accelerate(idleMs) {
  const { setTimeout } = window;
  window.setTimeout = (act, ms) => {
    if (ms === idleMs) window.leave = act;
    return setTimeout(act, ms === 1000 ? 0 : ms);
  };
}

/** Runs in the page. Each visitor changes a setting, plays against the computer and walks away. */
async function visit(count) {
  const game = document.querySelector('lusoria-game');
  const find = (selector, text = '') =>
    [...game.shadowRoot.querySelectorAll(selector)].filter((node) => node.textContent.includes(text));
  const until = async (isSo) => {
    while (!isSo()) await new Promise(requestAnimationFrame);
  };
  const press = async (selector, text) => {
    await until(() => find(selector, text)[0]);
    find(selector, text)[0].click();
  };
  for (let visitor = 0; visitor < count; visitor++) {
    await press('button', 'Settings');
    await press('input[value=fast]');
    await press('dialog .close');
    if (visitor % 2) game.newGame({ rules: 'scripta', position: '1:15 20:15 light' });
    else await press('button', 'Play the computer');
    game.play(game.legalMoves()[0]);
    await until(() => game.state.moves.length >= 2);
    window.leave();
    await until(() => find('[data-phase=resting]')[0] && (visitor % 10 || game.state.moves.length > 0));
    find('[data-phase=resting]')[0].click();
  }
}

const site = await serveSite();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 800, height: 600 }, reducedMotion: 'reduce' });
page.on('pageerror', (error) => console.error(error));
await page.addInitScript(accelerate, IDLE_SECONDS * 1000);
await page.addInitScript(watchMemory);
await page.goto(`${site.address}?kiosk=${IDLE_SECONDS}`);
await page.evaluate(() => document.querySelector('lusoria-game').ready);

const devTools = await page.context().newCDPSession(page);
for (let visits = 100; visits <= 1000; visits += 100) {
  await page.evaluate(visit, 100);
  console.log(`after ${visits} visits`, { ...(await measureMemory(page, devTools)), workers: page.workers().length });
}

await browser.close();
site.close();
