// Every rated puzzle. Those of puzzles.txt are among the tasks. The others come in batches, which
// xtask/js/site/puzzles.js makes.

import type { GameKind } from 'built:page';
import { type App, lookUp } from '../../ui/app.ts';
import type { Task, Tasks } from '../../ui/tasks.ts';

/** Enough to choose a puzzle without loading it. */
export interface PuzzleEntry {
  name: string;
  game: GameKind;
  /** Its ruleset. */
  course: string;
  /** Among those of its ruleset. */
  number: number;
  grade: number;
  /** On the scale of the ratings, whose middle is 1500. */
  difficulty: number;
  /** The most striking first. */
  themes: string[];
}

export interface Collection {
  /** Those of each ruleset are in the order of their numbers. */
  readonly puzzles: PuzzleEntry[];
  /** Any task, or nothing for an unknown name. It rejects if a batch cannot be loaded, and may be asked again. */
  readonly taskNamed: (name: string) => Promise<Task | undefined>;
}

interface BatchedEntry extends PuzzleEntry {
  batch: number;
}

/** A line for each puzzle, and an empty one between batches. */
function readIndex(index: string, tasks: Tasks): BatchedEntry[] {
  const read = (line: string, batch: number): BatchedEntry => {
    const [name, grade, difficulty, ...themes] = line.split(' ');
    const { game, course } = tasks[name.replace(/\d+$/, '1')];
    const number = Number(name.split('-').at(-1));
    return { name, game, course, number, grade: Number(grade), difficulty: Number(difficulty), themes, batch };
  };
  const linesOf = (text: string): string[] => text.split('\n').filter(Boolean);
  return index.split('\n\n').flatMap((text, batch) => linesOf(text).map((line) => read(line, batch)));
}

export function collectionOf({ host }: App, tasks: Tasks, index: string): Collection {
  const batched = readIndex(index, tasks);
  batched.sort((one, other) => one.number - other.number);
  const listed = Object.values(tasks).filter(({ kind }) => kind === 'puzzle');

  async function taskNamed(name: string): Promise<Task | undefined> {
    const entry = batched.find((each) => each.name === name);
    if (!entry) return tasks[name];
    const lines = (await host.readText(`puzzles-${entry.batch}.txt`)).split('\n');
    const line = lines.find((each) => each.startsWith(`${name}|`));
    if (!line) throw new Error(`${name} is not in its batch`);
    return { ...lookUp('tasks', line)[0], difficulty: entry.difficulty, themes: entry.themes };
  }

  return { puzzles: [...listed, ...batched], taskNamed };
}
