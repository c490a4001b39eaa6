// The teacher's desk in a tournament: its clock, a second tab, the backup and what is printed.

import { readRoundLink, writeOutcomeLink } from '../../www/features/classroom/model/tournament/links.ts';
import { cellsIn, insist, linkOn, paste, scan } from './support/class.js';
import { Game, expect, test } from './support/game.js';
import { downloadBy, importFile, sample } from './support/library.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const outcomeLink = (round, table, verdict) => writeOutcomeLink({ round, table, verdict });

async function openTournaments(game) {
  await game.button('For teachers').click();
  await game.page.getByRole('button', { name: /^Tournament/ }).click();
}

async function pairFirstRound(game, names) {
  await game.open();
  await openTournaments(game);
  await game.page.getByLabel('Who plays?').fill(names);
  await game.button('Begin the tournament').click();
  await game.button('Pair round 1').click();
}

test('the clock runs through a reload, and rings', async ({ game, page }) => {
  await page.clock.install();
  await pairFirstRound(game, 'Ada\nBob');
  await expect(page.getByRole('timer')).toHaveText('7:00');
  await game.button('Start the clock').click();
  await page.clock.fastForward('05:00');
  await game.reload();
  // With a fake clock, the browser does not say that the page was reloaded.
  await openTournaments(game);
  await page.locator('.doors button').click();
  await expect(page.getByRole('timer')).toHaveText(/^(2:00|1:\d\d)$/);
  await page.clock.fastForward('02:00');
  await expect(page.getByRole('timer')).toHaveText('Time!');
});

test('the bell rings over the standings, at its time, and the screen stays awake', async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { tones: 0, locks: 0 });
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  await page.clock.install();
  await pairFirstRound(game, 'Ada\nBob');
  await game.button('Start the clock').click();
  await game.button('Standings').click();
  await page.clock.setSystemTime(Date.now() - 3_600_000);
  await page.clock.fastForward('06:00');
  await expect(page.getByRole('timer')).toHaveText(/^(1:00|0:\d\d)$/);
  expect(await page.evaluate(() => [window.tones, window.locks])).toEqual([0, 1]);
  await page.clock.fastForward('01:00');
  await expect(page.getByRole('timer')).toHaveText('Time!');
  await game.goHome();
  await expect.poll(() => page.evaluate(() => [window.tones, window.locks])).toEqual([4, 0]);
});

test('a player is renamed or removed, and a certificate has the plain name', async ({ game, page }) => {
  await pairFirstRound(game, 'Max Weber\nMax Wbeer\nTotl');
  await insist(game, 'Take this pairing back');
  await page.getByText('Rename or remove a player').click();
  await page.getByLabel('Name 2').fill('Max Weber');
  await game.button('Remove Totl').click();
  await game.button('Pair round 1').click();
  await page.locator('.light-result').click();
  await expect(page.getByText('No more rounds can be paired')).toBeVisible();
  await game.button('Standings').click();
  await expect(page.locator('.standings tbody tr')).toHaveCount(2);
  await expect(page.locator('.standings')).toContainText('Max Weber (2)');
  await game.button('Print certificates').click();
  await expect(page.locator('.certificate .honoured')).toHaveText(['Max Weber', 'Max Weber']);
});

test('whoever came to a table alone gets the point, and the last round ends the tournament', async ({ game, page }) => {
  await pairFirstRound(game, 'Ada\nBob');
  await page.locator('.void-result').click();
  await page.getByLabel('Who came?').selectOption('Only Bob, who gets the point');
  await expect(page.getByText('The tournament is over.')).toBeVisible();
  await game.button('Standings').click();
  await expect(page.locator('.standings tbody tr').first()).toHaveText(/^1Bob1/);
});

test('Enter adds no player while an input method is composing', async ({ game, page }) => {
  await pairFirstRound(game, 'Ada\nBob');
  await game.button('Players').click();
  const field = page.getByLabel('Someone who came late');
  await field.fill('はる');
  for (const key of [{ isComposing: true }, { keyCode: 229 }])
    await field.dispatchEvent('keydown', { key: 'Enter', ...key });
  await expect(field).toHaveValue('はる');
  await field.fill('はると');
  await field.press('Enter');
  await expect(page.locator('.register .tick')).toHaveText(['Ada', 'Bob', 'はると']);
});

test('two tabs lose nothing, a latecomer plays whoever had the bye, and the teacher’s word stands', async ({
  game,
  page,
  context,
}) => {
  await pairFirstRound(game, 'Ada\nBob\nCy\nDi\nEd');
  const other = new Game(await context.newPage(), game.site);
  await other.open();
  await openTournaments(other);
  await other.page.locator('.doors button').click();
  await page.locator('.light-result').nth(0).click();
  await other.page.locator('.dark-result').nth(1).click();
  await expect(game.button('Pair round 2')).toBeVisible();
  await page.locator('.dark-result').nth(1).click();
  await other.button('Players').click();
  await other.page.getByLabel('Someone who came late').fill('Flo');
  await other.button('Add').click();
  await expect(page.locator('.dark-result').nth(2)).toHaveText('Flo');

  const { id } = readRoundLink(await linkOn(page), () => true);
  await paste(game, outcomeLink(id, 0, 'dark'));
  await expect(page.getByRole('alert')).toContainText('In round 1, table 1 already has another result.');
  await paste(game, outcomeLink('1', 0, 'dark'));
  await expect(page.getByRole('alert')).toContainText('does not know that round');
  await other.call('openLink', outcomeLink(id, 2, 'draw'));
  await expect(page.locator('.tables [aria-pressed=true]')).toHaveCount(2);
});

test('a round’s code can fill the screen, and has surnames only where they are needed', async ({ game, page }) => {
  await pairFirstRound(game, 'Ada Byron\nSam Ash\nSam Abel\nZoë');
  await page.locator('.qr').click();
  expect((await page.locator('.qr').boundingBox()).height).toBe(page.viewportSize().height);
  expect(
    readRoundLink(await scan(page), () => true)
      .tables.flat()
      .sort(),
  ).toEqual(['Ada B.', 'Sam Abel', 'Sam Ash', 'Zoë']);
});

test('a round’s code keeps the surname of a player whose namesake sits out', async ({ game, page }) => {
  await game.open();
  await openTournaments(game);
  await page.getByLabel('Who plays?').fill('Anna Roth\nAnna Reed\nBen Okafor');
  await game.button('Begin the tournament').click();
  await page.getByRole('checkbox', { name: 'Anna Reed' }).uncheck();
  await game.button('Pair round 1').click();
  const { tables } = readRoundLink(await linkOn(page), () => true);
  expect(tables.flat().sort()).toEqual(['Anna Roth', 'Ben O.']);
});

test('an absentee who turns up plays whoever had the bye', async ({ game, page }) => {
  await pairFirstRound(game, 'Ada\nBob\nCy\nDi');
  await insist(game, 'Take this pairing back');
  await page.getByRole('checkbox', { name: 'Di' }).uncheck();
  await game.button('Pair round 1').click();
  await expect(page.locator('.tables li')).toHaveCount(1);
  await game.button('Players').click();
  await page.getByRole('checkbox', { name: 'Di' }).check();
  await game.button('Round 1').click();
  await expect(page.locator('.dark-result').nth(1)).toHaveText('Di');
});

test('the backup holds a tournament, and its table and certificates are printed', async ({ game, page }) => {
  await pairFirstRound(game, '<b>Ada</b>\nBob\nCy');
  await page.locator('.light-result').click();
  await game.button('Standings').click();
  const standings = await cellsIn(page.locator('.standings'));
  await game.button('My games').click();
  const { buffer } = await downloadBy(game.button('Save a backup'));
  await game.goHome();
  await openTournaments(game);
  await page.locator('.doors button').click();
  await game.button('Players').click();
  await insist(game, 'Erase this tournament');
  await expect(page.locator('.doors button')).toHaveCount(0);
  await importFile(game, String(buffer));
  await game.goHome();
  await openTournaments(game);
  await page.locator('.doors button').click();
  await game.button('Standings').click();
  expect(await cellsIn(page.locator('.standings'))).toEqual(standings);
  await game.button('Print certificates').click();
  // The bye leads on the tie-break, but has played no game.
  await expect(page.locator('.certificate .honoured')).toHaveText([standings[1][1], standings[2][1]]);
  expect((await page.pdf({ format: 'Letter' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
});

test('a stored class and tournament open whole', async ({ game, page }) => {
  await game.open();
  await importFile(game, sample('stored/backup-classroom.json'));
  await game.goHome();
  await openTournaments(game);
  await expect(page.getByText('3 names: Ada, Bob, Zoë')).toBeVisible();
  await page.locator('.doors button').click();
  await game.button('Standings').click();
  expect((await cellsIn(page.locator('.standings'))).map((cells) => cells[2])).toEqual(['1.5', '1.5', '1']);
});
