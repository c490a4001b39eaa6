// One tap does one thing, with a finger and with a mouse.

import { addClass, begin, linkTo } from './support/class.js';
import { doubleTap } from './support/fingers.js';
import { BY_HAND, ROLLS_631, TWO_PEOPLE, expect, test } from './support/game.js';

for (const hasTouch of [true, false]) {
  test.describe(hasTouch ? 'a finger' : 'a mouse', () => {
    test.use({ hasTouch, viewport: { width: 360, height: 640 }, contextOptions: { reducedMotion: 'reduce' } });
    const twice = (target) => doubleTap(target, hasTouch);

    test('“Which way?” waits for its answer', async ({ game }) => {
      const position = '1:4,6:1 8:1,9:1,20:3 light';
      await game.open({ rules: 'scripta pieces=5', position, ...TWO_PEOPLE }, { rolling: 'real' });
      for (const die of [3, 2, 1]) await game.button(`Die shows ${die}`).click();
      await game.click('6');
      await twice(game.cell('12'));
      await expect(game.status).toContainText('Which way?');
      await game.ways.getByRole('button').first().click();
      await expect(game.status).toContainText('Press Done');
    });

    test('the last Done starts no rematch, and Ready leaves dark its choice', async ({ game, page }) => {
      await game.open({ rules: 'scripta pieces=1', position: '36:1 5:1 light', ...ROLLS_631 }, BY_HAND);
      await game.click('light-off');
      await twice(game.button('Done'));
      expect((await game.state()).result).toBe('light double');

      await game.call('newGame', { rules: 'latrunculi dux=on' });
      await game.fromMenu('Choose your dux');
      await twice(game.button('Ready'));
      await expect(game.status).toContainText('Dark, choose');
      await twice(game.button('More'));
      await expect(page.getByRole('heading', { name: 'More' })).toBeVisible();
    });

    test('Next presses no Hint, and a wrong try keeps its answer', async ({ game, page }) => {
      await game.open({ lesson: 'latrunculi-1' });
      await game.click('e1');
      await twice(game.cell('e2'));
      await expect(page.locator('.remark.wrong')).toBeVisible();
      await game.button('Try again').click();
      await game.call('play', 'b5-e5');
      await twice(game.button('Next'));
      await expect(page.locator('.exercise')).toContainText('2 of 12');
      await expect(page.locator('.remark')).toBeHidden();
    });

    test('“New pupil” waits for its answer, and × removes one pupil', async ({ game, page }) => {
      await game.open();
      await game.call('openLink', linkTo(['latrunculi-1']));
      await begin(game, 'Livia');
      await game.button('Back').click();
      await twice(game.button('New pupil'));
      await expect(page.getByRole('button', { name: 'Tap again' })).toBeVisible();

      await addClass(game, '5B', 'Ada\nBob\nCy\nDi');
      await game.button('Change the names').click();
      const names = () => page.locator('.name-editor input').evaluateAll((all) => all.map(({ value }) => value));
      await twice(game.button('Remove Ada'));
      await expect.poll(names).toEqual(['Bob', 'Cy', 'Di']);
      await twice(game.button('Remove Bob'));
      await expect.poll(names).toEqual(['Cy', 'Di']);
    });

    test('a word of the bank fills one field', async ({ game, page }) => {
      await game.open();
      await game.button('For teachers').click();
      await page.getByRole('button', { name: 'Write your own board' }).click();
      const word = page.locator('.bank button').first();
      await word.scrollIntoViewIfNeeded();
      await twice(word);
      await expect(page.getByLabel('Word 1')).toHaveValue('VENARI');
      await expect(page.getByLabel('Word 2')).toHaveValue('');
    });

    test('a button that keeps its meaning takes both taps', async ({ game }) => {
      await game.open({ rules: 'latrunculi', ...TWO_PEOPLE });
      for (const move of ['a2-a3', 'a7-a6', 'b2-b3', 'b7-b6']) await game.call('play', move);
      await game.call('undo');
      await twice(game.button('Undo'));
      await game.moves().toEqual(['a2-a3']);
    });
  });
}

test('a right click in the middle of a drag puts the piece back', async ({ game, page }) => {
  await game.open({ rules: 'latrunculi', ...TWO_PEOPLE });
  const [from, to] = [await game.centre('c2'), await game.centre('c5')];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.down({ button: 'right' });
  await page.mouse.up({ button: 'right' });
  await page.mouse.up();
  expect((await game.state()).moves).toEqual([]);
});

test('Enter that is held down ends the game, and no more', async ({ game, page }) => {
  await game.open({ rules: 'scripta pieces=1', position: '36:1 5:1 light', ...ROLLS_631 }, BY_HAND);
  await game.click('light-off');
  await game.button('Done').focus();
  for (let count = 0; count < 3; count++) await page.keyboard.down('Enter');
  expect((await game.state()).result).toBe('light double');
});

test('a mistyped real throw is taken back, though it had no play', async ({ game }) => {
  await game.open({ rules: 'scripta pieces=2', position: '5:2 6:2 light', ...TWO_PEOPLE }, { rolling: 'real' });
  for (const name of ['Die shows 6', 'Die shows 5', 'Undo', 'Die shows 1', 'Die shows 1'])
    await game.button(name).click();
  await game.moves().toEqual(['611 pass']);
  await game.button('Change the dice').click();
  await game.moves().toEqual([]);
});

test('a button under the status line stays in its place while the sentence changes', async ({ game }) => {
  await game.open({ rules: 'scripta pieces=2', position: '5:2 6:2 light', ...TWO_PEOPLE }, { rolling: 'real' });
  await game.button('Die shows 6').click();
  const before = await game.button('Undo').boundingBox();
  for (const die of [1, 1]) await game.button(`Die shows ${die}`).click();
  await expect(game.status).toContainText('No roll can help yet');
  expect(await game.button('Change the dice').boundingBox()).toEqual(before);
});

test('a move that is typed while the computer thinks stays in its box', async ({ game, page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/player*.wasm', (route) => held.then(() => route.continue()));
  await game.open({ rules: 'latrunculi' });
  await game.click('a2', 'a3');
  await page.keyboard.type('a1-a2\n');
  await expect(game.dialog).toContainText('computer');
  release();
  await game.moves().toHaveLength(2);
  await page.keyboard.press('Enter');
  await game.moves().toHaveProperty('2', 'a1-a2');
});

test('Back closes a dialog, and only the next one leaves the game', async ({ game, page }) => {
  const isAtDepth = (depth) => page.waitForFunction((wanted) => history.state.lusoria.length - 1 === wanted, depth);
  await game.open();
  await game.button('Settings').click();
  await page.goBack();
  await expect(game.dialog).toBeHidden();
  await game.button('Two players').click();
  await game.fromMenu('Rules');
  await page.goBack();
  await expect(game.dialog).toBeHidden();
  await game.button('More').click();
  await page.keyboard.press('Escape');
  await isAtDepth(1);
  await expect(game.cell('1')).toBeVisible();
  await page.goBack();
  await expect(game.button('Two players')).toBeVisible();

  await game.open({ rules: 'latrunculi' });
  await game.button('More').click();
  await page.goBack();
  await expect(game.dialog).toBeHidden();
  await expect(game.cell('a1')).toBeVisible();
  await game.call('play', 'a2-a3');
  await game.fromMenu('My games');
  await isAtDepth(1);
  await page.goBack();
  await expect(game.cell('a1')).toBeVisible();
});
