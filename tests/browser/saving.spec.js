import { readFileSync } from 'node:fs';
import { Game, ONE_TO_WIN, ROLLS_631, TWO_PEOPLE, expect, test } from './support/game.js';

const savedKeys = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('/game/')));

test('a half-played turn and its roll survive a reload', async ({ game }) => {
  await game.open({ rules: 'scripta', ...TWO_PEOPLE });
  await game.call('newGame', { position: '1:15 30:15 light' });
  await expect.poll(async () => (await game.state()).dice).not.toBeNull();
  const before = await game.state();
  const landing = String(1 + Number(before.dice[0]));
  await game.drag('1', landing);
  await game.reload();
  expect(await game.state()).toEqual(before);
  await expect(game.cell(landing)).toHaveAccessibleName(/1 light piece/);
  await game.button('Undo').click();
  await expect(game.cell('1')).toHaveAccessibleName(/15 light pieces/);
});

test('after the tab is closed, Continue finds the game again', async ({ game, page, context, site }) => {
  await game.open();
  await page.getByRole('group', { name: 'Latrunculorum' }).getByRole('button', { name: 'Two players' }).click();
  await game.click('c2', 'c5');
  await page.close();

  const later = new Game(await context.newPage(), site);
  await later.open();
  await later.page.getByRole('button', { name: 'Continue' }).click();
  await later.moves().toEqual(['c2-c5']);
  await later.reload();
  await later.moves().toEqual(['c2-c5']);
});

test('a game is resumed by the same attributes only, and only while unfinished', async ({ game, context, site }) => {
  await game.open({ ...ONE_TO_WIN, ...TWO_PEOPLE });
  await game.click('d1', 'd2');
  const movesInNewTab = async (query) => {
    const other = new Game(await context.newPage(), site);
    await other.open(query);
    return (await other.state()).moves;
  };
  expect(await movesInNewTab({ ...ONE_TO_WIN, ...TWO_PEOPLE })).toEqual(['d1-d2']);
  expect(await movesInNewTab({ ...ONE_TO_WIN, ...ROLLS_631 })).toEqual([]);
  expect(await movesInNewTab({ ...ONE_TO_WIN, ...TWO_PEOPLE, storage: 'room 2' })).toEqual([]);
  await game.call('undo');
  await game.call('play', 'd1-d3');
  await game.reload();
  await game.moves().toEqual([]);
});

test('a link gives the game that it names, and the first screen finds every unfinished one', async ({ game, context, site }) => {
  await game.open({ rules: 'latrunculi dux=on', ...TWO_PEOPLE });
  await game.call('play', 'a2-a3');
  await game.call('newGame', { rules: 'latrunculi board=6x6' });
  await game.call('play', 'b2-b3');
  const [linked, plain] = [new Game(await context.newPage(), site), new Game(await context.newPage(), site)];
  await plain.open();
  await plain.button('Other unfinished games').click();
  await plain.dialog.getByRole('button', { name: 'Continue Dux' }).click();
  await plain.moves().toEqual(['a2-a3']);
  await linked.open({ rules: 'latrunculi dux=on', ...TWO_PEOPLE });
  await linked.moves().toEqual(['a2-a3']);
});

test('storage="none" stores nothing', async ({ game, page }) => {
  await game.open({ rules: 'latrunculi', storage: 'none', ...TWO_PEOPLE });
  await game.click('a2', 'a4');
  expect(await savedKeys(page)).toEqual([]);
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

test('games that never began leave nothing behind', async ({ game, page }) => {
  await game.open({ rules: 'latrunculi', ...TWO_PEOPLE });
  await game.call('play', 'a2-a3');
  for (let count = 0; count < 3; count++) await game.call('newGame');
  expect(await savedKeys(page)).toHaveLength(2);
});

test('a version 1 save opens whole', async ({ game, page }) => {
  await game.open();
  const save = readFileSync('tests/data/save-v1.json', 'utf8');
  await page.evaluate((json) => localStorage.setItem(`lusoria//game/${JSON.parse(json).id}`, json), save);
  await game.reload();
  await page.getByRole('button', { name: 'Livia against Optio, move 3' }).click();
  expect(await game.state()).toMatchObject({ dice: '21', moves: ['65 6:1-7 5:1-6', '43 4:1-5 3:1-4'] });
  await expect(page.locator('.points')).toHaveText(['Score 2', 'Score 0']);
});

test('a damaged save is left as it was, with a notice', async ({ game, page }) => {
  await game.open({ rules: 'latrunculi', ...TWO_PEOPLE });
  await game.call('play', 'a2-a3');
  const [key] = await savedKeys(page);
  const damaged = await page.evaluate((name) => (localStorage[name] = localStorage[name].replace('a2-a3', 'a2-b3')), key);
  await game.reload();
  await expect(page.getByText('could not be opened')).toBeVisible();
  await game.click('b2', 'b3');
  await game.moves().toEqual(['b2-b3']);
  expect(await page.evaluate((name) => localStorage[name], key)).toBe(damaged);
});

test('with storage blocked, play goes on with a notice', async ({ game, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('blocked', 'SecurityError');
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await game.open({ rules: 'latrunculi' });
  await game.click('a2', 'a4');
  await game.moves().toHaveLength(2);
  await expect(page.getByText('not saving your game')).toBeVisible();
});
