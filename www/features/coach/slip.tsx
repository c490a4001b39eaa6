// A move that the review has marked, with what was wrong and what was better.

import type { NamedSeat } from 'built:page';
import { useEffect, useState } from 'preact/hooks';
import { type App, useApp } from '../../ui/app.ts';
import { Button } from '../../ui/button.tsx';
import { arrowsOf } from '../../ui/diagram.tsx';
import { Row } from '../../ui/layout.tsx';
import { ShowMe } from '../../ui/show-me.tsx';
import { Paragraph, Span } from '../../ui/text.tsx';
import { factInWords, moveInBrief } from '../../ui/words.ts';
import { useMarks } from './board.ts';
import type { ExplainedMove, WeighedMove } from './findings.ts';
import type { Review } from './review.ts';

interface SlipProps {
  review: Review;
  move: WeighedMove;
}

/** Nothing until the engine has given its reasons. */
function useReasons({ review, move }: SlipProps): ExplainedMove | undefined {
  const [explained, setExplained] = useState<ExplainedMove>();
  useEffect(() => void review.explain(move).then(setExplained), [review, move]);
  return explained;
}

function inWords(app: App, { fault, side, played, better }: ExplainedMove): string {
  return `${factInWords(app, fault, side, played)} ${app.text('review-better', { move: moveInBrief(app, better[0]) })}`;
}

const Grade = ({ grade }: WeighedMove) => <Span class={`grade ${grade}`}>{useApp().text(`grade-${grade}`)}</Span>;

/** In place of the status line, for the move that has just been played. */
export function Verdict(props: SlipProps) {
  const app = useApp();
  const { played, better, side, before } = props.move;
  const explained = useReasons(props);
  const arrows = [...arrowsOf(played, 'worse'), ...arrowsOf(better[0])].map((arrow) => ({ ...arrow, side }));
  useMarks('slip', arrows);
  return (
    <>
      <Paragraph class="verdict" role="status" tabIndex={0}>
        <Grade {...props.move} />
        {explained && ` ${inWords(app, explained)}`}
      </Paragraph>
      {explained && <ShowMe start={before} line={explained.fault.line} />}
    </>
  );
}

/** One of the moves that mattered most. */
export function Moment({ player, ...props }: SlipProps & { player: NamedSeat }) {
  const app = useApp();
  const { review, move } = props;
  const { number, side, better } = move;
  const explained = useReasons(props);
  return (
    <section class="moment stack">
      <Paragraph>
        <Grade {...move} />
        {explained && ` ${inWords(app, explained)}`}
      </Paragraph>
      {explained?.merit && <Paragraph>{factInWords(app, explained.merit, side, better[0])}</Paragraph>}
      <Row>
        <Button onClick={() => review.seek(number)}>
          {app.text('review-move', { number, name: app.say(player.name) })}
        </Button>
        {player.isPerson && (
          <Button class="own-game coaching" onClick={() => review.playOnFrom(number - 1)}>
            {app.text('review-again')}
          </Button>
        )}
      </Row>
    </section>
  );
}
