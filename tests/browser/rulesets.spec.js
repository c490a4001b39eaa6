// The scholars' rulesets and the goal, from New game to the printer.

import { TWO_PEOPLE, TWO_PRISONERS, expect, test } from './support/game.js';
import { brokenTexts, misfits } from './support/screens.js';

test('New game offers each ruleset with its author, and only its own options', async ({ game, page }) => {
  await game.open();
  await page.getByRole('button', { name: 'More ways to play' }).first().click();
  await game.showMoreChoices();
  await expect(page.locator('.rulesets label')).toHaveCount(5);
  await page.getByRole('radio', { name: /^Bell .*after R\. C\. Bell · about \d+ minutes/ }).check();
  await expect(page.getByLabel('A dux in each army')).toHaveCount(0);
  await page.getByLabel('Pieces each').selectOption('9');
  await game.button('Start').click();
  expect((await game.state()).rules).toBe('latrunculi ruleset=bell pieces=9');
  await expect(page.locator('.heading p')).toHaveText('Bell · 9 pieces each');
});

test('a piece is placed with a tap, a half-placed turn survives a reload, and the computer places the rest', async ({
  game,
}) => {
  await game.open({ rules: 'latrunculi ruleset=bell', dark: 6 });
  await game.click('d4');
  await game.reload();
  await expect(game.status).toContainText('Now place a second soldier.');
  await game.click('e4');
  await game.moves().toHaveLength(2);
  await expect(game.status).toContainText('Tap an empty square');
  await game.button('Place the rest for me').click();
  await expect(game.status).toContainText('Pick up one of your pieces.');
  const { moves, position } = await game.state();
  expect([moves[0], moves.length, position.includes('wait')]).toEqual(['wait-d4 wait-e4', 18, false]);
});

test('a prisoner is named with its guards, and taken with the keyboard', async ({ game, page }) => {
  await game.open({ ...TWO_PRISONERS, ...TWO_PEOPLE });
  await expect(game.cell('b4')).toHaveAttribute('aria-label', 'b4, dark soldier, held prisoner by a4 and c4');
  await game.cell('a6').focus();
  for (const key of ['n', 'Enter']) await page.keyboard.press(key);
  await expect(game.spoken).toContainText('Light captured the piece on b4.');
  await game.click('c4', 'b4');
  await game.moves().toEqual(['b4-off c4-b4']);
});

test('a goal is shown as a race, and reaching it ends the game', async ({ game, page }) => {
  const position = 'xxxxxx/xxxx../....../.ox.../ooooo./oooooo light 0';
  await game.open({ rules: 'latrunculi board=6x6 goal=2', position, ...TWO_PEOPLE });
  await expect(page.locator('.player.near')).toContainText('1 of 2 captured');
  await expect(page.locator('.player.near .goal > *')).toHaveClass([/counter/, 'hollow']);
  await game.click('d2', 'd3');
  await expect(game.status).toContainText('Dark has lost 2 pieces.');
  expect((await game.state()).result).toBe('light goal');
});

test('every ruleset fits a small phone, and its computer player and coach answer', async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open();
  const games = ['piso', 'seneca', 'bell', 'kowalski'].map((name) => `latrunculi ruleset=${name}`);
  for (const rules of [...games, 'scripta ruleset=ostia', 'scripta ruleset=tabula']) {
    await game.call('newGame', { rules, light: 5, dark: 'human', seed: 4 });
    await game.moves().toHaveLength(1);
    await expect(game.button('Hint')).not.toHaveAttribute('aria-disabled');
    expect(await game.element.evaluate(misfits), rules).toEqual([]);
    await game.button('Hint').click();
    await game.button('Hint').click();
    await expect(page.locator('[data-marks]').first()).toBeAttached();
  }
});

test('a net that could not be fetched is fetched when the player tries again', async ({ game, page }) => {
  await page.route(/net-tabula/, (route) => route.abort());
  await game.open({ rules: 'scripta ruleset=tabula', light: 3, dark: 'human', seed: 4 });
  await expect(page.getByText('The computer player has stopped working.')).toBeVisible();
  await page.unroute(/net-tabula/);
  await game.button('Try again').click();
  await game.moves().toHaveLength(1);
});

test('Zeno’s throw shows its eight blots', async ({ game, page }) => {
  await game.open({ lesson: 'tabula-3' });
  await expect(page.locator('.exercise h2')).toHaveText('Tabula: Zeno’s throw');
  for (const step of [
    ['20', '22'],
    ['19', '24'],
    ['10', '16'],
  ])
    await game.drag(...step);
  await expect(page.locator('.remark.solved')).toContainText('eight');
  await expect(page.locator('[data-marks=danger]')).toHaveCount(8);
});

test('the reconstructions stand side by side, each with its rules and lessons', async ({ game, page }) => {
  await game.open();
  await game.button('History').click();
  await game.button('The modern rules, side by side').click();
  await expect(page.locator('.page')).toContainText('No ancient text that we know gives the game a dux as a piece.');
  await expect(page.locator('.comparison section')).toHaveCount(8);
  const seneca = page.locator('.comparison section').nth(2);
  await game.button('Rules', seneca).click();
  await expect(game.dialog).toContainText('These are modern ones, after the Locus Ludi project.');
  await page.keyboard.press('Escape');
  await game.button('Learn', seneca).click();
  await expect(page.locator('.exercise h2')).toHaveText('Seneca: Leaping');
});

test('face to face, only the player to move can leave their placing to the computer', async ({ game, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await game.open({ rules: 'piso', lang: 'de', ...TWO_PEOPLE }, { 'face-to-face': 'on' });
  await game.click('d4');
  await expect(page.locator('.panel.far .status > button')).toHaveCount(1);
  await expect(page.locator('.panel.near .status > button')).toHaveCount(0);
  expect(await game.element.evaluate(brokenTexts)).toEqual([]);
});

test('a lesson says when the piece must move again', async ({ game, page }) => {
  await game.open({ lesson: 'bell-2' });
  await expect(page.locator('.exercise')).toBeVisible();
  await game.click('d3', 'd4');
  await expect(page.locator('.remark')).toContainText('Move it on from d4.');
});
