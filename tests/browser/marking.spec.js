// A teacher's own tasks, and how each kind of task is marked.

import { readCardLink } from '../../www/features/classroom/model/card-link.ts';
import { begin, cellsIn, linkOn, linkTo, openDoor } from './support/class.js';
import { Game, ONE_TO_WIN, expect, test } from './support/game.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const marksOn = async (page) => readCardLink(await linkOn(page)).marks;

test('a position becomes a task once it can be solved, and a pupil gets the question', async ({
  game,
  page,
  browser,
  site,
}) => {
  await game.open();
  await game.call('newGame', { ...ONE_TO_WIN, light: 'human', dark: 'human' });
  await game.fromMenu('Change this position');
  await game.fromMenu('Make it a task for a class');
  await page.getByLabel('The goal').selectOption('capture 2');
  await expect(page.getByText('No move reaches this goal here.')).toBeVisible();
  await expect(game.button('Add it to the tasks')).toBeHidden();
  await page.getByLabel('The goal').selectOption('capture 1');
  await page.getByLabel('Your question').fill('<b>Who</b> is lost | alone?');
  await expect(page.getByText(/It can be solved.*d1.d3/)).toBeVisible();
  await game.reload();
  await game.button('Add it to the tasks').click();
  await page.getByLabel('A new class').fill('5B');
  await game.button('Give it').click();

  const pupil = new Game(await browser.newPage(), site);
  await pupil.open();
  await pupil.call('openLink', await page.getByLabel('Link', { exact: true }).inputValue());
  await begin(pupil, 'Ada');
  await pupil.button('Back').click();
  await pupil.button('<b>Who</b> is lost | alone?').click();
  await expect(pupil.page.locator('.exercise')).toContainText('Capture a soldier.');
  await pupil.call('play', 'd1-d3');
  await pupil.page.locator('.solved .strong').click();
  expect(await marksOn(pupil.page)).toBe(`s${'n'.repeat(11)}a`);
  await pupil.page.close();

  await openDoor(game, 'Mathematics:');
  await game.button('Give it to a class').click();
  await game.button('Undo').click();
  await expect(page.locator('.chosen li').last()).toContainText('is lost');
});

test('a cleared set stays cleared through “Make a task from a position”', async ({ game, page }) => {
  await game.open();
  await openDoor(game, 'Set tasks');
  await game.button('Clear').click();
  await game.button('Make a task from a position').click();
  await game.button('Use this position').click();
  await page.getByLabel('The goal').selectOption('safe');
  await game.button('Add it to the tasks').click();
  await expect(page.locator('.chosen li')).toHaveCount(1);
});

test('a history page, the laboratory and the composer are tasks', async ({ game, page }) => {
  await game.open();
  await game.call('openLink', linkTo(['page-history-scripta', 'page-lab', 'page-compose', 'scripta-game-quick-1']));
  await begin(game, 'Ada');
  await game.button('I have read it').click();
  await game.button('Throw 10').click();
  await expect(game.button('Next')).toBeHidden();
  await game.button('Throw 100').click();
  await game.button('Next').click();
  for (let number = 1; number <= 6; number++) await page.getByLabel(`Word ${number}`).fill('amicus');
  await game.button('Next').click();
  await expect(game.cell('1')).toBeAttached();
  await game.button('Back').click();
  await game.button('Finish, and show my card').click();
  expect(await marksOn(page)).toMatch(/^aaau\d$/);
});

test('no button on a page leads out of the tasks, and only Skip skips it', async ({ game, page }) => {
  await game.open();
  await game.call('openLink', linkTo(['page-history-latrunculi', 'page-history-scripta', 'page-lab']));
  await begin(game, 'Ada');
  const buttons = page.locator('.classroom').getByRole('button');
  await expect(buttons).toHaveText(['Back to my tasks', 'Skip', 'I have read it']);
  await game.button('Skip').click();
  await page.getByText('2 of 3').waitFor();
  await expect(buttons).toHaveText(['Back to my tasks', 'Skip', 'I have read it']);
  await game.button('Back to my tasks').click();
  await page.getByRole('button', { name: 'Dice laboratory' }).click();
  await game.button('Back to my tasks').click();
  await game.button('Finish, and show my card').click();
  expect(await marksOn(page)).toBe('stn');
});

test('words that a pupil writes outside the tasks are there when the task comes up', async ({ game, page }) => {
  await game.open();
  await game.call('openLink', linkTo(['page-history-scripta', 'page-compose']));
  await begin(game, 'Ada');
  await game.goHome();
  await game.button('History').click();
  await game.button('Duodecim Scripta').click();
  await game.button('Write your own board').click();
  for (let number = 1; number <= 6; number++) await page.getByLabel(`Word ${number}`).fill('amicus');
  await game.goHome();
  await game.button('Back to my tasks').click();
  await page.getByRole('button', { name: 'Write your own board' }).click();
  await expect(page.getByLabel('Word 6')).toHaveValue('amicus');
  await game.button('Next').click();
  expect(await marksOn(page)).toBe('ta');
});

test('Best moves is a hint, a game given up at once is not done, and both of a pair get their result', async ({
  game,
  page,
}) => {
  await game.open();
  await game.call('openLink', linkTo(['latrunculi-game-fight-0']));
  await page.getByLabel('Your partner').fill('Bob');
  await begin(game, 'Ada');
  const resign = async () => {
    await game.fromMenu('Give up');
    await game.dialog
      .getByRole('button', { name: /gives? up/i })
      .first()
      .click();
  };
  await resign();
  await game.button('Skip').click();
  await expect(page.getByRole('heading', { name: 'No task is done yet, Ada and Bob.' })).toBeVisible();
  await game.button('Back to my tasks').click();
  await page.getByRole('button', { name: 'A game' }).click();
  await expect(game.status).toContainText('Ada, pick up');
  await game.fromMenu('Best moves');
  await expect(page.locator('.ranking li').first()).toBeVisible();
  await game.button('Close').click();
  for (const file of 'abcde')
    for (const move of [`${file}2-${file}3`, `${file}7-${file}6`]) await game.call('play', move);
  await resign();
  await game.button('Next').click();
  await game.call('openLink', await linkOn(page));
  await expect(page.locator('.results')).toBeVisible();
  expect(await cellsIn(page.locator('.results'))).toEqual([
    ['Ada', '0', '1 of 1', '1', '1'],
    ['Bob', '1', '1 of 1', '1', '1'],
  ]);
});
