// The form that makes an exhibit, and what an editor takes away from it.

import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { BELL, Form, SAMPLE, misplaced, photographOfSquares, squareOf, upload } from './support/exhibits.js';
import { Game, expect, test } from './support/game.js';
import { downloadBy } from './support/library.js';
import { violations } from './support/screens.js';

test.use({ contextOptions: { reducedMotion: 'reduce' }, viewport: { width: 1280, height: 900 } });

test('from a disk, it puts Bell’s game on a photographed board, in a seventh language, on an offline kiosk', async ({
  game,
  page,
  browser,
}, testInfo) => {
  const [form, { buffer, photo }] = [new Form(page), await photographOfSquares(browser, 7, 8)];
  await form.open(pathToFileURL('dist/site/embed.html').href);
  await form.field('games', /^Rules/).selectOption('Ludus Latrunculorum: Bell');
  await form.field('games', 'Board, rows').selectOption('7 × 8');
  await form.choose('Use a photograph of your board', upload('board.png', buffer));
  await form.dragRings(photo.points);
  await expect.poll(() => misplaced(game, squareOf(7))).toEqual([]);
  await form.addLanguage('cy');
  await form.field('texts', 'Caption').fill('Bwrdd </script> o’r gaer');
  await form.choose('Read a table in', upload('texts.csv', 'key;translation (cy)\naim-start;Chwarae\n'));
  await expect(page.locator('.report')).toContainText('Rows taken: 1.');
  await form.field('languages', 'A kiosk starts in').selectOption('Cymraeg');
  await form.field('gallery', 'Count a kiosk').check();
  await form.field('gallery', 'Start afresh').selectOption('off');
  await expect(page.locator('#gallery')).toContainText('will count nothing');
  await form.field('gallery', 'Start afresh').selectOption('90');
  await expect(page.locator('#gallery')).not.toContainText('will count nothing');
  const path = testInfo.outputPath('exhibit.html');
  writeFileSync(path, await form.save('Save the gallery’s file'));

  const kiosk = new Game(await browser.newPage({ offline: true }), pathToFileURL(path).href);
  await kiosk.open();
  await kiosk.button('Chwarae').click();
  await expect(kiosk.page.locator('.caption')).toHaveText('Bwrdd </script> o’r gaer');
  await expect.poll(() => misplaced(kiosk, squareOf(7))).toEqual([]);
  await kiosk.click('d4', 'e4');
  await kiosk.moves().toHaveLength(2);
  expect((await kiosk.state()).rules).toBe(BELL);
  await kiosk.reload();
  await kiosk.page.keyboard.press('Control+Shift+F2');
  await kiosk.page.keyboard.type('2468\n2468\n');
  await expect(kiosk.dialog.locator('tbody td')).toHaveText(['1', '1', '0', '0', /\d/, '1']);
  await kiosk.page.close();

  const saved = await form.save();
  await form.button('Start afresh').click();
  await form.button('Really? Press again.').click();
  await expect(page.locator('.photo')).toBeHidden();
  await form.choose('Open an exhibit', path);
  await expect(page.locator('.photo')).toBeVisible();
  expect(String(await form.save())).toBe(String(saved));
});

test('it reopens an exhibit unchanged, keeps it over a reload, and loses nothing to a bad file', async ({
  game,
  page,
}) => {
  const form = new Form(page);
  await form.open(`${game.site}embed.html`);
  await form.choose('Open an exhibit', upload('exhibit.json', SAMPLE));
  await expect(page.locator('.brand')).toHaveText('Gemau’r Gaer');
  await form.open(`${game.site}embed.html`);
  await form.choose('Open an exhibit', upload('exhibit.json', SAMPLE.replace('#003c5a', 'blue')));
  await expect(page.locator('.top .problem')).toContainText('“colours.primary”');
  await form.choose('Another photograph', upload('board.heic', 'no picture'));
  await expect(page.locator('#games')).toContainText('cannot read that picture');
  // Only its PIN is no longer published.
  expect(JSON.parse(await form.save())).toEqual({ ...JSON.parse(SAMPLE), counts: {} });
});

test('each exhibit keeps its own file name, and a gallery’s file its waiting time', async ({ game, page }) => {
  const form = new Form(page);
  const savedName = async () => (await downloadBy(form.button('Save the exhibit'))).name;
  await form.open(`${game.site}embed.html`);
  await form.field('gallery', 'File name').fill('The Baths');
  await form.field('gallery', 'Start afresh').selectOption('off');
  const { name, buffer } = await downloadBy(form.button('Save the gallery’s file'));
  await form.field('gallery', 'Start afresh').selectOption('45');
  await form.choose('Open an exhibit', upload('fort (1).json', SAMPLE));
  await expect(form.field('website', 'File name')).toHaveValue('fort');
  await expect(page.locator('.brand')).toHaveText('Gemau’r Gaer');
  await form.open(`${game.site}embed.html`);
  expect(await savedName()).toBe('fort.json');
  await form.button('Bring that back').click();
  expect(await savedName()).toBe('the-baths.json');
  await form.choose('Open an exhibit', upload(name, buffer));
  await expect(form.field('gallery', 'Start afresh')).toHaveValue('off');

  await form.button('Add a game').click();
  await expect(page.locator('.card h3')).toHaveText([/Latrunculorum/, /Scripta/]);
});

test('two tabs keep each other’s work, and a draft that is refused is not called kept', async ({ game, context }) => {
  const [one, other] = [new Form(game.page), new Form(await context.newPage())];
  for (const form of [one, other]) await form.open(`${game.site}embed.html`);
  await one.field('texts', 'Your own title').fill('Fort');
  await expect(other.field('texts', 'Your own title')).toHaveValue('Fort');
  await other.field('texts', 'Introduction').fill('x');
  await expect(one.field('texts', 'Introduction')).toHaveValue('x');
  await other.page.close();
  await one.open(`${game.site}embed.html`);
  await expect(one.field('texts', 'Your own title')).toHaveValue('Fort');
  await expect(one.page.getByText('Your work stays in this browser')).toBeVisible();

  await one.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await one.field('texts', 'Credit').fill('x');
  await expect(one.page.getByText('not keeping your work')).toBeInViewport();
  await expect(one.page.getByText('Your work stays in this browser')).toBeHidden();
  await one.page.addInitScript(() => delete window.indexedDB);
  await one.open(`${game.site}embed.html`);
  await expect(one.page.getByText('not keeping your work')).toBeInViewport();
});

test('a ring is moved by two taps or by keys, and never folds the board over', async ({ game, page }) => {
  const form = new Form(page);
  await form.open(`${game.site}embed.html`);
  await form.choose('Use a photograph of your board', 'dist/site/icon-512.png');
  const { width, height } = await page.locator('.photo img').boundingBox();
  for (const [ring, share] of [
    [1, 0.25],
    [4, 0.1],
  ]) {
    await form.button(`Ring ${ring}`).click();
    await page.locator('.photo img').click({ position: { x: share * width, y: share * height } });
  }
  await form.button('Ring 2').press('Shift+ArrowDown');
  const { points } = JSON.parse(await form.save()).games[0].photo;
  expect(points.flat(2).map((share) => Math.round(100 * share))).toEqual([25, 25, 85, 17, 15, 85, 85, 85]);
});

test('it warns of colours that cannot be read', async ({ game, page }) => {
  const form = new Form(page);
  await form.open(`${game.site}embed.html`);
  await form.field('colours', 'around the board').check();
  await expect(page.locator('#colours')).not.toContainText('hard to read');
  await form.field('colours', 'Text on the table').fill('#767676');
  await form.field('colours', 'Table colour').fill('#fefefe');
  await expect(page.locator('#colours')).not.toContainText('hard to read');
  await form.field('colours', 'Text on the table').fill('#777777');
  await expect(page.locator('#colours')).toContainText('Its contrast is 4.4 to 1');
  await expect(page.locator('.player.near')).toHaveCSS('color', 'rgb(119, 119, 119)');
});

test('it offers every ruleset, and both its snippets work and fit a phone', async ({ game, page, serve }) => {
  const [form, published] = [new Form(page), await serve()];
  await form.open(`${game.site}embed.html`);
  const labels = await form
    .field('games', /^Rules/)
    .locator('option')
    .allTextContents();
  expect(labels.join()).toMatch(/Piso.*Seneca.*Bell.*Kowalski.*Ostia.*Tabula/);
  await form.field('games', 'Offer every game').check();
  await expect(page.locator('.card')).toHaveCount(2);
  await form.field('games', 'Offer every game').uncheck();
  await form.field('games', /^Rules/).selectOption('Duodecim Scripta: Quick');
  await form.field('screen', 'Show').selectOption('game');
  await form.field('screen', 'Begin with').selectOption('Duodecim Scripta');
  await game.button('Back').click();
  await game.button('‹ Go to the game').click();
  await expect(page.locator('.heading p')).toContainText('Quick');
  await form.field('screen', 'Begin with').selectOption('No');
  await form.field('texts', 'Your own title').fill('"Dice" & <games>');
  await expect(form.field('website', 'Two lines')).toHaveValue('');
  await form.field('website', 'Where will').fill(`${published.address}index.html`);
  const [script, frame] = await Promise.all(
    ['Two lines', 'iframe'].map((label) => form.field('website', label).inputValue()),
  );
  expect(frame).toMatch(/allow="[^"]*web-share/);
  published.pages = {
    '/': `<!doctype html>${script}${frame}`,
    [new URL('exhibit.json', published.address).pathname]: await form.save(),
  };
  await page.setViewportSize({ width: 740, height: 360 });
  await page.goto(published.origin);
  for (const place of [page, page.frameLocator('iframe')])
    await expect(place.locator('.heading')).toContainText('"Dice" & <games>Quick');
  for (const part of [game.element, page.locator('iframe')])
    expect((await part.boundingBox()).height).toBeLessThan(360);
});

test('it speaks every language, fits a small phone, and axe finds nothing', async ({ game, page }) => {
  const form = new Form(page);
  await page.setViewportSize({ width: 320, height: 568 });
  await form.open(`${game.site}embed.html`);
  await form.choose('Open an exhibit', upload('exhibit.json', SAMPLE));
  await expect(page.locator('.photo')).toBeVisible();
  await page.evaluate(axe.source);
  for (const [index, tag] of ['de', 'fr', 'it', 'es', 'la', 'en'].entries()) {
    await page.locator('.top select').first().selectOption(tag);
    await expect(page.locator('html')).toHaveAttribute('lang', tag);
    await expect(page.locator('#words button').first()).toBeVisible();
    expect(await page.locator('main').innerText()).not.toMatch(/\b(builder|words|colour|option|preset)-\w/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), tag).toBe(320);
    await page.emulateMedia({ colorScheme: index ? 'light' : 'dark' });
    if (index < 2) expect(await violations(page)).toEqual([]);
  }
});
