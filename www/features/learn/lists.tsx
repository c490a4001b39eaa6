// What the lists of lessons and of puzzles have in common.

import type { GameKind } from 'built:page';
import type { ComponentChildren } from 'preact';
import { useApp } from '../../ui/app.ts';
import { isOffered } from '../../ui/game-page.tsx';
import { Heading } from '../../ui/layout.tsx';
import { TaskEntry } from '../../ui/task-entry.tsx';
import { type Task, type Tasks, coursesOf, tasksOf } from '../../ui/tasks.ts';
import { Hint, Text } from '../../ui/text.tsx';
import { isDone } from './curriculum.ts';

export function Entry({ task, label, theme }: { task: Pick<Task, 'name'>; label: string; theme?: string }) {
  const app = useApp();
  return (
    <TaskEntry label={label} isDone={isDone(app, task)} onOpen={() => app.router.go({ task: [task.name, theme] })} />
  );
}

export function Progress({ tasks }: { tasks: Pick<Task, 'name'>[] }) {
  const app = useApp();
  const done = tasks.filter((task) => isDone(app, task)).length;
  return (
    <label class="progress">
      <progress max={tasks.length} value={done} />
      <Text>{app.text('learn-progress', { done, count: tasks.length })}</Text>
    </label>
  );
}

interface OtherCoursesProps {
  tasks: Tasks;
  game: GameKind;
  list: (tasks: Task[]) => ComponentChildren;
}

/** A section for each of the game's other rulesets. */
export function OtherCourses({ tasks, game, list }: OtherCoursesProps) {
  const app = useApp();
  const { text } = app;
  const others = coursesOf(tasks, game, 'lesson').slice(1);
  const sections = others.map((course) => {
    const own = tasksOf(tasks, course, 'lesson');
    if (!isOffered(app, 'ruleset', course)) return null;
    const name = text(`ruleset-${course}`);
    return (
      <section key={course} class="stack" aria-label={name}>
        <Heading>{`${name}, ${text(`ruleset-${course}-after`)}`}</Heading>
        <Hint>{text(`ruleset-${course}-line`)}</Hint>
        {list(own)}
      </section>
    );
  });
  return <>{sections}</>;
}
