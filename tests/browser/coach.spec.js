import { readFileSync } from 'node:fs';
import { begin, linkTo } from './support/class.js';
import { BY_HAND, ROLLS_631, TWO_PEOPLE, expect, test } from './support/game.js';

const TWO_TO_TAKE = {
  rules: 'latrunculi board=6x6',
  position: 'x.x..x/....../ox.xo./....../....../o.o... light 0',
  ...TWO_PEOPLE,
};

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a hint shows the piece, then the move with its reason, and goes when the move is made', async ({
  game,
  page,
}) => {
  await game.open(TWO_TO_TAKE);
  await game.click('b4');
  await game.button('Hint').click();
  await expect(page.locator('.hint-box')).toContainText(/^Your piece on c1 has a good move\. It captures 2 soldiers\./);
  await expect(page.locator('[data-marks]')).toHaveAttribute('data-marks', 'ring');
  await game.button('Hint').click();
  await game.cell('f1').hover();
  await expect(page.locator('.hint-box')).toContainText(/^Best: c1.c4\. It captures 2 soldiers\./);
  await expect(game.spoken).toContainText('From c1 to c4. It captures 2 soldiers.');
  await game.click('c1', 'c4');
  await expect(game.status).toContainText('Dark, pick up');
  await expect(page.locator('[data-marks]')).toHaveCount(0);
});

test('where no move stands out, both presses tell what the same move does', async ({ game, page }) => {
  await game.open({ rules: 'latrunculi', ...TWO_PEOPLE });
  await game.button('Hint').click();
  const sentence = page.locator('.hint-box p');
  await expect(sentence).toContainText('has a good move');
  const [, piece, reason] = (await sentence.textContent()).match(/on (\w\d) has a good move\. (.*\d.*) Press/);
  await game.button('Hint').click();
  await expect(sentence).toContainText(`One good move: ${piece}`);
  await expect(sentence).toContainText(reason);
});

test('a hint goes when the game is given up', async ({ game, page }) => {
  await game.open(TWO_TO_TAKE);
  await game.button('Hint').click();
  await expect(page.locator('[data-marks]')).toHaveAttribute('data-marks', 'ring');
  await game.button('Give up').click();
  await game.button('Light gives up').click();
  await expect(page.locator('[data-marks]')).toHaveCount(0);
});

test('pieces in danger are marked and described, also in the middle of a turn', async ({ game, page }) => {
  await game.open(TWO_TO_TAKE, { dangers: 'on', ...BY_HAND });
  await expect(page.locator('.dangers')).toContainText('Dark could lose: b4 and d4.');
  await game.call('newGame', { rules: 'scripta pieces=1', position: '3:1 2:1 light', ...ROLLS_631 });
  await expect(page.locator('[data-cell="3"]')).toHaveAttribute('data-marks', 'danger 42%');
  await expect(page.locator('.dangers')).toContainText('point 3, 91 in 216');
  await game.click('4');
  await expect(page.locator('.dangers')).toContainText('point 4, 104 in 216');
  await game.fromMenu('Settings');
  await page.getByRole('group', { name: 'Mark pieces in danger' }).getByLabel('No').check();
  await expect(page.locator('[data-marks]')).toHaveCount(0);
});

test('the best moves follow the board, deepen, can be played, and can be switched off', async ({ game, page }) => {
  await game.open(TWO_TO_TAKE, BY_HAND);
  await game.fromMenu('Best moves');
  const lines = page.locator('.ranking li');
  await expect(lines.first()).toHaveText(/^c1.c4\+\d\.\d\d\w\d.\w\d · /);
  await expect(lines).toHaveCount(4);
  await expect(game.cell('c1')).toHaveAttribute('data-marks', 'better');
  await expect(page.getByRole('img', { name: /^Who is ahead: Light has [6-9]\d%/ })).toBeVisible();
  await lines.first().click();
  await expect(page.locator('.ranking .hint')).toHaveText('Light’s lead, in soldiers');
  await expect(lines.first()).toHaveText(/^\w[2-6].\w\d\+\d\.\d\d/);
  await game.button('Best moves').click();
  await expect(page.locator('.ranking, [data-marks]')).toHaveCount(0);

  await game.call('newGame', { rules: 'scripta pieces=2', position: '5:1,20:1 8:1,30:1 light', ...ROLLS_631 });
  await game.fromMenu('Change this position');
  await game.fromMenu('Best moves');
  await page.getByLabel('Dice').selectOption('1 1 1');
  await expect(lines.first()).toHaveText(/^(5.6|20.21), .*\d%/);
  await page.waitForFunction(() => {
    const progress = document.querySelector('lusoria-game').shadowRoot.querySelector('.ranking progress');
    return !progress || progress.value >= 0.5;
  });
  await game.button('Close').click();
  await expect(game.button('Reset')).toBeVisible();
});

test('a side line is played for both sides, survives a reload, and gives way to the game', async ({ game }) => {
  await game.open({ rules: 'latrunculi', ...TWO_PEOPLE });
  await game.call('load', readFileSync('tests/data/records/latrunculi.txt', 'utf8'));
  await game.button('Replay').click();
  await game.button('One move on').click();
  await game.click('h7', 'h5');
  await game.drag('a2', 'a3');
  await game.reload();
  await game.moves().toEqual(['e2-e4', 'h7-h5', 'a2-a3']);
  await game.button('Back to the game').click();
  await expect(game.status).toContainText('Move 1 of 4');
});

test('Back leads from a game that was played on to the analysis board, and then to its game', async ({
  game,
  page,
}) => {
  await game.open({ rules: 'latrunculi', ...TWO_PEOPLE });
  await game.call('load', readFileSync('tests/data/records/latrunculi.txt', 'utf8'));
  await game.button('Replay').click();
  await game.click('h2', 'h4');
  await game.fromMenu('Play on from here');
  await game.click('h7', 'h5');
  await game.moves().toEqual(['h2-h4', 'h7-h5']);
  await page.goBack();
  await expect(game.button('Back to the game')).toBeVisible();
  await game.moves().toEqual(['h2-h4']);
  await page.goBack();
  await expect(game.button('Rematch')).toBeVisible();
});

for (const [width, height] of [
  [360, 740],
  [568, 320],
]) {
  test(`a hint in German can be read whole at ${width} by ${height}, and shifts nothing`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open({ rules: 'scripta entry=spread pieces=3', ...ROLLS_631, lang: 'de' });
    await page.locator('.grip').waitFor();
    const places = () => Promise.all(['.board', '.ask-hint'].map((part) => page.locator(part).boundingBox()));
    const before = await places();
    await game.button('Tipp').click();
    const hint = page.locator('.hint-box');
    await expect(hint).toContainText(/^Fang mit einem wartenden Stein an\. Halte einen Stein zurück/);
    expect(await hint.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    expect(await places()).toEqual(before);
  });
}

test('a review shows who was ahead and the better move, which can be tried again', async ({ game, page }) => {
  await game.open(TWO_TO_TAKE);
  for (const move of ['c1-c2', 'c6-c4']) await game.call('play', move);
  await game.button('Give up').click();
  await game.button('Light gives up').click();
  await game.button('Review').click();
  const moment = page.locator('.review > .moment').first();
  await expect(moment).toContainText(
    /^Move 1: LightBig mistake c1.c2 misses the chance to trap the soldiers on b4 and d4\. Better: c1.c4/,
  );
  await page.getByText('The graph in words').click();
  await expect(page.locator('.review')).toContainText(/Moves 1 to \d: /);
  await game.button('Try it again', moment).click();
  expect(await game.state()).toMatchObject({ position: TWO_TO_TAKE.position, moves: [], result: 'none' });
  await game.click('c1', 'c4');
  await game.moves().toEqual(['c1-c4']);
});

test('a lost game names its turning point, and shades the lost ground on the board', async ({ game, page }) => {
  await game.open({ ...TWO_TO_TAKE, position: 'x..x.x/....../.x..../....../....../ooo... light 0' });
  for (const move of ['c1-c4', 'd6-d4']) await game.call('play', move);
  await game.button('Give up').click();
  await game.button('Light gives up').click();
  await game.button('Review').click();
  const story = page.locator('.turning-point');
  await expect(story).toContainText(/The game turned against Light at move 1\. Light lost the soldier on c4\./);
  await expect(page.locator('[data-marks~=lost]')).toHaveCount(0);
  await game.button('Go to move 2', story).click();
  await expect(page.locator('[data-marks~=lost]').first()).toBeAttached();
  await game.button('Go to move 1', story).click();
  await expect(page.locator('[data-marks~=lost]')).toHaveCount(0);
});

test('a review of Scripta shows its progress, can be stopped, and tells luck from skill', async ({ game, page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    // Holds up the second move, once.
    Worker.prototype.postMessage = function (message) {
      if (message.id === 2) window.isHeld = true;
      else postMessage.call(this, message);
    };
  });
  await game.open(TWO_PEOPLE, BY_HAND);
  await game.call('load', readFileSync('tests/data/records/scripta.txt', 'utf8'));
  await game.fromMenu('Replay');
  await game.button('Review').click();
  const report = page.locator('.review');
  await expect(report).toContainText(/Looking at move \d of 2/);
  await page.waitForFunction(() => window.isHeld);
  await game.button('Review').click();
  await expect(report).toBeHidden();
  await game.button('Review').click();
  await expect(report).toContainText(/The (dice|moves) made more difference/);
  await expect(report.locator('tbody').last().locator('tr')).toHaveText([/^Light.*\d/, /^Dark.*\d/]);
  await page.locator('.graph > svg').click();
  await expect(game.status.or(page.locator('.verdict'))).toContainText(/Move 1 of|Better/);
});

async function reviewBlunder(game) {
  await game.open({ ...TWO_TO_TAKE, position: 'x..x.x/....../.x..../....../....../ooo... light 0' });
  for (const move of ['c1-c4', 'd6-d4', 'a1-a2']) await game.call('play', move);
  await game.fromMenu('Replay');
  await game.fromMenu('Review');
  await expect(game.page.locator('.review[aria-busy=false]')).toBeVisible();
}

const REFUTATION = /After c1.c4, Dark can play d6.d4 and take the soldier on c4\./;

test('a review marks a mistake everywhere, and gives each side an accuracy', async ({ game, page }) => {
  await reviewBlunder(game);
  await expect(page.locator('.review > .moment').first()).toContainText(REFUTATION);
  await expect(page.getByRole('row', { name: /Accuracy/ })).toHaveText(/^Accuracy\d\d?%100%$/);
  await expect(page.locator('.graph .grade').first()).toBeVisible();
  await expect(page.locator('.moves .grade').first()).toHaveText(/^\?/);
  await game.button('Next slip').click();
  await expect(page.locator('.verdict')).toContainText(REFUTATION);
});

test('a marked move in the list leads to its own explanation', async ({ game, page }) => {
  await reviewBlunder(game);
  await page.locator('.moves button', { hasText: /c1.c4/ }).click();
  await expect(page.locator('.verdict')).toContainText(REFUTATION);
  await expect(game.cell('c1')).toHaveAttribute('data-marks', /worse/);
});

test('a slip is shown before it is made, with arrows that go once it is played', async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await reviewBlunder(game);
  const report = page.getByRole('heading', { name: 'The moves that mattered most' });
  await expect(game.button('Next slip')).toBeFocused();
  await expect(report).not.toBeInViewport();
  await expect(page.locator('.panel .watch, .panel .moves')).toHaveCount(0);
  expect((await page.locator('.board').boundingBox()).height).toBeGreaterThan(390);
  await game.button('Tools').click();
  for (const name of ['Watch', 'Best moves', 'Play on from here', 'More'])
    await expect(game.button(name)).toBeInViewport();
  await game.button('Tools').click();
  await game.button('Report').click();
  await expect(report).toBeInViewport();
  await game.button('Back to the board').click();
  await expect(report).not.toBeInViewport();
  await game.button('Report').click();
  await game.button('Go to move 1').click();
  await expect(page.locator('.verdict')).toContainText('Played next:');
  await expect(game.cell('c1')).toHaveAttribute('data-marks', /worse/);
  await game.moves().toEqual([]);
  await game.button('One move on').click();
  await expect(page.locator('.verdict')).toContainText('Just played:');
  await expect(page.locator('[data-marks~=better]')).toHaveCount(0);
  await game.moves().toEqual(['c1-c4']);
});

test('“Show me” plays the refutation on the board, and returns', async ({ game, page }) => {
  await reviewBlunder(game);
  await game.button('Go to move 1').click();
  await game.button('Show me').click();
  await expect(game.status).toContainText('The coach is showing');
  await expect(page.locator('.verdict')).toContainText(REFUTATION);
  expect(await game.state()).toMatchObject({ moves: [] });
  await expect(game.cell('c1')).toHaveAttribute('aria-label', /light/);
});

test('a game that a class played can be reviewed', async ({ game, page }) => {
  await page.goto(game.site + linkTo(['latrunculi-game-fight-0'], { hints: false }));
  await page.getByLabel('Your partner').fill('Titus');
  await begin(game, 'Livia');
  await game.moves().toEqual([]);
  for (let move = 0; move < 2; move++) await game.call('play', (await game.call('legalMoves'))[0]);
  await game.button('Give up').click();
  await game.button('Livia gives up').click();
  await game.button('Review').click();
  await expect(page.getByRole('row', { name: /Accuracy/ })).toContainText('%');
  await game.reload();
  await expect(page.getByRole('row', { name: /Accuracy/ })).toContainText('%');
  await expect(game.button('Best moves')).toHaveCount(0);
});
