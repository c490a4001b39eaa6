import type { ReadonlySignal } from '@preact/signals';
import type { RunReport } from 'built:engine';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type App, useApp } from '../../../ui/app.ts';
import { Button } from '../../../ui/button.tsx';
import { Heading } from '../../../ui/layout.tsx';
import { Paragraph, Span } from '../../../ui/text.tsx';
import { demandOf } from '../../../ui/words.ts';
import type { Exercise } from '../exercise.ts';
import { OwnSide } from '../own-side.tsx';

export interface RunMoment {
  report: RunReport;
  /** While the clock goes: the time of the report, in milliseconds since 1970. */
  goingSince?: number;
  /** After the answer. It is `loading` while the next puzzle is slow to come. */
  verdict?: 'solved' | 'wrong' | 'loading';
}

const TICK_MS = 200;
/** A screen reader says the time at these seconds. After the last, the clock is marked. */
const WARNINGS = [120, 60, 30, 10];

export function clockInWords(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function Clock({ report, goingSince }: RunMoment) {
  const { text, notices } = useApp();
  const [now, setNow] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);

  const left = Math.max(0, report.leftMs - (goingSince ? Math.max(0, now - goingSince) : 0));
  const warnings = WARNINGS.filter((seconds) => left <= 1000 * seconds).length;
  const warned = useRef(warnings);
  useEffect(() => {
    if (warnings > warned.current) notices.announce(text('run-time-left', { time: clockInWords(left) }));
    warned.current = warnings;
  });
  return (
    <div class={warnings === WARNINGS.length ? 'run-clock late' : 'run-clock'}>
      <Span role="timer" aria-label={text('run-time-left', { time: clockInWords(left) })}>
        {clockInWords(left)}
      </Span>
      <i style={{ width: `${(100 * left) / report.lengthMs}%` }} />
    </div>
  );
}

function remarkOf({ text }: App, { report, verdict }: RunMoment): string | undefined {
  if (verdict === 'solved') return text('task-right');
  if (verdict === 'loading') return text('run-loading');
  return verdict && text('run-missed', { seconds: report.missMs / 1000 });
}

export function RunPanel({ exercise, moment }: { exercise: Exercise; moment: ReadonlySignal<RunMoment | undefined> }) {
  const app = useApp();
  const { text } = app;
  if (!moment.value) return null;
  const { report, verdict } = moment.value;
  const remark = remarkOf(app, moment.value) ?? exercise.remark;
  const canRestart = exercise.hasBegun && exercise.phase.value === 'trying' && !verdict;
  return (
    <div class={`exercise run ${verdict ?? 'trying'}`}>
      <Heading level={2} class="unseen" tabIndex={-1}>
        {text('run-title')}
      </Heading>
      <div class="top">
        <Paragraph class="run-score">
          <b key={report.score}>{report.score}</b>
          {` ${text('run-solved', { count: report.score })}`}
        </Paragraph>
        <Clock {...moment.value} />
        <Button onClick={() => exercise.course.leave()}>{text('run-pause')}</Button>
      </div>
      <div class="telling" tabIndex={0} role="group" aria-label={text('run-title')}>
        <Paragraph class="demand">{demandOf(app, exercise.task)}</Paragraph>
        {!remark && <OwnSide />}
        {remark && <Paragraph class={`remark ${verdict ?? (exercise.isRefused ? 'wrong' : '')}`}>{remark}</Paragraph>}
      </div>
      <div class="row">
        <Button aria-disabled={!canRestart || undefined} onClick={() => canRestart && exercise.restart()}>
          {text('task-restart')}
        </Button>
        <Button aria-disabled={Boolean(verdict) || undefined} onClick={() => exercise.course.record({ done: false })}>
          {text('puzzles-too-hard')}
        </Button>
      </div>
    </div>
  );
}
