// The panel of the analysis board: the way through the moves, the dice, and the coach's two tools.

import type { ReplayControls } from 'built:page';
import type { VNode } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { IsPhone, useApp } from '../../ui/app.ts';
import type { Line } from '../../ui/computer.ts';
import { IntentButton } from '../../ui/intent-button.tsx';
import { Close, Dice, Step, Switches, Watch } from './analysis-controls.tsx';
import { BestMoves } from './best-moves.tsx';
import { Graph, ReviewSteps } from './graph.tsx';
import { PhoneReview } from './phone-review.tsx';
import { Progress, Report } from './report.tsx';
import type { Review } from './review.ts';
import { Verdict } from './slip.tsx';

/** The game's screen lends its own parts. */
export interface AnalysisProps {
  replay: ReplayControls;
  status: VNode;
  moves: VNode;
  menu: VNode;
}

export function AnalysisBoard({ engine, review, ...parts }: AnalysisProps & { engine: Line; review: Review }) {
  const { text, views, host, router, activities } = useApp();
  const { replay, status, moves, menu } = parts;
  const isPhoneReview = useContext(IsPhone) && replay.review;
  const [hasTools, setTools] = useState(false);
  const board = views.board.value;
  const isHelping = replay.bestMoves || replay.review;
  // It may have been loaded only after the focus was given out.
  useEffect(() => {
    if (host.root.activeElement) router.focus();
  }, [host, router]);
  useEffect(() => {
    if (isHelping) activities.current.value?.countHint?.();
  }, [isHelping, activities]);
  if (!board) return null;

  const isAside = replay.fork !== undefined;
  const isReviewed = replay.review && !isAside && !board.soFar;
  const ahead = isReviewed ? review.slipAhead(board) : undefined;
  const slip = ahead ?? (isReviewed ? review.slipAt(board.number) : undefined);
  const isIdle = board.isOver || board.dice.length < board.diceCount;
  // Where there is nothing to rank, the report can use the room.
  const isRanked = replay.bestMoves && !(replay.review && isIdle);
  const ranking = isRanked && <BestMoves engine={engine} board={board} isBrief={review.isBusy} hasArrows={!ahead} />;
  const shown = Math.min(board.number, replay.fork ?? Infinity);
  // A phone has the report, with its progress, out of sight.
  const isWaiting = isPhoneReview && isReviewed && review.isBusy && !replay.canGoForward;
  const hasVerdict = slip && !board.isDemonstrating && !board.refusal;
  return (
    <>
      <div class={isPhoneReview && hasTools ? 'status behind-tools' : 'status'}>
        {hasVerdict && (
          <Verdict
            key={slip.number}
            review={review}
            move={slip}
            isAhead={!!ahead}
            hasArrows={!!ahead && !board.isMoving}
          />
        )}
        {!hasVerdict && (isWaiting && !board.refusal ? <Progress review={review} /> : status)}
        {isAside && (
          <IntentButton class="strong" intent={{ act: { seek: { game: undefined } } }}>
            {text('button-to-game')}
          </IntentButton>
        )}
      </div>
      {isPhoneReview ? (
        <PhoneReview {...{ replay, review, board, shown, ranking, moves, menu, hasTools, setTools }} />
      ) : (
        <>
          <div class="seeks row">
            <Step seek="start" isAvailable={replay.canGoBack} />
            <Step seek="back" isAvailable={replay.canGoBack} />
            <Watch replay={replay} />
            <Step seek="forward" isAvailable={replay.canGoForward} />
            <Step seek="end" isAvailable={replay.canGoForward} />
          </div>
          <div class="study">
            {replay.review && (
              <div class="graph">
                <Graph review={review} shown={shown} />
                <ReviewSteps review={review} shown={shown} isAside={isAside} />
              </div>
            )}
            {ranking}
            <div class="move-row">
              {board.diceCount > 0 && !board.isOver && <Dice board={board} />}
              {moves}
            </div>
            {replay.review && <Report review={review} />}
          </div>
          <div class="switches">
            <Switches replay={replay} />
            {menu}
            <Close />
          </div>
        </>
      )}
    </>
  );
}
