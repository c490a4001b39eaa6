// The puzzle rating, and the three-minute run.

import { expect, test } from './support/game.js';
import { puzzleOnBoard, remark } from './support/tasks.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const press = (page, name) => page.getByRole('button', { name }).click();

const storedTries = (page) =>
  page.evaluate(
    () =>
      Object.values(localStorage)
        .join()
        .match(/first\//g)?.length ?? 0,
  );

test('a hint counts as a miss, once, and the first guess shows no loss', async ({ game, page }) => {
  const badge = page.locator('.rating-badge');
  const card = page.locator('.puzzle-rating');
  await game.open();
  await game.button('Puzzles').click();
  await expect(card).toContainText('? A first guess0 of 10 puzzles tried');
  await game.button('Next puzzle').click();
  const first = await puzzleOnBoard(game);
  await game.button('Hint').click();
  await expect.poll(() => storedTries(page)).toBe(1);
  await expect(badge).toHaveText('Finding your level');
  await expect(game.spoken).not.toContainText('rating');
  await game.reload();
  await expect(badge).toHaveText('Finding your level');
  await game.call('play', first.answer);
  await game.button('Next').click();
  await expect(game.button('Too hard')).toBeVisible();
  await game.call('play', (await puzzleOnBoard(game)).answer);
  await expect(remark(game)).toContainText('Well done!');
  await page.goBack();
  await expect(card).toContainText(/\d+ A first guess2 of 10 puzzles tried/);
  await expect(card.locator('polyline')).toHaveCount(0);
});

test('a solved puzzle keeps its Next, and Too hard says what it cost once the rating has settled', async ({
  game,
  page,
}) => {
  const badge = page.locator('.rating-badge');
  const rating = async () => Number((await badge.textContent()).match(/\d+/)[0]);
  async function passOver() {
    const { position } = await game.state();
    await game.button('Too hard').press('Enter');
    await expect.poll(async () => (await game.state()).position).not.toBe(position);
  }
  async function passSecondChances() {
    while ((await badge.textContent()) === 'Second chance') await passOver();
  }
  await game.open();
  await game.button('Puzzles').click();
  await game.button('Next puzzle').click();
  await game.call('play', (await puzzleOnBoard(game)).answer);
  await game.button('Explore').click();
  await expect(game.button('Close')).toBeVisible();
  await page.goBack();
  await expect(remark(game)).toContainText('Well done!');
  await game.reload();
  await expect(badge).toHaveText('Solved before');
  await expect(game.button('Too hard')).toHaveCount(0);
  await game.button('Next').click();
  await expect(badge).toHaveText('Finding your level');
  // These keep the rating above the lowest that is shown.
  for (let solves = 0; solves < 2; solves++) {
    await game.call('play', (await puzzleOnBoard(game)).answer);
    await game.button('Next').press('Enter');
    await expect(game.button('Too hard')).toBeVisible();
  }
  await passOver();
  await expect(remark(game)).toHaveText('That’s fine. You can try that puzzle again later.');
  while ((await storedTries(page)) < 10) await passOver();
  await passSecondChances();
  await expect(badge).toHaveText(/^Your rating: \d+$/);
  const before = await rating();
  await passOver();
  await expect(remark(game)).toContainText('lowered your rating');
  await expect(remark(game)).toContainText(`by ${before - (await rating())}.`);
  await passSecondChances();
  await game.call('play', (await puzzleOnBoard(game)).answer);
  await expect(badge).toContainText('+');
  await page.goBack();
  expect((await page.locator('.puzzle-rating polyline').getAttribute('points')).split(' ')).toHaveLength(3);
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
