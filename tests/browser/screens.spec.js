// Every screen, in every theme and at every size.

import axe from 'axe-core';
import { ONE_TO_WIN, ROLLS_631, TWO_PEOPLE, expect, test } from './support/game.js';
import { store } from './support/library.js';
import { misfits, violations } from './support/screens.js';

const THEMES = [
  ['stone', 'light', 390, 844],
  ['wood', 'dark', 1024, 768],
  ['contrast', 'light', 844, 390],
];
/** 640x400 is 1280x800 at 200% zoom. */
const SIZES = [
  [320, 568],
  [568, 320],
  [390, 844],
  [844, 390],
  [640, 400],
  [1024, 768],
  [768, 1024],
  [3840, 2160],
  [2160, 3840],
];
const BOARDS = ['latrunculi', 'latrunculi board=8x12', 'latrunculi board=9x10', 'scripta', 'scripta entry=spread'];

/** Calls `check` on each screen and dialog in turn. */
async function tour(game, check) {
  const { page } = game;
  const dialog = async (name) => {
    await expect(game.dialog).toBeVisible();
    await check(name);
    await page.keyboard.press('Escape');
    await expect(game.dialog).toBeHidden();
  };
  await check('first screen');
  await game.button('More ways to play').click();
  await page.getByText('Change the rules one by one').click();
  await dialog('new game');

  await game.call('newGame', { rules: 'scripta pieces=2', position: '5:2 8:1,30:1 light', ...ROLLS_631 });
  await game.drag('5', '14');
  await dialog('route');
  await game.click('7');
  await check('refusal');
  await game.call('play', '631 3:5-8 6:5-11 1:8-9');
  await game.button('More').click();
  await dialog('menu');
  for (const item of [
    'Rules',
    'Moves',
    'Send or save',
    'Dice so far',
    'Settings',
    'Type a move',
    'Keys and reading aloud',
    'Resign',
    'Offer a draw',
  ]) {
    await game.fromMenu(item);
    await dialog(item);
  }
  await game.fromMenu('Settings');
  for (const name of ['Face to face', 'We use real dice']) await page.getByRole('radio', { name }).check();
  await page.keyboard.press('Escape');
  await game.call('newGame', { rules: 'scripta', ...TWO_PEOPLE });
  await check('face to face, with real dice');

  await game.call('newGame', ONE_TO_WIN);
  await game.call('play', 'd1-d3');
  await check('result');
  await game.fromMenu('Replay');
  await game.button('Go to the end').click();
  await check('replay');
  await game.call('newGame', { rules: 'latrunculi dux=on' });
  await game.fromMenu('Change this position');
  await check('editor');
  await game.button('Play').click();
  await dialog('players');

  await store(page, { damaged: '?' });
  await game.fromMenu('My games');
  await check('library');
  for (const name of ['Open a game', 'More', 'Erase everything on this device']) {
    await game.button(name).click();
    await dialog(name);
  }
  await game.button('Delete').click();
  await check('deleted');
  await game.element.evaluate((element) => element.setAttribute('dark', 'nobody'));
  await check('bad attribute');
}

for (const [material, colorScheme, width, height] of THEMES) {
  test(`axe finds nothing in ${material}, ${colorScheme}, ${width} wide`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await game.open({}, { material });
    await page.evaluate(axe.source);
    await tour(game, async (screen) => expect.soft(await violations(page), screen).toEqual([]));
  });
}

for (const [width, height] of SIZES) {
  test(`at ${width}x${height} every board fits, and can be tapped`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await game.open(TWO_PEOPLE);
    for (const seating of ['Side by side', 'Face to face']) {
      for (const rules of BOARDS) {
        await game.call('newGame', { rules });
        expect.soft(await game.element.evaluate(misfits), `${rules}, ${seating}`).toEqual([]);
      }
      await game.fromMenu('Settings');
      await page.getByRole('radio', { name: 'Face to face' }).check();
      await page.keyboard.press('Escape');
    }
  });
}

for (const [width, height] of SIZES.slice(0, 2)) {
  test(`at ${width}x${height} every screen fits`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open();
    await tour(game, async (screen) => expect.soft(await game.element.evaluate(misfits), screen).toEqual([]));
  });
}

test('the board alone has room for its sentence beside real dice on a small phone', async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open({ rules: 'scripta', position: '1:15 1:15 dark', ui: 'board' }, { rolling: 'real' });
  expect(await game.element.evaluate(misfits)).toEqual([]);
  expect((await game.status.boundingBox()).width).toBeGreaterThan(200);
});

test('sound plays after a tap, and a mute is remembered', async ({ game, page }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.tones++;
      start.call(this, when);
    };
  });
  await game.open({ rules: 'latrunculi', ...TWO_PEOPLE });
  await game.click('a2', 'a4');
  await page.waitForFunction(() => window.tones > 0);
  await game.fromMenu('Sound off');
  await game.reload();
  await game.click('a7', 'b5');
  await expect(game.status).toContainText('straight lines');
  expect(await page.evaluate(() => window.tones)).toBe(0);
});

test('full screen is entered and left from the menu', async ({ game, page }) => {
  await game.embed('<lusoria-game rules="scripta"></lusoria-game>');
  await game.fromMenu('Full screen');
  await page.waitForFunction(() => document.fullscreenElement?.localName === 'lusoria-game');
  await game.fromMenu('Leave full screen');
  await page.waitForFunction(() => !document.fullscreenElement);
});

test('each inscription comes with its meaning', async ({ game, page }) => {
  await game.open({ rules: 'scripta', ...TWO_PEOPLE });
  await game.fromMenu('Settings');
  await page.getByRole('radio', { name: 'Abemus' }).check();
  await expect(game.dialog).toContainText('ABEMVS INCENA PVLLVM PISCEM PERNAM PAONEM“For dinner we have');
});
