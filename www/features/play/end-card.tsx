// The end of a game: its result, its best moment, and the next step. It lies over the board, so that the score stays in sight.

import type { BestMoment, Phrase, PlayView, TurnControls } from 'built:page';
import { useMemo, useState } from 'preact/hooks';
import { useApp } from '../../ui/app.ts';
import { Button, SignButton } from '../../ui/button.tsx';
import { Heading } from '../../ui/layout.tsx';
import { BoardPicture } from '../../ui/picture.tsx';
import { ReadAloud } from '../../ui/read-aloud.tsx';
import { Paragraph } from '../../ui/text.tsx';
import { NextSteps } from './next-steps.tsx';
import { OfferOfHeadStart, Score } from './rivalry.tsx';
import { LaurelsEarned } from './stop-result.tsx';

const LEAVES = [...Array(7).keys()];

const isPraise = (phrase: Phrase) => typeof phrase === 'object' && 'id' in phrase && phrase.id.startsWith('well-');

/** Half of a laurel wreath. */
function Branch() {
  return (
    <svg class="branch" viewBox="0 0 26 44" aria-hidden="true">
      <path d="M24 42A20 20 0 0 1 12 7" />
      {LEAVES.map((leaf) => (
        <g key={leaf} transform={`rotate(${12 + 20 * leaf} 26 23)`}>
          <path d="M26 42q-2-6-8-6q1 5 8 6q-7 0-10 4q7 1 10-4" />
        </g>
      ))}
    </svg>
  );
}

function Moment({ moment }: { moment: BestMoment }) {
  const { text, say } = useApp();
  const [showings, setShowings] = useState(1);
  return (
    <Button class="best-moment" title={text('end-again')} onClick={() => setShowings(showings + 1)}>
      <BoardPicture key={showings} picture={moment.before} replay={moment.turn} />
      {`${text('end-best')} ${say(moment.what)}`}
    </Button>
  );
}

interface EndCardProps {
  play: PlayView;
  turn: TurnControls;
  onClose: () => void;
}

export function EndCard({ play, turn, onClose }: EndCardProps) {
  const { text, say, ask, router } = useApp();
  const summary = useMemo(() => ask('summary'), [ask]);
  if (!summary) return null;
  const { isWin } = summary;
  const verdict = say(play.status.prompt);
  const reason = say(play.status.news);
  // The card has no room for both the laurels and the best moment.
  const moment = turn.stopResult ? undefined : summary.bestMoment;
  // The best moment is praise already, mostly for the same deed.
  const advice = (summary.advice ?? []).filter((sentence) => !(moment && isPraise(sentence)));

  function close(): void {
    onClose();
    router.rescueFocus();
  }

  return (
    <div class={isWin ? 'end-card won' : 'end-card'} part="card" role="group" aria-labelledby="verdict">
      <div class="top">
        <ReadAloud sentences={[verdict, reason, ...advice.map(say)]} />
        <div class="crown">
          {isWin && <Branch />}
          <Heading level={2} id="verdict">
            {verdict}
          </Heading>
          {isWin && <Branch />}
        </div>
        <SignButton sign="×" label={text('end-close')} onClick={close} />
      </div>
      {reason && <Paragraph class={turn.stopResult ? 'reason at-stop' : 'reason'}>{reason}</Paragraph>}
      {play.rivalry && <Score rivalry={play.rivalry} />}
      {turn.stopResult && <LaurelsEarned result={turn.stopResult} />}
      {moment && <Moment moment={moment} />}
      <div class="advice">
        {advice.map((sentence, index) => (
          <Paragraph key={index}>{say(sentence)}</Paragraph>
        ))}
      </div>
      <NextSteps turn={turn} meaning={play.meaning} />
      {play.rivalry?.weaker && <OfferOfHeadStart weaker={play.rivalry.weaker} />}
    </div>
  );
}
