// Keeps a learning platform up to date with the lessons, and tells the pupil while it is not.

import type { App } from '../../ui/app.ts';
import type { Features } from '../../ui/feature.ts';
import { message } from '../../ui/phrases.ts';
import { GAMES, codeOfTask, taskOfCode, tasksOf } from '../../ui/tasks.ts';
import type { Platform } from './platform.ts';

/** The first word of `suspend_data`. The others are the codes of finished tasks. */
const FORMAT = '1';
/** SCORM 1.2 promises no more room. */
const LONGEST_DATA = 4096;
const RETRY_MS = 15_000;

function timeSpan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
}

/** As many of the first words as there is room for. */
function fitted(words: string[]): string {
  const text = words.join(' ');
  return text.length > LONGEST_DATA ? text.slice(0, text.lastIndexOf(' ', LONGEST_DATA)) : text;
}

export class Reporter {
  /** The name of the task that was last opened, on this visit or an earlier one. */
  lastTask = '';
  readonly #platform: Platform;
  readonly #app: App;
  readonly #learn: Features['learn'];
  /** Of all tasks. The puzzles that load in batches come last, so they are the first to find no room. */
  readonly #names: Set<string>;
  /** Another version's. Unset until the platform has been read. */
  #unknownCodes: string[] | undefined;
  #lastTried = '';
  #hasWarned = false;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #leftAt = 0;
  #millisecondsAway = 0;

  constructor(platform: Platform, app: App, learn: Features['learn']) {
    this.#platform = platform;
    this.#app = app;
    this.#learn = learn;
    this.#names = new Set([...Object.keys(learn.tasks), ...learn.puzzles.map(({ name }) => name)]);
  }

  start(): void {
    this.#save();
    this.#app.core.onChange(() => {
      if (this.#done().join() !== this.#lastTried) this.#save();
    });
    this.#learn.lastStudied.subscribe((name) => {
      if (!name) return;
      this.lastTask = name;
      this.#save();
    });
    addEventListener('offline', () => this.#warn());
    addEventListener('online', () => this.#save());
    addEventListener('pagehide', ({ persisted }) => {
      this.#leftAt = performance.now();
      this.#save({ 'core.session_time': timeSpan(this.#leftAt - this.#millisecondsAway) });
      // Back may restore the page, and a finished session cannot be opened again.
      if (!persisted) this.#platform.finish();
    });
    addEventListener('pageshow', ({ persisted }) => {
      if (persisted) this.#millisecondsAway += performance.now() - this.#leftAt;
    });
  }

  #done(): string[] {
    const finished = new Set(this.#app.views.progress.value.tasks);
    return [...this.#names].filter((name) => finished.has(name));
  }

  /** Adds what the platform has kept to whatever was done while it did not answer. */
  #restore(): string[] {
    const codes = this.#platform.read('suspend_data').split(' ');
    this.lastTask ||= this.#platform.read('core.lesson_location');
    const isKnown = (code: string): boolean => this.#names.has(taskOfCode(code));
    for (const code of codes.filter(isKnown)) this.#app.send({ store: { finishTask: taskOfCode(code) } });
    return codes.filter((code) => code && code !== FORMAT && !isKnown(code));
  }

  #progress(unknownCodes: string[]): Record<string, string | number> {
    const done = this.#done();
    // The other rulesets' lessons are extras, so that a pupil who has completed the course stays complete.
    const lessons = GAMES.flatMap((game) => tasksOf(this.#learn.tasks, game, 'lesson'));
    const share = lessons.filter(({ name }) => done.includes(name)).length / lessons.length;
    return {
      suspend_data: fitted([FORMAT, ...done.map(codeOfTask), ...unknownCodes]),
      'core.score.min': 0,
      'core.score.max': 100,
      'core.score.raw': Math.round(100 * share),
      'core.lesson_status': share < 1 ? 'incomplete' : 'completed',
      'core.lesson_location': this.lastTask,
      // Always `suspend`, or the platform may start the next visit afresh.
      'core.exit': 'suspend',
    };
  }

  /** Sends everything each time, so that one success makes up for every failure. */
  #save(more?: Record<string, string>): void {
    clearTimeout(this.#retry);
    try {
      this.#unknownCodes ??= this.#restore();
      this.#platform.save({ ...this.#progress(this.#unknownCodes), ...more });
      this.#hasWarned = false;
      this.#app.notices.set('unreported');
    } catch (error) {
      console.error(error);
      this.#warn();
      this.#retry = setTimeout(() => this.#save(), RETRY_MS);
    }
    this.#lastTried = this.#done().join();
  }

  #warn(): void {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    const button = { label: 'button-try-again', act: () => this.#save() };
    this.#app.notices.set('unreported', { text: message('platform-unsaved'), button });
  }
}
