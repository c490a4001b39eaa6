// What is stored besides games, in two tabs, damaged, with no room, and across a reload.

import { pathToFileURL } from 'node:url';
import { begin, cardOf, insist, linkTo } from './support/class.js';
import { Game, ONE_TO_WIN, TWO_PEOPLE, expect, test } from './support/game.js';
import { downloadBy, fillStorage, importFile } from './support/library.js';
import { solve } from './support/tasks.js';

const LINK = linkTo(['latrunculi-1', 'latrunculi-2', 'latrunculi-3']);

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function scanAgain({ page, site }, link) {
  const tab = new Game(await page.context().newPage(), site);
  await tab.page.goto(site + link);
  return tab;
}

test('a pupil’s work outlives a second tab, the next pupil and another link', async ({ game, page }) => {
  await page.goto(game.site + LINK);
  await begin(game, 'Livia');
  const other = await scanAgain(game, LINK);
  await other.button('Go on as Livia').click();
  await solve(game, 'latrunculi-1');
  await solve(game, 'latrunculi-2');
  await other.page.waitForFunction(() => localStorage['lusoria//runs'].includes('"at":2'));
  await other.button('Skip').click();
  await game.button('Back').click();
  await expect(page.locator('.done')).toHaveCount(2);

  await insist(game, 'New pupil');
  await begin(game, 'Marcus');
  await solve(game, 'latrunculi-1');
  await other.page.waitForFunction(() => /"done":\[0\]/.test(localStorage['lusoria//runs']));
  await other.button('Skip').click();
  await game.call('openLink', linkTo(['scripta-1']));
  await begin(game, 'Marcus');
  await game.call('openLink', LINK);
  await game.button('Go on as Marcus').click();
  await game.button('Back').click();
  await expect(page.locator('.done')).toHaveCount(1);
  await insist(game, 'New pupil');
  await game.button('Go on as Livia').click();
  await game.reload();
  await expect(page.locator('.exercise')).toContainText('3 of 3');
});

test('a nickname that is in use on the tablet starts no second run', async ({ game, page }) => {
  await page.goto(game.site + LINK);
  await begin(game, 'Anna');
  await game.button('Back').click();
  await insist(game, 'New pupil');
  await begin(game, 'anna');
  await expect(page.getByRole('alert')).toContainText('This name is in use');
  await expect(game.button('Go on as Anna')).toHaveCount(1);
});

test('an open class table shows the card that another tab takes in', async ({ game, page }) => {
  await page.goto(game.site + cardOf('Livia'));
  await expect(page.getByRole('rowheader')).toHaveText(['Livia']);
  await scanAgain(game, cardOf('Marcus'));
  await expect(page.getByRole('rowheader')).toHaveText(['Livia', 'Marcus']);
});

test('two lessons on one page are both marked', async ({ game, page }) => {
  await game.embed(
    '<lusoria-game lesson="latrunculi-1"></lusoria-game><lusoria-game lesson="latrunculi-2"></lusoria-game>',
  );
  await expect(page.locator('.exercise')).toHaveCount(2);
  for (const element of await page.locator('lusoria-game').all()) {
    for (let press = 0; press < 2; press++) await element.getByRole('button', { name: 'Hint' }).click();
    await expect(element.locator('.remark')).toContainText('From');
    const move = /(\w\d) to (\w\d)/.exec(await element.locator('.remark').textContent());
    await element.evaluate((each, text) => each.play(text), `${move[1]}-${move[2]}`);
    await expect(element.locator('.solved.remark')).toBeVisible();
  }
  expect(Object.keys(JSON.parse(await page.evaluate(() => localStorage['lusoria//progress']))).sort()).toEqual([
    'done/latrunculi-1',
    'done/latrunculi-2',
  ]);
});

test('a damaged run or class table is named and kept, and work goes on', async ({ game, page }) => {
  const damaged = { class: JSON.stringify({ link: LINK, pupil: '1', nickname: 'Livia', done: null }), results: '[{}' };
  await game.open();
  await page.evaluate(
    (all) => Object.entries(all).forEach(([name, text]) => (localStorage[`lusoria//${name}`] = text)),
    damaged,
  );
  await game.reload();
  await game.call('openLink', LINK);
  await expect(page.locator('.page')).toContainText('could not be read');
  await begin(game, 'Livia');
  await game.call('openLink', cardOf('Bob'));
  await expect(page.locator('tbody th')).toHaveText('Bob');
  await game.button('‹ Classes and results').click();
  expect(JSON.parse((await downloadBy(game.button('Save a backup'))).buffer).kept).toMatchObject(damaged);
});

test('the class table keeps the newer card, undoes a removal, and admits to having no room', async ({ game, page }) => {
  await game.open();
  for (const card of [cardOf('Ada', 4), cardOf('Ada', 2)]) await game.call('openLink', card);
  await expect(page.getByText('already has a newer card from Ada')).toBeVisible();
  await game.button('Correct Ada').click();
  await game.button('Remove this card').click();
  await expect(page.getByText('No results yet.')).toBeVisible();
  await game.button('Undo').click();
  await expect(page.locator('tbody tr')).toContainText('4 of 5');

  await fillStorage(page);
  await game.call('openLink', cardOf('Ada', 5, { tries: 1000 }));
  await expect(page.getByText('The card of Ada could not be saved')).toBeVisible();
  expect(await page.evaluate(() => localStorage['lusoria//school/assignment/year5'])).toContain('"Ada","aaaan"');
  await game.call('openLink', cardOf('Bob'));
  await expect(page.getByText('The card of Bob could not be saved')).toBeVisible();
  const other = await scanAgain(game, '');
  await other.page.evaluate(() => localStorage.removeItem('filler'));
  await expect(page.getByText('no room left')).toBeHidden();
  await game.reload();
  await expect(page.locator('tbody th')).toHaveText(['Ada', 'Bob']);
});

test('a backup brings back the language', async ({ game, page, browser }) => {
  await game.open();
  await page.getByLabel('Language').selectOption('Deutsch');
  await game.button('Partien').click();
  const { buffer } = await downloadBy(game.button('Sicherung anlegen'));
  const elsewhere = new Game(await browser.newPage(), game.site);
  await elsewhere.open();
  await importFile(elsewhere, buffer);
  await expect(elsewhere.page.locator('.app')).toHaveAttribute('lang', 'de');
  await elsewhere.page.close();
});

test('a reload keeps a language chosen under ?lang=, the result and the composer’s words', async ({ game, page }) => {
  await game.open({ lang: 'de' });
  await page.getByLabel('Sprache').selectOption('English');
  await game.button('Two players').click();
  await game.call('newGame', { ...ONE_TO_WIN, ...TWO_PEOPLE });
  await game.call('play', 'd1-d3');
  await game.reload();
  await expect(game.status).toContainText('Light wins!');

  await game.call('newGame', { rules: 'scripta', ...TWO_PEOPLE });
  await game.fromMenu('Settings');
  await game.button('Write my own words').click();
  await page.getByLabel('Word 1').fill('salve');
  await game.reload();
  await expect(page.getByLabel('Word 1')).toHaveValue('salve');
  for (let word = 1; word <= 6; word++) await page.getByLabel(`Word ${word}`).fill('tabula');
  await game.button('Use them in my game').click();
  await game.fromMenu('Settings');
  await expect(game.dialog).toContainText('TABVLA TABVLA');
});

test('a lesson’s game is one after a reload and from the first screen, and sends no moves', async ({ game, page }) => {
  await page.addInitScript(() => {
    window.heard = [];
    for (const type of ['move', 'end', 'lesson']) addEventListener(`lusoria-${type}`, () => window.heard.push(type));
  });
  await game.open({ lesson: 'latrunculi-12' });
  await game.call('play', 'a2-a3');
  await game.moves().toHaveLength(2);
  await game.reload();
  await expect(page.locator('.task-panel h2')).toBeVisible();
  await game.moves().toHaveLength(2);
  await game.goHome();
  await page.getByRole('button', { name: /Continue Lesson/ }).click();
  await game.call('play', (await game.call('legalMoves'))[0]);
  await game.button('Give up').click();
  await game.button('Yes, give up').click();
  await game.button('Next').click();
  await expect(page.getByText('1 of 12 done')).toBeVisible();
  expect(await page.evaluate(() => window.heard)).toEqual(['lesson']);
});

test('a wrapped class link and cards open from “Open a game”', async ({ game, page }) => {
  const wrap = (link) =>
    (game.site + link).replace(/.{24}/g, '$&\u200b \n> ').replace(/#[\u200b\s>]*(\w)[\u200b\s>]*=/, '#$1=');
  await game.open();
  await importFile(game, `Our tasks: ${wrap(LINK)} Have fun`);
  await expect(page.getByLabel('Your nickname')).toBeVisible();
  await game.goHome();
  await importFile(game, `${wrap(cardOf('Ada'))} from Ada\n${wrap(cardOf('Bob\u202e'))}\nSent from my tablet`);
  await expect(page.locator('tbody th')).toHaveText(['Ada', 'Bob']);
});

test('a link from the single file gives no folders away, and opens when pasted', async ({ game, page }) => {
  const onDisk = new Game(page, pathToFileURL('dist/lusoria.html').href);
  await onDisk.open({ rules: 'latrunculi', ...TWO_PEOPLE });
  await onDisk.call('play', 'a2-a4');
  await onDisk.fromMenu('Send or save');
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  expect(link).toMatch(/^#g=/);
  await game.open();
  await importFile(game, link);
  await game.moves().toEqual(['a2-a4']);
});
