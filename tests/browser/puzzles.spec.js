// Themes, wrong tries, exploring, and the puzzle of the day.

import { Game, expect, test } from './support/game.js';
import { DAILY, MORE_PUZZLES, PUZZLES, remark } from './support/tasks.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const positionOf = async (game) => {
  await expect(game.page.locator('.exercise')).toBeVisible();
  return (await game.state()).position;
};

test('puzzles are chosen by theme, and Next and a reload keep to it', async ({ game, page }) => {
  const themed = [...PUZZLES, ...MORE_PUZZLES].filter(
    ({ name, themes }) => /^latr/.test(name) && themes.includes('double-trap'),
  );
  await game.open();
  await game.button('Puzzles').click();
  await page.getByRole('button', { name: 'All puzzles' }).click();
  await page.getByLabel('Theme').selectOption('double-trap');
  await page.locator('.puzzles button').first().click();
  expect(await positionOf(game)).toBe(themed[0].position);
  await game.reload();
  await game.button('Skip').click();
  await expect(page.locator('.exercise')).toContainText(`2 of ${themed.length}`);
  expect(await positionOf(game)).toBe(themed[1].position);
});

test('a batch is fetched for its first puzzle, and again after a failure', async ({ game, page }) => {
  const { name, position, answer } = MORE_PUZZLES.find(({ themes }) => themes.includes('double-trap'));
  const batches = /puzzles-\d+-/;
  const fetched = [];
  page.on('request', (request) => batches.test(request.url()) && fetched.push(request.url()));
  await page.route(batches, (route) => route.abort());
  await game.open();
  await game.button('Puzzles').click();
  await page.getByRole('button', { name: 'All puzzles' }).click();
  await page.getByLabel('Theme').selectOption('double-trap');
  const entry = page.locator('.puzzles button', { hasText: name.split('-').at(-1) }).first();
  await entry.click();
  await expect(page.getByText('That could not be loaded').first()).toBeVisible();
  await page.unroute(batches);
  await entry.click();
  expect(await positionOf(game)).toBe(position);
  expect(new Set(fetched).size).toBe(1);
  await game.reload();
  expect(await positionOf(game)).toBe(position);
  await game.call('play', answer);
  await expect(remark(game)).toContainText('Double trap');
});

test('a wrong try in a race gets a reason and both chances, and the solved position can be explored', async ({
  game,
  page,
}) => {
  const { answer, position } = PUZZLES.find(({ name }) => name === 'scripta-puzzle-30');
  await game.open();
  await game.button('Puzzles').click();
  await game.button('Duodecim Scripta').click();
  await page.getByRole('button', { name: 'All puzzles' }).click();
  await game.button('30').click();
  expect(await positionOf(game)).toBe(position);
  await game.call(
    'play',
    (await game.call('legalMoves')).findLast((move) => move !== answer),
  );
  await expect(remark(game)).toContainText(
    /^Not quite\. .+\. After your move, you win about [\d.]+% of games\. After the best move, you win [\d.]+%\.$/,
  );
  await game.button('Try again').click();
  await game.call('play', answer);
  await game.button('Explore').click();
  await expect(page.locator('.ranking li').first()).toContainText('%');
  expect((await game.state()).position).toBe(position);
  await game.button('Close').click();
  await expect(remark(game)).toContainText('Well done!');
});

test('the daily puzzle is fetched when asked for, is the same for all, and is counted by days', async ({
  game,
  page,
  browser,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const openOn = async (player, date) => {
    await player.page.clock.setFixedTime(new Date(date));
    await player.open();
    await player.button('Daily puzzle').click();
    const position = await positionOf(player);
    return DAILY.find((puzzle) => puzzle.position === position);
  };
  await game.open();
  expect(fetched.join()).not.toContain('daily');
  const first = await openOn(game, '2027-01-06T08:00');
  const other = new Game(await browser.newPage(), game.site);
  expect(await openOn(other, '2027-01-06T22:00')).toBe(first);
  await other.page.close();
  await game.call('play', first.answer);
  await expect(page.locator('.exercise .top')).toContainText('1 day so far');
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.button('Share').click();
  await expect(game.button('Copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Tabula Lusoria · Daily puzzle · Jan 6, 2027\n✅ Solved at the first try!\n${game.site}`,
  );
  await game.button('Next').click();
  await expect(page.getByRole('button', { name: /Daily puzzle/ })).toContainText('Solved today');
  await page.clock.setFixedTime(new Date('2027-01-07T08:00'));
  await page.clock.runFor(5000);
  await expect(page.getByRole('button', { name: /Daily puzzle/ })).not.toContainText('Solved today');
  await page.getByRole('button', { name: /Daily puzzle/ }).click();
  expect(await positionOf(game)).not.toBe(first.position);
});

test('a kiosk has no daily puzzle', async ({ game, page }) => {
  await game.open({ kiosk: 90 });
  await expect(game.button('Puzzles')).toBeVisible();
  await expect(page.getByText('Daily puzzle')).toBeHidden();
  await game.button('Puzzles').click();
  await expect(game.button('Next puzzle')).toBeVisible();
  await expect(page.getByText('Daily puzzle')).toBeHidden();
});
