// The puzzle rating, and the three-minute run.

import { expect, test } from './support/game.js';
import { puzzleOnBoard, remark } from './support/tasks.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const press = (page, name) => page.getByRole('button', { name }).click();

test('a hint counts as a miss, once, and a clean solve raises the rating', async ({ game, page }) => {
  const badge = page.locator('.rating-badge');
  await game.open();
  await game.button('Puzzles').click();
  await game.button('Next puzzle').click();
  const first = await puzzleOnBoard(game);
  await game.button('Hint').click();
  await expect(badge).toContainText('−');
  await game.reload();
  await expect(badge).toHaveText(/^Your rating: \d+\?$/);
  await game.call('play', first.answer);
  await game.button('Next').click();
  await expect(badge).toContainText('Your rating');
  await game.call('play', (await puzzleOnBoard(game)).answer);
  await expect(badge).toContainText('+');
  const [rating] = (await badge.textContent()).match(/\d+(?=\?)/);
  await page.goBack();
  await expect(page.locator('.puzzle-rating')).toContainText(`${rating} A first guess`);
  expect((await page.locator('.puzzle-rating polyline').getAttribute('points')).split(' ')).toHaveLength(3);
});

test('a solved puzzle keeps its Next, and Too hard says what it cost', async ({ game, page }) => {
  const badge = page.locator('.rating-badge');
  const rating = async () => Number((await badge.textContent()).match(/\d+/)[0]);
  await game.open();
  await game.button('Puzzles').click();
  await game.button('Next puzzle').click();
  await game.call('play', (await puzzleOnBoard(game)).answer);
  await expect(badge).toContainText('+');
  const before = await rating();
  await game.button('Explore').click();
  await expect(game.button('Close')).toBeVisible();
  await page.goBack();
  await expect(remark(game)).toContainText('Well done!');
  await game.reload();
  await expect(badge).toHaveText('Solved before');
  await expect(game.button('Too hard')).toHaveCount(0);
  await game.button('Next').click();
  await expect(badge).toHaveText(`Your rating: ${before}?`);
  await game.button('Too hard').click();
  await expect(remark(game)).toContainText('lowered your rating');
  await expect(remark(game)).toContainText(`by ${before - (await rating())}.`);
});

test('a run waits while the tab is hidden, survives a reload, and ends with a best score', async ({ game, page }) => {
  const result = page.locator('.run-result');
  // Playwright's own clock would hide from the page that it was reloaded.
  const setClock = (time) => page.evaluate((now) => void (Date.now = () => now), Date.parse(`2027-01-06T${time}`));
  await game.open();
  await setClock('08:00:00');
  await game.button('Puzzles').click();
  await press(page, 'Three-minute run');
  await game.button('Start').click();
  await game.call('play', (await puzzleOnBoard(game)).answer);
  await expect(page.locator('.run.trying .run-score')).toHaveText('1 solved');
  await game.button('Too hard').click();
  await expect(remark(game)).toContainText('10 seconds');
  await expect(page.locator('.run.trying [role=timer]')).toHaveText('2:50');
  await setClock('08:02:45');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(result).toContainText('Time left: 0:05');
  await game.reload();
  await setClock('09:00:00');
  await game.button('Go on').click();
  await game.button('Too hard').click();
  await expect(result).toContainText(/Time is up!.*1 solved.*your best/);
  await page.goBack();
  await expect(page.getByRole('button', { name: 'Three-minute run' })).toContainText('Your best: 1');
});
