// One puzzle after another, each chosen to fit the player.

import type { GameKind, Phrase } from 'built:page';
import type { App } from '../../../ui/app.ts';
import type { Task } from '../../../ui/tasks.ts';
import { titleOf } from '../../../ui/words.ts';
import type { Collection } from '../collection.ts';
import { isDone } from '../curriculum.ts';
import type { SetTask } from '../set-task.tsx';
import type { PuzzleLog } from './log.ts';
import { type RatedCourse, withRating } from './rated.tsx';

/** Stands for a theme, where a puzzle of the latest run is looked at again. */
export const FROM_RUN = 'run';

export class Practice {
  readonly #app: App;
  readonly #log: PuzzleLog;
  readonly #collection: Collection;
  readonly #setTask: SetTask;

  constructor(app: App, log: PuzzleLog, collection: Collection, setTask: SetTask) {
    this.#app = app;
    this.#log = log;
    this.#collection = collection;
    this.#setTask = setTask;
  }

  /** With a theme, Next keeps to it. `passing` gives what to say about the puzzle that was passed over. */
  next(game: GameKind, theme?: string, passing?: Promise<Phrase | undefined>): void {
    const choosing = this.#log.next(game, theme).then((name) => {
      if (name === undefined) throw new Error('the engine has not answered');
      return this.#collection.taskNamed(name);
    });
    void this.#app.router.onceFetched(Promise.all([choosing, passing]), ([task, opening]) =>
      task ? this.#begin(task, theme, { opening }) : this.#leave(game, theme),
    );
  }

  open(name: string, theme?: string): void {
    const { router, send } = this.#app;
    void router.onceFetched(this.#collection.taskNamed(name), (task) =>
      task?.kind === 'puzzle' ? this.#begin(task, theme) : send({ go: 'home' }),
    );
  }

  #begin(task: Task, theme: string | undefined, choice?: { opening?: Phrase }): void {
    const app = this.#app;
    const { name } = task;
    const opening = choice?.opening;
    const hasTheme = theme !== undefined && task.themes.includes(theme);
    const leave = (): void => this.#leave(task.game, theme);
    const course: RatedCourse = withRating(
      app,
      this.#log,
      task,
      {
        page: { practice: [name, theme] },
        heading: () => [hasTheme ? app.text(`theme-${theme}`) : titleOf(app, task), ''],
        opening: opening ? () => app.say(opening) : undefined,
        skipLabel: 'puzzles-too-hard',
        isDone: isDone(app, task),
        number: 1,
        count: 1,
        leave,
        next: () => {
          const passing = course.passOver();
          if (theme === FROM_RUN) leave();
          else this.next(task.game, theme, passing);
        },
        record: ({ done }) => {
          if (done) app.send({ store: { finishTask: name } });
        },
      },
      choice !== undefined,
    );
    this.#setTask(task, course);
  }

  #leave(game: GameKind, theme: string | undefined): void {
    this.#app.router.go(theme === FROM_RUN ? { run: game } : { puzzles: [game, undefined] });
  }
}
