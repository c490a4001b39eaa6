// What is known of a game, what is guessed, and what is modern.

import type { GameKind } from 'built:page';
import { useApp } from '../../ui/app.ts';
import { Heading } from '../../ui/layout.tsx';
import { Bullets, Hint, Paragraph, type WithChildren } from '../../ui/text.tsx';
import { type Evidence, Find, IsTask, WayOut } from './evidence.tsx';
import { LATRUNCULI } from './latrunculi.tsx';
import { FindsMap } from './map.tsx';
import { SCRIPTA } from './scripta.tsx';

const EVIDENCE: Record<GameKind, Evidence> = { latrunculi: LATRUNCULI, scripta: SCRIPTA };

function Section({ kind, children }: WithChildren & { kind: 'known' | 'guessed' | 'modern' }) {
  const { text } = useApp();
  return (
    <section class={`history ${kind}`}>
      <Heading>{text(`history-${kind}`)}</Heading>
      {children}
    </section>
  );
}

/** For a message with a date, a colon and an event on each line. */
function Timeline({ text }: { text: string }) {
  const items = text.split('\n').map((line) => {
    const [when, what] = line.split(/\s?: /);
    return (
      <li key={line}>
        <b>{when}</b> {what}
      </li>
    );
  });
  return <ol class="dates">{items}</ol>;
}

export function Account({ game }: { game: GameKind }) {
  const { text, router } = useApp();
  const { Texts, Finds, ModernBoard, sources } = EVIDENCE[game];
  const part = (name: string): string => text(`history-${game}-${name}`);
  return (
    <>
      <Paragraph class="opening">{part('intro')}</Paragraph>
      <Section kind="known">
        <Paragraph>{part('known')}</Paragraph>
        <Texts />
        <Paragraph>{part('stories')}</Paragraph>
        <Heading level={4}>{text('history-finds')}</Heading>
        <Find caption="drawing-map" drawing={<FindsMap game={game} />} />
        <Bullets text={part('finds')} />
        <Finds />
        <Heading level={4}>{text('history-dates')}</Heading>
        <Timeline text={part('dates')} />
      </Section>
      <Section kind="guessed">
        <Bullets text={part('guessed')} />
        <WayOut onClick={() => router.go({ comparison: game })}>{text('compare-title')}</WayOut>
      </Section>
      <Section kind="modern">
        <Bullets text={part('modern')} />
        <ModernBoard />
      </Section>
      <Heading>{text('history-sources')}</Heading>
      <Paragraph>{sources.join('\u00a0· ')}</Paragraph>
      <Hint>{part('sources')}</Hint>
    </>
  );
}

export function AccountAsTask({ game }: { game: GameKind }) {
  return (
    <IsTask.Provider value={true}>
      <Account game={game} />
    </IsTask.Provider>
  );
}
