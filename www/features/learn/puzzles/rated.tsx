// Makes a puzzle count for the player's rating.

import { type ReadonlySignal, signal } from '@preact/signals';
import type { PuzzleReport } from 'built:engine';
import type { Phrase } from 'built:page';
import { type App, useApp } from '../../../ui/app.ts';
import type { Course, Effort } from '../../../ui/course.ts';
import { message } from '../../../ui/phrases.ts';
import { Span } from '../../../ui/text.tsx';
import { type PuzzleLog, attemptOf } from './log.ts';
import { latestChange, settledRatings } from './shown-rating.ts';
import type { PuzzleEntry } from '../collection.ts';

interface Standing {
  /** None while it is a first guess. */
  rating?: string;
  /** A first try has just been made. */
  hasCounted?: boolean;
  /** By that try, unless it was one of those that make the first guess. */
  change?: number;
  /** The id of a message, for a puzzle that does not count. */
  remark?: string;
}

export interface RatedCourse extends Course {
  /** To pass a new puzzle over is to miss it. Gives what to tell the player, if that has counted. */
  passOver: () => Promise<Phrase | undefined>;
}

/** As text, since a rating has no separator for thousands. */
const ratingOf = (report: PuzzleReport): string | undefined => settledRatings(report).at(-1)?.toString();

const signed = (change: number): string => (change < 0 ? `−${-change}` : `+${change}`);

function noteOf({ text }: App, { rating, hasCounted, remark }: Standing, { heading, number, count }: Course): string {
  if (!hasCounted && !heading) return text('task-number', { number, count });
  if (remark) return text(remark);
  return rating ? text('puzzles-rating-is', { rating }) : text('puzzles-rating-finding');
}

/** In a list, it has the puzzle's place until the rating moves. */
function Badge({ standing, course }: { standing: ReadonlySignal<Standing | undefined>; course: Course }) {
  const app = useApp();
  if (!standing.value) return null;
  const { change } = standing.value;
  return (
    <Span class="hint rating-badge">
      {noteOf(app, standing.value, course)}
      {change !== undefined && <b class={change > 0 ? 'up' : undefined}>{signed(change)}</b>}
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

  /** Gives the new standing, if it is shown and this try has counted. */
  async function rate(effort: Effort): Promise<Standing | undefined> {
    const report = await log.add(puzzle, attemptOf(effort));
    if (!report || !isShown) return undefined;
    const rating = ratingOf(report);
    // Another tab may have been first.
    standing.value = { ...standing.value, rating };
    if (!report.isRated) return undefined;
    const change = latestChange(report);
    standing.value = { rating, change, hasCounted: true };
    if (rating) {
      const news = app.text('puzzles-rating-is', { rating });
      app.notices.announce(change === undefined ? news : `${news} (${signed(change)})`);
    }
    return standing.value;
  }

  function record(effort: Effort): void {
    if (!isTried) void rate(effort);
    isTried = true;
    course.record(effort);
  }

  async function passOver(): Promise<Phrase | undefined> {
    if (isTried) return undefined;
    isTried = true;
    if (course.isDone) {
      await log.putBack(puzzle);
      return undefined;
    }
    const after = await rate({ done: false });
    if (!after) return undefined;
    return after.change ? message('puzzles-passed-over', { count: -after.change }) : message('puzzles-put-off');
  }

  return { ...course, record, passOver, badge: isShown ? <Badge standing={standing} course={course} /> : undefined };
}
