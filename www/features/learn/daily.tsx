// One puzzle for each date, the same for everyone.

import { type App, lookUp } from '../../ui/app.ts';
import type { Course } from '../../ui/course.ts';
import { daysBetween } from '../../ui/dates.ts';
import type { Task } from '../../ui/tasks.ts';
import { DailyShare } from './puzzles/daily-share.tsx';
import { type PuzzleLog, attemptOf } from './puzzles/log.ts';

/** The file is in order of game and grade, so each day skips far through it. Its length is a prime. */
const STRIDE = 139;

export function puzzleOfDay(file: string, day: string): Task {
  const lines = file.split('\n').filter((line) => /^\w/.test(line));
  const index = (daysBetween('1970-01-01', day) * STRIDE) % lines.length;
  return lookUp('tasks', lines[index])[0];
}

/** Empty until one is solved. */
export function daysSolvedInWords({ views, text }: App): string {
  const count = views.progress.value.days.length;
  return count ? text('daily-days', { count }) : '';
}

export function dailyCourse(app: App, log: PuzzleLog, puzzle: Task, day: string): Course {
  const leave = (): void => app.router.go({ puzzles: [puzzle.game, undefined] });
  const isDone = app.views.progress.value.days.includes(day);
  return {
    page: 'daily',
    heading: () => [app.text('home-daily'), daysSolvedInWords(app)],
    isDone,
    afterSolving: <DailyShare log={log} day={day} />,
    number: 1,
    count: 1,
    leave,
    next: leave,
    record: (effort) => {
      if (!isDone) void log.daily(day, attemptOf(effort));
      if (effort.done) app.send({ store: { solveDaily: day } });
    },
  };
}
