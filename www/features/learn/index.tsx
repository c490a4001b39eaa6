// Lessons, puzzles and the daily puzzle. It also puts a class's tasks on the board.

import type { ReadonlySignal } from '@preact/signals';
import type { GameKind, Page } from 'built:page';
import type { VNode } from 'preact';
import type { App } from '../../ui/app.ts';
import { today } from '../../ui/dates.ts';
import type { Feature, Features } from '../../ui/feature.ts';
import { once } from '../../ui/once.ts';
import type { Task, Tasks } from '../../ui/tasks.ts';
import { match } from '../../ui/variants.ts';
import { type Collection, collectionOf } from './collection.ts';
import { lessonNamed, loadTasks } from './curriculum.ts';
import { dailyCourse, puzzleOfDay } from './daily.tsx';
import listStyles from './learn.css';
import { LessonsPage, UnknownLessonPage } from './lessons-page.tsx';
import { mistakeNamed, mistakesCourse } from './own-mistakes.tsx';
import { PuzzlesPage } from './puzzles-page.tsx';
import { PuzzleListPage } from './puzzles/list-page.tsx';
import { PuzzleLog } from './puzzles/log.ts';
import { Practice } from './puzzles/practice.ts';
import puzzleStyles from './puzzles/puzzles.css';
import { RunPage } from './puzzles/run-page.tsx';
import { Run } from './puzzles/run.tsx';
import { type SetTask, setTask } from './set-task.tsx';
import { Study } from './study.ts';

export const styles = listStyles + puzzleStyles;

interface Learn extends Feature, Collection {
  /** Less the puzzles that load in batches. */
  readonly tasks: Tasks;
  readonly setTask: SetTask;
  /** The name of the lesson or puzzle that the player last opened on their own. Empty at first. */
  readonly lastStudied: ReadonlySignal<string>;
}

declare module '../../ui/feature.ts' {
  interface Features {
    learn: Learn;
  }
}

export async function start(app: App, { coach }: Pick<Features, 'coach'>): Promise<Learn> {
  // Once a lesson has begun, it must not need the network.
  const engine = coach.computer.load();
  const [tasks, index] = await Promise.all([loadTasks(app), app.host.readText('puzzle-index.txt'), engine]);
  const collection = collectionOf(app, tasks, index);
  const setOnBoard: SetTask = (task, course) => setTask(app, coach, task, course);
  const log = new PuzzleLog(app, coach.computer.line(), collection.puzzles);
  const practice = new Practice(app, log, collection, setOnBoard);
  const run = new Run(app, log, collection, coach.computer);
  const study = new Study(app, tasks, collection.puzzles, log, setOnBoard);
  const readDaily = once(() => app.host.readText('daily.txt'));
  let isClosed = false;

  function openTask(name: string, theme: string | undefined): void {
    const open = (task: Task | undefined): void => {
      if (isClosed) return;
      if (task && task.kind !== 'game' && task.kind !== 'page') study.open(task, theme);
      else app.send({ go: 'home' });
    };
    const mistake = mistakeNamed(app, name);
    if (mistake) setOnBoard(mistake, mistakesCourse(app, mistake));
    else if (name in tasks) open(tasks[name]);
    else void app.router.onceFetched(collection.taskNamed(name), open);
  }

  function openNamedLesson(name: string): void {
    const lesson = lessonNamed(tasks, name);
    if (lesson) study.open(lesson);
    else app.router.show({ namedLesson: name });
  }

  function openDaily(file: string): void {
    if (isClosed) return;
    const day = today();
    const puzzle = puzzleOfDay(file, day);
    setOnBoard(puzzle, dailyCourse(app, log, puzzle, day));
  }

  function drawPuzzles(game: GameKind, theme: string | undefined): VNode {
    const own = collection.puzzles.filter((puzzle) => puzzle.game === game);
    if (theme) return <PuzzleListPage puzzles={own} game={game} theme={theme} />;
    return <PuzzlesPage puzzles={own} game={game} log={log} practice={practice} />;
  }

  function drawPage(page: Page): VNode | undefined {
    return match<Page, VNode | undefined>(page, {
      lessons: (game) => <LessonsPage tasks={tasks} game={game} />,
      puzzles: ([game, theme]) => drawPuzzles(game, theme),
      run: (game) => <RunPage run={run} game={game} />,
      namedLesson: (name) => (lessonNamed(tasks, name) ? undefined : <UnknownLessonPage name={name} />),
    });
  }

  return {
    ...collection,
    tasks,
    setTask: setOnBoard,
    lastStudied: study.latest,
    open(page: Page): void {
      match<Page, void>(page, {
        lessons: () => app.router.show(page),
        puzzles: () => app.router.show(page),
        task: ([name, theme]) => openTask(name, theme),
        practice: ([name, theme]) => practice.open(name, theme),
        run: () => app.router.show(page),
        namedLesson: openNamedLesson,
        daily: () => void app.router.onceFetched(readDaily(), openDaily),
      });
    },
    Page: ({ page }) => drawPage(page) ?? null,
    follow: () => study.follow(),
    close(): void {
      isClosed = true;
    },
  };
}
