// All the tasks that there are.

import { type App, lookUp } from '../../ui/app.ts';
import { PAGE_TASKS, type Task, type Tasks, gameOfStop, pageOfStop } from '../../ui/tasks.ts';

const FILES = ['lessons.txt', 'puzzles.txt', 'advice.txt'];

export async function loadTasks({ host }: App): Promise<Tasks> {
  const files = await Promise.all(FILES.map((name) => host.readText(name)));
  // Names come from links and attributes, so none may find a member of `Object`.
  const tasks: Tasks = Object.create(null);
  for (const task of lookUp('tasks', files.join('\n'))) tasks[task.name] = task;
  for (const name of PAGE_TASKS) {
    const { game, course, rules } = tasks[name.endsWith('latrunculi') ? 'latrunculi-1' : 'scripta-1'];
    tasks[name] = { name, kind: 'page', game, course, rules } as Task;
  }
  for (const stop of lookUp('stops')) {
    const { game, rules, opponent } = stop;
    const shared = { game, course: game, rules, stop };
    tasks[pageOfStop(stop)] = { ...shared, name: pageOfStop(stop), kind: 'page' } as Task;
    tasks[gameOfStop(stop)] = { ...shared, name: gameOfStop(stop), kind: 'game', opponent } as Task;
  }
  return tasks;
}

/** No theme stands for all. */
export const withTheme = <T extends Pick<Task, 'themes'>>(tasks: T[], theme: string | undefined): T[] =>
  tasks.filter(({ themes }) => !theme || themes.includes(theme));

export const isLesson = ({ kind }: Task): boolean => kind === 'lesson' || kind === 'advice';

/** As the `lesson` attribute names it. */
export function lessonNamed(tasks: Tasks, name: string): Task | undefined {
  const task = tasks[name.toLowerCase()];
  return task && isLesson(task) ? task : undefined;
}

export const isDone = ({ views }: App, task: Pick<Task, 'name'>): boolean =>
  views.progress.value.tasks.includes(task.name);
