// The report of a review: who was ahead, how well each side played, and the moves that mattered most.

import type { Side, WholeGame } from 'built:page';
import { useApp } from '../../ui/app.ts';
import { Button } from '../../ui/button.tsx';
import { Counter } from '../../ui/icon.tsx';
import { Heading, Row } from '../../ui/layout.tsx';
import { DialogSheet } from '../../ui/sheet.tsx';
import { Hint, Paragraph, Problem, Span, Text } from '../../ui/text.tsx';
import { type Stretch, momentsOf, stretchesOf } from './findings.ts';
import { Graph } from './graph.tsx';
import { Moment } from './moment.tsx';
import type { Review } from './review.ts';
import { LuckAndSkill, Scores } from './scores.tsx';
import { TurningPoint } from './turning-point.tsx';

function PlayerName({ game, side }: { game: WholeGame; side: Side }) {
  const { say } = useApp();
  return (
    <Paragraph>
      <Counter side={side} />
      {` ${say(game[side].name)}`}
    </Paragraph>
  );
}

function StretchItem({ leader, first, last }: Stretch) {
  const { text } = useApp();
  const sentence = leader
    ? text('review-stretch-ahead', { first, last, side: text(`side-${leader}`) })
    : text('review-stretch-level', { first, last });
  return (
    <li>
      <Text>{sentence}</Text>
    </li>
  );
}

/** Its parts stay where they are while the review goes on, so that they can be read and tapped. */
function Report({ review, game }: { review: Review; game: WholeGame }) {
  const { text } = useApp();
  const moves = review.moves.value;
  const count = game.plies.length;
  const isDone = moves.length >= count;
  const hasDice = Boolean(moves.at(0)?.played.roll.length);
  const moments = momentsOf(game, moves);
  return (
    <>
      <Heading>{text('review-ahead')}</Heading>
      <div class="graph">
        <PlayerName game={game} side="dark" />
        <Graph moves={moves} length={count} onSeek={(number) => review.seek(number)} />
        <PlayerName game={game} side="light" />
      </div>
      {!isDone && (
        <Row>
          <label class="progress">
            <progress value={moves.length / count} />
            <Span>{text('review-working', { number: moves.length + 1, count })}</Span>
          </label>
          <Button onClick={() => review.cancel()}>{text('button-cancel')}</Button>
        </Row>
      )}
      <Hint>{text('review-graph-hint')}</Hint>
      <details>
        <summary>
          <Text>{text('review-in-words')}</Text>
        </summary>
        <ul>{isDone && stretchesOf(moves).map((stretch) => <StretchItem key={stretch.first} {...stretch} />)}</ul>
      </details>
      <Scores game={game} moves={moves} />
      <TurningPoint
        game={game}
        moves={moves}
        computer={review.computer}
        onSeek={(number) => review.seek(number)}
        onRetry={(number) => review.playOnFrom(number)}
      />
      <Heading>{text('review-moments')}</Heading>
      <Hint>{moments.length > 0 ? text('review-key') : isDone && text('review-clean')}</Hint>
      <div class="stack">
        {moments.map((move) => (
          <Moment key={move.number} review={review} move={move} player={game[move.side]} />
        ))}
      </div>
      <div class="stack">{isDone && hasDice && <LuckAndSkill game={game} moves={moves} />}</div>
    </>
  );
}

export function ReviewDialog({ review }: { review: Review }) {
  const { text } = useApp();
  const game = review.game.value;
  const hasFailed = review.hasFailed.value;
  const isBusy = !hasFailed && review.moves.value.length < (game?.plies.length ?? 0);
  return (
    <DialogSheet
      title={text('review-title')}
      body={{ tabIndex: 0, autofocus: true, role: 'group', 'aria-labelledby': 'dialog-title', 'aria-busy': isBusy }}
    >
      {hasFailed ? <Problem>{text('hint-failed')}</Problem> : game && <Report review={review} game={game} />}
    </DialogSheet>
  );
}
