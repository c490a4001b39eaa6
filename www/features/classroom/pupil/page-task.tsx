// A page to read or a tool to use, as one of a class's tasks.

import { useState } from 'preact/hooks';
import { Button } from '../../../ui/button.tsx';
import type { Course } from '../../../ui/course.ts';
import { Page, Row } from '../../../ui/layout.tsx';
import type { Task } from '../../../ui/tasks.ts';
import { Callout } from '../../../ui/text.tsx';
import { titleOf } from '../../../ui/words.ts';
import { useKit } from '../kit.ts';
import { Composer } from '../materials/composer.tsx';
import { DiceLab } from '../materials/dice-lab.tsx';

const LEAST_THROWS = 100;

function Reading({ task: { game, stop }, onRead }: { task: Task; onRead: () => void }) {
  const { text, Account, StopStory } = useKit();
  return (
    <>
      <div class="stack">{stop ? <StopStory stop={stop} /> : <Account game={game} />}</div>
      <Button class="strong lead" onClick={onRead}>
        {text('task-read')}
      </Button>
    </>
  );
}

interface PageTaskProps {
  task: Task;
  course: Course;
  /** The id of whoever has the tablet, which others use too. */
  pupil: string;
  onSkip: () => void;
}

export function PageTask({ task, course, pupil, onSkip }: PageTaskProps) {
  const { app, text } = useKit();
  const [isDone, setDone] = useState(course.isDone);

  function finish(): void {
    course.record({ done: true, tries: 1 });
    setDone(true);
  }

  function finishReading(): void {
    finish();
    course.next();
  }

  function hearThrows(throws: number): void {
    if (throws >= LEAST_THROWS) finish();
  }

  const tool = new Map([
    ['page-lab', <DiceLab onThrown={hearThrows} />],
    ['page-hits', <DiceLab onThrown={hearThrows} first="hits" />],
    ['page-compose', <Composer task={{ pupil, isDone, finish }} />],
  ]).get(task.name);
  const demand = text(tool ? `task-${task.name}-demand` : 'task-page-read', { count: LEAST_THROWS });
  return (
    <Page title={titleOf(app, task)}>
      <Callout>{`${text('task-number', { number: course.number, count: course.count })} · ${demand}`}</Callout>
      <Row>
        <Button onClick={course.leave}>{text('class-return')}</Button>
        <Button class={isDone ? 'strong' : undefined} onClick={isDone ? course.next : onSkip}>
          {text(isDone ? 'task-next' : 'task-skip')}
        </Button>
      </Row>
      {tool ?? <Reading task={task} onRead={finishReading} />}
    </Page>
  );
}
