// Pupils by tasks. A pair's card counts for both, a game for two counts for both players, and one pupil has one row.

import { type Assignment, type FiledCard, signaturesIn } from './assignments.ts';
import { type Signature, doneOn, marksOf } from './cards.ts';
import { type Pupil, type SchoolClass, nicknameKey, presentPupils } from './classes.ts';
import { NOT_REACHED, forDark, isDoneMark, isGameMark, rankOfMark } from './marks.ts';
import { creditedPupil } from './matching.ts';
import { byLabel, labelled } from './names.ts';
import { isGameForTwo } from './task-set.ts';

export interface Cell {
  mark: string;
  /** Empty unless another pupil played. */
  opponent: string;
}

export interface Row {
  key: string;
  /** The pupil's name, or else the nickname. */
  label: string;
  pupil?: Pupil;
  signatures: Signature[];
  /** Whoever was only someone's opponent has none. */
  cards: FiledCard[];
  /** Empty for a card of the first release. */
  cells: Cell[];
  done: number;
  tries: number;
  hints: number;
  /** When the first card came in. */
  day: string;
}

export interface Grid {
  tasks: string[];
  rows: Row[];
  /** Those on the list who have no card. */
  missing: Pupil[];
}

interface Tally {
  reached: number;
  /** Solved at once, or of a game, played to its end. */
  clean: number;
  isGame: boolean;
}

/** A task that a smaller share of the class has reached says little about it. */
const LEAST_REACHED = 0.5;

const isRival = (signature: Signature): boolean => signature.role === 'rival';

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

type Person = Pick<Row, 'key' | 'label' | 'pupil' | 'signatures'>;

/** With no match to go by, an opponent is taken for the one other person who has that nickname. */
function keyOfUnmatched(signature: Signature, unmatched: Signature[]): string {
  if (!isRival(signature)) return signature.id;
  const nickname = nicknameKey(signature.nickname);
  const namesakes = unmatched.filter(
    (other) => !isRival(other) && other.card !== signature.card && nicknameKey(other.nickname) === nickname,
  );
  return namesakes.length === 1 ? namesakes[0].id : `rival/${nickname}`;
}

function peopleIn(assignment: Assignment, schoolClass: SchoolClass | undefined): Person[] {
  // A person's own work comes first, so that it wins a tie with a game as someone's opponent.
  const signatures = signaturesIn(assignment).sort((a, b) => Number(isRival(a)) - Number(isRival(b)));
  const unmatched = signatures.filter((signature) => !creditedPupil(assignment, signature, schoolClass));
  const people = new Map<string, Person>();
  for (const signature of signatures) {
    const pupil = creditedPupil(assignment, signature, schoolClass);
    const key = pupil?.id ?? keyOfUnmatched(signature, unmatched);
    const person = people.get(key) ?? { key, label: pupil?.label ?? signature.nickname, pupil, signatures: [] };
    person.signatures.push(signature);
    people.set(key, person);
  }
  const listed = [...people.values()].filter((person) => person.pupil);
  const others = [...people.values()].filter((person) => !person.pupil);
  return [...listed, ...labelled(others, (person) => person.label)];
}

/** What one signature did. `labels` has everyone on the same card. */
function cellsOf(signature: Signature, tasks: string[], labels: Map<Signature, string>): Cell[] {
  const others = [...labels.keys()].filter((other) => other.card === signature.card && other !== signature);
  const isLight = signature.role === 'owner';
  return marksOf(signature.card).map((mark, task) => {
    if (isRival(signature) && signature.task !== task) return { mark: NOT_REACHED, opponent: '' };
    if (!isGameForTwo(tasks[task] ?? '')) return { mark, opponent: '' };
    const opponent = others.find((other) => (isLight ? (other.task ?? task) === task : other.role === 'owner'));
    return { mark: isLight ? mark : forDark(mark), opponent: (opponent && labels.get(opponent)) ?? '' };
  });
}

/** Of the work on several tablets, the better mark counts for each task. */
function joined(a: Cell[], b: Cell[]): Cell[] {
  if (a.length < b.length) return b;
  return a.map((cell, task) => (b[task] && rankOfMark(b[task].mark) > rankOfMark(cell.mark) ? b[task] : cell));
}

export function gridOf(assignment: Assignment, schoolClass: SchoolClass | undefined): Grid {
  const people = peopleIn(assignment, schoolClass);
  const labels = new Map(people.flatMap(({ signatures, label }) => signatures.map((each) => [each, label] as const)));

  function rowOf(person: Person): Row {
    const own = person.signatures.filter((signature) => !isRival(signature));
    const cards = assignment.cards.filter((card) => own.some((signature) => signature.card === card));
    const cells = person.signatures.map((signature) => cellsOf(signature, assignment.tasks, labels)).reduce(joined);
    const marked = cells.filter(({ mark }) => isDoneMark(mark)).length;
    return {
      ...person,
      cards,
      cells,
      done: Math.max(marked, ...cards.map(doneOn)),
      tries: sum(cards.map((card) => card.tries)),
      hints: sum(cards.map((card) => card.hints)),
      day: cards.map((card) => card.day).sort()[0] ?? '',
    };
  }

  const rows = people.map(rowOf).sort(byLabel);
  const hasCard = (pupil: Pupil): boolean => rows.some((row) => row.key === pupil.id && row.cards.length > 0);
  const expected = schoolClass ? presentPupils(schoolClass) : [];
  return { tasks: assignment.tasks, rows, missing: expected.filter((pupil) => !hasCard(pupil)).sort(byLabel) };
}

/** One for each task. */
export function talliesOf({ tasks, rows }: Grid): Tally[] {
  return tasks.map((_, task) => {
    const marks = rows.flatMap(({ cells }) => cells[task]?.mark ?? []).filter((mark) => mark !== NOT_REACHED);
    const clean = marks.filter((mark) => mark !== 'h' && isDoneMark(mark));
    return { reached: marks.length, clean: clean.length, isGame: marks.some(isGameMark) };
  });
}

/** The index of the exercise that the smallest share solved at once, unless all did. */
export function hardestTask(grid: Grid): number | undefined {
  const pupils = grid.rows.filter(({ cards, cells }) => cards.length && cells.length).length;
  const tallies = talliesOf(grid);
  const isComparable = (task: number): boolean => {
    const { reached, clean, isGame } = tallies[task];
    const isExercise = !isGame && !/^page-|-game-/.test(grid.tasks[task]);
    return isExercise && reached >= LEAST_REACHED * pupils && clean < reached;
  };
  const share = (task: number): number => tallies[task].clean / tallies[task].reached;
  const comparable = [...tallies.keys()].filter(isComparable);
  return comparable.sort((a, b) => share(a) - share(b)).at(0);
}
