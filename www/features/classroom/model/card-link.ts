// A pupil's card, as its QR code holds it. See docs/reference/formats.md.

import * as v from 'valibot';
import { codeOfTask, taskOfCode } from '../../../ui/tasks.ts';
import { type ScannedCard, doneOn, marksOf, progressOf } from './cards.ts';
import { Count, Day, Id, Marks, Name } from './fields.ts';
import { asId } from './ids.ts';
import { tidyName } from './names.ts';
import { contentsOf, damagedLink, pack, unpack } from './packing.ts';
import { MOST_TASKS } from './task-set.ts';

const MARK = '#r=';

const stemOf = (code: string): string => code.replace(/\d+$/, '');

/** To keep the QR code coarse, a bare number stands for the code before it with that number. */
function writeTasks(names: string[]): string {
  const codes = names.map(codeOfTask);
  const shortened = codes.map((code, index) => {
    const number = code.slice(stemOf(code).length);
    const repeatsStem = index > 0 && stemOf(code) === stemOf(codes[index - 1]);
    return repeatsStem && number ? number : code;
  });
  return shortened.join(' ');
}

function readTasks(text: string): string[] {
  let stem = '';
  return text.split(' ').map((code) => {
    const number = code.slice(stemOf(code).length);
    stem = stemOf(code) || stem;
    return taskOfCode(stem + number);
  });
}

export const TaskCount = v.pipe(Count, v.maxValue(MOST_TASKS));

/** For a card that tells only how many tasks there were. */
export const unnamedTasks = (count: number): string[] => Array<string>(count).fill('');

const Version1 = v.pipe(
  v.tupleWithRest([Name, Name, Name, TaskCount, Count, Count, Count], v.string()),
  v.transform(([id, nickname, title, count, done, tries, hints, ...detail]): ScannedCard => {
    const [codes, written = '', ...others] = detail;
    const [partner = '', ...rivals] = others.map(tidyName);
    const hasDetail = detail.length > 0;
    const tasks = hasDetail ? readTasks(codes) : unnamedTasks(count);
    const work = { marks: hasDetail ? written : done, tries, hints };
    return { id: asId(id), revision: progressOf(work), nickname, partner, rivals, title, tasks, ...work };
  }),
);

const orEmpty = <S extends v.GenericSchema<string>>(schema: S) => v.union([v.literal(''), schema]);

const Version2 = v.pipe(
  v.tupleWithRest([Id, Name, Name, orEmpty(Id), orEmpty(Day), Count, v.string(), Marks, Count, Count], Name),
  v.transform((values): ScannedCard => {
    const [id, nickname, title, assignmentId, day, revision, codes, marks, tries, hints, ...others] = values;
    const [partner = '', ...rivals] = others;
    const assignment = assignmentId && day ? { id: assignmentId, day } : undefined;
    return { id, revision, nickname, partner, rivals, assignment, title, tasks: readTasks(codes), marks, tries, hints };
  }),
);

export function writeCardLink(card: ScannedCard): string {
  const { id, nickname, title, assignment, revision, tasks, marks, tries, hints, partner, rivals } = card;
  const head = [2, id, nickname, title, assignment?.id ?? '', assignment?.day ?? ''];
  return pack(MARK, [...head, revision, writeTasks(tasks), marks, tries, hints, partner, ...rivals]);
}

export function isSoundCard(card: ScannedCard): boolean {
  const count = card.tasks.length;
  const hasEachMark = typeof card.marks === 'number' || marksOf(card).length === count;
  return v.is(Marks, card.marks) && hasEachMark && doneOn(card) <= count && count <= MOST_TASKS;
}

export function readCardLink(address: string): ScannedCard {
  const card = unpack(address, MARK, [Version1, Version2]);
  if (!isSoundCard(card)) throw damagedLink();
  return card;
}

/** The nickname comes early, so even a card that was cut short may tell it. */
export function nicknameOnLink(address: string): string | undefined {
  const nickname = /^\[\d+,"[^"]*","([^"\\]+)"/.exec(contentsOf(address, MARK))?.[1];
  return nickname && tidyName(nickname);
}
