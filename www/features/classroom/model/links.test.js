import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { identityOf, readAssignmentLink, writeAssignmentLink } from './assignment-link.ts';
import { readCardLink, writeCardLink } from './card-link.ts';
import { isWholeClassLink } from './links.ts';
import { pack } from './packing.ts';
import { cardOf, newProgress } from './progress.ts';
import { briefName, readOutcomeLink, readRoundLink, writeRoundLink } from './tournament/links.ts';

const sample = (name) => readFileSync(`tests/data/stored/${name}.txt`, 'utf8').trim().split('\n');
const anyTask = () => true;

test('links of the first release go on opening', () => {
  const [tasks, card] = sample('class-links');
  const link = readAssignmentLink(`<${tasks}>.`, anyTask);
  expect(link).toEqual({
    title: 'Year 5',
    tasks: ['latrunculi-1', 'scripta-game-quick-0'],
    own: [],
    hints: true,
    undo: false,
    seed: '7',
    language: 'la',
  });
  expect(tasks.endsWith(identityOf(link))).toBe(true);
  expect(readCardLink(card)).toMatchObject({
    id: '12',
    nickname: 'Zoë',
    title: 'Year 5',
    marks: 1,
    tries: 3,
    hints: 0,
  });
  expect(readCardLink(card).tasks).toHaveLength(2);
});

test('links of the second release go on opening', () => {
  const [tasks, card, round, outcome] = sample('class-links-by-task');
  expect(readAssignmentLink(tasks, (name) => name === 'page-lab')).toMatchObject({
    tasks: ['page-lab', 'own-1'],
    own: [expect.stringMatching(/d1-d3\|Who is lost\?$/)],
  });
  expect(readCardLink(card)).toMatchObject({
    tasks: ['latrunculi-1', 'latrunculi-2', 'own-1', 'scripta-game-quick-0'],
    marks: 'ahsw57',
    partner: '',
    rivals: ['Titus'],
  });
  expect(readRoundLink(round, anyTask)).toEqual({
    id: '31',
    number: 2,
    task: 'latrunculi-game-fight-0',
    language: 'de',
    tables: [['Zoë', 'Titus']],
  });
  expect(readOutcomeLink(outcome)).toEqual({ round: '31', table: 0, verdict: 'dark' });
});

test('an assignment’s link and its card name the assignment, and are written as they were', () => {
  const [tasks, card] = sample('class-links-v2');
  const link = readAssignmentLink(tasks, anyTask);
  expect(link).toMatchObject({ title: 'Week 1', assignment: { id: 'k3x9p2qa', day: '2027-01-04', classTitle: '7a' } });
  expect(readCardLink(card)).toMatchObject({ nickname: 'Zoë', marks: 'aw57', assignment: { id: 'k3x9p2qa' } });
  expect(tasks.endsWith(writeAssignmentLink(link)) && card.endsWith(writeCardLink(readCardLink(card)))).toBe(true);
});

test('a card of work that the last release began is newer than that release’s card of it', () => {
  const link = readAssignmentLink(sample('class-links')[0], anyTask);
  const progress = { ...newProgress('12', '', 'Zoë', ''), done: [0], tries: 3, revision: 1 };
  const card = readCardLink(writeCardLink(cardOf(progress, link)));
  expect(card).toMatchObject({ id: '12', marks: 1, assignment: undefined });
  expect(card.revision).toBeGreaterThan(readCardLink(sample('class-links')[1]).revision);
});

test('a round’s link has surnames only where they are needed, and keeps namesakes apart', () => {
  const long = 'Maximiliane Wolfeschlegelstein';
  const players = ['Ada Byron', 'Sam Ash', 'Sam Abel', 'Zoë', long, `${long} (2)`];
  expect(players.map((name) => briefName(name, players))).toEqual([
    'Ada B.',
    'Sam Ash',
    'Sam Abel',
    'Zoë',
    'Maximiliane Wolfeschlege…',
    'Maximiliane Wolfeschlege… (2)',
  ]);
});

test('a tablet that keeps a round’s link cuts no name further', () => {
  const round = { id: '1', number: 1, task: 'scripta-game-quick-0', language: '', tables: [['Anna Roth', 'Ben O.']] };
  expect(readRoundLink(writeRoundLink(round), anyTask)).toEqual(round);
});

test('a newer link says so, and one with a wrong value is read or refused, but never an error', () => {
  expect(() => readCardLink(pack('#r=', [3, 'x']))).toThrow('bad-link-newer');
  const links = ['class-links', 'class-links-by-task', 'class-links-v2'].flatMap(sample);
  const property = fc.property(
    fc.constantFrom(...links),
    fc.nat(12),
    fc.jsonValue({ maxDepth: 1 }),
    (link, at, value) => {
      const [, mark, letters] = /(#\w=)(.*)/.exec(link);
      const values = JSON.parse(Buffer.from(letters, 'base64url'));
      values[at] = value;
      expect(isWholeClassLink(link, ['latrunculi-1'])).toBe(true);
      expect(isWholeClassLink(pack(mark, values), ['latrunculi-1'])).toBeTypeOf('boolean');
    },
  );
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
