// The puzzles that a review has made of the player's own mistakes.

import type { GameKind } from 'built:page';
import { type App, useApp } from '../../ui/app.ts';
import type { Course } from '../../ui/course.ts';
import type { Task } from '../../ui/tasks.ts';
import { isDone } from './curriculum.ts';
import { Way } from './puzzles/way.tsx';

/** The latest first. */
const mistakesOf = ({ ask }: App, game: GameKind): Task[] =>
  ask('mistakes').puzzles.filter((puzzle) => puzzle.game === game);

export const mistakeNamed = ({ ask }: App, name: string): Task | undefined =>
  ask('mistakes').puzzles.find((puzzle) => puzzle.name === name);

/** Next leads to the older ones. While one is unsolved, it passes over those that are solved. */
export function mistakesCourse(app: App, puzzle: Task): Course {
  const all = mistakesOf(app, puzzle.game);
  const index = all.findIndex(({ name }) => name === puzzle.name);
  const wasSolved = isDone(app, puzzle);
  const place = { number: index + 1, count: all.length };
  const leave = (): void => app.router.go({ puzzles: [puzzle.game, undefined] });

  function next(): void {
    const following = all.slice(index + 1).find((each) => wasSolved || !isDone(app, each));
    if (following && mistakeNamed(app, following.name)) app.router.go({ task: [following.name, undefined] });
    else leave();
  }

  return {
    ...place,
    page: { task: [puzzle.name, undefined] },
    heading: () => [app.text('mistake-title'), app.text('task-number', place)],
    isDone: wasSolved,
    leave,
    next,
    record: ({ done }) => {
      if (done) app.send({ store: { finishTask: puzzle.name } });
    },
  };
}

/** The way to them, once there are any. */
export function MistakesEntry({ game }: { game: GameKind }) {
  const app = useApp();
  const { text } = app;
  const hasAny = app.views.progress.value.mistakes.length > 0;
  const all = hasAny ? mistakesOf(app, game) : [];
  if (all.length === 0) return null;
  const unsolved = all.filter((puzzle) => !isDone(app, puzzle));
  const { name } = unsolved.at(0) ?? all[0];
  const notes = [
    text('mistakes-left', { count: unsolved.length }),
    text('mistakes-kept', { count: app.ask('mistakes').limit }),
  ];
  return (
    <Way
      sign="lens"
      label={text('mistakes-title')}
      note={notes.join(' · ')}
      onClick={() => app.router.go({ task: [name, undefined] })}
    />
  );
}
