import { FAR_APART, Game, ONE_TO_WIN, TWO_PEOPLE, expect, test } from './support/game.js';
import { entries, sample, savedKeys, store } from './support/library.js';

test('finished and unfinished games are listed, and counted against each level', async ({ game, page }) => {
  await game.open({ ...ONE_TO_WIN, dark: 4 });
  await game.call('play', 'd1-d3');
  await game.call('newGame', { rules: 'latrunculi dux=on', ...TWO_PEOPLE });
  await game.call('play', 'a2-a3');
  await game.button('My games').click();
  await expect(entries(game)).toHaveText([
    /Light against Dark.*Dux.*Dark to play, at move 2.*20\d\d/,
    /You against Centurio.*You won/,
  ]);
  await expect(page.getByRole('row', { name: 'Centurio' }).getByRole('cell')).toHaveText(['1', '0', '0']);
  await page.getByRole('radio', { name: 'Unfinished' }).check();
  await expect(entries(game)).toHaveCount(1);
  await game.button('Continue').click();
  await game.moves().toEqual(['a2-a3']);
});

test('a game is renamed, deleted and brought back', async ({ game, page }) => {
  await game.open();
  await store(page, { a: sample('stored/save-v1.json') });
  await game.button('My games').click();
  await game.button('More').click();
  await page.getByLabel('A name for this game').fill('The final');
  await page.keyboard.press('Enter');
  await expect(entries(game)).toContainText(['The final']);
  await game.button('More').click();
  await game.button('Delete').click();
  expect(await savedKeys(page)).toEqual([]);
  await expect(game.button('Undo')).toBeFocused();
  await page.keyboard.press('Enter');
  await game.open();
  await page.getByRole('button', { name: 'The final, move 3' }).click();
  expect((await game.state()).dice).toBe('21');
});

test('500 long matches fit, and the list grows as it is asked to', async ({ game, page }) => {
  await game.open();
  const save = JSON.parse(sample('stored/save-v1.json'));
  // As long as seven games of 200 turns.
  save.session.games = Array(7).fill({ ...save.session.games[0], moves: 'A'.repeat(800) });
  await store(page, Object.fromEntries(Array.from({ length: 500 }, (_, id) => [id, JSON.stringify(save)])));
  await game.button('My games').click();
  await game.button('Show more (488 left)').click();
  await expect(entries(game)).toHaveCount(24);
});

test('a replay steps by buttons, keys and the list, and plays by itself', async ({ game, page }) => {
  await game.open({ rules: 'latrunculi', ...TWO_PEOPLE });
  await game.call('load', sample('records/latrunculi.txt'));
  await page.evaluate(() => addEventListener('lusoria-move', () => (window.hasMoved = true)));
  await game.button('Replay').click();
  await expect(game.status).toContainText('Before the first move');
  await expect(game.button('Watch')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await game.button('One move on').click();
  await expect(game.status).toContainText('Move 2 of 4');
  await page.getByRole('button', { name: 'g2-g4' }).click();
  await expect(game.cell('f4')).toHaveAccessibleName(/empty/);
  await page.keyboard.press('ArrowLeft');
  await expect(game.cell('f4')).toHaveAccessibleName(/dark soldier/);
  await game.button('Watch').click();
  await expect(game.status).toContainText('Zoë wins');
  expect(await page.evaluate(() => window.hasMoved)).toBeUndefined();
  await game.button('Close').click();
  await expect(game.button('Rematch')).toBeVisible();
});

test('playing on from a replay leaves the old game whole', async ({ game }) => {
  await game.open({ rules: 'latrunculi', ...TWO_PEOPLE });
  await game.call('load', sample('records/latrunculi.txt'));
  await game.button('My games').click();
  await game.button('Replay').click();
  await game.button('One move on').click();
  await game.button('Play on from here').click();
  await game.click('h7', 'h5');
  await game.moves().toEqual(['e2-e4', 'h7-h5']);
  await game.button('My games').click();
  await expect(entries(game)).toContainText(['move 3', 'Zoë won']);
});

test('taking back a finished game leaves it whole, and ending it alike makes no copy', async ({ game, page }) => {
  await game.open({ ...ONE_TO_WIN, ...TWO_PEOPLE });
  await game.call('play', 'd1-d3');
  await game.call('undo');
  await game.button('Redo').click();
  expect(await savedKeys(page)).toHaveLength(1);
  await game.call('undo');
  await game.call('play', 'd1-d2');
  await game.button('My games').click();
  await expect(entries(game)).toContainText(['move 2', 'Light won']);
});

test('a position is set up by taps and drags, then sent or played', async ({ game, page, context, site }) => {
  await game.open();
  await game.button('Set up a position').click();
  await game.button('Clear').click();
  await game.click('a1', 'c3');
  await expect(game.status).toContainText('Dark needs at least one piece');
  await game.button('Play').click({ force: true });
  await expect(game.dialog).toBeHidden();
  await page.getByRole('radio', { name: 'Dark' }).check();
  await game.click('h8');
  await game.drag('c3', 'd5');
  await page.getByLabel('Who starts').selectOption('dark');
  const position = '.......x/......../......../...o..../......../......../......../o....... dark 0';

  await game.button('Send').click();
  const friend = new Game(await context.newPage(), site);
  await friend.page.goto(await page.getByLabel('Link').inputValue());
  await expect.poll(async () => (await friend.state())?.position).toBe(position);
  await game.button('Close').click();

  await game.button('Play').click();
  await game.button('Start').click();
  await game.moves().toHaveLength(1);
  expect(await game.element.evaluate((element) => element.record)).toContain(position);
});

test('editing the position of a game leaves the game as it was', async ({ game }) => {
  await game.open({ ...FAR_APART, ...TWO_PEOPLE, ui: 'game' });
  await game.call('play', (await game.call('legalMoves'))[0]);
  const { moves } = await game.state();
  await game.fromMenu('Change this position');
  await game.click('31');
  await expect(game.cell('31')).toHaveAccessibleName(/1 light piece/);
  await game.fromMenu('Stop setting up');
  await expect(game.cell('31')).toHaveAccessibleName(/empty/);
  await game.moves().toEqual(moves);
});

test('erasing leaves nothing of ours, in this tab or another', async ({ game, page, context, site }) => {
  await game.open({ rules: 'latrunculi', ...TWO_PEOPLE });
  await game.call('play', 'a2-a3');
  await page.evaluate(() => Object.assign(localStorage, { 'lusoria/room%202/game/a': '{}', theirs: 'kept' }));
  const other = new Game(await context.newPage(), site);
  await other.open();
  await other.button('My games').click();
  await other.button('Erase everything on this device').click();
  await other.button('Yes, erase everything').click();
  await expect(entries(other)).toHaveCount(0);
  await expect.poll(() => game.state()).toBeNull();
  expect(await page.evaluate(() => [Object.keys(localStorage), sessionStorage.length])).toEqual([['theirs'], 0]);
});
