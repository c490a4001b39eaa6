// A player's rating at one game, and their results against each opponent and level.

import type { RatingView, TallyView } from 'built:page';
import { useApp } from '../../ui/app.ts';
import { Face } from '../../ui/face.tsx';
import { Heading } from '../../ui/layout.tsx';
import { RatingGraph } from '../../ui/rating-graph.tsx';
import { Table } from '../../ui/table.tsx';
import { Hint, Paragraph } from '../../ui/text.tsx';

export function Rating({ rating: { game, history, isSettled, note } }: { rating: RatingView }) {
  const { text, say } = useApp();
  // As text, since a rating has no separator for thousands.
  const last = String(history.at(-1));
  return (
    <div class="rating">
      <Heading>{text('rating-title', { game: text(`${game}-title`) })}</Heading>
      <Paragraph class="number">{isSettled ? last : `${last}?`}</Paragraph>
      <RatingGraph ratings={history} />
      <Hint>{say(note)}</Hint>
      {!isSettled && <Hint>{text('rating-unsure')}</Hint>}
    </div>
  );
}

export function Tally({ tally: { game, rows } }: { tally: TallyView }) {
  const { text, say } = useApp();
  return (
    <Table
      caption={text('tally-title', { game: text(`${game}-title`) })}
      head={['against', 'won', 'drawn', 'lost'].map((column) => text(`tally-${column}`))}
      rows={rows.map(({ face, name, counts }, index) => ({
        key: String(index),
        cells: [face ? [<Face name={face} />, say(name)] : say(name), ...counts],
      }))}
    />
  );
}
