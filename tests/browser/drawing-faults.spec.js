// Faults of drawing that other board games have shipped.

import { ROLLS_631, ONE_TO_WIN, TWO_PEOPLE, expect, test } from './support/game.js';

const canvasOf = (page) => page.locator('.board canvas');

/** Device pixels for each pixel of the canvas, less one. Anything but zero is blurred. */
const stretch = (page) =>
  canvasOf(page).evaluate((canvas) => Math.abs(canvas.getBoundingClientRect().width * devicePixelRatio - canvas.width));

/** The lightness of each pixel of a cell, with the colours taken out. */
function greys(game, cell) {
  return game.cell(cell).evaluate((node) => {
    const canvas = node.closest('.board').querySelector('canvas');
    const { data } = canvas.getContext('2d').getImageData(node.offsetLeft, node.offsetTop, 60, 60);
    return Array.from({ length: 3600 }, (_, i) => 0.3 * data[4 * i] + 0.59 * data[4 * i + 1] + 0.11 * data[4 * i + 2]);
  });
}

for (const deviceScaleFactor of [1.25, 2.625]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 411, height: 731 } });

    test('the canvas has one pixel for each of the screen’s', async ({ game, page }) => {
      await game.open({ rules: 'latrunculi' });
      expect(await stretch(page)).toBeLessThan(0.05);
    });
  });
}

test('the canvas stays sharp when the page is zoomed', async ({ game, page }) => {
  await game.open({ rules: 'latrunculi' });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setDeviceMetricsOverride', {
    width: 683,
    height: 512,
    deviceScaleFactor: 1.5,
    mobile: false,
  });
  await page.waitForFunction(() => devicePixelRatio === 1.5);
  await expect.poll(() => stretch(page)).toBeLessThan(0.05);
});

test('the canvas neither grows nor keeps its size in a flexible layout', async ({ game, page }) => {
  const element = '<lusoria-game rules="latrunculi" style="flex: 1; height: auto"></lusoria-game>';
  await game.embed(`<div style="display: flex; min-height: 500px">${element}<p style="width: 200px"></div>`);
  const width = () => canvasOf(page).evaluate((canvas) => canvas.width);
  const first = await width();
  await page.setViewportSize({ width: 1400, height: 768 });
  await expect.poll(width).toBeGreaterThan(first);
  await page.setViewportSize({ width: 1024, height: 768 });
  await expect.poll(width).toBe(first);
  expect((await game.element.boundingBox()).height).toBe(500);
});

for (const [reducedMotion, moves] of [
  ['no-preference', true],
  ['reduce', false],
]) {
  test(`with reduced motion set to ${reducedMotion}, pieces ${moves ? 'slide' : 'do not slide'}`, async ({
    game,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await page.clock.install();
    await game.open({ ...ONE_TO_WIN, ...TWO_PEOPLE });
    await page.clock.pauseAt(Date.now() + 60_000);
    await game.call('play', 'd1-d3');
    const pictures = new Set();
    for (let frame = 0; frame < 12; frame++) {
      await page.clock.runFor(20);
      pictures.add(await canvasOf(page).evaluate((canvas) => canvas.toDataURL()));
    }
    expect(pictures.size > 1).toBe(moves);
  });
}

test('markers and pieces differ without their colours', async ({ game, page }) => {
  const position = 'x....x/....../....../.ox.../.....o/o..o.. dark 0';
  await game.open({ rules: 'latrunculi board=6x6', position, ...TWO_PEOPLE }, { material: 'contrast' });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.call('play', 'a6-a5');
  await game.click('d1');
  await page.evaluate(() => new Promise(requestAnimationFrame));
  // Empty, last move, target, capturing target, light, picked up, dark, about to be captured.
  const cells = await Promise.all(['e5', 'a6', 'd5', 'd3', 'b3', 'd1', 'f6', 'c3'].map((cell) => greys(game, cell)));
  for (const [index, cell] of cells.entries()) {
    for (const other of cells.slice(0, index)) {
      expect(cell.filter((grey, pixel) => Math.abs(grey - other[pixel]) > 60).length).toBeGreaterThan(40);
    }
  }
});

test('a screen reader sees every square of the board, where it is drawn', async ({ game, page }) => {
  await game.open({ rules: 'latrunculi board=6x6 dux=on', ...TWO_PEOPLE });
  await expect(page.getByRole('grid', { name: 'Board' }).getByRole('gridcell')).toHaveCount(36);
  const mean = async (cell) => (await greys(game, cell)).reduce((sum, grey) => sum + grey) / 3600;
  expect(await mean('b5')).toBeLessThan((await mean('b4')) - 20);
  for (const name of ['b5, dark soldier', 'b4, empty', 'd1, light dux']) {
    await expect(page.getByRole('gridcell', { name })).toHaveCount(1);
  }
});

for (const [rules, cells] of [
  ['latrunculi dux=on', ['e2', 'e5', 'h5', 'e4']],
  ['scripta', ['1', '30', '13', '7']],
]) {
  test(`painting only what changed leaves no trace, in ${rules}`, async ({ game, page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await game.open({ rules, ...ROLLS_631 });
    await game.cell(cells[0]).and(page.locator('.grip')).waitFor();
    await game.drag(...cells);
    await page.mouse.move(0, 0);
    const changes = await game.photograph();
    // Another size and back again paints everything afresh.
    await page.setViewportSize({ width: 900, height: 700 });
    await expect.poll(changes).toBeGreaterThan(0);
    await page.setViewportSize({ width: 1024, height: 768 });
    await expect.poll(changes).toBe(0);
  });
}
