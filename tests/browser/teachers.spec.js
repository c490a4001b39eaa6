// Printables, lesson plans, the dice laboratory and the composer.

import { expect, test } from './support/game.js';

/** Letter paper, less its margins. A4 is narrower, and longer. */
const MOST_PIXELS = ((279.4 - 20) * 96) / 25.4;

const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length;

/** Runs in the page. Counts the boards that stick out of their place, and the places that stick out of their sheet. */
function countOverflows(sheets) {
  const boxes = sheets.flatMap((sheet) => [...sheet.querySelectorAll('.diagram, .puzzle, .pair')]);
  return boxes.filter((box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1).length;
}

test('every sheet fits A4 and Letter, also in French, whose texts are long', async ({ game, page }) => {
  await game.open({ lang: 'fr' });
  await page.locator('.others button').last().click();
  await page.locator('.doors button').nth(3).click();
  await page.emulateMedia({ media: 'print' });
  const heights = [];
  const measure = async (button) => {
    await page.evaluate(() => document.querySelector('.lusoria-paper')?.remove());
    await button.dispatchEvent('click');
    await page.locator('.lusoria-paper').waitFor();
    heights.push(...(await page.locator('.paper').evaluateAll((sheets) => sheets.map((sheet) => sheet.offsetHeight))));
    expect(await page.locator('.paper').evaluateAll(countOverflows), await button.textContent()).toBe(0);
  };
  for (const section of await page.locator('.printables').all()) {
    const [list, buttons] = [section.locator('select'), await section.locator('button').all()];
    for (let index = 0; index < (await list.locator('option').count()); index++) {
      await list.selectOption({ index }, { force: true });
      for (const button of buttons.slice(0, 3)) await measure(button);
    }
    for (const button of buttons.slice(-2)) await measure(button);
  }
  expect(heights.length).toBeGreaterThan(40);
  expect(heights.filter((height) => height < 200 || height > MOST_PIXELS)).toEqual([]);
});

test('printing shows the sheets alone, and then gives the page back', async ({ game, page }) => {
  await game.embed('<h1 style="height: 3000px">The museum</h1><lusoria-game></lusoria-game>');
  await game.button('For teachers').click();
  await page.getByRole('button', { name: 'Things to print' }).click();
  await game.button('Puzzles: Easy').click();
  for (const format of ['A4', 'Letter']) expect(pagesIn(await page.pdf({ format }))).toBe(2);
  await game.button('‹ For teachers').click();
  expect(await page.evaluate(() => [document.body.children.length, document.adoptedStyleSheets.length])).toEqual([
    2, 0,
  ]);
});

test('each lesson plan takes 40 minutes and one page, has a worksheet with answers, and leads to its tasks', async ({
  game,
  page,
}) => {
  await game.open();
  await game.button('For teachers').click();
  for (const name of ['History:', 'Mathematics:', 'Latin:', 'A class tournament']) {
    await page.getByRole('button', { name }).click();
    expect((await page.locator('.steps b').allTextContents()).reduce((sum, time) => sum + parseInt(time), 0)).toBe(40);
    await game.button('Print').click();
    expect(pagesIn(await page.pdf({ format: 'Letter' }))).toBe(1);
    for (const sheet of ['Worksheet', 'Answers']) {
      await page.evaluate(() => document.querySelector('.lusoria-paper').remove());
      await game.button(sheet).click();
      await expect(page.locator('.lusoria-paper .questions li')).toHaveCount(sheet === 'Answers' ? 6 : 4);
      expect(pagesIn(await page.pdf({ format: 'Letter' }))).toBe(1);
    }
    await game.button('Give it to a class').click();
    await expect(page.getByLabel('A name for')).toHaveValue(new RegExp(name));
    await game.button('‹ For teachers').click();
  }
});

test('the Latin plan gives the inscriptions before the tablets translate them', async ({ game, page }) => {
  await game.open();
  await game.button('For teachers').click();
  await page.getByRole('button', { name: 'Latin:' }).click();
  await expect(page.locator('.steps li')).toContainText([
    /VENARI.*Each has six letters/,
    /LEVATE.*PARTHI.*ABEMVS.*worksheet/,
    'scan the class link',
    'Numbers of points and scores',
  ]);
});

test('the laboratory sets thrown against exact frequencies', async ({ game, page }) => {
  await game.open();
  await game.button('For teachers').click();
  await page.getByRole('button', { name: 'Dice laboratory' }).click();
  await game.button('Throw 1,000').click();
  await game.button('Throw 10').click();
  const counts = await page.locator('tbody td:nth-child(3) small').allTextContents();
  expect([counts.length, counts.reduce((sum, count) => sum + Number(count), 0)]).toEqual([11, 1010]);
  await expect(page.locator('tbody tr').nth(5)).toContainText('16.7%6 in 36');
  await page.getByLabel('What to count').selectOption('hits');
  await page.getByLabel('Number of dice').selectOption('3');
  await expect(page.locator('tbody tr').first()).toContainText('42.1%91 in 216');
});

test('a board of one’s own is carved as the Romans would, printed, and played on', async ({ game, page }) => {
  await game.open();
  await game.button('For teachers').click();
  await page.getByRole('button', { name: 'Write your own' }).click();
  await page.getByLabel('Word 1').fill(' Jūlius');
  for (const word of ['SEMPER', 'VINCIT', 'PVELLA', 'GAVDET']) await page.getByRole('button', { name: word }).click();
  await page.getByLabel('Word 6').fill('hodie');
  await expect(page.getByText('1 word still needs')).toBeVisible();
  await page.getByRole('button', { name: 'LVDITE' }).click();
  await game.button('Print').click();
  expect(pagesIn(await page.pdf({ format: 'A4' }))).toBe(1);
  await game.button('Play on this board').click();
  await game.reload();
  await game.fromMenu('Settings');
  await expect(game.dialog).toContainText('IVLIVS SEMPER VINCIT PVELLA GAVDET LVDITE');
});
