// Makes a puzzle count for the player's rating.

import { type ReadonlySignal, signal } from '@preact/signals';
import type { PuzzleReport } from 'built:engine';
import { type App, useApp } from '../../../ui/app.ts';
import type { Course, Effort } from '../../../ui/course.ts';
import { Span } from '../../../ui/text.tsx';
import { type PuzzleLog, attemptOf } from './log.ts';
import type { PuzzleEntry } from '../collection.ts';

interface Standing {
  rating: string;
  /** By the try that was just made. */
  change?: number;
  /** The id of a message, for a puzzle that does not count. */
  remark?: string;
}

export interface RatedCourse extends Course {
  /** To pass a new puzzle over is to miss it. Gives the points that this cost, if it cost any. */
  passOver: () => Promise<number | undefined>;
}

/** As text, since a rating has no separator for thousands. */
export const ratingOf = ({ ratings, isSettled }: PuzzleReport): string => `${ratings.at(-1)}${isSettled ? '' : '?'}`;

const signed = (change: number): string => (change < 0 ? `−${-change}` : `+${change}`);

function noteOf({ text }: App, { rating, change, remark }: Standing, { heading, number, count }: Course): string {
  if (change === undefined && !heading) return text('task-number', { number, count });
  return remark ? text(remark) : text('puzzles-rating-is', { rating });
}

/** In a list, it has the puzzle's place until the rating moves. */
function Badge({ standing, course }: { standing: ReadonlySignal<Standing | undefined>; course: Course }) {
  const app = useApp();
  if (!standing.value) return null;
  const { change } = standing.value;
  return (
    <Span class="hint rating-badge">
      {noteOf(app, standing.value, course)}
      {change !== undefined && <b class={change < 0 ? 'down' : 'up'}>{signed(change)}</b>}
    </Span>
  );
}

function standingBefore(report: PuzzleReport, { name }: PuzzleEntry, { isDone }: Course, isChosen: boolean): Standing {
  const rating = ratingOf(report);
  if (isChosen && report.missed.includes(name)) return { rating, remark: 'puzzles-second-chance' };
  return isDone ? { rating, remark: 'puzzles-solved-before' } : { rating };
}

/**
 * The same course, which also stores the first thing that happens: a solve, a miss or a hint.
 * A missed puzzle is a second chance only if it `isChosen` for the player, and not merely opened again.
 */
export function withRating(
  app: App,
  log: PuzzleLog,
  puzzle: PuzzleEntry,
  course: Course,
  isChosen = false,
): RatedCourse {
  const isShown = app.ask('keepsPuzzles');
  const standing = signal<Standing | undefined>(undefined);
  let isTried = false;
  void log.report(puzzle.game).then((report) => {
    standing.value = report && standingBefore(report, puzzle, course, isChosen);
  });

  /** Gives the change of the rating, if it is shown and has moved. */
  async function rate(effort: Effort): Promise<number | undefined> {
    const report = await log.add(puzzle, attemptOf(effort));
    if (!report || !isShown) return undefined;
    const rating = ratingOf(report);
    // Another tab may have been first.
    standing.value = { ...standing.value, rating };
    if (!report.isRated) return undefined;
    const [before, after] = report.ratings.slice(-2);
    standing.value = { rating, change: after - before };
    app.notices.announce(`${app.text('puzzles-rating-is', { rating })} (${signed(after - before)})`);
    return after - before;
  }

  function record(effort: Effort): void {
    if (!isTried) void rate(effort);
    isTried = true;
    course.record(effort);
  }

  async function passOver(): Promise<number | undefined> {
    if (isTried) return undefined;
    isTried = true;
    if (course.isDone) {
      await log.putBack(puzzle);
      return undefined;
    }
    const change = await rate({ done: false });
    return change && -change;
  }

  return { ...course, record, passOver, badge: isShown ? <Badge standing={standing} course={course} /> : undefined };
}
