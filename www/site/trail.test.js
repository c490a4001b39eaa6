import { expect, test } from 'vitest';
import { trailTo } from './trail.ts';

const LESSONS = { page: { lessons: 'scripta' } };
const taskOf = (name) => ({ task: { task: [name, undefined] } });
const routeTo = (screen, hasDialog = false) => ({ location: { screen }, hasDialog });
const walk = (...screens) => screens.reduce((trail, screen) => trailTo(routeTo(screen), trail, false), []);
const screensOf = (trail) => trail.map(({ location }) => location?.screen);

test('the next task takes the place of the last', () => {
  expect(screensOf(walk('home', LESSONS, taskOf('a'), taskOf('b')))).toEqual(['home', LESSONS, taskOf('b')]);
});

test('going on to an earlier stop goes back to it, as far scrolled as it was', () => {
  const trail = walk('home', LESSONS, 'game');
  trail[1].scroll = 700;
  expect(trailTo(routeTo(LESSONS), trail, false)).toEqual(trail.slice(0, 2));
});

test('nothing lies before the first screen', () => {
  expect(screensOf(walk('game', 'library', 'home'))).toEqual(['home']);
});

test('Back never leads to an earlier pupil’s tasks', () => {
  const [anna, ben] = ['anna', 'ben'].map((id) => ({ page: { pupilTasks: id } }));
  expect(screensOf(walk('home', anna, { page: 'whoIsThere' }, ben))).toEqual(['home', ben]);
});

test('a dialog is one stop more, while it is open', () => {
  const trail = walk('home', 'game');
  const withDialog = trailTo(routeTo('game', true), trail, false);
  expect(withDialog).toEqual([...trail, { kind: 'dialog' }]);
  expect(trailTo(routeTo('game'), withDialog, false)).toEqual(trail);
});

test('a kiosk has the same two stops wherever its visitor goes', () => {
  const [first, later] = ['home', LESSONS].map((screen) => trailTo(routeTo(screen), walk('home', 'game'), true));
  expect(first).toHaveLength(2);
  expect(later).toEqual(first);
});

test('a game that is played on from the analysis board comes after it, and has its own', () => {
  const [game, replay] = [(id) => ({ screen: 'game', game: id }), (id) => ({ screen: { replay: [id, 0, 0] } })];
  const visit = (...places) => places.reduce((trail, location) => trailTo({ location }, trail, false), []);
  const playedOn = [game('a'), replay('a'), game('b')];
  const locationsAfter = (...more) => visit(...playedOn, ...more).map(({ location }) => location);
  expect(locationsAfter()).toEqual(playedOn);
  expect(locationsAfter(replay('b'))).toEqual([...playedOn, replay('b')]);
  expect(locationsAfter(replay('b'), game('b'))).toEqual(playedOn);
  expect(locationsAfter(game('rematch'))).toEqual([game('a'), replay('a'), game('rematch')]);
});
