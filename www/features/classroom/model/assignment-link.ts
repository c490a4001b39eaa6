// An assignment for the tablets. It never holds a pupil's name. See docs/reference/formats.md.

import * as v from 'valibot';
import { codeOfTask, taskOfCode } from '../../../ui/tasks.ts';
import { Count, Day, Id, Name } from './fields.ts';
import { damagedLink, pack, unpack } from './packing.ts';
import { MOST_TASKS, type TaskSet, ownTaskIn } from './task-set.ts';

export interface AssignmentLink extends TaskSet {
  /** A link of the first version has none. */
  assignment?: { id: string; day: string; classTitle: string };
}

const MARK = '#c=';

const Seed = v.pipe(v.string(), v.regex(/^\d{0,15}$/));
const SET = [Name, v.string(), Count, Count, Seed, v.string()] as const;

function setOf(values: [string, string, number, number, string, string, ...string[]], own: string[]): TaskSet {
  const [title, codes, hints, undo, seed, language] = values;
  return { title, tasks: codes.split(' ').map(taskOfCode), own, hints: hints > 0, undo: undo > 0, seed, language };
}

const Version1 = v.pipe(
  v.tupleWithRest([...SET], v.string()),
  v.transform((values): AssignmentLink => setOf(values, values.slice(SET.length).map(String))),
);

const Version2 = v.pipe(
  v.tupleWithRest([Id, Day, Name, ...SET], v.string()),
  v.transform(([id, day, classTitle, ...values]): AssignmentLink => {
    const set = setOf(values, values.slice(SET.length).map(String));
    return { ...set, assignment: { id, day, classTitle } };
  }),
);

/** One that was read from the first version is written in that again, since a tablet's work is stored under it. */
export function writeAssignmentLink(link: AssignmentLink): string {
  const { assignment, title, tasks, hints, undo, seed, language, own } = link;
  const head = assignment ? [2, assignment.id, assignment.day, assignment.classTitle] : [1];
  const codes = tasks.map(codeOfTask).join(' ');
  return pack(MARK, [...head, title, codes, Number(hints), Number(undo), seed, language, ...own]);
}

export function readAssignmentLink(address: string, isTask: (name: string) => boolean): AssignmentLink {
  const link = unpack(address, MARK, [Version1, Version2]);
  const isKnown = (name: string): boolean => isTask(name) || ownTaskIn(link, name) !== undefined;
  if (link.tasks.length > MOST_TASKS || !link.tasks.every(isKnown)) throw damagedLink();
  return link;
}

/** Equal for two links to the same work, even if the class was renamed between them. */
export const identityOf = (link: AssignmentLink): string => link.assignment?.id ?? writeAssignmentLink(link);
