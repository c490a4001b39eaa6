// Takes a player's stored puzzles to the engine, which has the rules, and stores what that gives back.

import type { Attempt, DailyReport, PuzzleData, PuzzleReport, RunEvent, RunReport } from 'built:engine';
import type { GameKind } from 'built:page';
import type { App } from '../../../ui/app.ts';
import type { Line } from '../../../ui/computer.ts';
import type { Effort } from '../../../ui/course.ts';
import type { PuzzleEntry } from '../collection.ts';

/** Stands for a theme, where the missed puzzles that have come back are practised. */
export const MISSED = 'missed';

export function attemptOf({ done, hints }: Effort): Attempt {
  if (hints) return 'hinted';
  return done ? 'solved' : 'missed';
}

/** Each method gives nothing if the engine fails, which the player is told. */
export class PuzzleLog {
  readonly #app: App;
  readonly #engine: Line;
  readonly #puzzles: PuzzleEntry[];
  #queue: Promise<unknown> = Promise.resolve();

  constructor(app: App, engine: Line, puzzles: PuzzleEntry[]) {
    this.#app = app;
    this.#engine = engine;
    this.#puzzles = puzzles;
  }

  report(game: GameKind): Promise<PuzzleReport | undefined> {
    return this.#ask(game, (data) => this.#engine.ask('puzzleReport', data));
  }

  add({ game, name }: PuzzleEntry, attempt: Attempt): Promise<PuzzleReport | undefined> {
    return this.#change(game, (data) => this.#engine.ask('tryPuzzle', data, name, attempt));
  }

  /** Sends a puzzle that was solved before to the back of the queue, as missed only if it still is. */
  putBack({ game, name }: PuzzleEntry): Promise<PuzzleReport | undefined> {
    return this.#change(game, async (data) => {
      const report = await this.#engine.ask('puzzleReport', data);
      return report && this.#engine.ask('tryPuzzle', data, name, report.missed.includes(name) ? 'missed' : 'solved');
    });
  }

  /** Its name, which is empty if there is none. */
  next(game: GameKind, theme: string | undefined): Promise<string | undefined> {
    return this.#ask(game, (data) =>
      theme === MISSED ? this.#engine.ask('nextMissedPuzzle', data) : this.#engine.ask('nextPuzzle', data, theme),
    );
  }

  run(game: GameKind, event?: RunEvent): Promise<RunReport | undefined> {
    return this.#change(game, (data) => this.#engine.ask('puzzleRun', data, event));
  }

  daily(day: string, attempt?: Attempt): Promise<DailyReport | undefined> {
    return this.#change('latrunculi', (data) => this.#engine.ask('dailyPuzzle', data, day, attempt));
  }

  #change<Report extends Pick<PuzzleReport, 'entries'>>(
    game: GameKind,
    question: (data: PuzzleData) => Promise<Report | undefined>,
  ): Promise<Report | undefined> {
    return this.#ask(game, async (data) => {
      const report = await question(data);
      for (const puzzleEntry of report?.entries ?? []) this.#app.send({ store: { puzzleEntry } });
      return report;
    });
  }

  /** Questions wait their turn, so that each sees what the last has stored. The time and the ticks are those of the call. */
  #ask<Answer>(game: GameKind, question: (data: PuzzleData) => Promise<Answer>): Promise<Answer | undefined> {
    const { views, core, ask, notices } = this.#app;
    const now = Date.now();
    const done = new Set(views.progress.peek().tasks);
    const puzzles = this.#puzzles
      .filter((puzzle) => puzzle.game === game)
      .map(({ name, grade, difficulty, themes, course }) => ({
        name,
        grade,
        difficulty,
        themes,
        hasUsualRules: course === game,
        isDone: done.has(name),
      }));
    const answer = this.#queue
      .then(() =>
        core.isOpen ? question({ game, puzzles, now, entries: Object.entries(ask('puzzleEntries')) }) : undefined,
      )
      .catch(() => {
        notices.reportUnloaded();
        return undefined;
      });
    this.#queue = answer;
    return answer;
  }
}
