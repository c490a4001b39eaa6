// Who was ahead in a game, as a graph, and the buttons that lead on from it.

import type { Grade } from 'built:engine';
import type { TargetedMouseEvent } from 'preact';
import { useApp } from '../../ui/app.ts';
import { Button } from '../../ui/button.tsx';
import { lightShare } from './findings.ts';
import type { Review } from './review.ts';

const WIDTH = 360;
const HEIGHT = 64;
/** A mark keeps this far from the top and the bottom, so that all of it is inside. */
const MARK_RADIUS = 7;
/** Each grade has a shape of its own, so that none depends on colour. */
const MARKS: Record<Grade, string> = {
  inaccuracy: 'm-2.5,0 a2.5,2.5 0 1 0 5,0 a2.5,2.5 0 1 0 -5,0',
  mistake: 'm0,-4.5 l4.5,8 h-9 z',
  blunder: 'm0,-6 l6,6 l-6,6 l-6,-6 z',
};

function Mark({ grade, at }: { grade: Grade; at: string }) {
  return <path class={`grade ${grade}`} d={`M${at} ${MARKS[grade]}`} />;
}

export function GradeKey({ grade }: { grade: Grade }) {
  return (
    <svg class="key" viewBox="-7 -7 14 14" aria-hidden="true">
      <Mark grade={grade} at="0,0" />
    </svg>
  );
}

const slipsOf = ({ moves }: Review) => moves.value.flatMap(({ grade }, before) => (grade ? [{ grade, before }] : []));

/** The board is after `shown` moves. A slip is marked, and shown, at the position in which it was made. */
export function Graph({ review, shown }: { review: Review; shown: number }) {
  const { text } = useApp();
  const moves = review.moves.value;
  const length = review.game.value?.plies.length ?? 0;
  const slips = slipsOf(review);
  const x = (number: number): number => (WIDTH * number) / (length || 1);
  const heights = [HEIGHT / 2, ...moves.map((move) => HEIGHT * (1 - lightShare(move) / 1000))];
  const points = heights.map((y, number) => `${x(number)},${y}`);
  const inside = (y: number): number => Math.min(Math.max(y, MARK_RADIUS), HEIGHT - MARK_RADIUS);
  const outline = [`0,${HEIGHT}`, ...points, `${x(moves.length)},${HEIGHT}`];

  function seek({ clientX, currentTarget }: TargetedMouseEvent<SVGSVGElement>): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const aimedAt = (length * (clientX - left)) / width;
    // A finger is wider than a move.
    const distance = ({ before }: { before: number }): number => Math.abs(before - aimedAt);
    const near = slips.filter((move) => distance(move) < length / 40);
    near.sort((one, other) => distance(one) - distance(other));
    review.seek(near.at(0)?.before ?? Math.max(0, Math.round(aimedAt)));
  }

  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={text('review-graph')} onClick={seek}>
      <rect width={x(moves.length)} height={HEIGHT} fill="#1d3b7c" />
      <polygon points={outline.join(' ')} fill="#fffaf0" />
      <path d={`M0,${HEIGHT / 2} H${WIDTH}`} stroke="#c8963e" stroke-dasharray="3 3" />
      <path d={`M${x(shown)},0 V${HEIGHT}`} stroke="#c8963e" stroke-width="3" />
      {slips.map(({ grade, before }) => (
        <Mark key={before} grade={grade} at={`${x(before)},${inside(heights[before])}`} />
      ))}
    </svg>
  );
}

/** With no slip to show, the report is the next step. In a side line, the way back to the game is. */
export function ReviewSteps({ review, shown, isAside }: { review: Review; shown: number; isAside: boolean }) {
  const { text } = useApp();
  const slips = slipsOf(review);
  const next = slips.find(({ before }) => before > shown) ?? slips.at(0);
  const isClean = !next && !review.isBusy;
  return (
    <>
      <Button
        class={next && !isAside ? 'next-slip strong' : 'next-slip'}
        aria-disabled={next ? undefined : 'true'}
        onClick={() => next && review.seek(next.before)}
      >
        {text(isClean && !review.hasFailed.value ? 'review-no-slips' : 'review-next')}
      </Button>
      <Button class={isClean && !isAside ? 'to-report strong' : 'to-report'} onClick={() => review.showReport()}>
        {text('review-report')}
        <span aria-hidden="true"> ↓</span>
      </Button>
    </>
  );
}
