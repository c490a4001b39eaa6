import { expect, test } from 'vitest';
import { documentsOfClass, hasDamage, removeDocuments, weeksWithoutBackup } from './archive.ts';
import { assignmentsOf, readAssignment, readAssignments, removeCards } from './assignments.ts';
import { addPupils, changePupil, checkNewTitle, readClass, readClasses, renameClass } from './classes.ts';
import { undoRemoval } from './documents.ts';
import { fileOldCards, moveCards, setClassOf } from './filing.ts';
import { TestSchool, oldCard } from './test-support.js';

function twoClasses() {
  const school = new TestSchool();
  const classes = [school.addClass('7a', ['Anna', 'Max']), school.addClass('7b', ['Anna', 'Lev'])];
  return { school, classes, weeks: classes.map((id) => school.give(id)) };
}

const cardIds = (school, id) => readAssignment(school, id).cards.map((card) => card.id);

test('one set that is given to two classes keeps each Anna in her own', () => {
  const { school, weeks } = twoClasses();
  school.scan(school.card(weeks[1], 'Anna', 'hhh'), school.card(weeks[0], 'Anna', 'ass'));
  expect(weeks.map((id) => school.rows(id))).toEqual([['Anna ass'], ['Anna hhh']]);
  expect(weeks.map((id) => school.grid(id).missing.map(({ name }) => name))).toEqual([['Max'], ['Lev']]);
});

test('a set is one assignment for a class and a day, and another in the next week', () => {
  const { school, classes, weeks } = twoClasses();
  expect(school.give(classes[0])).toBe(weeks[0]);
  school.wait(7);
  expect(school.give(classes[0])).not.toBe(weeks[0]);
  expect(assignmentsOf(school, classes[0]).map(({ day }) => day)).toEqual(['2027-01-11', '2027-01-04']);
});

test('two sets with one title keep their own questions and results', () => {
  const { school, classes } = twoClasses();
  const give = (own) => school.give(classes[0], { title: 'Puzzle of the week', tasks: ['own-1'], own: [own] });
  const [first, second] = [give('one|Who is lost?'), give('two|Who is safe?')];
  school.scan(school.card(second, 'Max', 't'), school.card(first, 'Max', 'a'));
  expect([first, second].map((id) => [readAssignment(school, id).own, school.rows(id)])).toEqual([
    [['one|Who is lost?'], ['Max a']],
    [['two|Who is safe?'], ['Max t']],
  ]);
});

test('a rescan keeps the first date, and only a newer card replaces the marks', () => {
  const { school, weeks } = twoClasses();
  const [early, late] = ['ann', 'aah'].map((marks) => school.card(weeks[0], 'Max', marks, { id: '7' }));
  school.scan(early);
  school.wait(3);
  const outcomes = [early, late, early].map((link) => school.scan(link).taken[0].outcome);
  expect(outcomes).toEqual(['filed', 'filed', 'older']);
  expect([school.rows(weeks[0]), school.grid(weeks[0]).rows[0].day]).toEqual([['Max aah'], '2027-01-04']);
});

test('with no room, a rescan says so and leaves the saved card', () => {
  const { school, weeks } = twoClasses();
  school.scan(school.card(weeks[0], 'Max', 'ann', { id: '7' }));
  school.store.isFull = true;
  expect(school.scan(school.card(weeks[0], 'Max', 'aaa', { id: '7' })).taken[0].outcome).toBe('unstored');
  expect(school.rows(weeks[0])).toEqual(['Max ann']);
});

test('a new title touches no name, no card and no pupil from another tab', () => {
  const school = new TestSchool();
  const id = school.addClass('7a', ['King, Ada']);
  const week = school.give(id);
  school.scan(school.card(week, 'Ada'));
  addPupils(school, id, ['Bob']);
  renameClass(school, id, '8a');
  const { title, pupils } = readClass(school, id);
  expect([title, pupils.map(({ name }) => name), school.rows(week)]).toEqual([
    '8a',
    ['King, Ada', 'Bob'],
    ['King, Ada aan'],
  ]);
});

test('a result stays with its pupil when they are renamed, get a namesake or leave', () => {
  const { school, classes, weeks } = twoClasses();
  school.scan(school.card(weeks[0], 'Anna'));
  const [anna] = readClass(school, classes[0]).pupils;
  addPupils(school, classes[0], ['Anna']);
  changePupil(school, classes[0], anna.id, { name: 'Hanna Roth' });
  changePupil(school, classes[0], anna.id, { hasLeft: true });
  expect(school.rows(weeks[0])).toEqual(['Hanna Roth aan']);
  expect(school.grid(weeks[0]).missing.map(({ name }) => name)).toEqual(['Anna', 'Max']);
});

test('classes with one title are told apart, and a class has 64 pupils at most', () => {
  const school = new TestSchool();
  const first = school.addClass('7a', Array(64).fill('Sam'));
  school.wait(365);
  school.addClass('7a', []);
  expect(readClasses(school).map(({ label }) => label)).toEqual(['7a', '7a (2)']);
  expect(() => addPupils(school, first, ['One more'])).toThrow('classes-too-many');
});

test('a new class needs a title that no other has, whatever its capitals', () => {
  const school = new TestSchool();
  school.addClass('7a', []);
  expect(() => checkNewTitle(school, ' ')).toThrow('classes-needs-name');
  expect(() => checkNewTitle(school, ' 7A ')).toThrow('classes-name-taken');
  expect(() => checkNewTitle(school, '7ab')).not.toThrow();
});

test('a removed class leaves nothing behind, and an undo brings all of it back', () => {
  const { school, classes, weeks } = twoClasses();
  school.scan(school.card(weeks[0], 'Max'), school.card(weeks[1], 'Lev'));
  const before = structuredClone(school.store.documents);
  const removal = removeDocuments(school, documentsOfClass(school, classes[0]));
  expect(JSON.stringify(school.store.documents)).not.toContain('Max');
  expect(school.rows(weeks[1])).toEqual(['Lev aan']);
  undoRemoval(school, removal);
  expect(school.store.documents).toEqual(before);
});

test('a removed card comes back with its match', () => {
  const { school, weeks } = twoClasses();
  school.scan(school.card(weeks[0], 'Darth'));
  school.answer(weeks[0], 'Darth? aan', 'Max');
  const removal = removeCards(school, weeks[0], cardIds(school, weeks[0]));
  expect(school.rows(weeks[0])).toEqual([]);
  undoRemoval(school, removal);
  expect(school.rows(weeks[0])).toEqual(['Max aan']);
});

test('in another browser, two classes’ cards stay apart until each is given a class', () => {
  const { school, weeks } = twoClasses();
  const phone = new TestSchool(2);
  const id = phone.addClass('7b', ['Anna']);
  phone.scan(school.card(weeks[0], 'Anna', 'ass'), school.card(weeks[1], 'Anna', 'hhh'));
  setClassOf(phone, weeks[1], id);
  expect(weeks.map((week) => phone.rows(week))).toEqual([['Anna? ass'], ['Anna hhh']]);
});

test('a card from the wrong code can be moved, and its rescan follows it there and back', () => {
  const { school, weeks } = twoClasses();
  const scan = (marks) => school.scan(school.card(weeks[0], 'Anna', marks, { id: '7' }));
  scan('ann');
  moveCards(school, weeks[0], weeks[1], ['7']);
  scan('aan');
  expect(weeks.map((id) => school.rows(id))).toEqual([[], ['Anna aan']]);
  moveCards(school, weeks[1], weeks[0], ['7']);
  scan('aaa');
  expect(weeks.map((id) => school.rows(id))).toEqual([['Anna aaa'], []]);
});

test('old cards wait for their class, one by one, and a rescan finds them', () => {
  const { school, classes } = twoClasses();
  const [{ assignmentId: inbox }] = school.scan(oldCard('1', 'Anna', 'ass'), oldCard('2', 'Anna', 'hhn')).taken;
  expect(readAssignment(school, inbox).classId).toBe('');
  const lots = ['1', '2'].map((id, index) => fileOldCards(school, readAssignment(school, inbox), classes[index], [id]));
  expect(readAssignment(school, inbox)).toBeUndefined();
  school.wait(1);
  const { taken } = school.scan(oldCard('2', 'Anna', 'hhh'), oldCard('3', 'Lev'));
  expect(readAssignment(school, taken[1].assignmentId).classId).toBe('');
  fileOldCards(school, readAssignment(school, taken[1].assignmentId), classes[1], ['3']);
  expect(lots.map((id) => school.rows(id))).toEqual([['Anna ass'], ['Anna hhh', 'Lev aan']]);
});

test('a paste names each link that is not taken, and one of 201 takes none', () => {
  const { school, weeks } = twoClasses();
  const cut = school.card(weeks[0], 'Max').slice(0, 50);
  const { taken, rejected } = school.scan(school.card(weeks[0], 'Anna'), cut, '#r=e30', '#c=abc');
  expect(taken.map(({ names }) => names)).toEqual([['Anna']]);
  expect(rejected).toEqual([
    { number: 2, nickname: 'Max', reason: { id: 'class-bad-link' } },
    { number: 3, reason: { id: 'class-bad-link' } },
    { number: 4, reason: { id: 'results-not-card' } },
  ]);
  expect(school.scan(...Array(201).fill(school.card(weeks[1], 'Lev')))).toEqual({
    taken: [],
    rejected: [{ reason: { id: 'results-too-many', values: { count: 201, most: 200 } } }],
  });
});

test('each damaged entry spoils only itself, and is never written over', () => {
  const { school, weeks } = twoClasses();
  const link = school.card(weeks[0], 'Max', 'aan', { id: '7' });
  school.scan(link, school.card(weeks[0], 'Anna'));
  const sound = structuredClone(school.store.documents);
  expect(hasDamage(school)).toBe(false);
  for (const [name, key] of Object.entries(sound).flatMap(([each, all]) => Object.keys(all).map((id) => [each, id]))) {
    for (const damage of [null, 'text', [5, ['Ada', null]]]) {
      school.store.documents = structuredClone(sound);
      school.store.documents[name][key] = damage;
      expect(hasDamage(school), key).toBe(true);
      expect(readAssignments(school).length).toBeGreaterThanOrEqual(1);
      school.scan(link);
      expect(school.grid(weeks[0]).rows.map(({ label }) => label)).toContain('Max');
      expect(school.store.documents[name][key]).toEqual(damage);
    }
  }
});

test('the reminder comes after three weeks without a backup', () => {
  const school = new TestSchool();
  const since = school.time;
  school.wait(20);
  expect([weeksWithoutBackup(school, since), weeksWithoutBackup(school, undefined)]).toEqual([undefined, undefined]);
  school.wait(1);
  expect(weeksWithoutBackup(school, since)).toBe(3);
});
