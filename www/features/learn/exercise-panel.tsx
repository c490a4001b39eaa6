import { useLayoutEffect, useRef } from 'preact/hooks';
import { type App, useApp } from '../../ui/app.ts';
import { Button, SignButton } from '../../ui/button.tsx';
import { Heading } from '../../ui/layout.tsx';
import { ReadAloud } from '../../ui/read-aloud.tsx';
import { ShowMe } from '../../ui/show-me.tsx';
import { isAboutAdvice } from '../../ui/tasks.ts';
import { Paragraph, Span } from '../../ui/text.tsx';
import { adviceInWords, demandOf, titleOf } from '../../ui/words.ts';
import type { Exercise } from './exercise.ts';
import { OwnSide } from './own-side.tsx';

interface Action {
  /** The id of a message. */
  label: string;
  act: () => void;
  class?: string;
}

/** A double tap on the strong button must not land on Skip. */
function actionsOf({ views, router }: App, exercise: Exercise): [first: Action, last: Action] {
  const { course, isSolvedPuzzle } = exercise;
  const skip = { label: isSolvedPuzzle ? 'task-next' : 'task-skip', act: () => course.next() };
  const pass = isSolvedPuzzle ? skip : { ...skip, label: course.skipLabel ?? skip.label };
  const next = { ...skip, label: 'task-next', class: 'strong' };
  const restart = { label: 'task-restart', act: () => exercise.restart() };
  switch (exercise.phase.value) {
    case 'trying':
    case 'judging':
      return [
        exercise.hasBegun ? restart : pass,
        { label: 'button-hint', act: () => void exercise.hint(), class: 'coaching' },
      ];
    case 'wrong':
      return [skip, { ...restart, label: 'button-try-again', class: 'strong' }];
    case 'solved': {
      const canAnalyse = ['puzzle', 'practice'].includes(exercise.task.kind) && views.frame.value.allowsHints;
      const analyse = { label: 'task-analyse', act: () => router.perform({ game: { analyse: ['bestMoves', true] } }) };
      return [canAnalyse ? analyse : restart, next];
    }
  }
}

/** A title and a note. */
function headingOf(app: App, { task, course }: Exercise): string[] {
  if (course.heading) return course.heading();
  const note = app.text('task-number', { number: course.number, count: course.count });
  if (task.kind === 'own') return [app.text('own-heading'), note];
  return [isAboutAdvice(task) ? adviceInWords(app, task, 'title') : titleOf(app, task), note];
}

function ActionButton({ label, act, class: classes }: Action) {
  const { text } = useApp();
  return (
    <Button class={classes} onClick={act}>
      {text(label)}
    </Button>
  );
}

export function ExercisePanel({ exercise }: { exercise: Exercise }) {
  const app = useApp();
  const { text, host } = app;
  const buttons = useRef<HTMLDivElement>(null);
  const phase = exercise.phase.value === 'judging' ? 'trying' : exercise.phase.value;
  useLayoutEffect(() => {
    const isJudged = phase === 'wrong' || phase === 'solved';
    if (!isJudged || !host.root.activeElement) return;
    buttons.current?.querySelector<HTMLElement>('.strong')?.focus({ preventScroll: true });
  }, [phase, host]);

  const { remark } = exercise;
  const [title, note] = headingOf(app, exercise);
  const demand = demandOf(app, exercise.task);
  const isUntried = phase === 'trying' && remark === exercise.course.opening?.();
  const spoken = isUntried ? [remark, ...exercise.sentences] : [remark];
  // The two buttons stay the same elements in every phase, and so keep the focus.
  const [first, last] = actionsOf(app, exercise);
  return (
    <div class={`exercise ${phase}`}>
      <div class="top">
        <Heading level={2} tabIndex={-1}>
          {title}
        </Heading>
        {exercise.course.badge ?? <Span class="hint">{note}</Span>}
        <ReadAloud sentences={remark ? spoken : exercise.sentences} />
        <SignButton sign="×" label={text('learn-back')} onClick={() => exercise.course.leave()} />
      </div>
      <div class={remark ? 'telling remarked' : 'telling'} tabIndex={0} role="group" aria-label={title}>
        <Paragraph class="idea">{exercise.idea}</Paragraph>
        <Paragraph class="demand">{demand}</Paragraph>
        {exercise.footnote && <Paragraph class="idea">{exercise.footnote}</Paragraph>}
        {exercise.task.kind !== 'lesson' && !isAboutAdvice(exercise.task) && <OwnSide />}
        {remark && <Paragraph class={`remark ${exercise.isRefused ? 'wrong' : phase}`}>{remark}</Paragraph>}
      </div>
      <div ref={buttons} class="row">
        <ActionButton {...first} />
        {phase === 'wrong' && (
          <ShowMe start={exercise.picture} line={exercise.refutation.value} label="button-show-why" />
        )}
        {phase === 'solved' && exercise.course.afterSolving}
        <ActionButton {...last} />
      </div>
    </div>
  );
}
