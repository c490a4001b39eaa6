// A game with a friend by link, on two phones.

import { readFileSync } from 'node:fs';
import { scan } from './support/class.js';
import { Game, expect, test } from './support/game.js';
import { entries } from './support/library.js';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, serviceWorkers: 'block' };
test.use({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });

/** Their phone has a share sheet, which answers as `window.answer` says. */
async function friendAt(browser, site) {
  const friend = new Game(await browser.newPage(PHONE), site);
  await friend.page.addInitScript(() => {
    navigator.share = async (data) => {
      if (window.answer) throw new DOMException('', window.answer);
      window.shared = data;
    };
  });
  await friend.open();
  return friend;
}

async function invite(game, title = 'Ludus Latrunculorum') {
  await game.open();
  await game.button('A friend, by link').click();
  await game.page.getByRole('radio', { name: title }).check();
  await game.page.getByLabel('Dark’s name').fill('<b>Titus</b>');
  await game.button('Start').click();
}

async function copied(game, label) {
  await game.button(label).tap();
  await expect(game.dialog.getByRole('status')).toHaveText('Copied.');
  const link = await game.page.evaluate(() => navigator.clipboard.readText());
  await game.page.keyboard.press('Escape');
  return link;
}

async function shared(friend, label) {
  await friend.button(label).tap();
  await expect(friend.button(label)).toBeHidden();
  return (await friend.page.evaluate(() => window.shared)).url;
}

test('a move is one tap to send, and the reply is shown being played', async ({ game, page, browser, site }) => {
  await invite(game);
  await expect(game.button('Hint')).toBeHidden();
  await game.click('c2', 'c5');
  await game.button('Send your move').tap();
  const friend = await friendAt(browser, site);
  await friend.page.goto(await scan(page));
  await page.keyboard.press('Escape');
  const seat = friend.dialog.getByRole('button', { name: 'I am <b>Titus</b>' });
  // The focus has its frame only from the press of a key until the next touch.
  await expect(seat).toBeFocused();
  await expect(seat).toHaveCSS('outline-width', '0px');
  await friend.page.keyboard.press('Shift');
  await expect(seat).toHaveCSS('outline-width', '3px');
  await seat.tap();
  await expect(friend.page.locator('[role=gridcell]:focus')).toHaveCSS('box-shadow', 'none');
  await expect(friend.status).toContainText('Your turn');
  await expect(
    friend.page.getByText('Your friend invites you to play Ludus Latrunculorum. Trap an enemy'),
  ).toBeVisible();
  expect((await friend.centre('a8')).y).toBeGreaterThan((await friend.centre('a1')).y);
  await friend.click('d7', 'd5', 'c5');
  await expect(friend.status).toContainText('It is your friend’s turn.');

  await friend.page.evaluate(() => (window.answer = 'AbortError'));
  await friend.button('Send your move').tap();
  await friend.fromMenu('My games');
  await expect(entries(friend)).toContainText('Your link is not sent yet');
  await friend.button('Continue').click();
  await friend.page.evaluate(() => delete window.answer);
  const reply = await shared(friend, 'Send your move');

  await game.fromMenu('My games');
  await expect(entries(game)).toContainText('<b>Titus</b> to play');
  await page.goto(reply);
  await expect(game.spoken).toContainText('d7');
  await game.moves().toEqual(['c2-c5', 'd7-d5']);
  await game.goHome();
  await page.getByRole('button', { name: 'Your turn, at move 3' }).click();
  await game.click('e2', 'e5');
  await game.fromMenu('Offer a draw');
  await friend.call('openLink', await copied(game, 'Send your offer'));
  await expect(friend.status).toContainText('Your friend offers a draw.');
  await page.goto(reply);
  await expect(page.getByText('That link is old.')).toBeVisible();
  await game.moves().toHaveLength(3);
  await friend.page.close();
});

test('a race travels with its dice, a resignation and a rematch', async ({ game, page, browser, site }) => {
  await invite(game, 'Duodecim Scripta');
  const friend = await friendAt(browser, site);
  const play = async (player) => {
    await expect(async () => {
      const [move] = await player.call('legalMoves');
      if (move) await player.call('play', move);
      await expect(player.page.locator('.main')).toHaveText(/Send|Invite/, { timeout: 1 });
    }).toPass();
    return player.page.locator('.main').textContent();
  };
  for (let round = 0; round < 2; round++) {
    await friend.call('openLink', await copied(game, await play(game)));
    if (round === 0) await friend.dialog.getByRole('button', { name: 'The link was sent to me' }).tap();
    await game.call('openLink', await shared(friend, await play(friend)));
    await expect(game.dialog).toBeHidden();
  }
  await game.fromMenu('Give up');
  await game.dialog.locator('.strong').click();
  await friend.call('openLink', await copied(game, 'Send the result'));
  await expect(friend.status).toContainText('You win');
  await friend.button('Rematch').tap();
  await game.call('openLink', await shared(friend, await play(friend)));
  await game.dialog.getByRole('button', { name: 'The link was sent to me' }).tap();
  await game.fromMenu('My games');
  await expect(entries(game)).toHaveCount(2);
  await expect(page.getByRole('dialog')).toBeHidden();
  await friend.page.close();
});

test('the sender keeps her seat in another browser, and More sends as the main button does', async ({
  game,
  browser,
  site,
}) => {
  await invite(game);
  await game.click('c2', 'c5');
  await game.fromMenu('Send or save');
  await game.dialog.getByRole('button', { name: 'Send your move' }).tap();
  const link = await game.page.getByLabel('Link', { exact: true }).inputValue();
  await game.page.keyboard.press('Escape');
  await expect(game.button('Send again')).toBeVisible();

  const second = await friendAt(browser, site);
  await second.page.goto(link.replace('#g=', '#g%3D'));
  await expect(second.dialog.getByRole('heading')).toHaveText('Are you Light or <b>Titus</b>?');
  await second.dialog.getByRole('button', { name: 'The link was sent to me' }).tap();
  await expect(second.status).toContainText('Your turn');
  await second.fromMenu('Change my seat');
  await second.dialog.getByRole('button', { name: 'I am Light' }).tap();
  await expect(second.button('Send again')).toBeVisible();
  await second.page.close();
});

test('a frame on another site offers no game by link, and says how long it keeps games', async ({ page, site }) => {
  await page.setContent(`<iframe src="${site}" style="width: 380px; height: 800px"></iframe>`);
  const frame = page.frameLocator('iframe');
  await expect(frame.getByRole('button', { name: 'For teachers' })).toBeVisible();
  await expect(frame.getByRole('button', { name: 'A friend, by link' })).toHaveCount(0);
  await frame.getByRole('button', { name: 'My games' }).tap();
  await expect(frame.getByText('Some browsers forget what it saves')).toBeVisible();
});

test('an open dialog follows the game', async ({ game, page, context }) => {
  await game.open({ rules: 'latrunculi', dark: 'human' });
  await game.call('play', 'a2-a4');
  await game.fromMenu('Send or save');
  await game.call('play', 'a7-a6');
  await expect(page.getByLabel('Record')).toHaveValue(/a7-a6/);
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  const other = new Game(await context.newPage(), game.site);
  await other.open({ storage: 'other' });
  await other.call('openLink', link);
  await other.moves().toEqual(['a2-a4', 'a7-a6']);
});

test('a messenger finds a title and a picture', async ({ game, page }) => {
  await game.open();
  const content = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute('content');
  expect(await content('title')).toBe('Tabula Lusoria');
  const picture = readFileSync(`dist/site/${await content('image')}`);
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)].map(String)).toEqual([
    await content('image:width'),
    await content('image:height'),
  ]);
});
