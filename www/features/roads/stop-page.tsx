// One stop: what was found there, the next step, and its three laurels.

import type { GameKind, Intent, Laurels, RoadProgress, StopProgress } from 'built:page';
import { type App, useApp } from '../../ui/app.ts';
import { BackButton, Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { IntentButton } from '../../ui/intent-button.tsx';
import { Laurel } from '../../ui/laurel.tsx';
import { Heading, Row } from '../../ui/layout.tsx';
import { Hint, Paragraph, Span, type WithChildren } from '../../ui/text.tsx';
import { useQuery } from '../../ui/use-query.ts';
import { CertificateButton } from './arrival-page.tsx';
import { LaurelRow, placeOf } from './progress.tsx';
import { Find, Traveller, rulesInWords } from './stop-story.tsx';
import { isSolved } from './study.ts';

interface Step {
  label: string;
  take: () => void;
}

const startOf = ({ facts }: StopProgress, hasHeadStart: boolean): Intent => ({
  game: { startAtStop: [facts.id, hasHeadStart] },
});

/** Goes on with the stop's game, or begins one on equal terms. */
function gameStep({ text, router }: App, stop: StopProgress): Step {
  const name = stop.facts.opponentName;
  const resume = stop.unfinished;
  if (resume) return { label: text('road-continue', { name }), take: () => router.perform({ game: { resume } }) };
  return { label: text('road-play', { name }), take: () => router.perform(startOf(stop, false)) };
}

function nextStep(app: App, road: RoadProgress, stop: StopProgress): Step {
  const { text, router } = app;
  const { facts, laurels, nextTask } = stop;
  if (stop.unfinished) return gameStep(app, stop);
  if (nextTask) {
    const label = text(facts.lesson.includes(nextTask) ? 'road-lesson' : 'road-puzzles');
    return { label, take: () => router.go({ stopTask: nextTask }) };
  }
  if (!laurels.win && stop.headStart) {
    return { label: text('road-head-start'), take: () => router.perform(startOf(stop, true)) };
  }
  const onward = road.stops.find((other) => other.facts.id === stop.onward)?.facts;
  if (laurels.win && onward) {
    return { label: text('road-onward', { place: placeOf(app, onward) }), take: () => router.go({ stop: onward.id }) };
  }
  if (laurels.win && laurels.feat) return { label: text('road-to-map'), take: () => router.go({ road: facts.game }) };
  return gameStep(app, stop);
}

interface PrizeProps extends WithChildren {
  name: keyof Laurels;
  stop: StopProgress;
  isNew?: boolean;
}

function Prize({ name, stop, isNew, children }: PrizeProps) {
  const { text } = useApp();
  const isEarned = stop.laurels[name];
  return (
    <section class={isEarned ? 'prize earned' : 'prize'}>
      <Heading>
        <Laurel isEarned={isEarned} isNew={isNew} />
        {text(`laurel-${name}`)}
        <Span class="state">{` ${text(isEarned ? 'laurel-earned' : 'laurel-open')}`}</Span>
      </Heading>
      {children}
    </section>
  );
}

function Tasks({ title, names }: { title: string; names: string[] }) {
  const app = useApp();
  if (names.length === 0) return null;
  return (
    <Row class="stop-tasks">
      {title}
      {names.map((name, index) => {
        const isDone = isSolved(app, name);
        const label = `${title} ${index + 1}${isDone ? `, ${app.text('learn-done')}` : ''}`;
        const open = (): void => app.router.go({ stopTask: name });
        return (
          <Button key={name} class={isDone ? 'done' : undefined} aria-label={label} onClick={open}>
            {isDone ? '✓' : index + 1}
          </Button>
        );
      })}
    </Row>
  );
}

function LessonPrize({ stop, isNew }: { stop: StopProgress; isNew: boolean }) {
  const { text } = useApp();
  const { game, number, lesson, puzzles } = stop.facts;
  return (
    <Prize name="lesson" stop={stop} isNew={isNew}>
      <Paragraph>{text(`advice-${game}-${number}-title`)}</Paragraph>
      <Tasks title={text('laurel-lesson')} names={lesson} />
      <Tasks title={text('home-puzzles')} names={puzzles} />
    </Prize>
  );
}

function WinPrize({ stop }: { stop: StopProgress }) {
  const app = useApp();
  const { text } = app;
  const { facts, headStart, unfinished } = stop;
  const play = gameStep(app, stop);
  return (
    <Prize name="win" stop={stop}>
      <Paragraph>{rulesInWords(app, facts)}</Paragraph>
      <Row>
        <Button onClick={play.take}>{play.label}</Button>
        <IntentButton class="quiet" intent={{ open: { rulesOf: facts.rules } }}>
          {text('button-rules')}
        </IntentButton>
      </Row>
      {headStart && !unfinished && (
        <>
          <IntentButton intent={startOf(stop, true)}>{text('road-head-start')}</IntentButton>
          <Hint>{`${text(`head-start-${facts.game}`, { size: headStart })} ${text('stop-head-start-counts')}`}</Hint>
        </>
      )}
    </Prize>
  );
}

export function StopPage({ game, id, isJustLearnt }: { game: GameKind; id: string; isJustLearnt: boolean }) {
  const app = useApp();
  const { text, router } = app;
  const road = useQuery('road', game);
  const stop = road.stops.find(({ facts }) => facts.id === id);
  if (!stop) return null;
  const { facts } = stop;
  const next = nextStep(app, road, stop);
  const position = text('stop-number', { number: facts.number, all: road.stops.length });
  const isRome = stop === road.stops.at(-1);
  return (
    <div class="page stop">
      <BackButton label={text('road-title')} onClick={() => router.go({ road: game })} />
      <div class="road-top">
        <Heading level={2} tabIndex={-1} aria-describedby={isJustLearnt ? 'laurel-news' : undefined}>
          {placeOf(app, facts)}
        </Heading>
        <LaurelRow laurels={stop.laurels} />
        <Hint>{`${position} · ${text(`${game}-title`)}`}</Hint>
      </div>
      {isJustLearnt && (
        <Paragraph id="laurel-news" class="laurel-news">
          <Laurel isNew />
          {text('stop-learnt')}
        </Paragraph>
      )}
      <Find stop={facts} />
      <Traveller stop={facts} />
      <Button class="strong go lead" data-meaning={next.label} onClick={next.take}>
        <Icon name="play" />
        {next.label}
      </Button>
      <div class="prizes">
        <LessonPrize stop={stop} isNew={isJustLearnt} />
        <WinPrize stop={stop} />
        <Prize name="feat" stop={stop}>
          <Paragraph>{text(`feat-${facts.feat}`)}</Paragraph>
          <Hint>{text('stop-feat', { name: facts.opponentName })}</Hint>
        </Prize>
      </div>
      {isRome && road.hasReachedRome && <CertificateButton game={game} />}
    </div>
  );
}
