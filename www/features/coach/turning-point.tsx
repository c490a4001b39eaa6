// Where a reviewed game turned, what was lost there, and the lost ground on the board.

import type { Explanation, LostGround, Story, TurningPoint as Turn } from 'built:engine';
import type { Annotation, WholeGame } from 'built:page';
import { useEffect, useState } from 'preact/hooks';
import { useApp } from '../../ui/app.ts';
import { Button } from '../../ui/button.tsx';
import type { Computer } from '../../ui/computer.ts';
import { Diagram, arrowsOf } from '../../ui/diagram.tsx';
import { Heading, Row } from '../../ui/layout.tsx';
import { Hint, Paragraph, Problem } from '../../ui/text.tsx';
import { factInWords, moveInBrief } from '../../ui/words.ts';
import { useMarks } from './board.ts';
import type { WeighedMove } from './findings.ts';

interface TurningPointProps {
  game: WholeGame;
  /** Nothing is shown until all of the game's moves are here. */
  moves: WeighedMove[];
  computer: Computer;
  /** Shows the board after so many moves. */
  onSeek: (moves: number) => void;
  /** Lets the player go on from there. */
  onRetry: (moves: number) => void;
}

interface Told extends Story {
  costliest?: WeighedMove & Explanation;
}

const shadesOf = ({ places }: LostGround): Annotation[] => places.map((at) => ({ kind: 'lost', at }));

async function tell(game: WholeGame, moves: WeighedMove[], computer: Computer): Promise<Told | undefined> {
  const engine = computer.line();
  const story = await engine.ask('story', moves[0].before, moves, game.winner);
  const move = moves.find(({ number }) => number === story?.turningPoint?.costliest);
  if (!story || !move) return story;
  const reasons = await engine.ask('explain', move.before, move.better, move.worse);
  return { ...story, costliest: reasons && { ...move, ...reasons } };
}

function useStory({ game, moves, computer }: TurningPointProps): Told | 'failed' | undefined {
  const [told, setTold] = useState<Told | 'failed'>();
  useEffect(() => {
    let isWanted = true;
    const show = (answer: Told | 'failed' | undefined): void => {
      if (isWanted) setTold(answer);
    };
    show(undefined);
    const isComplete = moves.length > 0 && moves.length === game.plies.length;
    if (isComplete) void tell(game, moves, computer).then(show, () => show('failed'));
    return () => {
      isWanted = false;
    };
  }, [game, moves, computer]);
  return told;
}

function Turning({ turn, costliest, game, moves, onSeek, onRetry }: TurningPointProps & Told & { turn: Turn }) {
  const app = useApp();
  const { text } = app;
  const { number, before, played, better } = costliest ?? moves[turn.first - 1];
  const marks = costliest ? [...arrowsOf(played, 'worse'), ...arrowsOf(better[0])] : [];
  const isStretch = turn.last > turn.first;
  return (
    <section class="moment stack">
      <Diagram {...before} marks={marks} />
      <div class="stack">
        <Heading>{text('turning-title')}</Heading>
        <Paragraph>{turn.facts.map((fact) => factInWords(app, fact, turn.loser)).join(' ')}</Paragraph>
        {costliest && (
          <Paragraph>
            {isStretch ? `${text('turning-costliest', { number })} ` : ''}
            {`${factInWords(app, costliest.fault, turn.loser, played)} `}
            <b>{text('review-better', { move: moveInBrief(app, better[0]) })}</b>
          </Paragraph>
        )}
        <Row>
          <Button onClick={() => onSeek(costliest ? number - 1 : number)}>{text('turning-go', { number })}</Button>
          {game[turn.loser].isPerson && costliest && (
            <Button class="strong own-game coaching" onClick={() => onRetry(number - 1)}>
              {text('review-again')}
            </Button>
          )}
        </Row>
      </div>
    </section>
  );
}

/** The board itself is shaded only once the player has gone there from here, where the shades are explained. */
function Ground({ lost, moves, onSeek }: TurningPointProps & { lost: LostGround }) {
  const app = useApp();
  const { text, views } = app;
  const { rules } = moves[0].before;
  const isOnBoard = views.board.value?.position === lost.position;
  const [isAskedFor, setAskedFor] = useState(false);
  useMarks('ground', isAskedFor && isOnBoard ? shadesOf(lost) : []);

  function show(): void {
    setAskedFor(true);
    onSeek(lost.moves);
  }

  return (
    <section class="moment stack">
      <Diagram rules={rules} position={lost.position} marks={shadesOf(lost)} />
      <div class="stack">
        <Heading>{text('lost-title', { number: lost.moves })}</Heading>
        <Paragraph>{factInWords(app, lost.what, lost.side)}</Paragraph>
        {lost.what.id === 'lost-ground' && <Hint>{text('lost-key')}</Hint>}
        <Row>
          <Button onClick={show}>{text('turning-go', { number: lost.moves })}</Button>
        </Row>
      </div>
    </section>
  );
}

export function TurningPoint(props: TurningPointProps) {
  const { text } = useApp();
  const told = useStory(props);
  if (told === 'failed') return <Problem>{text('hint-failed')}</Problem>;
  if (!told?.turningPoint && !told?.lostGround) return null;
  return (
    <div class="stack turning-point">
      {told.turningPoint && <Turning {...props} {...told} turn={told.turningPoint} />}
      {told.lostGround && <Ground {...props} lost={told.lostGround} />}
    </div>
  );
}
