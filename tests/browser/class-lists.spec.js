// Classes and their lists: pasting names, two tabs, removing, backups, damage and limits.

import { addClass, cardOf, giveTo, insist, openClass, openDoor, paste, plan } from './support/class.js';
import { Game, expect, test } from './support/game.js';
import { downloadBy, importFile, sample } from './support/library.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const listed = (page) =>
  expect.poll(() => page.locator('.name-editor input').evaluateAll((all) => all.map(({ value }) => value)));
const ticked = (page) => page.locator('.name-list .tick:has(:checked)');

/** Ends on its grid, with Ada's card in it. */
async function classWithCard(game, title = '7a') {
  await addClass(game, title, 'Ada King\nBob');
  await game.call('openLink', cardOf('Ada'));
  await game.button(title).click();
  await expect(game.page.locator('.results tbody th')).toHaveText('Ada King');
}

async function expectCardIn(game, title = '7a') {
  await openClass(game, title);
  await game.page.locator('.assignments button').click();
  await expect(game.page.locator('.results tbody th')).toHaveText('Ada King');
}

test('a pasted list shows its guess, and one tap changes the headings, a column or a row', async ({ game, page }) => {
  await game.open();
  await addClass(game, '7a', '');
  await game.button('Add the names').click();
  await page.getByLabel('The pupils’ names').fill('Imię;Drugie;Nazwisko\nJan;Piotr;Nowak\nRazem;;\nEwa;Maria;Lis');
  await expect(ticked(page)).toHaveText(['Imię Drugie', 'Jan Piotr', 'Razem', 'Ewa Maria']);
  for (const name of ['Headings: row 1', 'Column 2', 'Column 3']) await game.button(name).click();
  await page.getByRole('checkbox', { name: 'Razem' }).uncheck();
  await expect(page.locator('.name-list tbody tr')).toHaveCount(4);
  await expect(ticked(page)).toHaveText(['Jan Nowak', 'Ewa Lis']);
  await game.button('Add 2 names').click();
  await game.button('Change the names').click();
  await listed(page).toEqual(['Jan Nowak', 'Ewa Lis']);

  await openDoor(game, /^Tournament/);
  await page.getByLabel('Who plays?').fill('Ada King\tStudent\nBob Smith\tStudent\nCy Young\tStudent');
  await expect(ticked(page)).toHaveText(['Ada King', 'Bob Smith', 'Cy Young']);
});

test('65 names and 201 cards are refused with their limit, and stay in their fields', async ({ game, page }) => {
  const names = Array.from({ length: 65 }, (_, index) => `Pupil ${index}`).join('\n');
  await game.open();
  await addClass(game, '7a', '');
  await game.button('Add the names').click();
  await page.getByLabel('The pupils’ names').fill(names);
  await game.button('Add 65 names').dispatchEvent('click');
  await game.reload();
  await expect(page.getByRole('alert')).toContainText('64 names at most');
  await expect(page.getByLabel('The pupils’ names')).toHaveValue(names);

  const cards = Array(201).fill(cardOf('Ada')).join(' ');
  await openDoor(game, 'Classes and results');
  await paste(game, cards);
  await expect(page.getByRole('alert')).toHaveText('That is 201 links. Paste 200 at most at a time.');
  await expect(page.getByLabel('Or paste')).toHaveValue(cards);
  await paste(game, `${cardOf('Ada')} ${cardOf('Bob').slice(0, 50)} #r=e30`);
  await expect(page.getByRole('alert')).toHaveText([/^The card of Bob was not taken/, /^Link number 3 was not taken/]);
  await expect(page.locator('.news')).toContainText('Year 5: Ada.');
});

test('a new title keeps the card, and the pupil whom another tab has added', async ({ game, page, context }) => {
  await game.open();
  await classWithCard(game);
  await game.button('‹ 7a').click();
  await game.button('Change the names').click();
  await page.getByLabel('Name 1').fill('King, Ada');
  const other = new Game(await context.newPage(), game.site);
  await other.open();
  await openClass(other, '7a');
  await other.button('Change the names').click();
  await other.page.getByLabel('More names').fill('Cy');
  await other.button('Add 1 name').click();
  await listed(page).toEqual(['King, Ada', 'Bob', 'Cy']);
  await page.getByLabel('The name of the class').fill('8a');
  await game.button('Done').click();
  await page.locator('.assignments button').click();
  await expect(page.locator('.page h2')).toHaveText('8a · Year 5');
  await expect(page.locator('.results tbody th')).toHaveText('King, Ada');
});

test('a removed class comes back by Undo, and by a backup', async ({ game, page }) => {
  const remove = async () => {
    await openClass(game, '7a');
    await game.button('Change the names').click();
    await insist(game, 'Remove this class');
    await expect(page.locator('.doors button')).toHaveCount(0);
  };
  await game.open();
  await classWithCard(game);
  await remove();
  await game.button('Undo').click();
  await expectCardIn(game);
  await game.button('My games').click();
  const { buffer } = await downloadBy(game.button('Save a backup'));
  await remove();
  await importFile(game, buffer);
  await expect(page.getByText('The backup is restored.')).toBeVisible();
  await expectCardIn(game);
});

test('a finished year is saved to a file, removed, and opened again beside the next', async ({ game, page }) => {
  await game.open();
  await classWithCard(game);
  await openDoor(game, 'Classes and results');
  await game.button('End of the school year').click();
  await expect(game.button('Remove them from this browser')).toBeHidden();
  const { buffer } = await downloadBy(game.button('Save them to a file'));
  await insist(game, 'Remove them from this browser');
  await expect(page.locator('.tick')).toHaveCount(0);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Ada');

  await addClass(game, '7a', 'Cy');
  await openDoor(game, 'Classes and results');
  await game.button('End of the school year').click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), game.button('Choose a file').click()]);
  await chooser.setFiles({ name: 'year.json', mimeType: 'application/json', buffer });
  await expect(page.locator('.classes button')).toHaveText(['7a2 names', '7a (2)1 name']);
  await expectCardIn(game, /^7a 2 names/);
});

test('class data asks for persistent storage, and for a backup after three weeks', async ({ game, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.hasAsked = true)));
  await game.open();
  await openDoor(game, 'Classes and results');
  expect(await page.evaluate(() => window.hasAsked)).toBeUndefined();
  await classWithCard(game);
  expect(await page.evaluate(() => window.hasAsked)).toBe(true);
  await expect(game.button('Save a backup')).toBeHidden();
  await page.clock.setFixedTime(Date.now() + 22 * 86_400_000);
  await game.button('‹ 7a').click();
  await expect(page.getByText('no backup for 3 weeks')).toBeVisible();
  await downloadBy(game.button('Save a backup'));
  await expect(page.getByText('no backup for 3 weeks')).toBeHidden();
});

test('an earlier release’s damaged class is named and kept, and its other data opens', async ({ game, page }) => {
  const { classroom, results } = JSON.parse(sample('stored/backup-classroom.json')).kept;
  const damaged = { 'class/2': '1798524442024{"title":"7b","names":["Ada",null]}' };
  const old = { results, classroom: JSON.stringify({ ...JSON.parse(classroom), ...damaged }) };
  await game.open();
  await page.evaluate(
    (all) => Object.entries(all).forEach(([key, text]) => (localStorage[`lusoria//${key}`] = text)),
    old,
  );
  await openDoor(game, 'Classes and results');
  await expect(page.locator('.problem')).toContainText('could not be read');
  await page.locator('.classes button').click();
  await page.locator('.assignments button').click();
  await expect(page.locator('.results tbody th')).toHaveText(['Ada', 'Bob']);
  expect(JSON.parse(await page.evaluate(() => localStorage['lusoria//classroom']))).toEqual(damaged);
});

test('a stored year of this version opens whole', async ({ game, page }) => {
  await game.open();
  await importFile(game, sample('stored/school-v1.json'));
  await page.locator('.classes button').first().click();
  await page.locator('.assignments button').click();
  await expect(page.locator('.results tbody tr')).toHaveText(['Anna●12 of 220', 'Anna (2)●02 of 220']);
  await openDoor(game, /^Tournament/);
  await page.locator('.doors button').click();
  await game.button('Standings').click();
  await expect(page.locator('.standings tbody tr')).toHaveCount(3);
});

test('an assignment shows its own code again, and its tasks can go to a class once more', async ({ game, page }) => {
  await game.open();
  await addClass(game, '7a', 'Ada');
  await plan(game, 'Week 1', ['latrunculi-1']);
  const link = await giveTo(game, '7a');
  await plan(game, 'Week 2', ['scripta-1', 'scripta-2']);
  await giveTo(game, '7a');
  await openClass(game, '7a');
  await page.getByRole('button', { name: 'Week 1' }).click();
  await game.button('Show the code').click();
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(link);
  await game.button('Collect the cards').click();
  await game.button('Use these tasks again').click();
  await expect(page.locator('.chosen li')).toHaveText([/Marching/]);
});

test('a page translator leaves no count standing still', async ({ game, page }) => {
  await game.open();
  await classWithCard(game);
  await page.locator('.missing').evaluate((line) => {
    const text = document.createTreeWalker(line, NodeFilter.SHOW_TEXT).nextNode();
    text.replaceWith(Object.assign(document.createElement('font'), { textContent: 'Es fehlt noch: Bob' }));
  });
  await paste(game, cardOf('Bob'));
  await expect(page.locator('.missing')).toHaveText('Everyone is in the table.');
});
