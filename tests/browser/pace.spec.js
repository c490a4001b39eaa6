import { BY_HAND, ROLLS_631, expect, test } from './support/game.js';

const START = { rules: 'scripta', position: '1:15 30:15 light', ...ROLLS_631 };

test('the dice wait for a tap if that is the setting, which is remembered', async ({ game, page }) => {
  await game.open();
  await game.button('Settings').click();
  await page.getByRole('radio', { name: 'I tap to roll' }).check();
  await game.open(START);
  await expect(game.status).toContainText('roll the dice');
  await game.button('Roll').click();
  expect((await game.state()).dice).toBe('631');
});

test('a forced move is played for the player, but not again after undo', async ({ game }) => {
  await game.open({ rules: 'scripta pieces=2', position: '5:1,36:1 2:1,3:1 light', ...ROLLS_631 });
  await game.moves().toHaveLength(1);
  await game.button('Undo').click();
  await expect(game.status).toContainText('Light, play');
  await game.moves().toEqual([]);
});

test('a run of forfeits needs no taps, and is one line that says what would help', async ({ game, page }) => {
  const position = 'bar:1,34:3 1:2,2:2 light';
  await game.open({ rules: 'scripta pieces=4', position, ...ROLLS_631 }, { rolling: 'tap', ...BY_HAND });
  await game.button('Roll').click();
  for (const passes of [1, 3]) {
    await game.moves().toHaveLength(passes);
    const keepsBlock = (await game.call('legalMoves')).find((move) => !move.includes(':1-'));
    await game.call('play', keepsBlock);
  }
  await expect(game.status).toContainText('Light missed 3 turns. There is a block on point 1. No roll can help yet.');
  await expect(page.locator('.moves .pass')).toHaveText(['no move for 3 turns']);
});

test('a player who takes hold of a piece plays a forced move themselves', async ({ game, page }) => {
  await page.clock.install();
  await game.open(ROLLS_631);
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.call('newGame', { rules: 'scripta pieces=2', position: '5:1,36:1 2:1,3:1 light' });
  await game.drag('5', '8');
  await page.clock.runFor(10_000);
  await expect(game.cell('8')).toHaveAccessibleName('point 8, 1 light piece');
  await game.moves().toEqual([]);
});

test('once the armies have passed each other, the race can be finished for the player', async ({ game }) => {
  await game.open({ rules: 'scripta pieces=3', position: '31:1,33:1,34:1 10:1,12:1,14:1 light', seed: 4 }, BY_HAND);
  await expect(game.page.locator('.standing')).toHaveText(['75 steps to go', '13 steps to go']);
  await game.button('Finish the race for me').click();
  await expect(game.status).toContainText('You win!');
});

test('real dice can be entered and corrected, and are counted', async ({ game }) => {
  await game.open(START, { rolling: 'real' });
  const enter = async (...dice) => {
    for (const die of dice) await game.button(`Die shows ${die}`).click();
  };
  await enter(1, 1, 1);
  await game.button('Change the dice').click();
  await enter(2, 5, 2);
  expect((await game.state()).dice).toBe('522');
  await game.reload();
  expect((await game.state()).dice).toBe('522');
  await game.fromMenu('Dice so far');
  const rows = game.dialog.getByRole('table', { name: 'Light' }).locator('tbody tr');
  await expect(rows).toHaveText(['100.5', '220.5', '300.5', '400.5', '510.5', '600.5']);
});

test('a target that one piece reaches takes one tap, and Done can be left out', async ({ game }) => {
  await game.open({ ...START, position: '1:14,20:1 36:15 light' }, { 'end-turn': 'automatic' });
  await game.click('26', '4', '27');
  await game.moves().toEqual(['631 6:20-26 3:1-4 1:26-27']);
});
