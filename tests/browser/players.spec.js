// Several players on one device. tests/core/app/players.rs has the cases.

import { Game, expect, test } from './support/game.js';
import { downloadBy, importFile } from './support/library.js';

test.use({ viewport: { width: 390, height: 844 } });

async function addPlayer(game, nickname, picture) {
  await game.page.locator('.chosen-player').click();
  await game.button('New player').click();
  await game.page.getByLabel('Nickname').fill(nickname);
  await game.page.getByRole('radio', { name: picture }).check();
  await game.button('That’s me').click();
  await expect(game.page.getByRole('heading', { level: 2 })).toContainText(nickname);
}

test('two children keep their own games, and the score between them', async ({
  game,
  page,
  context,
  browser,
  site,
}) => {
  await game.open();
  await addPlayer(game, '<b>Anna', 'Owl');
  await game.call('newGame', { rules: 'latrunculi' });
  await game.call('play', 'a2-a3');
  await game.goHome();
  await expect(page.locator('.resume')).toHaveCount(1);
  await addPlayer(game, 'Ben', 'Lion');
  await expect(page.locator('.resume')).toHaveCount(0);

  const second = new Game(await context.newPage(), site);
  await second.open();
  await second.button('My games').click();
  await expect(second.page.getByRole('heading', { level: 2 })).toHaveText('Who is playing?');
  await second.button('<b>Anna').click();
  await expect(second.page.locator('.resume')).toHaveCount(1);
  await second.page.close();

  await game.reload();
  await game.button('Two players', page.locator('.card').first()).click();
  await game.button('Start').click();
  await expect(page.locator('.player.near')).toContainText('Ben');
  for (const move of ['a2-a3', 'a7-a6']) await game.call('play', move);
  await game.fromMenu('Give up');
  await game.dialog.locator('.strong').first().click();
  await expect(page.locator('.rivalry')).toHaveAccessibleName('Games won. Ben: 0, <b>Anna: 1');
  await page.getByRole('button', { name: /head start for .?Ben/ }).click();
  await expect(game.status).toContainText('head start');

  await game.fromMenu('My games');
  const backup = await downloadBy(game.button('Save a backup'));
  const other = new Game(await browser.newPage(), site);
  await other.open();
  await importFile(other, backup.buffer);
  const news = 'The backup is restored. 2 players were added. 2 games were added.';
  await expect(other.page.locator('.backup-news')).toHaveText(news);
  await expect(other.spoken).toContainText(news);
  await expect(other.page.getByRole('heading', { name: 'Who is playing?' })).toBeFocused();
  await other.page.close();
});
