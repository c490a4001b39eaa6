// What a review's moves add up to. Values are in thousandths, for the side that moved.

import type { Weighed } from 'built:engine';
import type { Ply, Side, WholeGame } from 'built:page';

/** Moves are numbered from 1. */
export type WeighedMove = Ply & Weighed & { number: number };

export interface Stretch {
  leader: Side | undefined;
  first: number;
  last: number;
}

export const SIDES: Side[] = ['light', 'dark'];

const MOMENTS = 3;
const DECIDED = 200;
/** A smaller lead is level. */
const LEAST_LEAD = 100;

/** Light's share after a move. */
export const lightShare = ({ side, standing }: WeighedMove): number => (side === 'light' ? standing : 1000 - standing);

/** A slip matters less in a game that was lost before it, or is won after it. */
const weight = ({ loss, standing }: WeighedMove): number =>
  standing + loss < DECIDED || standing > 1000 - DECIDED ? loss / 5 : loss;

/** The slips that mattered most. */
export function momentsOf(game: WholeGame, moves: WeighedMove[]): WeighedMove[] {
  const isWatched = SIDES.every((side) => !game[side].isPerson);
  return moves
    .filter(({ side, grade }) => grade && (isWatched || game[side].isPerson))
    .sort((one, other) => weight(other) - weight(one))
    .slice(0, MOMENTS)
    .sort((one, other) => one.number - other.number);
}

function leaderAfter(move: WeighedMove): Side | undefined {
  const lead = lightShare(move) - 500;
  if (Math.abs(lead) < LEAST_LEAD) return undefined;
  return lead > 0 ? 'light' : 'dark';
}

/** Who was ahead, and from which move to which. */
export function stretchesOf(moves: WeighedMove[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const move of moves) {
    const leader = leaderAfter(move);
    const latest = stretches.at(-1);
    if (latest && latest.leader === leader) latest.last = move.number;
    else stretches.push({ leader, first: move.number, last: move.number });
  }
  return stretches;
}

/** Of one side's moves, from 0 to 1. There is none if every move was forced. */
export function accuracyOf(moves: WeighedMove[]): number | undefined {
  const accuracy = moves.at(-1)?.accuracy;
  return accuracy === undefined ? undefined : accuracy / 100;
}

export const movesOf = (moves: WeighedMove[], side: Side): WeighedMove[] => moves.filter((move) => move.side === side);

export const totalOf = (moves: WeighedMove[], side: Side, part: 'luck' | 'loss'): number =>
  movesOf(moves, side).reduce((total, move) => total + move[part], 0);

/** Whether the dice or the moves made more difference, and in whose favour. */
export function causeOf(moves: WeighedMove[]): { cause: 'luck' | 'skill'; side: Side } {
  const luck = totalOf(moves, 'light', 'luck') - totalOf(moves, 'dark', 'luck');
  const skill = totalOf(moves, 'dark', 'loss') - totalOf(moves, 'light', 'loss');
  const cause = Math.abs(luck) >= Math.abs(skill) ? 'luck' : 'skill';
  const lead = cause === 'luck' ? luck : skill;
  return { cause, side: lead > 0 ? 'light' : 'dark' };
}
