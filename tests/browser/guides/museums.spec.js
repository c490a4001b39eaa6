// Follows docs/guides/museums.md. Its pictures of WordPress are taken in wordpress.spec.js.

import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Form, upload } from '../support/exhibits.js';
import { Game, expect, test } from '../support/game.js';
import { downloadBy } from '../support/library.js';
import { TABLET, picture } from '../support/pictures.js';
import { stoneBoard } from '../support/stone-board.js';

const BUILDER = pathToFileURL('dist/site/lusoria-builder.html').href;
const TODAY = new Date('2027-05-20T09:00');
const WITH_MARGIN = { style: 'details { margin: 0 -1em; padding: 0 1em; border: 0 !important }' };
/** Leaves out what the steps do not speak of. */
const without = (selector) => ({ style: `${WITH_MARGIN.style} ${selector} { display: none !important }` });
/** Made up, for the picture. */
const EARLIER_COUNTS = {
  '2027-04-30': { visits: 41, begun: 48, finished: 22, lessons: 9, seconds: 11_400, 'language/en': 41 },
  '2027-05-01': { visits: 63, begun: 70, finished: 35, lessons: 14, seconds: 18_300, 'language/en': 63 },
};

test.use({ ...TABLET, viewport: { width: 1100, height: 680 }, contextOptions: { reducedMotion: 'reduce' } });

async function openPart(page, name) {
  await page.locator(`#${name} summary`).click();
  return page.locator(`#${name}`);
}

async function chooseGameAndBoard(form, browser) {
  const { page } = form;
  await expect(page.getByRole('button', { name: 'Let’s play' })).toBeVisible();
  await picture(page.locator('html'), 'museums-form', { style: 'html { height: 100vh }' });
  await picture(await openPart(page, 'screen'), 'museums-screens', WITH_MARGIN);

  const { buffer, points } = await stoneBoard(browser);
  await form.field('games', 'Board, rows').selectOption('7 × 8');
  await expect(form.field('games', /^Rules/).locator(':checked')).toHaveText(/First game \(changed\)/);
  await form.choose('Use a photograph of your board', upload('board.jpg', buffer));
  await form.dragRings(points);
  await picture(page.locator('.photo'), 'museums-rings');
  await expect(page.locator('[data-cell]')).toHaveCount(7 * 8);
  await expect(page.locator('.preview .sentences')).toContainText('Your turn');
  await picture(page.locator('.preview .board'), 'museums-own-board');
}

async function writeWords(form) {
  const { page } = form;
  const texts = await openPart(page, 'texts');
  await form.field('texts', 'Your own title').fill('Games at the Fort');
  await form.field('texts', 'Introduction').fill('Play on the stone in the case beside you.');
  await form.field('texts', 'Your name for these rules').fill('The soldiers’ game');
  await form.field('texts', 'Caption of the board').fill('A board from our collection');
  await form.field('texts', 'Credit').fill('Photograph: the museum');
  await expect(page.locator('.preview .heading p')).toHaveText('The soldiers’ game');
  await page.locator('#texts summary').focus();
  await picture(texts, 'museums-texts', without('#texts .hint, #texts fieldset > :last-child'));

  const words = await openPart(page, 'words');
  await form.field('words', 'Search for a sentence').fill('Touch to play');
  await words.getByRole('textbox', { name: 'Touch to play' }).fill('Touch the stone to play');
  await expect(words).toContainText('Sentences changed: 1.');
  await picture(words, 'museums-sentences', WITH_MARGIN);

  const languages = await openPart(page, 'languages');
  for (const name of ['Español', 'Français', 'Italiano', 'Latina']) await form.field('languages', name).uncheck();
  await form.addLanguage('Welsh');
  await picture(languages, 'museums-languages', WITH_MARGIN);
}

/** Gives the gallery's file. */
async function saveFiles(form) {
  const website = await openPart(form.page, 'website');
  await form.field('website', 'File name').fill('fort');
  expect((await downloadBy(form.button('Save the exhibit'))).name).toBe('fort.json');
  await form.field('website', 'Where will').fill('https://museum.example/lusoria/');
  await expect(form.field('website', 'Two lines')).toHaveValue(/"https:\/\/museum.example\/lusoria\/fort.json"/);
  await form.page.locator('#website summary').focus();
  await picture(website, 'museums-website', without('#website p, #website .stack > :nth-last-child(-n + 2)'));

  const gallery = await openPart(form.page, 'gallery');
  await form.field('gallery', 'Count a kiosk').check();
  await picture(gallery, 'museums-gallery', WITH_MARGIN);
  return downloadBy(form.button('Save the gallery’s file'));
}

async function runKiosk(kiosk) {
  const { page } = kiosk;
  await page.setViewportSize(TABLET.viewport);
  await page.clock.install({ time: TODAY });
  await page.addInitScript(() => (Worker.prototype.postMessage = () => {}));
  await kiosk.open();
  await kiosk.button('Choose a new PIN').tap();
  for (const key of [...'2468', 'Done', ...'2468', 'Done']) await kiosk.button(key, kiosk.dialog).tap();
  await expect(kiosk.dialog).toContainText('The PIN is set.');
  await expect(kiosk.dialog).toContainText('No visit has been counted yet.');

  // With the clock stopped and the worker never asked, the kiosk's own game stays at its start.
  await page.clock.pauseAt(TODAY.getTime() + 3_600_000);
  for (let second = 0; second < 20; second++) await page.clock.fastForward(1000);
  await expect(kiosk.button('Touch the stone to play')).toBeVisible();
  await expect(page.locator('.other-languages button')).toHaveText(['DeutschZum Spielen berühren', 'Cymraeg']);
  await page.clock.runFor(100);
  await picture(kiosk.element, 'museums-kiosk');
  await page.clock.resume();

  await page.evaluate((days) => {
    for (const [day, counts] of Object.entries(days))
      localStorage.setItem(`lusoria-counts//${day}`, JSON.stringify({ version: 1, counts }));
  }, EARLIER_COUNTS);
  await page.keyboard.press('Control+Shift+F2');
  for (const key of '2468') await kiosk.button(key, kiosk.dialog).tap();
  await expect(kiosk.dialog.getByRole('rowheader')).toHaveText(['2027-05', '2027-04']);
  await picture(kiosk.dialog, 'museums-counts');
}

test('an exhibit is made, saved and run as a kiosk', async ({ page, browser, context }, testInfo) => {
  const form = new Form(page);
  // So that the opponent always says the same.
  await page.addInitScript(() => (crypto.getRandomValues = (numbers) => numbers.fill(7)));
  await page.goto(BUILDER);
  await chooseGameAndBoard(form, browser);
  await writeWords(form);
  const { name, buffer } = await saveFiles(form);
  expect(name).toBe('fort.html');
  writeFileSync(testInfo.outputPath(name), buffer);
  await runKiosk(new Game(await context.newPage(), pathToFileURL(testInfo.outputPath(name)).href));
});
