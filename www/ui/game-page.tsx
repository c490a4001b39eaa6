// A page about one game, with the ways to its others.

import type { GameKind, Page as PageRoute } from 'built:page';
import { type App, useApp } from './app.ts';
import { BackButton } from './button.tsx';
import { Tabs } from './layout.tsx';
import { GAMES } from './tasks.ts';
import { Text, type WithChildren } from './text.tsx';

const TITLES = { lessons: 'learn-lessons', puzzles: 'home-puzzles', history: 'home-history' };

type Section = keyof typeof TITLES;

export function pageOf(section: Section, game: GameKind): PageRoute {
  if (section === 'lessons') return { lessons: game };
  return section === 'puzzles' ? { puzzles: [game, undefined] } : { history: game };
}

/** A host may offer only some. */
export function isOffered({ views }: App, part: 'game' | 'ruleset', name: string): boolean {
  const { offered } = views.frame.value;
  return offered.length === 0 || offered.some((each) => each[part] === name);
}

export function showRules({ views, router }: App, game: GameKind): void {
  const offered = views.frame.value.offered.find((each) => each.game === game);
  router.perform({ open: { rulesOf: offered?.rules ?? game } });
}

/** Where the host has set a game, or one was left for this page. */
export function WayToGame() {
  const { views, text, router } = useApp();
  if (!views.frame.value.hasGameWaiting) return null;
  return <BackButton label={text('learn-to-game')} onClick={() => router.perform({ go: 'leave' })} />;
}

export function GamePage({ game, section, children }: WithChildren & { game: GameKind; section: Section }) {
  const app = useApp();
  const { text, router } = app;
  const games = GAMES.filter((each) => each === game || isOffered(app, 'game', each));
  const sections = (Object.keys(TITLES) as Section[]).map((value) => ({ value, label: text(TITLES[value]) }));
  return (
    <div class="page prose">
      <WayToGame />
      <Tabs
        class="games"
        tabs={games.map((value) => ({ value, label: text(`${value}-title`) }))}
        current={game}
        onChoose={(other) => router.go(pageOf(section, other))}
      />
      <Tabs<Section | 'rules'>
        class="of-game"
        tabs={[...sections, { value: 'rules', label: text('button-rules') }]}
        current={section}
        onChoose={(other) => (other === 'rules' ? showRules(app, game) : router.go(pageOf(other, game)))}
      />
      <h2 class="unseen" tabIndex={-1}>
        <Text>{text(TITLES[section])}</Text>
      </h2>
      {children}
    </div>
  );
}
