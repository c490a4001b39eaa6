// The lessons on how to win.

import { begin, openDoor, scan } from './support/class.js';
import { expect, test } from './support/game.js';
import { ADVICE, remark, solve } from './support/tasks.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('Next leads through a lesson on how to win and its puzzles, and the list then ticks it', async ({
  game,
  page,
}) => {
  await game.open({ lesson: 'scripta-1' });
  await game.button('Back').click();
  const group = page.getByRole('region', { name: 'How to win' });
  await game.button('Alone, but safe', group).click();
  const series = ADVICE.filter(({ name }) => /^scripta-\w+-2-/.test(name));
  await expect(page.locator('.demand')).toHaveText('Move so that Dark cannot hit you, whatever the dice show.');
  await game.call('play', series[0].wrong);
  await expect(remark(game)).toContainText(/Dark could now hit you .+ Look: Dark throws \d and \d/);
  await game.moves().toHaveLength(2);
  await game.button('Try again').click();
  for (const { name } of series) await solve(game, name);
  await expect(group.locator('.done')).toHaveText('Alone, but safe, done');
  await expect(page.getByText('0 of 12 done')).toBeVisible();
});

test('the attribute opens a position, whose wrong try is punished on the board', async ({ game, page }) => {
  const { name, wrong } = ADVICE.find((task) => task.name === 'latrunculi-advice-3-1');
  await game.open({ lesson: name });
  await expect(page.getByRole('heading', { name: 'Look before you take' })).toBeVisible();
  await game.call('play', wrong);
  await expect(remark(game)).toContainText('and take the soldier');
  await game.moves().toHaveLength(2);
});

test('a teacher sets a position and a puzzle, and a pupil solves them', async ({ game, page }) => {
  const names = ['latrunculi-advice-2-1', 'scripta-practice-1-1'];
  await game.open();
  await openDoor(game, 'Set tasks');
  await game.button('Clear').click();
  for (const name of names) await page.getByLabel('Add a task').selectOption(name);
  await expect(page.locator('.chosen li')).toContainText(['Alone on the edge: part 1', 'Cut the road: puzzle 1']);
  await page.getByLabel('A new class').fill('5B');
  await game.button('Give it').click();
  await page.goto(await scan(page));
  await begin(game, 'Livia');
  for (const name of names) await solve(game, name);
  await expect(page.locator('.pupil-card')).toContainText('2 of 2');
});
