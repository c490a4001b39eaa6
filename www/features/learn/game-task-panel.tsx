import { type App, useApp } from '../../ui/app.ts';
import { Button, SignButton } from '../../ui/button.tsx';
import { Heading, Row } from '../../ui/layout.tsx';
import { Paragraph } from '../../ui/text.tsx';
import { titleOf } from '../../ui/words.ts';
import type { GameTask } from './game-task.ts';

function noteOf({ text }: App, { task, course, phase }: GameTask): string {
  if (phase.value === 'givenUp') return text('task-given-up');
  if (phase.value === 'over') return text('task-game-over');
  if (task.kind === 'lesson') return text(`lesson-${task.name}-idea`);
  return text('task-number', { number: course.number, count: course.count });
}

export function GameTaskPanel({ game }: { game: GameTask }) {
  const app = useApp();
  const { text, router } = app;
  const { task, course } = game;
  const phase = game.phase.value;
  return (
    <div class="heading game-task">
      <div>
        <Heading level={2} tabIndex={-1}>
          {titleOf(app, task)}
        </Heading>
        <Paragraph>{noteOf(app, game)}</Paragraph>
      </div>
      <Row>
        {phase === 'givenUp' && (
          <Button class="strong" onClick={() => router.go(course.page)}>
            {text('task-restart')}
          </Button>
        )}
        <Button class={phase === 'over' ? 'strong' : undefined} onClick={() => course.next()}>
          {text(phase === 'over' ? 'task-next' : 'task-skip')}
        </Button>
        <SignButton sign="×" label={text('learn-back')} onClick={() => course.leave()} />
      </Row>
    </div>
  );
}
