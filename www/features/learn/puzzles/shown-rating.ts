// What a player is shown of their puzzle rating.

import type { PuzzleReport } from 'built:engine';

type History = Pick<PuzzleReport, 'ratings' | 'settlesAfter'>;

/** A series of misses can take the rating itself below zero. */
const LOWEST_SHOWN = 100;

export const shownRatings = ({ ratings }: History): number[] => ratings.map((rating) => Math.max(rating, LOWEST_SHOWN));

/** Without the first guess, whose wide swings are no gain or loss of the player's. */
export const settledRatings = (history: History): number[] => shownRatings(history).slice(history.settlesAfter);

/** By the latest first try, if the rating had settled before it and is seen to move. */
export function latestChange(history: History): number | undefined {
  const ratings = settledRatings(history);
  if (ratings.length < 2) return undefined;
  const [before, after] = ratings.slice(-2);
  return after === before ? undefined : after - before;
}
