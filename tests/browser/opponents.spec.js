// The rating, and the opponent that is offered.

import { expect, test } from './support/game.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** Light has one capture of two, and makes the other with f2-f3. */
const NEARLY_WON = ['a2-a3', 'b5-b3', 'c2-c3', 'e5-e3', 'd2-d3', 'a5-a4'];

/** Has the computer answer with Dark's moves of that game. */
async function win(game, { attributes = { dark: 1 }, beforeTheEnd = () => {} } = {}) {
  await game.page.addInitScript(
    (replies) => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        if (!/"go /.test(JSON.stringify(message))) return postMessage.call(this, message);
        this.dispatchEvent(new MessageEvent('message', { data: { id: message.id, answer: replies.shift() } }));
      };
    },
    NEARLY_WON.filter((_, index) => index % 2),
  );
  await game.open({ rules: 'latrunculi board=6x6 goal=2', ...attributes });
  if (attributes.kiosk) await game.button('Let’s play').click();
  for (let index = 0; index < NEARLY_WON.length; index += 2) {
    await game.call('play', NEARLY_WON[index]);
    await game.moves().toHaveLength(index + 2);
  }
  await beforeTheEnd();
  await game.call('play', 'f2-f3');
  await expect(game.button('Review')).toBeVisible();
}

test('a clear win is rated, and the next level is offered and remembered', async ({ game, page }) => {
  await win(game);
  await expect(game.status).toContainText(/Rated\. Your rating is now \d+\./);
  await game.button('Try a stronger opponent').click();
  await expect(page.locator('.player.far')).toContainText('Miles');
  await game.fromMenu('My games');
  await expect(page.locator('.rating')).toContainText('From 1 game against the computer');
  await expect(page.locator('.rating svg')).toBeVisible();
});

test('a newcomer meets Tertia, and moves up with a win', async ({ game, page }) => {
  await win(game, { attributes: {} });
  await expect(page.locator('.player.far')).toContainText('Tertia');
  await game.button('Play Bato').click();
  await expect(page.locator('.player.far')).toContainText('Bato');
});

test('two losses in a row bring the offer of an easier opponent and of the marks of danger', async ({ game, page }) => {
  await game.open({ rules: 'latrunculi' }, { 'level/latrunculi': '1' });
  for (const next of ['Rematch', 'Try an easier opponent']) {
    await expect(game.button('Show me pieces in danger')).toBeHidden();
    await expect.poll(async () => (await game.state()).position).toContain(' light ');
    await game.call('play', 'a2-a3');
    await game.moves().toHaveLength(next === 'Rematch' ? 2 : 3);
    await game.fromMenu('Give up');
    await game.dialog.locator('.strong').click();
    await expect(game.button('Show me pieces in danger')).toBeVisible({ visible: next !== 'Rematch' });
    await game.button(next).click();
  }
  await expect(page.locator('.player.far')).toContainText('0.5');
});

test('a kiosk’s next visitor starts at level 0 again', async ({ game, page }) => {
  await page.clock.install();
  await win(game, { attributes: { kiosk: 600 } });
  await game.button('Play Bato').click();
  await expect(page.locator('.player.far')).toContainText('Bato');
  await page.clock.fastForward(600_000);
  for (let second = 0; second < 20; second++) await page.clock.fastForward(1000);
  await game.button('Touch to play').click();
  await expect(page.locator('.player.far')).toContainText('Tertia');
});

test('a game with a hint is not rated', async ({ game, page }) => {
  async function beforeTheEnd() {
    await game.button('Hint').click();
    await page.locator('.hint-box').waitFor();
  }
  await win(game, { beforeTheEnd });
  await expect(game.status).toContainText('Not rated: you had help');
  await expect(game.button('Try a stronger opponent')).toBeHidden();
  await game.fromMenu('My games');
  await expect(game.button('Save a backup')).toBeVisible();
  await expect(page.locator('.rating')).toBeHidden();
});

test('“Play the computer” remembers a matched opponent, whose strength may lie between two levels', async ({
  game,
  page,
}) => {
  await game.open({}, { 'rated/latrunculi/a/0': '1 2 2' });
  await game.button('More ways to play', page.getByRole('group', { name: /latrun/i })).click();
  await game.chooseLevel('Matched to you');
  await game.button('Start').click();
  await expect(page.locator('.player.far')).toContainText(/\d\.\d/);
  await game.goHome();
  await page
    .getByRole('button', { name: /Play the computer/ })
    .first()
    .click();
  await expect(page.locator('.player.far')).toContainText(/\d\.\d/);
});

test('an opponent is chosen by their face, speaks clear of the board, and can be silenced', async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await game.open();
  await game.button('More ways to play', page.getByRole('group', { name: /scripta/i })).click();
  await page.getByRole('radio', { name: 'Hanno' }).check();
  await expect(game.dialog).toContainText('He loves a trade');
  await expect(game.dialog).toContainText('These people are made up.');
  await game.button('Start').click();
  await expect(page.locator('.player.far [data-face=hanno]')).toBeVisible();
  const speech = page.locator('.speech');
  await expect(speech).toHaveText(/business|oil/);
  const [line, board] = [await speech.boundingBox(), await page.locator('.board').boundingBox()];
  const slabTop = await page.locator('.play').evaluate((play) => parseFloat(play.style.getPropertyValue('--slab-top')));
  expect(line.y + line.height).toBeLessThanOrEqual(board.y + slabTop);

  await page.locator('.grip').first().waitFor();
  await game.call('play', (await game.call('legalMoves'))[0]);
  await expect(page.getByText(/business|My oil/)).toBeHidden();
  expect(await page.locator('.board').boundingBox()).toEqual(board);

  await game.fromMenu('Settings');
  await page.getByRole('group', { name: 'Opponents speak' }).getByRole('radio', { name: 'No' }).check();
  await expect(page.locator('.speaking')).toHaveCount(0);
});
