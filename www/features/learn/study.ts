// Lessons and puzzles, for a player on their own.

import { signal } from '@preact/signals';
import type { App } from '../../ui/app.ts';
import type { Course } from '../../ui/course.ts';
import { type Task, type Tasks, adviceOf, tasksOf } from '../../ui/tasks.ts';
import type { PuzzleEntry } from './collection.ts';
import { isDone, withTheme } from './curriculum.ts';
import { ALL } from './puzzles/list-page.tsx';
import type { PuzzleLog } from './puzzles/log.ts';
import { withRating } from './puzzles/rated.tsx';
import type { SetTask } from './set-task.tsx';

export class Study {
  /** The name of the task that was last opened. */
  readonly latest = signal('');
  readonly #app: App;
  readonly #tasks: Tasks;
  readonly #puzzles: PuzzleEntry[];
  readonly #log: PuzzleLog;
  readonly #setTask: SetTask;

  constructor(app: App, tasks: Tasks, puzzles: PuzzleEntry[], log: PuzzleLog, setTask: SetTask) {
    this.#app = app;
    this.#tasks = tasks;
    this.#puzzles = puzzles;
    this.#log = log;
    this.#setTask = setTask;
  }

  /** With a theme, Next keeps to it. */
  open(task: Task, theme?: string): void {
    const isOnBoard = task.opponent !== undefined && this.#resume(task);
    this.#begin(task, theme, isOnBoard);
  }

  /** A lesson's game is one however it is opened. */
  follow(): void {
    const name = this.#app.views.board.value?.lesson;
    const lesson = name && this.#tasks[name];
    if (lesson && !this.#app.activities.current.value) this.#begin(lesson, undefined, true);
  }

  /** Returns whether the lesson had an unfinished game. */
  #resume({ name }: Task): boolean {
    this.#app.send({ coach: { resumeLesson: name } });
    const board = this.#app.views.board.value;
    return board?.lesson === name && board.mode === 'play' && !board.isOver;
  }

  /** The tasks that Next leads through. */
  #seriesOf(task: Task, theme: string | undefined): Pick<Task, 'name'>[] {
    if (task.kind === 'puzzle') {
      const ofRuleset = this.#puzzles.filter(({ course }) => course === task.course);
      return withTheme(ofRuleset, theme);
    }
    const advice = adviceOf(this.#tasks, task.game).find((series) => series.includes(task));
    return advice ?? tasksOf(this.#tasks, task.course, task.kind);
  }

  #begin(task: Task, theme: string | undefined, isOnBoard: boolean): void {
    const { router, send } = this.#app;
    const all = this.#seriesOf(task, theme);
    const index = all.findIndex(({ name }) => name === task.name);
    const following = all.at(index + 1);
    const leave = (): void =>
      router.go(task.kind === 'puzzle' ? { puzzles: [task.game, theme ?? ALL] } : { lessons: task.game });
    this.latest.value = task.name;
    const course: Course = {
      page: { task: [task.name, theme] },
      isOnBoard,
      isDone: isDone(this.#app, task),
      number: index + 1,
      count: all.length,
      leave,
      next: following ? () => router.go({ task: [following.name, theme] }) : leave,
      record: ({ done }) => {
        if (done) send({ store: { finishTask: task.name } });
      },
    };
    this.#setTask(task, task.kind === 'puzzle' ? withRating(this.#app, this.#log, task, course) : course);
  }
}
