// Starting, ending and everything between, as a player sees it.

import { randomRecord } from '../bench/records.js';
import { BY_HAND, ONE_TO_WIN, ROLLS_631, TWO_PEOPLE, expect, test } from './support/game.js';

const scripta = (pieces, position) => ({ rules: `scripta pieces=${pieces}`, position, ...ROLLS_631 });

test('one tap starts the first game against the computer', async ({ game, page }) => {
  await game.open();
  await page.getByRole('group', { name: 'Scripta' }).getByRole('button', { name: 'Play the computer' }).click();
  expect((await game.state()).rules).toMatch(/^scripta entry=spread pieces=\d$/);
  await expect(page.locator('.heading')).toContainText('First game');
  await expect(game.element.locator('.grip').first()).toBeVisible();
  await game.moves().toEqual([]);
  await game.call('newGame', { rules: 'scripta' });
  await expect(game.spoken).toContainText('won the opening roll');
});

test('every preset says how long it takes, and starts its own rules', async ({ game, page }) => {
  await game.open(TWO_PEOPLE);
  const started = new Set();
  for (const title of ['Ludus Latrunculorum', 'Duodecim Scripta']) {
    for (let index = 0; index < 7; index++) {
      await game.button('New game').click();
      await page.getByRole('radio', { name: title }).check();
      await game.showMoreChoices();
      await page.getByRole('radio', { name: /Jaques of London/ }).check();
      await page
        .locator('.presets')
        .getByRole('radio', { name: /about \d+ (minutes|hours)/ })
        .nth(index)
        .check();
      await game.button('Start').click();
      started.add(await game.element.evaluate((element) => element.record.match(/Rules.*(\nMatch.*)?/)[0]));
    }
  }
  expect(started.size).toBe(14);
});

test('options, players, names and the starter can be set singly', async ({ game, page }) => {
  await game.open({ rules: 'latrunculi' });
  await game.button('New game').click();
  await game.showMoreChoices();
  await page.getByLabel('Dark is played by').selectOption('A person');
  await page.getByLabel('Dark’s name').fill('<i>Marcus</i>');
  await page.getByLabel('Who starts').selectOption('Dark');
  await page.getByLabel('Board, rows').selectOption('7 × 12');
  await page.getByLabel('Light’s pieces').selectOption('20');
  await page.getByLabel('Limit:').fill('2000');
  await game.button('Start').click();
  await expect(game.dialog).toBeVisible();
  await page.getByLabel('Limit:').fill('30');
  await game.button('Start').click();
  expect((await game.state()).rules).toBe('latrunculi board=7x12 light=20 limit=30');
  await expect(game.status).toContainText('<i>Marcus</i>, pick up');
  await expect(page.locator('.heading')).toContainText('7×12 · Light has 20 · limit of 30 moves');
});

test('each player may pick a dux', async ({ game, page }) => {
  await game.open({ rules: 'latrunculi board=6x6 dux=on', ...TWO_PEOPLE });
  await game.button('New game').click();
  await game.button('Start').click();
  for (const [name, square] of [
    ['Light', 'a2'],
    ['Dark', 'f6'],
  ]) {
    await expect(game.status).toContainText(`${name}, choose the piece`);
    await game.click(square);
    await game.button('Ready').click();
  }
  expect((await game.state()).position).toBe('xxxxxX/xxxxxx/....../....../Oooooo/oooooo light 0');
  await expect(page.locator('.grip')).toHaveCount(6);
});

test('one tap shows the rules in force, with the rulings marked', async ({ game }) => {
  await game.open({ rules: 'scripta hits=off' });
  await game.button('Rules').click();
  await expect(game.dialog).toContainText('You cannot land on a lone enemy piece');
  await expect(game.dialog).not.toContainText('hit and sent back');
  await expect(game.dialog.getByRole('listitem').filter({ hasText: 'rolls again' })).toContainText('Ruling');
});

test('a refused move says why', async ({ game }) => {
  await game.open({ rules: 'latrunculi', ...TWO_PEOPLE }, BY_HAND);
  await game.drag('a2', 'b4');
  await expect(game.status).toContainText('straight lines');
  for (const [attributes, from, to, cause] of [
    [scripta(3, '2:1,5:2 8:3 light'), '5', '11', 'A block on point 8 is in the way.'],
    [scripta(3, 'bar:1,9:2 30:3 light'), '9', '12', 'First bring in your piece that was sent back.'],
    [scripta(2, '5:1,36:1 12:2 light'), '5', '11', 'You can still play the 3, so you must.'],
  ]) {
    await game.call('newGame', attributes);
    await game.drag(from, to);
    await expect(game.status.locator('.prompt')).toHaveText(cause);
  }
});

test('a far drop plays several dice, and steps can be taken back until Done', async ({ game }) => {
  await game.open(scripta(2, '5:2 30:2 light'));
  await game.drag('5', '15');
  await expect(game.status).toContainText('Press Done');
  await game.moves().toEqual([]);
  await game.button('Undo').click();
  await expect(game.button('Done')).toBeDisabled();
  await game.drag('14', '15');
  await game.button('Done').click();
  await game.moves().toEqual(['631 6:5-11 3:11-14 1:14-15']);
});

test('routes that differ in effect are asked about', async ({ game }) => {
  await game.open(scripta(2, '5:2 8:1,30:1 light'));
  await game.drag('5', '14');
  await expect(game.ways.getByRole('button', { name: /^Play/ })).toHaveCount(2);
  await game.button('Play the 3, then the 6, and hit on point 8').click();
  await expect(game.cell('dark-bar')).toHaveAccessibleName('dark sent back, 1 dark piece');
});

test('a forfeited turn passes by itself and says why', async ({ game }) => {
  await game.open(scripta(3, 'bar:1,9:2 1:2,20:1 light'), BY_HAND);
  await game.moves().toEqual(['631 pass']);
  await expect(game.status).toContainText('Light could not move. There is a block on point 1.');
});

test('undo and redo pass over the computer’s move, and the list follows', async ({ game, page }) => {
  await game.open({ rules: 'latrunculi' });
  await game.click('a2', 'a4');
  await game.moves().toHaveLength(2);
  const { moves } = await game.state();
  await game.button('Undo').click();
  await expect(page.locator('.moves li')).toHaveCount(0);
  await game.button('Redo').click();
  await expect(page.locator('.moves .steps')).toHaveText(moves);
});

test('a long game’s list is whole, and has the move that is shown in view', async ({ game, page }) => {
  const rows = page.locator('.moves li');
  await game.open(TWO_PEOPLE);
  await game.call('load', randomRecord('latrunculi limit=0', 120, 1).record);
  await game.reload();
  await expect(rows).toHaveCount(120);
  await expect(rows.last()).toBeInViewport();
  await game.button('More').click();
  await game.button('Replay', game.dialog).click();
  await expect(rows.getByRole('button')).toHaveCount(120);
  await expect(rows.first()).toBeInViewport();
});

test('the result says why, and a rematch lets the other side start', async ({ game }) => {
  await game.open({ ...ONE_TO_WIN, ...TWO_PEOPLE });
  await game.click('d1', 'd3');
  await expect(game.status).toContainText('Light wins!');
  await expect(game.status).toContainText('Dark lost every piece.');
  await game.call('newGame', { rules: 'latrunculi' });
  await game.button('Offer a draw').click();
  await game.button('Yes, agreed').click();
  expect((await game.state()).result).toBe('draw agreed');
  await game.button('Rematch').click();
  await expect(game.status).toContainText('Dark, pick up');
});

test('the computer declines an early draw, and takes one when it is behind', async ({ game }) => {
  await game.open({ rules: 'latrunculi' });
  await game.button('Offer a draw').click();
  await expect(game.status).toContainText('says no to a draw');
  await game.call('newGame', { rules: 'latrunculi dark=8' });
  await game.button('Offer a draw').click();
  await expect(game.status).toContainText('Both players agreed');
});

test('a routed computer offers to give up, and the player may play on', async ({ game }) => {
  const position = '.....x/....../....../....../....../oooo.. dark 0';
  await game.open({ rules: 'latrunculi board=6x6', position, dark: 1 });
  await expect(game.status).toContainText('Tiro offers to give up');
  await expect(game.spoken).toContainText('Tiro offers to give up');
  await game.call('play', (await game.call('legalMoves'))[0]);
  await game.moves().toHaveLength(3);
  await game.button('Accept').click();
  expect((await game.state()).result).toBe('light resign');
});

test('resigning scores in a match', async ({ game, page }) => {
  await game.open({ rules: 'scripta' });
  await game.button('New game').click();
  await game.showMoreChoices();
  await page.getByRole('radio', { name: 'Scored Match to 5' }).check();
  await game.button('Start').click();
  await expect(page.locator('.grip')).not.toHaveCount(0);
  for (const [answer, points] of [
    ['Yes, give up', 2],
    ['Ask to lose a single game', 3],
    ['Yes, give up', 5],
  ]) {
    if (points > 2) await game.button('Next game').click();
    await game.button('Give up').click();
    await game.button(answer).click();
    await expect(page.locator('.points')).toHaveText([`Score ${points}`, 'Score 0']);
  }
  await expect(game.status).toContainText('Tertia wins the match!');
});

test('ground is explained, counted down to, and decides between equal armies', async ({ game, page }) => {
  const position = 'x...../....../....../....../....../o..... light 8';
  await game.open({ rules: 'latrunculi board=6x6 limit=10 at-limit=ground', position, ...TWO_PEOPLE });
  await expect(game.status).toContainText('Nobody leads');
  await game.click('a1', 'a4');
  await expect(game.status).toContainText('Light leads in pieces past the middle, 1 to 0');
  await game.click('a6', 'f6');
  await expect(game.status).toContainText('pieces past the middle decided: 1 to 0');
  expect((await game.state()).result).toBe('light ground');
  await game.fromMenu('Rules');
  await expect(page.getByRole('img', { name: /line across its middle/ })).toBeVisible();
  await expect(page.locator('figcaption')).toContainText('here Light wins, 3 to 1');
});

test('the rules still show the line across the middle after a visit to History', async ({ game, page }) => {
  await game.open();
  await game.button('History').click();
  await page.locator('.history figure').first().waitFor();
  await game.call('newGame', { rules: 'latrunculi at-limit=ground', ...TWO_PEOPLE });
  await game.fromMenu('Rules');
  await expect(page.getByRole('img', { name: /line across its middle/ })).toBeVisible();
});

test('a countdown appears as the limit nears', async ({ game }) => {
  const position = 'x...../....../....../....../....../o..... light 79';
  await game.open({ rules: 'latrunculi board=6x6', position, ...TWO_PEOPLE });
  await expect(game.status).not.toContainText('draw');
  await game.click('a1', 'a2');
  await expect(game.status).toContainText('A draw after 20 more moves');
});
