// Follows docs/guides/players.md, and comes past each of its pictures.

import { Game, expect, test } from '../support/game.js';
import { downloadBy, entries, importFile } from '../support/library.js';
import { PHONE, picture } from '../support/pictures.js';
import { LESSONS, puzzleOnBoard, remark } from '../support/tasks.js';

const TODAY = new Date('2027-01-04T15:00:00Z');
const USUAL_SETTINGS = { speed: 'normal', explanations: 'on' };
/** Light leaves a soldier to be trapped. */
const LOST_GAME = `Rules: latrunculi limit=30 at-limit=ground goal=3
d2-d4
c7-c4
a2-a3
e7-e4
Result: dark resign`;

test.use({
  ...PHONE,
  timezoneId: 'UTC',
  permissions: ['clipboard-read', 'clipboard-write'],
  contextOptions: { reducedMotion: 'reduce' },
});

/** Gives the page the same date and the same chance each time. */
async function makeRepeatable(page) {
  await page.addInitScript((now) => {
    Date.now = () => now;
    crypto.getRandomValues = (numbers) => {
      // A reload goes on with the series, so that no two games get one id.
      let state = Number(sessionStorage.chance ?? 1);
      for (const index of numbers.keys()) {
        state = (state * 48_271) % 2_147_483_647;
        numbers[index] = state;
      }
      sessionStorage.chance = state;
      return numbers;
    };
  }, TODAY.getTime());
}

const card = (page, name) => page.getByRole('group', { name });
const press = (within, name) => within.getByRole('button', { name }).click();
const section = (page, name) => press(page.getByRole('navigation'), name);

async function addPlayer(game, nickname, pictureName) {
  await game.page.getByLabel('Nickname').fill(nickname);
  await game.page.getByRole('radio', { name: pictureName }).check();
  await game.button('That’s me').click();
}

test.beforeEach(({ page }) => makeRepeatable(page));

test('a first game, a hint, and the game continued on a second device', async ({ game, page, browser, site }) => {
  await game.open();
  await picture(page.locator('.cards'), 'players-first-screen');
  await press(card(page, 'Latrunculorum'), 'Play the computer');
  await expect(page.locator('.player.far')).toContainText('Tertia');
  await game.click('d2');
  await expect(game.status).toContainText('Put it on a marked square.');
  await picture(page.locator('.play'), 'players-move');
  await game.click('d5');
  await game.moves().toHaveLength(2);

  await game.button('Hint').click();
  await expect(page.locator('.hint-box')).toContainText('Press Hint again');
  await game.button('Hint').click();
  await expect(page.locator('.hint-box')).not.toContainText('Press Hint again');
  await picture(page.locator('.play'), 'players-hint');

  await game.fromMenu('Home');
  await press(card(page, 'Scripta'), 'Play the computer');
  await page.locator('[aria-label*="can move here"]').first().waitFor();
  await picture(page.locator('.play'), 'players-race');

  await game.fromMenu('My games');
  await expect(entries(game)).toHaveCount(1);
  await picture(page.locator('.library'), 'players-my-games');
  const backup = await downloadBy(game.button('Save a backup'));
  const other = new Game(await browser.newPage(PHONE), site);
  await other.open();
  await importFile(other, backup.buffer);
  await other.button('Continue').click();
  await other.moves().toHaveLength(2);
  await other.page.close();
});

test('after an undo, the hint is under More', async ({ game, page }) => {
  await game.open({ rules: 'latrunculi', dark: 'human' });
  await game.call('play', 'd2-d5');
  await game.button('Undo').click();
  await game.fromMenu('Hint');
  await expect(page.locator('.hint-box')).toContainText('Press Hint again');
});

test('an opponent, a lesson, the road and a puzzle', async ({ game, page }) => {
  await game.open();
  await press(card(page, 'Latrunculorum'), 'More ways to play');
  await page.getByRole('radio', { name: 'Bato' }).check();
  await picture(game.dialog, 'players-opponents');
  await game.button('Start').click();
  await game.fromMenu('Home');
  await expect(card(page, 'Latrunculorum')).toContainText('Bato');

  await section(page, 'Learn');
  await game.button('Start the first lesson').click();
  await page.locator('.exercise.trying').waitFor();
  await picture(page.locator('.play'), 'players-lesson');
  await game.call('play', LESSONS[0].answer);
  await expect(game.button('Next')).toBeVisible();

  await page.goBack();
  await section(page, 'Roads');
  await picture(page.locator('.road-map'), 'players-map');
  await press(page.locator('.road-map'), 'Newstead');
  await expect(page.locator('.lead')).toHaveText('Play Tertia');

  await section(page, 'Puzzles');
  await game.button('Next puzzle').waitFor();
  await picture(page.locator('.page-scroller'), 'players-puzzles');
  await game.button('Next puzzle').click();
  await game.call('play', (await puzzleOnBoard(game)).answer);
  await expect(remark(game)).toContainText('Well done!');
});

test('a review', async ({ game, page }) => {
  await game.open();
  await game.call('load', LOST_GAME);
  await game.button('Review').click();
  await page.locator('.moment').first().waitFor();
  await game.button('Next slip').click();
  await page.locator('[data-marks~=better]').first().waitFor();
  await picture(page.locator('.play'), 'players-review');
  await game.button('Report').click();
  await expect(game.button('Try it again')).toBeVisible();
});

test('two players share a device, and sit face to face', async ({ game, page }) => {
  await game.open({}, USUAL_SETTINGS);
  await game.button('Players').click();
  await game.button('I have played here before').click();
  await addPlayer(game, 'Mia', 'Dolphin');
  await game.button('New player').click();
  await addPlayer(game, 'Leo', 'Lion');
  await press(page, 'Change player');
  await picture(page.locator('.page'), 'players-who');
  await game.button('Mia').click();

  await game.button('Settings').click();
  await page.getByRole('radio', { name: 'Face to face' }).waitFor();
  await picture(game.dialog, 'players-settings');
  await page.getByRole('radio', { name: 'Face to face' }).check();
  await page.getByRole('group', { name: 'Explain new things' }).getByRole('radio', { name: 'No' }).check();
  await game.button('Close').click();
  await press(card(page, 'Latrunculorum'), 'Two players');
  await game.button('Start').click();
  await expect(game.status).toContainText(/Mia|Leo/);
  await picture(page.locator('.play'), 'players-face-to-face');
});

test('a move goes to a friend by link', async ({ game, page, browser, site }) => {
  await game.open();
  await game.button('A friend, by link').click();
  await page.getByPlaceholder('You', { exact: true }).fill('Mia');
  await page.getByPlaceholder('Your friend').fill('Leo');
  await game.button('Start').click();
  await game.click('d2', 'd5');
  await game.button('Send your move').waitFor();
  await picture(page.locator('.play'), 'players-link');
  await game.button('Send your move').click();
  await expect(game.dialog.getByRole('status')).toHaveText('Copied.');

  const friend = new Game(await browser.newPage(PHONE), site);
  await friend.page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await press(friend.dialog, 'I am Leo');
  await friend.moves().toEqual(['d2-d5']);
  await friend.page.close();
});
