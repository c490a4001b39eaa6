// The roads to Rome. What earns a laurel is tested in tests/core/page/roads.rs.

import axe from 'axe-core';
import { addClass, begin, cellsIn, giveTo, linkOn, plan } from './support/class.js';
import { exhibit, show } from './support/exhibits.js';
import { expect, test } from './support/game.js';
import { store } from './support/library.js';
import { misfits, violations } from './support/screens.js';
import { solve } from './support/tasks.js';

const pin = (page, place) => page.locator('.road-map').getByRole('button', { name: place });
const title = (page) => page.locator('.page h2');

/** Runs in the page. The pins that reach beyond the map, or into another pin. */
function crowdedPins(map) {
  const frame = map.getBoundingClientRect();
  const pins = [...map.querySelectorAll('.pin')];
  const boxes = pins.map((each) => each.getBoundingClientRect());
  const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const isOut = (box) =>
    box.left < frame.left || box.right > frame.right || box.top < frame.top || box.bottom > frame.bottom;
  const isCrowded = (box) => isOut(box) || boxes.some((other) => meet(box, other));
  return pins.filter((_, index) => isCrowded(boxes[index])).map(({ textContent }) => textContent);
}

async function giveUp(game) {
  await game.fromMenu('Give up');
  await game.dialog.getByRole('button', { name: /give up/i }).click();
}

test.use({ viewport: { width: 390, height: 844 } });

test('a stop’s game is the next step on another day, and its end card leads back', async ({ game, page }) => {
  await game.open();
  await expect(page.locator('.next-step')).toBeHidden();
  await game.button('Roads').click();
  await pin(page, 'Newstead').press('Enter');
  await expect(title(page)).toBeFocused();
  await page.locator('.lead', { hasText: 'Play Tertia' }).click();
  await game.call('play', 'a2-a3');
  await game.moves().toHaveLength(2);
  await game.goHome();
  await game.reload();
  expect(await page.locator('.home').evaluate((home) => home.scrollHeight - home.clientHeight)).toBe(0);
  await page.locator('.next-step', { hasText: 'Go on playing Tertia' }).click();
  await game.moves().toHaveLength(2);
  await giveUp(game);
  await game.button('Back to Newstead').click();
  await expect(page.locator('.lead')).toHaveText('Learn how to win');

  // Its progress comes from every save, and a page that is being left has no use for it.
  await store(page, { unrelated: '?' });
  await page.evaluate(() => {
    const { getItem } = Storage.prototype;
    window.savesRead = 0;
    Storage.prototype.getItem = function (key) {
      if (key.endsWith('/game/unrelated')) window.savesRead++;
      return getItem.call(this, key);
    };
  });
  await page.locator('[data-section=history]').click();
  await expect(page.locator('[data-section=history]')).toHaveAttribute('aria-current', 'page');
  expect(await page.evaluate(() => window.savesRead)).toBe(0);
});

test('a stop’s lesson and puzzles lead back to it, with their laurel', async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await game.open();
  await game.button('Roads').click();
  expect(await page.locator('.road-map').evaluate(crowdedPins)).toEqual([]);
  await game.button('Duodecim Scripta').click();
  await expect(pin(page, 'Qustul')).toBeVisible();
  expect(await page.locator('.road-map').evaluate(crowdedPins)).toEqual([]);
  await pin(page, 'Tripolis').click();
  await game.button('Learn how to win').click();
  for (const position of [1, 2, 3]) await solve(game, `scripta-advice-2-${position}`);
  await game.reload();
  for (const position of [1, 2, 3]) await solve(game, `scripta-practice-2-${position}`);
  await expect(title(page)).toHaveText('Tripolis');
  await expect(page.locator('.laurel-news')).toBeVisible();
  await expect(page.locator('.lead')).toHaveText('Play Bato');
  await page.goBack();
  await expect(pin(page, 'Tripolis')).toHaveAccessibleName('2 Tripolis Bato, 1 of 3 laurels');
});

test('five wins give a certificate, which prints on one page with the name as text', async ({ game, page }) => {
  const wins = ['newstead', 'vindolanda', 'stanway', 'poprad', 'athens'].map((at) => [`win/latrunculi-${at}`, 'a']);
  await page.addInitScript(
    (json) => {
      localStorage.setItem('lusoria//laurels', json);
      window.print = () => {};
    },
    JSON.stringify(Object.fromEntries(wins)),
  );
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.open();
  await page.locator('.way-so-far', { hasText: '5 of 18 laurels' }).click();
  await game.button('Your certificate').click();
  const name = '<b>Wolfeschlegelsteinhausenberger</b>';
  await page.getByLabel('The name on your certificate').fill(name);
  await game.reload();
  await game.button('Print your certificate').click();
  await expect(page.locator('.on-paper .holder')).toHaveText(name);
  const pdf = await page.pdf({ format: 'Letter' });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  await page.evaluate(axe.source);
  expect([...(await violations(page)), ...(await game.element.evaluate(misfits))]).toEqual([]);
});

test('a teacher sets a stop, and a pupil’s work earns the device’s player nothing', async ({ game, page }) => {
  await game.open();
  await addClass(game, '5B', 'Ada\nBen');
  await plan(game, 'On the road', []);
  await page.getByLabel('Add a stop').selectOption('scripta-tripolis');
  await game.call('openLink', await giveTo(game, '5B'));
  await begin(game, 'Ada');
  await expect(page.locator('.stop-find')).toContainText('marble board');
  await page.locator('.lead').click();
  for (const kind of ['advice', 'practice']) {
    for (const position of [1, 2, 3]) await solve(game, `scripta-${kind}-2-${position}`);
  }
  await expect(page.locator('.task-panel h2')).toHaveText('Tripolis: a game against Bato');
  await giveUp(game);
  await game.button('Skip').click();
  const card = await linkOn(page);
  expect(await page.evaluate(() => [localStorage['lusoria//laurels'], localStorage['lusoria//progress']])).toEqual([
    undefined,
    undefined,
  ]);
  await game.call('openLink', card);
  const [ada] = await cellsIn(page.locator('table').first());
  expect(ada.join(' ').match(/[●✕]/g).join('')).toBe('●●●●●●●✕');
});

test('an exhibit has the road of its game only if it asks', async ({ game, page }) => {
  const games = [{ rules: 'scripta' }];
  await show(game, exhibit({ games }));
  await expect(game.button('Learn')).toBeVisible();
  await expect(game.button('Roads')).toBeHidden();
  await show(game, exhibit({ games, roads: true }));
  await game.button('Roads').click();
  await expect(pin(page, 'Qustul')).toBeVisible();
  await expect(game.button('Ludus Latrunculorum')).toBeHidden();
});
