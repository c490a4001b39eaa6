// A player's own mistakes as puzzles.

import { TWO_PEOPLE, expect, test } from './support/game.js';
import { remark } from './support/tasks.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a review makes a puzzle of Dark’s missed capture, which outlasts a reload and is solved as Light', async ({
  game,
  page,
}) => {
  const position = '...x.x/....../....../.xo.ox/....../o..o.o dark 0';
  await game.open({ rules: 'latrunculi board=6x6', position, ...TWO_PEOPLE });
  await game.call('play', 'd6-d5');
  await game.button('Give up').click();
  await game.button('Dark gives up').click();
  await game.button('Review').click();
  await page.getByRole('button', { name: /1 puzzle from this game/ }).click();
  await expect(page.locator('.exercise')).toContainText(/You played c1.c2 here.*Win 2 soldiers with one move/);
  await game.reload();
  await game.button('Skip').click();
  const entry = page.getByRole('button', { name: /Learn from your mistakes/ });
  await expect(entry).toContainText('1 to solve');
  await entry.click();
  await game.click('c1', 'c4');
  await expect(remark(game)).toContainText('Double trap');
  await game.button('Next').click();
  await expect(entry).toContainText('All solved');
});
