// A move that the review has marked, with what was wrong and what was better.

import type { Explanation } from 'built:engine';
import type { NamedSeat } from 'built:page';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useApp } from '../../ui/app.ts';
import { Button } from '../../ui/button.tsx';
import { arrowsOf } from '../../ui/diagram.tsx';
import { Heading, Row } from '../../ui/layout.tsx';
import { ShowMe } from '../../ui/show-me.tsx';
import { Paragraph, Span, Text } from '../../ui/text.tsx';
import { useSqueeze } from '../../ui/use-squeeze.ts';
import { factInWords, moveInBrief } from '../../ui/words.ts';
import { useMarks } from './board.ts';
import type { WeighedMove } from './findings.ts';
import type { Review } from './review.ts';

interface SlipProps {
  review: Review;
  move: WeighedMove;
}

/** Reasons are worked out only for the moves that are looked at. Until then, or if that fails, there are none. */
function useReasons({ review, move }: SlipProps): Explanation | undefined {
  const [reasons, setReasons] = useState<Explanation>();
  useEffect(() => {
    const asked = review.computer.line().ask('explain', move.before, move.better, move.worse);
    asked.then(setReasons, () => {});
  }, [review, move]);
  return reasons;
}

function Slip({ move: { grade, side, played, better }, reasons }: { move: WeighedMove; reasons?: Explanation }) {
  const app = useApp();
  const advice = app.text('review-better', { move: moveInBrief(app, better[0]) });
  return (
    <Text>
      <Span class={`grade ${grade}`}>{app.text(`grade-${grade}`)}</Span>
      {reasons && ` ${factInWords(app, reasons.fault, side, played)} ${advice}`}
    </Text>
  );
}

interface VerdictProps extends SlipProps {
  /** The board is still before the move. */
  isAhead: boolean;
  hasArrows: boolean;
}

/** In place of the status line, for the move that comes next or has just been played. */
export function Verdict({ isAhead, hasArrows, ...props }: VerdictProps) {
  const { text } = useApp();
  const { played, better, before } = props.move;
  const reasons = useReasons(props);
  const box = useRef<HTMLDivElement>(null);
  const when = text(isAhead ? 'review-coming' : 'review-made');
  useSqueeze(box, `${when} ${reasons?.fault.id}`, 2);
  useMarks('slip', hasArrows ? [...arrowsOf(played, 'worse'), ...arrowsOf(better[0])] : []);
  return (
    <>
      <div ref={box} class="verdict" role="status" tabIndex={0}>
        <Paragraph>
          {`${when} `}
          <Slip move={props.move} reasons={reasons} />
        </Paragraph>
      </div>
      {reasons && <ShowMe start={before} line={reasons.fault.line} />}
    </>
  );
}

/** One of the moves that mattered most. */
export function Moment({ player, ...props }: SlipProps & { player: NamedSeat }) {
  const app = useApp();
  const { review, move } = props;
  const { number, side, better } = move;
  const reasons = useReasons(props);
  return (
    <section class="moment stack">
      <Heading>{app.text('review-move', { number, name: app.say(player.name) })}</Heading>
      <Paragraph>
        <Slip move={move} reasons={reasons} />
      </Paragraph>
      {reasons?.merit && <Paragraph>{factInWords(app, reasons.merit, side, better[0])}</Paragraph>}
      <Row>
        <Button onClick={() => review.seek(number - 1)}>{app.text('turning-go', { number })}</Button>
        {player.isPerson && (
          <Button class="own-game coaching" onClick={() => review.playOnFrom(number - 1)}>
            {app.text('review-again')}
          </Button>
        )}
      </Row>
    </section>
  );
}
