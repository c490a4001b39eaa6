// What a review has found: who was ahead, how well each side played, and the moves that mattered most.

import { useApp } from '../../ui/app.ts';
import { Details, Heading } from '../../ui/layout.tsx';
import { Bullets, Hint, Problem, Span, type WithChildren } from '../../ui/text.tsx';
import { type Stretch, momentsOf, stretchesOf } from './findings.ts';
import { NewPuzzles } from './new-puzzles.tsx';
import type { Review } from './review.ts';
import { LuckAndSkill, Scores } from './scores.tsx';
import { Moment } from './slip.tsx';
import { TurningPoint } from './turning-point.tsx';

export function Progress({ review }: { review: Review }) {
  const { text } = useApp();
  const done = review.moves.value.length;
  const count = review.game.value?.plies.length ?? 1;
  return (
    <label class="progress">
      <progress value={done / count} />
      <Span>{text('review-working', { number: done + 1, count })}</Span>
    </label>
  );
}

/** The children stand above it. */
export function Report({ review, children }: WithChildren & { review: Review }) {
  const { text } = useApp();
  const game = review.game.value;
  const moves = review.moves.value;
  if (review.hasFailed.value) {
    return (
      <section class="review stack" aria-label={text('review-title')} tabIndex={-1}>
        {children}
        <Problem>{text('hint-failed')}</Problem>
      </section>
    );
  }
  if (!game) return null;
  const isDone = !review.isBusy;
  const moments = momentsOf(game, moves);
  const isAgainstComputer = game.light.isPerson !== game.dark.isPerson;
  const allClear = isAgainstComputer ? text('review-clean-own') : text('review-clean');
  const inWords = ({ leader, first, last }: Stretch): string =>
    leader
      ? text('review-stretch-ahead', { first, last, side: text(`side-${leader}`) })
      : text('review-stretch-level', { first, last });
  return (
    <section class="review stack" aria-label={text('review-title')} aria-busy={!isDone} tabIndex={-1}>
      {children}
      {!isDone && <Progress review={review} />}
      <Heading level={2}>{text('review-moments')}</Heading>
      <Hint>{moments.length > 0 ? text('review-key') : isDone && allClear}</Hint>
      <TurningPoint
        {...{ game, moves, computer: review.computer }}
        onSeek={(number) => review.seek(number)}
        onRetry={(number) => review.playOnFrom(number)}
      />
      {moments.map((move) => (
        <Moment key={move.number} review={review} move={move} player={game[move.side]} />
      ))}
      {isDone && <NewPuzzles mistakes={review.mistakes} />}
      <Scores game={game} moves={moves} />
      {isDone && moves.at(0)?.played.roll.length ? <LuckAndSkill game={game} moves={moves} /> : null}
      {isDone && (
        <Details summary={text('review-in-words')}>
          <Bullets text={stretchesOf(moves).map(inWords).join('\n')} />
        </Details>
      )}
    </section>
  );
}
