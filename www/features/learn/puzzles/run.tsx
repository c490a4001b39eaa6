// Three minutes of puzzles on the board. The engine keeps the score and the time.

import { signal } from '@preact/signals';
import type { RunReport } from 'built:engine';
import type { GameKind } from 'built:page';
import type { Activity } from '../../../ui/activity.ts';
import type { App } from '../../../ui/app.ts';
import type { Computer } from '../../../ui/computer.ts';
import type { Course } from '../../../ui/course.ts';
import type { Task } from '../../../ui/tasks.ts';
import { isSameData } from '../../../ui/variants.ts';
import type { Collection } from '../collection.ts';
import { Exercise } from '../exercise.ts';
import type { PuzzleLog } from './log.ts';
import { type RunMoment, RunPanel } from './run-panel.tsx';

/** How long the board stays after an answer. The clock stands meanwhile. */
const AFTER_SOLVE_MS = 700;
const AFTER_MISS_MS = 1600;
/** After this long, the player is told why nothing happens. */
const SLOW_LOAD_MS = 600;

export class Run {
  readonly #moment = signal<RunMoment | undefined>(undefined);
  readonly #app: App;
  readonly #log: PuzzleLog;
  readonly #collection: Collection;
  readonly #computer: Computer;
  #hasEnded = false;

  constructor(app: App, log: PuzzleLog, collection: Collection, computer: Computer) {
    this.#app = app;
    this.#log = log;
    this.#collection = collection;
    this.#computer = computer;
  }

  /** Stops the clock of the latest run, which a reload may have left going. */
  pause(game: GameKind): Promise<RunReport | undefined> {
    return this.#log.run(game, 'pause');
  }

  /** Whether the time has run out since this was last asked. */
  takeEnding(): boolean {
    const hasEnded = this.#hasEnded;
    this.#hasEnded = false;
    return hasEnded;
  }

  /** Puts the next puzzle on the board, or else shows the run's page. */
  async goOn(game: GameKind, event?: 'start'): Promise<void> {
    const { views, core, notices } = this.#app;
    const { screen } = views.route.peek().location;
    const report = await this.#log.run(game, event);
    const task = await this.#collection.taskNamed(report?.puzzle ?? '').catch(() => notices.reportUnloaded());
    if (!core.isOpen || !isSameData(views.route.peek().location.screen, screen)) return;
    if (task) notices.set('unloaded');
    if (report && task && !document.hidden) this.#begin(task, report);
    else if (report && !report.puzzle) this.#end(game);
    else this.#showPage(game);
  }

  #begin(task: Task, report: RunReport): void {
    const { activities, router } = this.#app;
    const takesFocus = router.mayTakeFocus() && !activities.current.value;
    this.#moment.value = { report };
    activities.begin(() => this.#activityOf(task));
    if (takesFocus) router.focus('board');
  }

  #activityOf(task: Task): Activity {
    const { game, name } = task;
    const open = new AbortController();
    const leave = (): void => this.#showPage(game);
    let isAnswered = false;
    let timer: ReturnType<typeof setTimeout> | undefined;

    const after = (milliseconds: number, act: () => void): void => {
      clearTimeout(timer);
      timer = setTimeout(act, milliseconds);
    };

    const startClock = async (): Promise<void> => {
      const goingSince = Date.now();
      const report = await this.#log.run(game, 'resume');
      if (open.signal.aborted) return;
      if (!report) return leave();
      if (!report.puzzle) return this.#end(game);
      this.#moment.value = { report, goingSince };
      // A timer may be early, so the engine has the last word.
      if (!isAnswered) after(goingSince + report.leftMs - Date.now(), () => void startClock());
    };

    const loadNext = (report: RunReport): void => {
      after(SLOW_LOAD_MS, () => (this.#moment.value = { report, verdict: 'loading' }));
      void this.goOn(game);
    };

    const answer = async (isSolved: boolean): Promise<void> => {
      if (isAnswered) return;
      isAnswered = true;
      const report = await this.#log.run(game, isSolved ? { solve: name } : { miss: name });
      if (open.signal.aborted) return;
      if (!report) return leave();
      this.#moment.value = { report, verdict: isSolved ? 'solved' : 'wrong' };
      after(isSolved ? AFTER_SOLVE_MS : AFTER_MISS_MS, () => loadNext(report));
    };

    const course: Course = {
      page: { run: game },
      isDone: false,
      number: 1,
      count: 1,
      leave,
      next: leave,
      record: ({ done = false }) => void answer(done),
    };
    const exercise = new Exercise(this.#app, this.#computer, task, course);
    // A hidden tab or a locked phone pauses the run, and puts the board away.
    document.addEventListener('visibilitychange', leave, { signal: open.signal });
    void startClock();
    return {
      page: course.page,
      panel: <RunPanel exercise={exercise} moment={this.#moment} />,
      get id(): string {
        return exercise.boardId;
      },
      follow: (board) => exercise.follow(board),
      close: () => {
        open.abort();
        clearTimeout(timer);
        exercise.close();
        void this.pause(game);
      },
    };
  }

  #end(game: GameKind): void {
    this.#hasEnded = true;
    this.#showPage(game);
  }

  #showPage(game: GameKind): void {
    this.#app.router.show({ run: game });
  }
}
