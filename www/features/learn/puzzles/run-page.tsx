// Before a run, while it is paused, and after it.

import type { RunReport } from 'built:engine';
import type { GameKind } from 'built:page';
import { useEffect, useState } from 'preact/hooks';
import { useApp } from '../../../ui/app.ts';
import { BackButton, Button } from '../../../ui/button.tsx';
import { Laurel } from '../../../ui/laurel.tsx';
import { Heading, Page } from '../../../ui/layout.tsx';
import { Bullets, Hint, Paragraph } from '../../../ui/text.tsx';
import { FROM_RUN } from './practice.ts';
import { clockInWords } from './run-panel.tsx';
import type { Run } from './run.tsx';
import { useAnswer } from './use-answer.ts';

/** A finger that was on its way to the board when the time ran out must not start another run. */
const SETTLE_MS = 1200;

function Score({ report, hasJustEnded }: { report: RunReport; hasJustEnded: boolean }) {
  const { text, notices } = useApp();
  const { score, best, puzzle, leftMs } = report;
  const isRecord = report.isNewBest && !puzzle;
  const ending = text(hasJustEnded ? 'run-over' : 'run-last');
  const title = puzzle ? `${text('run-paused')} · ${text('run-time-left', { time: clockInWords(leftMs) })}` : ending;
  const solved = text('run-solved', { count: score });
  const comparison = isRecord ? text('run-new-best') : best > 0 && text('run-best', { count: best });
  const news = `${title} ${score} ${solved}. ${comparison || ''}`;
  useEffect(() => notices.announce(news), [notices, news]);
  return (
    <section class="puzzle-card run-result">
      <Heading>{title}</Heading>
      <Paragraph class="figure">
        {isRecord && <Laurel isNew={hasJustEnded} />}
        <b key={score}>{score}</b>
        {` ${solved}`}
      </Paragraph>
      {comparison && <Paragraph>{comparison}</Paragraph>}
    </section>
  );
}

function Answers({ answers }: Pick<RunReport, 'answers'>) {
  const { text, router } = useApp();
  return (
    <>
      <Hint>{text('run-look-again')}</Hint>
      <ul class="puzzles">
        {answers.map(([name, isSolved], index) => (
          <li key={name}>
            <Button class={isSolved ? 'done' : 'missed'} onClick={() => router.go({ practice: [name, FROM_RUN] })}>
              {String(index + 1)}
              <span class="unseen">{`, ${text(isSolved ? 'learn-done' : 'puzzles-missed')}`}</span>
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}

function Choices({ run, game, report, hasJustEnded }: RunPageProps & { report: RunReport; hasJustEnded: boolean }) {
  const { text } = useApp();
  const [isLoading, setLoading] = useState(false);
  const { puzzle, answers, leftMs, lengthMs, missMs } = report;
  const hasRun = leftMs < lengthMs || answers.length > 0;
  const isPaused = hasRun && Boolean(puzzle);

  function goOn(event?: 'start'): void {
    if (isLoading) return;
    setLoading(true);
    void run.goOn(game, event).then(() => setLoading(false));
  }

  return (
    <>
      {hasRun && <Score report={report} hasJustEnded={hasJustEnded} />}
      {!hasRun && (
        <section class="puzzle-card run-invitation">
          <Paragraph class="figure">
            <b>{clockInWords(lengthMs)}</b>
          </Paragraph>
          <Paragraph>{text('run-invitation')}</Paragraph>
        </section>
      )}
      <Button
        class="strong lead"
        aria-disabled={isLoading || undefined}
        onClick={() => goOn(isPaused ? undefined : 'start')}
      >
        {isPaused ? text('run-go-on') : text(hasRun ? 'run-again' : 'run-start')}
      </Button>
      {isPaused && <Button onClick={() => goOn('start')}>{text('run-again')}</Button>}
      {!isPaused && answers.length > 0 && <Answers answers={answers} />}
      <Bullets text={text('run-rules', { seconds: missMs / 1000 })} />
    </>
  );
}

interface RunPageProps {
  run: Run;
  game: GameKind;
}

export function RunPage({ run, game }: RunPageProps) {
  const { text, router } = useApp();
  const report = useAnswer(() => run.pause(game));
  const [hasJustEnded] = useState(() => run.takeEnding());
  const [isSettling, setSettling] = useState(hasJustEnded);
  useEffect(() => {
    const timer = setTimeout(() => setSettling(false), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  const back = <BackButton label={text('home-puzzles')} onClick={() => router.go({ puzzles: [game, undefined] })} />;
  return (
    <Page title={text('run-title')} navigation={back} class={isSettling ? 'run-page settling' : 'run-page'}>
      <Hint>{text(`${game}-title`)}</Hint>
      {report && <Choices run={run} game={game} report={report} hasJustEnded={hasJustEnded} />}
    </Page>
  );
}
