// Ways through every screen.

import { readRoundLink, writeRoundLink } from '../../../www/features/classroom/model/tournament/links.ts';
import { linkOn, linkTo } from './class.js';
import { ONE_TO_WIN, ROLLS_631, TWO_PEOPLE, expect } from './game.js';
import { store } from './library.js';

export const LONG_NAME = 'Wolfeschlegelsteinhausenbergerdorffwelch';

/** Calls `check` on each screen and dialog in turn. */
export async function tour(game, check) {
  const { page } = game;
  const dialog = async (name) => {
    await expect(game.dialog).toBeVisible();
    await check(name);
    await page.keyboard.press('Escape');
    await expect(game.dialog).toBeHidden();
  };
  await check('first screen');
  await game.button('More ways to play').click();
  await expect(game.dialog).toBeVisible();
  await check('new game');
  await game.showMoreChoices();
  await dialog('new game, with every choice');

  await game.call('newGame', { rules: 'scripta pieces=2', position: '5:2 8:1,30:1 light', ...ROLLS_631 });
  await game.drag('5', '14');
  await expect(game.ways).toBeVisible();
  await check('which way');
  await page.keyboard.press('Escape');
  await expect(game.ways).toBeHidden();
  await game.click('5');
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
    'Give up',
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

  await game.fromMenu('Home');
  await game.button('A friend, by link').click();
  await expect(game.dialog).toBeVisible();
  await check('new game by link');
  await game.button('Start').click();
  await game.call('play', 'a2-a4');
  await check('to be sent');
  await page.locator('.main').click();
  await page.locator('.qr').waitFor();
  await dialog('link for a friend');
  await game.fromMenu('Offer a draw');
  await game.fromMenu('Home');
  await check('first screen, with a game that waits');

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

  await game.fromMenu('Home');
  for (const nickname of ['Bartholomäus-Quintus', 'Ada']) {
    await game.page.locator('.chosen-player').click();
    await game.button('New player').click();
    await page.getByLabel('Nickname').fill(nickname);
    if (nickname === 'Ada') await check('new player');
    await game.button('That’s me').click();
  }
  await check('first screen of a player');
  await game.page.locator('.chosen-player').click();
  await game.button('Change Ada').click();
  await game.button('Remove this player').click();
  await game.button('Bring back').waitFor();
  await check('players');
  await game.button('Player 1').click();
  await game.button('Two players').click();
  await dialog('two players');
  await game.call('newGame', { rules: 'latrunculi' });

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

/** It finds its way by position, so that it works in any language. */
export async function tourOfTheGuide(game, check) {
  const { page } = game;
  const press = (selector, index = 0) => page.locator(selector).filter({ visible: true }).nth(index).click();
  const show = async (name, selector) => {
    await page.locator(selector).first().waitFor();
    await check(name);
  };
  await check('first screen');
  await press('.choices .quiet');
  await show('lessons', '.lessons');
  await press('.lessons button', 9);
  await show('lesson', '.exercise');
  await game.call('play', 'c1-c4');
  await show('wrong try', '.remark.wrong');
  await press('.exercise .sign');
  await press('[data-section=puzzles]');
  await show('puzzles', '.themes');
  await press('[data-way=hourglass]');
  await press('.run-page .lead');
  await show('run', '.run-clock');
  await press('.run .top button');
  await show('paused run', '.run-result');
  await press('[data-section=history]');
  await show('history', '.history');
  await press('.tabs.games button', 1);
  await show('history of the race', '.diagram.scripta');
  await press('[data-section=road]');
  await show('road', '.road-map');
  await press('.pin', 2);
  await show('stop', '.prize');

  await game.call('newGame', { rules: 'scripta pieces=2', position: '5:2 8:1,30:1 light', ...ROLLS_631 });
  await press('.ask-hint');
  await show('hint', '[data-marks~=ring]');
  await press('.more');
  await check('menu');
  await press('.menu-group .coaching');
  await show('best moves', '.ranking li');
  await press('.switches > :last-child');
  await game.call(
    'load',
    'Rules: scripta pieces=2\nPosition: 5:2 8:1,30:1 light\n631 6:5-11 3:11-14 1:14-15\nResult: dark resign',
  );
  await check('result');
  await press('.ask-review');
  await show('review', '.moment');
  await press('.next-slip');
  await show('verdict', '.verdict + button');
  // Only an upright phone folds them away.
  if (await page.locator('.review-steps').count()) {
    await press('.review-steps [aria-expanded]');
    await show('tools of the review', '.review-tools');
  }

  await game.call('openLink', linkTo(['scripta-12'], { title: '' }));
  await show('nickname', '.page input');
  await page.locator('.page input').first().fill(LONG_NAME);
  await press('.lead');
  await show('game in a class', '.task-panel .heading');
  await press('.task-panel button');
  await show('card', '.qr');
  await game.call('openLink', await page.locator('details input').inputValue());
  await show('which class', '.which-class');
  await page.locator('.class-chooser input').fill('7a');
  await press('.class-chooser button');
  await page.locator('.which-class').waitFor({ state: 'detached' });
  await press('.back');
  await show('class', '.assignments');
  await press('.page .row button:not(.strong, .back)');
  await page.locator('.page textarea').fill('No.;First name;Surname\n1;Ada;King\n2;Bob;Smith');
  await show('pasted names', '.name-list');
  await press('.lead');
  await press('.assignments button');
  await show('results', '.who-is');
  await press('.results button');
  await show('correction', '.one-card');
  for (let level = 0; level < 3; level++) await press('.back');
  await show('classes', '.doors.classes');
  await press('.exits button');
  await show('end of the year', '.tick');
  await press('.back');
  await press('.back');
  await check('teachers');
  await press('.doors button');
  await show('planner', '.chosen');
  await press('.class-chooser .strong');
  await show('code', '.qr');
  for (let level = 0; level < 2; level++) await press('.back');
  for (const door of [3, 4, 8, 9, 2]) {
    await press('.back');
    await press('.doors button', door);
    await show(`door ${door}`, '.back');
  }
  await page.locator('.page textarea').fill(`Ada\nBob\n${LONG_NAME}`);
  await press('.lead');
  await show('players', '.register');
  await press('.desk .strong');
  await show('round', '.tables');
  const round = writeRoundLink({ ...readRoundLink(await linkOn(page), () => true), language: '' });
  await press('.tables .void-result');
  await show('forfeit', '.tables select');
  await press('.tables button');
  await press('.desk .tabs button', 2);
  await show('standings', '.standings');
  await game.call('openLink', round);
  await show('tables', '.doors .counter');
  await press('.doors button');
  await show('game at a table', '.task-panel .heading');
}
