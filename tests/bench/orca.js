// Plays a whole game of each kind with real key presses while Orca runs, and prints what Orca says.
// Run by `cargo xtask orca`, which gives it a screen and a session bus of its own.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { Game } from '../browser/support/game.js';
import { serveSite } from '../browser/support/server.js';

const GAMES = ['latrunculi board=6x6 goal=2', 'scripta pieces=2'];
/** Time for Orca to take each key in, as it would have from a person. */
const PAUSE_MS = 350;
const MOST_KEYS = 400;

const folder = mkdtempSync(join(tmpdir(), 'lusoria-orca-'));
const log = join(folder, 'log');
// No speech synthesiser is wanted: the log has the words.
const env = { ...process.env, HOME: folder, ACCESSIBILITY_ENABLED: '1', SPEECHD_CMD: '/bin/false' };
const orca = spawn('orca', ['--debug-file', log, '--disable', 'braille'], { env, stdio: 'inherit' });
const site = await serveSite();
const browser = await chromium.launch({
  executablePath: '/usr/bin/chromium',
  headless: false,
  env,
  args: ['--force-renderer-accessibility'],
});

async function press(key) {
  execFileSync('xdotool', ['key', key]);
  await setTimeout(PAUSE_MS);
}

/** On a busy machine Orca starts after the browser. Key presses make it write its log out. */
async function waitForOrca() {
  for (let keys = 0; keys < MOST_KEYS; keys++) {
    await press('Control_L');
    if (existsSync(log) && readFileSync(log, 'utf8').includes('SPEECH OUTPUT')) return;
  }
  throw new Error('Orca did not start');
}

/** Whatever N finds is played. The page is read only to know which key a listener would press next. */
async function play(game) {
  const has = async (selector) => (await game.page.locator(selector).count()) > 0;
  for (let tabs = 0; tabs < 10 && !(await has('.welcome .strong:focus')); tabs++) await press('Tab');
  await press('Return');
  for (let keys = 0; keys < MOST_KEYS && (await game.state()).result === 'none'; keys++) {
    if (await has('dialog[open]')) await press('Return');
    else if (await has('.main.strong:not([aria-disabled])')) await press('p');
    else if (await has('.grip')) for (const key of ['n', 'Return']) await press(key);
    else await setTimeout(PAUSE_MS);
  }
  await setTimeout(10 * PAUSE_MS);
  return game.state();
}

const results = [];
try {
  const game = new Game(await browser.newPage(), site.address);
  for (const rules of GAMES) {
    await game.open({ rules, dark: 4, seed: 2, kiosk: 3600, ui: 'game' });
    // There is no window manager to do it.
    execFileSync('xdotool', ['search', '--sync', '--onlyvisible', '--class', 'chromium', 'windowfocus']);
    await setTimeout(10 * PAUSE_MS);
    await waitForOrca();
    results.push({ rules, ...(await play(game)) });
  }
} finally {
  await browser.close();
  site.close();
  orca.kill('SIGINT');
  await Promise.race([once(orca, 'exit'), setTimeout(5000)]);
  orca.kill('SIGKILL');
}
for (const [, words] of readFileSync(log, 'utf8').matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=)/g))
  console.log(words);
rmSync(folder, { recursive: true, force: true });
for (const { rules, result, moves } of results) console.log(`${rules}: ${result}, after ${moves.length} moves`);
process.exitCode = Number(results.some(({ result }) => result === 'none'));
