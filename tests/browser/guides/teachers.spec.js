// Follows docs/guides/teachers.md, and takes its pictures.

import { readAssignmentLink } from '../../../www/features/classroom/model/assignment-link.ts';
import {
  addClass,
  begin,
  cardOf,
  cellsIn,
  giveTo,
  insist,
  linkOn,
  openClass,
  openDoor,
  paste,
  plan,
} from '../support/class.js';
import { Game, expect, test } from '../support/game.js';
import { downloadBy } from '../support/library.js';
import { PHONE, TABLET, picture } from '../support/pictures.js';
import { solve } from '../support/tasks.js';

const SITE = 'https://museum.example/games/';
const MONDAY = new Date('2027-01-11T10:00:00');
const NEXT_MONDAY = new Date('2027-01-18T10:00:00');
const TASKS = ['latrunculi-2', 'latrunculi-7', 'latrunculi-puzzle-1'];
const PUPILS = [
  'Anna Roth',
  'Anna Silva',
  'Ben Okafor',
  'Cleo Marsh',
  'Emil Novak',
  'Gita Rao',
  'Hugo Lind',
  'Ines Varga',
];

/** Tall enough for a whole page. */
const UPRIGHT = { width: 768, height: 1200 };
const PROJECTOR = { width: 960, height: 560 };

test.use({ ...TABLET, viewport: UPRIGHT, contextOptions: { reducedMotion: 'reduce' } });

/** A QR code holds the site's address, the day and random ids, so all three are fixed. */
async function openSite(page) {
  await page.route(`${SITE}**`, (route) => {
    const name = new URL(route.request().url()).pathname.replace('/games/', '');
    return route.fulfill({ path: `dist/site/${name || 'index.html'}` });
  });
  await page.clock.setFixedTime(MONDAY);
  await page.addInitScript(() => {
    let state = 1;
    crypto.getRandomValues = (array) => {
      for (const index of array.keys()) array[index] = state = (state * 48271) % 2147483647;
      return array;
    };
  });
  const game = new Game(page, SITE);
  await game.open();
  return game;
}

/** `marks` has each nickname's marks. */
function cardsFor(link, marks) {
  const { assignment, title, tasks } = readAssignmentLink(link, () => true);
  const cards = marks.map(([nickname, own], index) => {
    const tries = own.replaceAll(/[sn]/g, '').length + own.replaceAll(/[^h]/g, '').length;
    return cardOf(nickname, 1, { id: `card${index}`, assignment, title, tasks, marks: own, tries });
  });
  return cards.join(' ');
}

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a tablet is made ready for no signal', async ({ game, page }) => {
    await game.open();
    await game.button('Play offline').click();
    await expect(page.locator('.callout')).toContainText('This browser has the whole game now.');
    await picture(page.locator('.callout'), 'teachers-offline');
  });
});

test('a first lesson needs no list of names', async ({ page }) => {
  const game = await openSite(page);
  await game.button('For teachers').click();
  await picture(page.locator('.prose'), 'teachers-start');
  await page.getByRole('button', { name: 'Set tasks for a class' }).click();
  await expect(page.locator('.chosen li')).toHaveCount(12);
  await page.setViewportSize(PROJECTOR);
  await page.getByLabel('A new class, like 7a').fill('5B');
  await game.button('Give it').click();
  await page.locator('.qr').waitFor();
  await picture(game.element, 'teachers-code');
  await page.locator('.qr').click();
  expect((await page.locator('.qr').boundingBox()).height).toBe(PROJECTOR.height);
  await page.locator('.qr').click();

  await game.button('Try it as a pupil').click();
  await begin(game, 'Ben');
  await solve(game, 'latrunculi-1');
  await expect(page.getByText('2 of 12')).toBeVisible();
  await picture(game.element, 'teachers-pupil');
  await game.button('Back').click();
  await game.button('Finish, and show my card').click();
  await picture(page.locator('.pupil-card'), 'teachers-card');
  const card = await linkOn(page);
  await insist(game, 'Leave the class');
  await expect(page.getByRole('heading', { name: '5B · ' })).toBeVisible();
  await expect(game.button('Collect the cards')).toBeVisible();

  await page.setViewportSize(UPRIGHT);
  await openClass(game, '5B');
  await page.locator('.assignments button').click();
  await paste(game, card);
  await game.button('Add the names').click();
  const register = PUPILS.slice(0, 4).map((name, index) => [index + 1, ...name.split(' ').reverse()].join('\t'));
  await page.getByLabel('The pupils’ names').fill(['No.\tSurname\tFirst name', ...register].join('\n'));
  await picture(page.locator('.name-list'), 'teachers-names');
  await game.button('Add 4 names').click();
  await expect(page.locator('.assignments')).toContainText('1 of 4 handed in');
});

test('the Latin lesson plan has a worksheet', async ({ page }) => {
  const game = await openSite(page);
  await openDoor(game, 'Latin: words on a board');
  await page.locator('.steps').waitFor();
  await page.setViewportSize(PROJECTOR);
  await picture(game.element, 'teachers-plan');
  await page.setViewportSize(UPRIGHT);
  await game.button('Worksheet').click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.paper .questions li')).toHaveCount(4);
  await picture(page.locator('.paper'), 'teachers-worksheet');
});

test('two classes go through two weeks, a tournament and the end of the year', async ({ page }) => {
  const game = await openSite(page);
  await addClass(game, '5B', PUPILS.join('\n'));
  await plan(game, 'Traps', TASKS);
  await picture(page.locator('.prose'), 'teachers-tasks');
  const link = await giveTo(game, '5B');
  await game.button('Collect the cards').click();
  const marks = { Anna: 'aah', Ben: 'aaa', Cleo: 'aht', Emil: 'ahs', Gita: 'aaa', Hugo: 'htn' };
  await paste(game, cardsFor(link, [['Anna', 'hha'], ...Object.entries(marks)]));
  await expect(page.locator('.who-is.open')).toHaveCount(2);
  await page.setViewportSize(PHONE.viewport);
  await picture(page.locator('.questions'), 'teachers-who');
  await page.setViewportSize(UPRIGHT);
  await page.getByLabel('Who is “Anna”?').first().selectOption('Anna Roth');
  await page.getByLabel('Who is “Anna”?').last().selectOption('Anna Silva');
  await expect(page.locator('.missing')).toHaveText('Still missing (1): Ines Varga');
  expect((await cellsIn(page.locator('.results')))[1].slice(0, 4)).toEqual(['Anna Silva', '●', '●', '◐']);
  await expect(page.getByText('The hardest task was')).toBeVisible();
  const style = '.page > :not(.callout, :has(.results)) { display: none !important; }';
  await picture(page.locator('.page'), 'teachers-results', { style });

  await game.button('Use these tasks again').click();
  await page.getByLabel('A new class, like 7a').fill('6A');
  await game.button('Give it').click();
  await expect(page.getByLabel('Link', { exact: true })).not.toHaveValue(link);

  await page.clock.setFixedTime(NEXT_MONDAY);
  await openDoor(game, 'Latin: words on a board');
  await game.button('Give it to a class').click();
  await page.getByLabel('A new class, like 7a').fill('5b');
  const { y, height } = await game.button('Give it').boundingBox();
  await page.setViewportSize({ ...UPRIGHT, height: Math.ceil(y + height) });
  await page.keyboard.press('Enter');
  await expect(page.getByText(/You already have a class called .*5B/)).toBeInViewport({ ratio: 0.9 });
  await page.setViewportSize(UPRIGHT);
  await giveTo(game, '5B');
  await game.button('‹ 5B').click();
  await expect(page.locator('.assignments small')).toHaveText([/0 of 8 handed in/, /7 of 8 handed in/]);
  await picture(page.locator('.prose'), 'teachers-class');

  await page.setViewportSize({ ...PROJECTOR, height: 720 });
  await openDoor(game, /^Tournament/);
  await page.getByRole('combobox', { name: 'Class' }).selectOption('5B');
  await game.button('Begin the tournament').click();
  await game.button('Pair round 1').click();
  await page.locator('.light-result').first().click();
  await picture(page.locator('.round'), 'teachers-round');

  await openDoor(game, 'Classes and results');
  await game.button('End of the school year').click();
  await downloadBy(game.button('Save them to a file'));
  await picture(page.locator('.prose'), 'teachers-year');
  await insist(game, 'Remove them from this browser');
  await expect(page.getByRole('checkbox')).toHaveCount(0);
});
