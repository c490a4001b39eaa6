// Lessons, puzzles and history.

import { expect, test } from './support/game.js';
import { downloadBy, importFile, savedKeys } from './support/library.js';
import { LESSONS, PUZZLES, remark, solve } from './support/tasks.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const kind of ['latrunculi', 'scripta']) {
  test(`the lessons of ${kind} explain a wrong try, take the answer, and end in an easy game`, async ({
    game,
    page,
  }) => {
    await page.addInitScript(() =>
      addEventListener('lusoria-lesson', ({ detail }) => (window.learnt ??= []).push(detail.lesson)),
    );
    await game.open({ lesson: `${kind}-1` });
    const lessons = LESSONS.filter(({ name }) => name.startsWith(kind));
    for (const { name, goals, wrong } of lessons.slice(0, -1)) {
      if (/^(reach|block)/.test(goals)) await expect(page.locator('[data-marks~=star]'), name).toBeVisible();
      const refusal = await game.call('play', wrong).then(() => '', String);
      if (!refusal) {
        await expect(remark(game), name).toContainText(/^Not quite\. \w.+\.$/);
        await page.locator('.wrong .strong').click();
      }
      await solve(game, name);
    }
    await expect(page.locator('.player.far')).toContainText('Discipulus');
    await game.button('Give up').click();
    await game.button('Yes, give up').click();
    await game.button('Next').click();
    expect(await page.evaluate(() => window.learnt)).toEqual(lessons.map(({ name }) => name));
    await game.open();
    await page
      .getByRole('group', { name: new RegExp(kind.slice(0, 6), 'i') })
      .getByRole('button', { name: 'Learn' })
      .click();
    await expect(page.getByText('12 of 12 done')).toBeVisible();
  });
}

test('a lesson is played by taps, with refusals and hints, and is no saved game', async ({ game, page }) => {
  await game.open();
  await page.getByRole('button', { name: 'Learn' }).first().click();
  await game.button('Start the first lesson').click();
  await game.click('e1', 'e5');
  await expect(remark(game)).toHaveText('The piece on e3 is in the way.');
  await game.click('e2');
  await expect(remark(game)).toContainText('No piece of yours has arrived on e5');
  await game.click('c3', 'e3');
  await game.button('Hint').click();
  await expect(page.locator('[data-marks~=ring]')).toHaveAttribute('data-cell', 'b5');
  await game.button('Hint').click();
  await game.cell('f1').hover();
  await expect(remark(game)).toContainText('From b5 to e5.');
  const heard = game.element.evaluate(
    (element) => new Promise((resolve) => element.addEventListener('lusoria-lesson', ({ detail }) => resolve(detail))),
  );
  await game.drag('b5', 'e5');
  expect(await heard).toEqual({ lesson: 'latrunculi-1', tries: 2, hints: 2 });
  await expect(game.spoken).toContainText('Well done!');
  expect(await savedKeys(page)).toEqual([]);
});

test('a backup holds the progress, and takes none away', async ({ game, page }) => {
  await game.open({ lesson: 'scripta-1' });
  await solve(game, 'scripta-1');
  await game.button('My games').click();
  const { buffer } = await downloadBy(game.button('Save a backup'));
  await game.button('Erase everything on this device').click();
  await game.button('Yes, erase everything').click();
  await game.element.evaluate((element) => element.setAttribute('lesson', 'scripta-2'));
  await solve(game, 'scripta-2');
  await importFile(game, buffer);
  await game.goHome();
  await game.button('Learn').click();
  await expect(page.getByText('2 of 12 done')).toBeVisible();
});

test('a lesson that does not exist is named, and one that cannot be loaded can be tried again', async ({
  game,
  page,
}) => {
  await page.route('**/lessons-*', (route) => route.abort(), { times: 1 });
  await game.open();
  await game.button('Learn').click();
  await expect(page.getByText('That could not be loaded')).toBeVisible();
  await game.button('Learn').click();
  await expect(game.button('Start the first lesson')).toBeVisible();
  await game.element.evaluate((element) => element.setAttribute('lesson', 'constructor'));
  await expect(page.getByRole('alert')).toContainText('lesson=“constructor”');
});

test('a puzzle answers each move, and takes an answer other than the one on file', async ({ game, page }) => {
  const { answer } = PUZZLES.find(({ name }) => name === 'latrunculi-puzzle-58');
  const other = answer === 'f5-e5' ? 'd1-d4' : 'f5-e5';
  await game.open();
  await game.button('Puzzles').click();
  await page.getByRole('button', { name: 'All puzzles' }).click();
  await game.button('58').click();
  await expect(page.locator('.demand')).toHaveText('Win a soldier in 3 moves.');
  await expect(page.locator('.own-side')).toHaveText('You play Light.');
  await game.call('play', 'a3-a4');
  await expect(remark(game)).toContainText('Not quite');
  await game.moves().toHaveLength(2);
  await game.button('Try again').click();
  await game.call('play', other);
  for (let move = 0; move < 2; move++) {
    await expect(remark(game)).toContainText('Dark has answered');
    for (let press = 0; press < 2; press++) await game.button('Hint').click();
    await expect(remark(game)).toContainText('From');
    await game.call(
      'play',
      /From (\w+) to (\w+)/
        .exec(await remark(game).textContent())
        .slice(1)
        .join('-'),
    );
  }
  await expect(remark(game)).toContainText('Well done!');
  await game.button('Back').click();
  await expect(page.getByRole('button', { name: /^58\W+done/ })).toBeVisible();
});

test('each history keeps apart what is known, guessed and modern', async ({ game, page }) => {
  await game.open();
  await game.button('History').click();
  await expect(page.locator('.known')).toContainText('unus cum gemino calculus hoste perit“…when one piece');
  await expect(page.locator('.known .diagram')).toHaveAttribute('aria-label', /^Light: .*b4.* Dark: c4/);
  await game.button('Duodecim Scripta').click();
  await expect(page.locator('.history h3')).toHaveText(['What we know', 'What is a guess', 'What is modern']);
  await expect(page.locator('.modern')).toContainText('The shared start on point 1 is modern');
});

test('points and scores can be in Roman numerals', async ({ game, page }) => {
  await game.open({ rules: 'scripta', position: '1:15 29:15 light', dark: 'human' });
  await game.fromMenu('Settings');
  await page.getByRole('radio', { name: 'I, II, III' }).click();
  await expect(game.cell('29')).toHaveAttribute('aria-label', 'point XXIX, 15 dark pieces');
  await game.call('load', 'Rules: latrunculi\nMatch: to=3\nResult: light resign');
  await expect(page.locator('.points')).toHaveText(['Score 0', 'Score I']);
});
