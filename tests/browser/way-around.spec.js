// The navigation, Back and reloading, the menu, and how large the boards are on phones.

import { TWO_PEOPLE, expect, test } from './support/game.js';
import { sample, store } from './support/library.js';

test.use({ viewport: { width: 390, height: 750 }, contextOptions: { reducedMotion: 'reduce' } });

const scrolled = (page, selector) =>
  expect.poll(() => page.locator(selector).evaluate(({ scrollTop }) => Math.round(scrollTop)));
/** Once the history knows. */
async function scrollTo(page, selector, top) {
  await page.locator(selector).evaluate((scroller, to) => scroller.scrollTo(0, to), top);
  await page.waitForFunction((to) => history.state.lusoria.at(-1).scroll === to, top);
}

test('each part is one tap from every other, and Back retraces them', async ({ game, page }) => {
  await game.open();
  await expect(game.button('Daily puzzle')).toBeInViewport();
  const [names, current] = [['Play', 'Learn', 'Puzzles', 'History', 'My games'], page.locator('nav [aria-current]')];
  for (const name of names) {
    await game.button(name, page.getByRole('navigation').first()).click();
    await expect(current.first()).toHaveText(name);
  }
  for (const name of names.reverse().slice(1)) {
    await page.goBack();
    await expect(current.first()).toHaveText(name);
  }
  await page.goForward();
  await expect(current.first()).toHaveText('Learn');
});

test('a reader keeps their place through a game on a drawn board, and a reload', async ({ game, page }) => {
  await game.open();
  await game.button('History').click();
  await game.button('Duodecim Scripta').click();
  await expect(page.locator('.map')).toHaveAccessibleName('Rome, Ostia, Timgad and Qustul');
  await scrollTo(page, '.page-scroller', 700);
  await game.reload();
  await scrolled(page, '.page-scroller').toBe(700);
  await game.button('Play on this board', page.locator('.find', { hasText: 'LEVATE' })).dispatchEvent('click');
  await game.fromMenu('Settings');
  await expect(page.locator('.inscription')).toContainText('LEVATE');
  expect(await page.evaluate(() => localStorage.getItem('lusoria//settings'))).not.toContain('levate');
  await page.goBack();
  await expect(game.dialog).toBeHidden();
  await page.goBack();
  await scrolled(page, '.page-scroller').toBe(700);
  await page.goForward();
  await page.waitForFunction(() => history.state.lusoria.at(-1).location.screen.page?.history === 'scripta');
  await scrolled(page, '.page-scroller').toBe(700);
});

test('Back from a puzzle leads to the list, however many were opened', async ({ game, page }) => {
  await game.open();
  await game.button('Puzzles').click();
  await page.getByRole('button', { name: 'All puzzles' }).click();
  await page.locator('.puzzles button').first().click();
  await game.button('Skip').click();
  await expect(page.getByText(/^2 of/)).toBeVisible();
  await page.goBack();
  await expect(page.locator('.puzzles').first()).toBeVisible();
  await page.goForward();
  await expect(page.getByText(/^2 of/)).toBeVisible();
});

test('a replay keeps its move, and My games its shelf and its place', async ({ game, page }) => {
  await game.open();
  await store(
    page,
    Object.fromEntries(Array.from({ length: 20 }, (_, index) => [index, sample('stored/save-v1.json')])),
  );
  await game.button('My games').click();
  await page.getByRole('radio', { name: 'Unfinished' }).check();
  await page.getByRole('button', { name: '8 left' }).click();
  await scrollTo(page, '.library', 2200);
  await game.reload();
  await scrolled(page, '.library').toBe(2200);
  await game.button('More', page.locator('.entries')).dispatchEvent('click');
  await game.button('Replay').click();
  await game.button('Go to the end').click();
  const status = await game.status.textContent();
  await game.reload();
  await expect(game.status).toHaveText(status);
  await page.goBack();
  await expect(page.getByRole('radio', { name: 'Unfinished' })).toBeChecked();
  await scrolled(page, '.library').toBe(2200);
  await page.goForward();
  await expect(game.status).toHaveText(status);
});

test('the menu has only what applies, and New game is never the largest button', async ({ game, page }) => {
  await game.open({ rules: 'latrunculi', ...TWO_PEOPLE });
  const width = async (name) => (await game.button(name).boundingBox()).width;
  expect(await width('Hint')).toBeGreaterThan(await width('More'));
  await expect(game.button('New game')).toBeHidden();
  const offered = async () => {
    await game.button('More').click();
    const names = await game.dialog.locator('.menu-group button:has(svg)').allTextContents();
    await page.keyboard.press('Escape');
    return ['Give up', 'Best moves', 'Moves', 'Replay', 'Dice so far'].filter((name) => names.includes(name));
  };
  expect(await offered()).toEqual(['Give up', 'Best moves']);
  await game.call('load', 'Rules: latrunculi\na2-a4\nResult: light resign');
  expect(await offered()).toEqual(['Moves', 'Replay']);
});

/** A screen, and in pixels the least side of a point of Scripta, and of a square of 8x8 and of 8x12. */
const LEAST_TARGETS = [
  [320, 568, 29, 35, 29],
  [360, 640, 33, 39, 35],
  [375, 553, 27, 37, 29],
  [390, 664, 34, 38, 36],
  [390, 750, 37, 43, 42],
  [390, 844, 37, 43, 40],
  [568, 320, 25, 35, 26],
  [844, 390, 40, 42, 42],
];

test('targets are as large as each phone allows', async ({ game, page }) => {
  await game.open();
  for (const [width, height, ...least] of LEAST_TARGETS) {
    await page.setViewportSize({ width, height });
    for (const [index, rules] of ['scripta', 'latrunculi', 'latrunculi board=8x12'].entries()) {
      await game.call('newGame', { rules, ...TWO_PEOPLE });
      const side = async () =>
        Math.min(...Object.values((await game.cell(index ? 'a1' : '5').boundingBox()) ?? {}).slice(2));
      await expect.poll(side, `${rules} at ${width}x${height}`).toBeGreaterThanOrEqual(least[index]);
    }
  }
});

test('on 8x12 upright, each name is at its own army’s end', async ({ game, page }) => {
  await game.open({ rules: 'latrunculi board=8x12', ...TWO_PEOPLE });
  for (const [edge, square] of Object.entries({ near: 'a1', far: 'a8' })) {
    const { x } = await page.locator(`.player.${edge} > .counter`).boundingBox();
    expect(Math.abs(x - (await game.centre(square)).x)).toBeLessThan(50);
  }
});
