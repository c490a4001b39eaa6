// Puts any task on the board, for a player on their own or in a class.

import type { Activity } from '../../ui/activity.ts';
import type { App } from '../../ui/app.ts';
import type { Course, Effort } from '../../ui/course.ts';
import type { Features } from '../../ui/feature.ts';
import type { Task } from '../../ui/tasks.ts';
import { isLesson } from './curriculum.ts';
import { ExercisePanel } from './exercise-panel.tsx';
import { Exercise } from './exercise.ts';
import { GameTaskPanel } from './game-task-panel.tsx';
import { GameTask } from './game-task.ts';

export type SetTask = (task: Task, course: Course) => void;

function beginExercise(app: App, coach: Features['coach'], task: Task, course: Course): Activity {
  const exercise = new Exercise(app, coach.computer, task, course);
  const restart = (): void => exercise.restart();

  return {
    page: course.page,
    limits: course.limits,
    panel: <ExercisePanel key={task.name} exercise={exercise} />,
    get id(): string {
      return exercise.boardId;
    },
    // After a wrong try, a child's first thought is to tap the board.
    get onBoardTap(): (() => void) | undefined {
      return exercise.phase.value === 'wrong' ? restart : undefined;
    },
    follow: (board) => exercise.follow(board),
    close: () => exercise.close(),
  };
}

function beginGame(app: App, task: Task, course: Course): Activity {
  const game = new GameTask(app, task, course);
  return {
    id: game.boardId,
    page: course.page,
    limits: course.limits,
    panel: <GameTaskPanel key={task.name} game={game} />,
    follow: (board) => game.follow(board),
    countHint: () => course.record({ hints: 1 }),
  };
}

/** The same course, which also tells the host when a lesson is done. */
function withReport({ host }: App, task: Task, course: Course): Course {
  let tries = 0;
  let hints = 0;

  function record(more: Effort): void {
    tries += more.tries ?? 0;
    hints += more.hints ?? 0;
    course.record(more);
    if (more.done && isLesson(task)) host.report('lusoria-lesson', { lesson: task.name, tries, hints });
  }

  return { ...course, record };
}

export function setTask(app: App, coach: Features['coach'], task: Task, course: Course): void {
  const takesFocus = app.router.mayTakeFocus() && !course.isOnBoard;
  const reported = withReport(app, task, course);
  const isGame = task.opponent !== undefined;
  app.activities.begin(() => (isGame ? beginGame(app, task, reported) : beginExercise(app, coach, task, reported)));
  if (takesFocus) app.router.focus('heading');
}
