// What a teacher puts together, and then gives to a class.

import * as v from 'valibot';

export const MOST_TASKS = 40;
export const MOST_OWN = 5;

export const TaskSet = v.object({
  title: v.string(),
  /** Their names. One that is not known, on a card of the first release, is empty. */
  tasks: v.array(v.string()),
  /** The teacher's own tasks, written out. They are named `own-1` and so on. */
  own: v.array(v.string()),
  hints: v.boolean(),
  undo: v.boolean(),
  /** Empty if each pupil has other dice. */
  seed: v.string(),
  /** Empty for that of each tablet. */
  language: v.string(),
});
export type TaskSet = v.InferOutput<typeof TaskSet>;

export const EMPTY_SET: TaskSet = { title: '', tasks: [], own: [], hints: true, undo: true, seed: '', language: '' };

export const ownName = (index: number): string => `own-${index + 1}`;

/** The written form of one of the teacher's own tasks. */
export function ownTaskIn({ own }: Pick<TaskSet, 'own'>, name: string): string | undefined {
  return own.find((_, index) => ownName(index) === name);
}

export const isPage = (name: string): boolean => name.startsWith('page-');

export const isGameForTwo = (name: string): boolean => /-game-.*-0$/.test(name);

/** Drops the teacher's own tasks that are no longer listed, and numbers the others afresh. */
export function withoutUnusedOwn(set: TaskSet): TaskSet {
  const used = set.own.map((_, index) => ownName(index)).filter((name) => set.tasks.includes(name));
  const tasks = set.tasks.map((name) => (used.includes(name) ? ownName(used.indexOf(name)) : name));
  const own = set.own.filter((_, index) => used.includes(ownName(index)));
  return { ...set, tasks, own };
}

export function haveSameTasks(a: Pick<TaskSet, 'tasks'>, b: Pick<TaskSet, 'tasks'>): boolean {
  return a.tasks.length === b.tasks.length && a.tasks.every((name, index) => name === b.tasks[index]);
}

export function isSameSet(a: TaskSet, b: TaskSet): boolean {
  const text = (set: TaskSet): string => JSON.stringify(v.parse(TaskSet, set));
  return text(a) === text(b);
}
