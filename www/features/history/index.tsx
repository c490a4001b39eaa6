// The history of each game, and its reconstructions side by side.

import type { GameKind, Page } from 'built:page';
import type { FunctionComponent, VNode } from 'preact';
import type { Feature } from '../../ui/feature.ts';
import { GamePage } from '../../ui/game-page.tsx';
import { match } from '../../ui/variants.ts';
import { Account, AccountAsTask } from './account.tsx';
import { ComparisonPage } from './comparison-page.tsx';

export { default as styles } from './history.css';

interface History extends Feature {
  /** A game's history with no page around it, and no button that leads away. */
  readonly AccountAsTask: FunctionComponent<{ game: GameKind }>;
}

declare module '../../ui/feature.ts' {
  interface Features {
    history: History;
  }
}

function HistoryPage({ page }: { page: Page }) {
  const content = match<Page, VNode>(page, {
    history: (game) => (
      <GamePage game={game} section="history">
        <Account game={game} />
      </GamePage>
    ),
    comparison: (game) => <ComparisonPage first={game} />,
  });
  return content ?? null;
}

export function start(): History {
  return { Page: HistoryPage, AccountAsTask };
}
