// A teacher's link, a pupil's way through it, and the class table.

import { TASKS, begin, insist, linkTo, openDoor, scan } from './support/class.js';
import { BY_HAND, Game, expect, test } from './support/game.js';
import { downloadBy, sample } from './support/library.js';
import { solve } from './support/tasks.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a class goes from the teacher’s code to the table, within the teacher’s limits', async ({
  game: teacher,
  page,
  browser,
  site,
}) => {
  await teacher.open();
  await openDoor(teacher, 'Set tasks');
  await teacher.button('Clear').click();
  await teacher.button('Undo').click();
  await expect(page.locator('.chosen li')).toHaveCount(12);
  await teacher.button('Clear').click();
  await page.getByLabel('A name for').fill('<i>Year 5</i>');
  for (const task of ['latrunculi-1', 'latrunculi-puzzle-1', 'latrunculi-2', 'scripta-game-short-0'])
    await page.getByLabel('Add a task').selectOption(task);
  await teacher.button('Move up: The trap').click();
  for (const box of ['Allow hints', 'Allow undo', 'The same dice']) await page.getByLabel(box).click();
  await page.getByLabel('A new class').fill('5B');
  await teacher.button('Give it').click();

  const tablet = await browser.newPage();
  const pupil = new Game(tablet, site);
  await pupil.open({}, BY_HAND);
  await tablet.goto(await scan(page));
  await begin(pupil, '=1+1, "Livia"');
  await expect(pupil.button('Hint')).toBeHidden();
  await pupil.call('play', 'e1-e2');
  await pupil.button('Try again').click();
  await solve(pupil, 'latrunculi-1');
  await solve(pupil, 'latrunculi-2');
  await pupil.button('Skip').click();
  await tablet.getByLabel('Who plays Dark?').fill('Titus');
  await pupil.button('Start').click();
  const [move] = await pupil.call('legalMoves');
  await pupil.call('play', move);
  await pupil.reload();
  await expect(tablet.getByText('4 of 4')).toBeVisible();
  await expect(pupil.call('undo')).rejects.toThrow('no move to take back');
  await expect(pupil.button('Hint')).toBeHidden();
  await pupil.button('Offer a draw').click();
  await pupil.button('Yes, agreed').click();
  await expect(pupil.button('Rematch')).toBeHidden();
  await expect(tablet.getByText('That game ended too soon to count.')).toBeVisible();
  // The dice may have cost the other side a turn.
  const { moves } = await pupil.state();
  await pupil.button('Skip').click();
  await expect(tablet.getByRole('heading', { name: 'Good work so far' })).toBeVisible();
  await expect(tablet.locator('.pupil-card tbody tr')).toHaveText('2 of 430');

  const card = await scan(tablet);
  for (let times = 0; times < 2; times++) await page.goto('about:blank').then(() => page.goto(card));
  await expect(page.locator('.page h2')).toHaveText('5B · <i>Year 5</i>');
  await expect(page.locator('.results tbody tr')).toHaveText(['=1+1, "Livia"◐●✕✕2 of 430', 'Titus···✕0 of 4']);
  const { buffer } = await downloadBy(teacher.button('Save as CSV'));
  expect(
    String(buffer)
      .split('\r\n')[1]
      .replace(/\d{4}-\d\d-\d\d/g, 'today'),
  ).toBe(
    `"'=1+1, ""Livia""","5B","<i>Year 5</i>","today",2,4,3,0,"today","solved after tries or hints","solved at once","skipped","given up at once against Titus; moves: ${moves.length}"`,
  );

  await insist(pupil, 'New pupil');
  await begin(pupil, 'Marcus');
  await expect(tablet.getByText('1 of 4')).toBeVisible();
  await tablet.goBack();
  await expect(pupil.button('Go on as Marcus')).toBeVisible();
  await expect(tablet.locator('.done')).toHaveCount(0);
  await tablet.getByRole('button', { name: 'A game' }).click();
  await tablet.getByLabel('Who plays Dark?').fill('Titus');
  await pupil.button('Start').click();
  expect((await pupil.call('legalMoves'))[0]).toBe(move);
  await tablet.close();
});

test('a pupil finds the way back after a reload or a stray tap, and can leave the class', async ({ game, page }) => {
  await game.open();
  await page.goto(game.site + linkTo(TASKS));
  await begin(game, 'Livia');
  await solve(game, 'latrunculi-1');
  await game.goHome();
  await game.button('Back to my tasks').click();
  await game.reload();
  await expect(page.locator('.done')).toHaveText('Marching, done');
  await insist(game, 'Leave the class');
  await game.reload();
  await expect(game.button('Two players')).toBeVisible();
  await expect(game.button('Back to my tasks')).toBeHidden();
});

test('a name that was refused in one class is not carried to the next', async ({ game, page }) => {
  await game.open();
  await game.call('openLink', linkTo(TASKS));
  await begin(game, 'Anna');
  await game.call('openLink', linkTo(TASKS));
  await begin(game, 'Anna');
  await expect(page.getByText('This name is in use here')).toBeVisible();
  await game.call('openLink', linkTo(TASKS, { title: 'Year 6' }));
  await expect(page.getByLabel('Your nickname', { exact: true })).toHaveValue('');
  await expect(page.getByText('This name is in use here')).toBeHidden();
});

test('only the tab that replaced the planner’s list says so', async ({ game, page }) => {
  await game.open();
  await openDoor(game, 'Set tasks');
  await game.button('First steps: Scripta').click();
  await expect(page.getByText('Your list was replaced.')).toBeVisible();
  await game.reload();
  await expect(page.getByLabel('A name for')).toHaveValue('First steps: Scripta');
  await expect(page.getByText('Your list was replaced.')).toBeHidden();
});

test('a link that is cut short, or names an unknown task, says so', async ({ game, page }) => {
  await game.open();
  for (const link of [linkTo(TASKS).slice(0, -9), linkTo(['toString']), '#r=e30', '#c=', '#c=garbage']) {
    expect(await game.call('openLink', link)).toBe(false);
    await expect(page.getByRole('alert')).toContainText('Part of this link is missing');
    await game.goHome();
  }
});

test('a class link of an earlier release is worked through, and its card asks for the class', async ({
  game,
  page,
}) => {
  await game.open();
  await game.call('openLink', sample('stored/class-links-by-task.txt').split('\n')[0]);
  await begin(game, 'Zoë');
  for (let task = 0; task < 2; task++) await game.button('Skip').click();
  await game.call('openLink', await page.locator('details input').inputValue());
  await expect(page.getByText('These cards come from an older code')).toBeVisible();
  await page.getByLabel('A new class').fill('5B');
  await game.button('Add the class').click();
  await expect(page.locator('.page h2')).toHaveText('5B · Year 5');
  await expect(page.locator('.results tbody tr')).toHaveText('Zoë✕✕0 of 200');
});

test('the kit is fetched only when it is used', async ({ game, page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await game.open({ lesson: 'latrunculi-1' });
  await expect(page.locator('.exercise')).toBeVisible();
  expect(fetched.join()).not.toContain('classroom');
  await game.call('openLink', linkTo(TASKS));
  await expect(page.getByLabel('Your nickname')).toBeVisible();
  expect(fetched.join()).toContain('classroom');
});

test('a teacher’s game can name an opponent', async ({ game, page }) => {
  await game.open();
  await openDoor(game, 'Set tasks');
  await game.button('Clear').click();
  await page.getByLabel('Add a task').selectOption('latrunculi-game-first-hanno');
  await page.getByLabel('A new class').fill('5B');
  await game.button('Give it').click();
  await game.call('openLink', await scan(page));
  await begin(game, 'Livia');
  await expect(page.locator('.player.far')).toContainText('Hanno');
});
