// A round for the tablets, and one table's outcome for the teacher. See docs/reference/formats.md.

import * as v from 'valibot';
import { codeOfTask, taskOfCode } from '../../../../ui/tasks.ts';
import { Count, Name } from '../fields.ts';
import { damagedLink, pack, unpack } from '../packing.ts';
import { isGameForTwo } from '../task-set.ts';

export const Verdict = v.picklist(['light', 'draw', 'dark']);
export type Verdict = v.InferOutput<typeof Verdict>;

export interface RoundLink {
  /** Pairing the round again makes another. */
  id: string;
  number: number;
  /** The name of a game for two. */
  task: string;
  language: string;
  /** The names of Light and Dark. */
  tables: string[][];
}

interface OutcomeLink {
  round: string;
  /** From 0. */
  table: number;
  verdict: Verdict;
}

/** So that the names of 64 fit one code. */
const MOST_BYTES = 24;
/** What tells namesakes apart. */
const NUMBER = / \(\d+\)$/;

function shortened(label: string): string {
  const name = label.replace(NUMBER, '');
  const { read } = new TextEncoder().encodeInto(name, new Uint8Array(MOST_BYTES));
  const isTooLong = read < name.length;
  return isTooLong ? `${name.slice(0, read)}…${label.slice(name.length)}` : label;
}

const withInitial = (name: string): string => name.replace(/^(\p{Lu}\S* \p{Lu})\p{L}.*/u, '$1.');

/**
 * A surname is cut to its first letter, since a coarse code is read from further away. That must tell the player
 * apart from all the tournament's `players`, also from those who sit this round out.
 */
export function briefName(name: string, players: string[]): string {
  const brief = withInitial(name);
  const isShared = players.some((other) => other !== name && withInitial(other) === brief);
  return shortened(isShared ? name : brief);
}

const RoundValues = v.pipe(
  v.tupleWithRest([v.pipe(v.string(), v.regex(/^\d{1,15}$/)), Count, v.string(), v.string()], Name),
  v.transform(([id, number, code, language, ...names]): RoundLink => {
    const length = Math.ceil(names.length / 2);
    const tables = Array.from({ length }, (_, table) => names.slice(2 * table, 2 * table + 2));
    return { id, number, task: taskOfCode(code), language, tables };
  }),
);

export function writeRoundLink({ id, number, task, language, tables }: RoundLink): string {
  return pack('#t=', [1, id, number, codeOfTask(task), language, ...tables.flat()]);
}

export function readRoundLink(address: string, isTask: (name: string) => boolean): RoundLink {
  const round = unpack(address, '#t=', [RoundValues]);
  const areTablesFull = round.tables.every((names) => names.length === 2);
  if (!isGameForTwo(round.task) || !isTask(round.task) || !areTablesFull) throw damagedLink();
  return round;
}

const OutcomeValues = v.pipe(
  v.tuple([v.string(), Count, Verdict]),
  v.transform(([round, table, verdict]): OutcomeLink => ({ round, table, verdict })),
);

export const writeOutcomeLink = ({ round, table, verdict }: OutcomeLink): string =>
  pack('#m=', [1, round, table, verdict]);

export const readOutcomeLink = (address: string): OutcomeLink => unpack(address, '#m=', [OutcomeValues]);
