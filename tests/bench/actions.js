// Times each main action on a slow phone, from the tap to the frame that answers it, with a small
// and a large input. Run by `cargo xtask bench`, or with the folders of builds to compare.

import { chromium } from '@playwright/test';
import { launchOptions } from '../browser/support/chromium.js';
import { Game, TWO_PEOPLE } from '../browser/support/game.js';
import { store } from '../browser/support/library.js';
import { serveSite } from '../browser/support/server.js';
import { randomRecord } from './records.js';

const TRIES = 3;
const SLOWDOWN = 4;
const SEED = 27;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true };

const INPUTS = {
  'short battle': { ...randomRecord('latrunculi board=6x6', 10, SEED), storedGames: 0 },
  'long battle': { ...randomRecord('latrunculi board=10x12 limit=0', 1000, SEED), storedGames: 500 },
  'short race': { ...randomRecord('scripta entry=spread pieces=3', 6, SEED), storedGames: 0 },
  'long race': { ...randomRecord('scripta entry=spread', 200, SEED), storedGames: 500 },
};

/** One visit, in which each action is done for the first time. */
async function visit(game, time) {
  const { page } = game;
  const fromMenu = async (name, answer) => {
    await game.button('More').click();
    await time(name, game.button(name, game.dialog), answer);
  };
  const section = (name) => page.locator(`[data-section=${name}]`).filter({ visible: true });

  await time('Hint', page.locator('.ask-hint'), '[data-marks~=ring]');
  await time('pick up a piece', page.locator('.grip').first(), '[aria-label*="can move here"]');
  await time('put it down', page.locator('[aria-label*="can move here"]').first());
  await page.keyboard.press('Escape');
  await time('Undo', game.button('Undo'));
  for (const name of ['Moves', 'Rules', 'Settings', 'Send or save']) {
    await fromMenu(name, 'dialog[open] .body');
    await page.keyboard.press('Escape');
  }
  await fromMenu('Replay', '.study');
  await time('Go to the end', game.button('Go to the end'));
  await time('Home', page.locator('.way-home'), '.card');
  await time('New game', game.button('More ways to play'), '.more-choices');
  await page.keyboard.press('Escape');
  await time('Learn', page.locator('.choices .quiet').first(), '.lessons');
  await time('Roads', section('road'), '.road-map');
  await time('My games', game.button('My games'), '.entries canvas');
  await time('Save a backup', game.button('Save a backup'));
  await time('Puzzles', section('puzzles'), '.themes');
  await time('Next puzzle', game.button('Next puzzle'), '.exercise');
}

/** Runs in the page. Without an `answer` to wait for, the next frame is the answer. */
async function tap(target, answer) {
  const root = target.getRootNode();
  const started = performance.now();
  target.click();
  while (answer && !root.querySelector(answer)) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - started;
}

async function timeVisit(browser, site, { record, storedGames }) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
  const game = new Game(page, site.address);
  await game.open(TWO_PEOPLE, { 'forced-moves': 'by-hand' });
  await game.call('load', record);
  const save = await page.evaluate(() => Object.values(localStorage).find((text) => text.includes('"session"')));
  await store(page, Array(storedGames).fill(save));
  await game.reload();
  // This rolls the dice of a race.
  await game.call('legalMoves');

  const session = await page.context().newCDPSession(page);
  const slowDown = (rate) => session.send('Emulation.setCPUThrottlingRate', { rate });
  const times = {};
  await visit(game, async (name, target, answer) => {
    await target.waitFor();
    // As a person would, so that the last action's work is over.
    await page.waitForTimeout(500);
    await slowDown(SLOWDOWN);
    times[name] = await target.evaluate(tap, answer);
    await slowDown(1);
  });
  await page.close();
  return times;
}

function mediansOf(visits) {
  const median = (name) => visits.map((times) => times[name]).sort((a, b) => a - b)[visits.length >> 1];
  return Object.keys(visits[0]).map((name) => [name, Math.round(median(name))]);
}

const folders = process.argv.length > 2 ? process.argv.slice(2) : ['dist/site'];
const sites = await Promise.all(folders.map((folder) => serveSite({ folder })));
const browser = await chromium.launch(launchOptions);
const tables = sites.map(() => ({}));
for (const [name, input] of Object.entries(INPUTS)) {
  const visits = sites.map(() => []);
  // In turn, so that a busy moment of the machine falls on all alike.
  for (let round = 0; round < TRIES; round++) {
    for (const [index, site] of sites.entries()) visits[index].push(await timeVisit(browser, site, input));
  }
  for (const [index, table] of tables.entries()) {
    for (const [action, ms] of mediansOf(visits[index])) {
      table[action] = { ...table[action], [`${name}, ${input.count} moves`]: ms };
    }
  }
}
for (const [index, folder] of folders.entries()) {
  console.log(`${folder}: the medians, in ms`);
  console.table(tables[index]);
}

await browser.close();
for (const site of sites) site.close();
