import { readFileSync } from 'node:fs';
import { BY_HAND, ONE_TO_WIN, ROLLS_631, TWO_PEOPLE, expect, test } from './support/game.js';

const START = 'xxxxxxxx/xxxxxxxx/......../......../......../......../oooooooo/oooooooo light 0';

test('state is null on the first screen, and follows the game after that', async ({ game }) => {
  await game.open();
  expect(await game.state()).toBeNull();
  await expect(game.call('play', 'a2-a3')).rejects.toThrow('no game is open');
  await game.call('newGame', { rules: 'latrunculi', dark: 'human' });
  expect(await game.state()).toEqual({ rules: 'latrunculi', position: START, dice: null, result: 'none', moves: [] });
  expect(await game.call('legalMoves')).toHaveLength(32);
  await game.call('play', 'a2-a5');
  expect(await game.element.evaluate((element) => element.record)).toBe('Rules: latrunculi\n\n1. a2-a5\n');
  await game.call('undo');
  expect((await game.state()).position).toBe(START);
});

test('a refusal throws its cause and changes nothing', async ({ game }) => {
  await game.open({ rules: 'latrunculi', ...TWO_PEOPLE });
  const before = await game.state();
  for (const [call, cause] of [
    [['play', 'a1-a3'], 'the piece on a2 is in the way'],
    [['play', 'castle'], 'is not a move'],
    [['play', null], 'a move must be a string'],
    [['undo'], 'no move to take back'],
    [['newGame', { rules: 'chess' }], 'rules="chess"'],
    [['newGame', { dark: 9 }], 'dark="9"'],
    [['newGame', { colour: 'red' }], '`colour` is not an option'],
    [['newGame', 'scripta'], 'must be an object'],
    [['load', 'Rules: latrunculi\n1. a2-a3\n2. a2-a4'], 'line 3'],
  ]) {
    await expect(game.call(...call)).rejects.toThrow(cause);
    expect(await game.state()).toEqual(before);
  }
});

test('legalMoves and play roll the dice if need be', async ({ game }) => {
  await game.open({ rules: 'scripta', position: '1:15 30:15 light', ...ROLLS_631 }, { rolling: 'tap' });
  await expect(game.call('play', '222 2:1-3 2:1-3 2:1-3')).rejects.toThrow('the roll is 631');
  expect((await game.state()).dice).toBeNull();
  await game.call('play', '136 1:1-2 3:1-4 6:1-7');
  const [move] = await game.call('legalMoves');
  expect((await game.state()).dice).toBe(move.slice(0, 3));
});

test('a record is loaded whole, and written back the same', async ({ game }) => {
  await game.open(TWO_PEOPLE, BY_HAND);
  for (const name of ['latrunculi', 'match', 'scripta']) {
    const record = readFileSync(`tests/data/records/${name}.txt`, 'utf8');
    await game.call('load', record);
    expect(await game.element.evaluate((element) => element.record)).toBe(record);
  }
  await expect(game.page.locator('.name')).toHaveText(['Marcus', 'Livia']);
});

test('events bubble out with the facts, and a listener can use the element', async ({ game, page }) => {
  await game.open({ ...ONE_TO_WIN, ...TWO_PEOPLE });
  await page.evaluate(() => {
    window.heard = [];
    const hear = ({ type, detail, target }) => window.heard.push({ type, ...detail, seen: target.state.result });
    document.addEventListener('lusoria-move', hear);
    document.addEventListener('lusoria-end', hear);
    document.addEventListener('lusoria-end', ({ target }) => target.newGame({ rules: 'scripta' }));
  });
  await game.click('d1', 'd3');
  const end = { position: '....../....../....../.o.o../....../...... dark 0', result: 'light capture' };
  expect(await page.evaluate(() => window.heard)).toEqual([
    { type: 'lusoria-move', move: 'd1-d3', side: 'light', number: 1, captures: ['c3'], ...end, seen: end.result },
    {
      type: 'lusoria-end',
      winner: 'light',
      score: null,
      record: expect.stringContaining('1. d1-d3'),
      ...end,
      seen: end.result,
    },
  ]);
  expect((await game.state()).rules).toBe('scripta');
});

for (const [name, value] of [
  ['rules', 'latrunculi board=99x99'],
  ['position', 'nowhere light 0'],
  ['dark', '7'],
  ['seed', '<b>soon</b>'],
  ['ui', 'tiny'],
  ['lang', 'not a language'],
  ['kiosk', 'soon'],
  ['inscription', 'SALVE'],
]) {
  test(`a bad ${name} shows a message that names it, until it is put right`, async ({ game, page }) => {
    await game.open({ [name]: value });
    await expect(page.getByRole('alert')).toContainText(`${name}=“${value}”`);
    await game.element.evaluate((element, attribute) => element.removeAttribute(attribute), name);
    await expect(game.button('Two players')).toBeVisible();
  });
}

test('the message fills the element, also where a phone would have its navigation', async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await game.open({ exhibit: 'missing.json' });
  expect(await page.getByRole('alert').boundingBox()).toEqual(await game.element.boundingBox());
});

test('ui chooses how much is shown, and a change of it keeps the game', async ({ game, page }) => {
  await game.embed('<lusoria-game rules="latrunculi" dark="human" ui="game"></lusoria-game>');
  await expect(game.button('Undo')).toBeVisible();
  await expect(game.button('Home')).toBeHidden();
  await game.click('a2', 'a4');
  await game.element.evaluate((element) => element.setAttribute('ui', 'board'));
  await expect(game.status).toContainText('Dark, pick up');
  await expect(page.getByRole('button')).toHaveCount(0);
  await game.click('b7', 'b5');
  await game.moves().toEqual(['a2-a4', 'b7-b5']);
});

test('two elements do not disturb each other, and one can be moved or removed', async ({ game, page }) => {
  await game.embed(`<lusoria-game rules="latrunculi" storage="none"></lusoria-game>
    <lusoria-game rules="scripta" storage="none" light="human" dark="human"></lusoria-game>`);
  await game.click('a2', 'a4');
  await game.moves().toHaveLength(2);
  const worker = page.workers()[0];
  const moves = await game.element.evaluate(async (element) => {
    document.body.append(element);
    await element.ready;
    return [...document.querySelectorAll('lusoria-game')].map((each) => each.state.moves.length);
  });
  expect(moves).toEqual([0, 2]);
  const closed = worker.waitForEvent('close');
  await page.evaluate(() => document.body.lastElementChild.remove());
  await closed;
  expect(await game.call('legalMoves')).not.toHaveLength(0);
});

test('it plays without the features that Safari 15.4 lacks', async ({ game, page }) => {
  await page.addInitScript(() => {
    delete ShadowRoot.prototype.adoptedStyleSheets;
    delete CanvasRenderingContext2D.prototype.roundRect;
    delete window.OffscreenCanvas;
  });
  await game.open({ rules: 'latrunculi' });
  await game.click('a2', 'a4');
  await game.moves().toHaveLength(2);
});

test('a failed download shows a message', async ({ game, page }) => {
  await page.route('**/lusoria-*.{wasm,bin}', (route) => route.fulfill({ status: 404 }));
  await expect(game.open()).rejects.toThrow('answered 404');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
});
