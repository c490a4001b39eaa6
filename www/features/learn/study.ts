// Lessons and puzzles, for a player on their own.

import { signal } from '@preact/signals';
import type { App } from '../../ui/app.ts';
import { type Task, type Tasks, adviceOf, tasksOf } from '../../ui/tasks.ts';
import { isDone, withTheme } from './curriculum.ts';
import type { SetTask } from './set-task.tsx';

export class Study {
  /** The name of the task that was last opened. */
  readonly latest = signal('');
  readonly #app: App;
  readonly #tasks: Tasks;
  readonly #setTask: SetTask;

  constructor(app: App, tasks: Tasks, setTask: SetTask) {
    this.#app = app;
    this.#tasks = tasks;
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
  #seriesOf(task: Task, theme: string | undefined): Task[] {
    if (!(task.name in this.#tasks)) return [task];
    const advice = adviceOf(this.#tasks, task.game).find((series) => series.includes(task));
    return advice ?? withTheme(tasksOf(this.#tasks, task.course, task.kind), theme);
  }

  #begin(task: Task, theme: string | undefined, isOnBoard: boolean): void {
    const { router, send } = this.#app;
    const all = this.#seriesOf(task, theme);
    const index = all.indexOf(task);
    const following = all.at(index + 1);
    const leave = (): void =>
      router.go(task.kind === 'puzzle' ? { puzzles: [task.game, theme] } : { lessons: task.game });
    this.latest.value = task.name;
    this.#setTask(task, {
      page: { task: [task.name, theme] },
      isOnBoard,
      isDone: isDone(this.#app, task),
      number: index + 1,
      count: all.length,
      leave,
      next: following ? () => this.open(following, theme) : leave,
      record: ({ done }) => {
        if (done) send({ store: { finishTask: task.name } });
      },
    });
  }
}
