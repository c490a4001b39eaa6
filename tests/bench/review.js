// Measures a review of 200 moves in Chromium, at full speed. Run by `cargo xtask bench`.

import { chromium } from '@playwright/test';
import { launchOptions } from '../browser/support/chromium.js';
import { Game, TWO_PEOPLE } from '../browser/support/game.js';
import { serveSite } from '../browser/support/server.js';
import { randomRecord } from './records.js';

const MOVES = 200;
const SEED = 1;

const site = await serveSite();
const browser = await chromium.launch(launchOptions);
for (const rules of ['latrunculi', 'scripta', 'scripta ruleset=ostia']) {
  // Random moves are the slowest to review, as nearly each of them gets the analysis.
  const { record, count } = randomRecord(rules, MOVES, SEED);
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' });
  const game = new Game(page, site.address);
  await game.open(TWO_PEOPLE);
  await game.call('load', record);
  await game.fromMenu('Replay');
  await game.button('Review').waitFor();

  const started = performance.now();
  const secondsUntil = async (selector) => {
    const isShown = (wanted) => document.querySelector('lusoria-game').shadowRoot.querySelector(wanted);
    await page.waitForFunction(isShown, selector, { timeout: 0 });
    return ((performance.now() - started) / 1000).toFixed(2);
  };
  await game.button('Review').click();
  const graph = await secondsUntil('.review progress:not([value="0"])');
  const slip = await secondsUntil('.review > .moment');
  const whole = await secondsUntil('.review[aria-busy=false]');
  console.log(`${rules}, ${count} moves: first figures ${graph} s, first slip ${slip} s, all ${whole} s`);
  await page.close();
}
await browser.close();
site.close();
