// A review on an upright phone: the way from slip to slip. The other controls wait behind Tools, and the report below.

import type { BoardState, ReplayControls } from 'built:page';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useApp } from '../../ui/app.ts';
import { Button } from '../../ui/button.tsx';
import { Close, Dice, Step, Switches, Watch } from './analysis-controls.tsx';
import { Graph, ReviewSteps } from './graph.tsx';
import { Report } from './report.tsx';
import type { Review } from './review.ts';

interface PhoneReviewProps {
  replay: ReplayControls;
  review: Review;
  board: BoardState;
  /** The board is after so many of the game's moves. */
  shown: number;
  ranking: ComponentChildren;
  moves: ComponentChildren;
  menu: ComponentChildren;
  hasTools: boolean;
  setTools: (hasTools: boolean) => void;
}

export function PhoneReview({
  replay,
  review,
  board,
  shown,
  ranking,
  moves,
  menu,
  hasTools,
  setTools,
}: PhoneReviewProps) {
  const { text, views } = useApp();
  useLayoutEffect(() => {
    if (hasTools) review.showTools();
  }, [hasTools, review]);
  const hasDice = board.diceCount > 0 && !board.isOver;
  const asksForDice = board.dice.length < board.diceCount && views.play.value?.status.tone !== 'result';
  return (
    <>
      <div class={hasTools ? 'graph seeks behind-tools' : 'graph seeks'}>
        <Step seek="back" isAvailable={replay.canGoBack} />
        <Graph review={review} shown={shown} />
        <Step seek="forward" isAvailable={replay.canGoForward} />
      </div>
      {ranking}
      {(hasTools || asksForDice) && (
        <div class="move-row">
          {hasDice && <Dice board={board} />}
          {moves}
        </div>
      )}
      {(hasTools || replay.isPlaying) && (
        <div class="seeks row">
          <Step seek="start" isAvailable={replay.canGoBack} />
          <Watch replay={replay} />
          <Step seek="end" isAvailable={replay.canGoForward} />
        </div>
      )}
      {hasTools && (
        <div class="switches review-tools">
          <Switches replay={replay} />
          {menu}
        </div>
      )}
      <div class="switches review-steps">
        <ReviewSteps review={review} shown={shown} isAside={replay.fork !== undefined} />
        <Button aria-expanded={hasTools} onClick={() => setTools(!hasTools)}>
          {text('review-tools')}
        </Button>
        <Close />
      </div>
      <div class="study below-board">
        <Report review={review}>
          <Button onClick={() => review.showBoard()}>
            <span aria-hidden="true">↑ </span>
            {text('review-to-board')}
          </Button>
        </Report>
      </div>
    </>
  );
}
