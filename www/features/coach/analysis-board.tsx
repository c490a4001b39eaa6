// The panel of the analysis board: the way through the moves, the dice, and the coach's two tools.

import type { BoardState, ReplayControls, Roll, Seek, Tool } from 'built:page';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useApp } from '../../ui/app.ts';
import { SignButton } from '../../ui/button.tsx';
import type { Line } from '../../ui/computer.ts';
import { SelectField } from '../../ui/fields.tsx';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { IntentButton } from '../../ui/intent-button.tsx';
import { BestMoves } from './best-moves.tsx';
import { Graph } from './graph.tsx';
import { Report } from './report.tsx';
import type { Review } from './review.ts';
import { Verdict } from './slip.tsx';

/** The game's screen lends its own parts. */
export interface AnalysisProps {
  replay: ReplayControls;
  status: VNode;
  moves: VNode;
  menu: VNode;
}

/** Every roll of so many dice, highest first. */
function allRolls(diceCount: number, highest = 6): Roll[] {
  if (diceCount === 0) return [[]];
  const faces = Array.from({ length: highest }, (_, index) => highest - index);
  return faces.flatMap((die) => allRolls(diceCount - 1, die).map((rest) => [die, ...rest]));
}

function Dice({ board: { dice, diceCount } }: { board: BoardState }) {
  const { text, send } = useApp();
  const rolls = allRolls(diceCount).map((roll) => ({ value: roll.join(''), label: roll.join(' ') }));
  return (
    <div class="throw">
      <SelectField
        label={text('option-dice')}
        value={dice.join('')}
        options={dice.length ? rolls : [{ value: '', label: '–' }, ...rolls]}
        onChange={(roll) => send({ act: { seek: { dice: Array.from(roll, Number) } } })}
      />
      <IntentButton intent={{ act: { seek: { dice: undefined } } }}>
        <Icon name="die" />
        {text('button-roll')}
      </IntentButton>
    </div>
  );
}

function Step({ seek, isAvailable }: { seek: Seek & IconName; isAvailable: boolean }) {
  const label = useApp().text(`button-${seek}`);
  return (
    <IntentButton class="seek" aria-label={label} title={label} intent={{ act: { seek } }} isAvailable={isAvailable}>
      <Icon name={seek} />
    </IntentButton>
  );
}

function Switch({ tool, isOn, label }: { tool: Tool; isOn: boolean | undefined; label: string }) {
  if (isOn === undefined) return null;
  return (
    <IntentButton aria-pressed={isOn} intent={{ game: { analyse: [tool, !isOn] } }}>
      {label}
    </IntentButton>
  );
}

export function AnalysisBoard({ engine, review, ...parts }: AnalysisProps & { engine: Line; review: Review }) {
  const { text, views, host, router, activities } = useApp();
  const { replay, status, moves, menu } = parts;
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
  return (
    <>
      <div class="status">
        {slip && !board.isDemonstrating && !board.refusal ? (
          <Verdict
            key={slip.number}
            review={review}
            move={slip}
            isAhead={!!ahead}
            hasArrows={!!ahead && !board.isMoving}
          />
        ) : (
          status
        )}
        {isAside && (
          <IntentButton class="strong" intent={{ act: { seek: { game: undefined } } }}>
            {text('button-to-game')}
          </IntentButton>
        )}
      </div>
      <div class="seeks row">
        <Step seek="start" isAvailable={replay.canGoBack} />
        <Step seek="back" isAvailable={replay.canGoBack} />
        <IntentButton class={isAside || replay.review ? 'watch' : 'watch strong'} intent={{ act: { seek: 'play' } }}>
          {text(replay.isPlaying ? 'button-pause' : 'button-watch')}
        </IntentButton>
        <Step seek="forward" isAvailable={replay.canGoForward} />
        <Step seek="end" isAvailable={replay.canGoForward} />
      </div>
      <div class="study">
        {replay.review && <Graph review={review} shown={Math.min(board.number, replay.fork ?? Infinity)} />}
        {isRanked && <BestMoves engine={engine} board={board} isBrief={review.isBusy} hasArrows={!ahead} />}
        <div class="move-row">
          {board.diceCount > 0 && !board.isOver && <Dice board={board} />}
          {moves}
        </div>
        {replay.review && <Report review={review} />}
      </div>
      <div class="switches">
        <Switch tool="bestMoves" isOn={replay.bestMoves} label={text('button-ranking')} />
        <Switch tool="review" isOn={replay.review} label={text('button-review')} />
        <IntentButton class="own-game coaching" intent={{ game: 'branch' }} isAvailable={replay.canBranch}>
          {text('button-branch')}
        </IntentButton>
        {menu}
        <SignButton sign="×" label={text('button-close')} onClick={() => router.perform({ go: 'leave' })} />
      </div>
    </>
  );
}
