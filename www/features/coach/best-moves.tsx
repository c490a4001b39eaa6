// The engine's view of the position on the board: a bar, the best moves, and the first of them as arrows.

import type { Ranked } from 'built:engine';
import type { BoardState, Move } from 'built:page';
import { useEffect, useState } from 'preact/hooks';
import { type App, useApp } from '../../ui/app.ts';
import type { Line } from '../../ui/computer.ts';
import { arrowsOf } from '../../ui/diagram.tsx';
import { IntentButton } from '../../ui/intent-button.tsx';
import { Paragraph, Small, Text } from '../../ui/text.tsx';
import { moveInBrief, percent } from '../../ui/words.ts';
import { pictureOf, useMarks } from './board.ts';

/** Each looks further than the last. After them the engine rests. */
const ROUNDS = 4;
/** So many of the moves that follow are written out. */
const SEQUEL = 3;

interface Ranking {
  /** The position and dice that it is of. */
  question: string;
  lines: Ranked[];
  rounds: number;
  /** In thousandths. The bar keeps it until the next position has one. */
  lightShare: number;
  hasFailed?: boolean;
}

interface BestMovesProps {
  engine: Line;
  board: BoardState;
  /** The worker has other things to do, so one round is enough. */
  isBrief: boolean;
  hasArrows: boolean;
}

function useRanking({ engine, board, isBrief }: BestMovesProps): Ranking {
  const { turn, isOver, dice, diceCount } = board;
  const question = isOver || dice.length < diceCount ? '' : JSON.stringify(pictureOf(board));
  const [found, setFound] = useState<Ranking>({ question: '', lines: [], rounds: 0, lightShare: 500 });
  const ranking =
    found.question === question ? found : { question, lines: [], rounds: 0, lightShare: found.lightShare };
  const { rounds } = ranking;
  const isDue = question !== '' && rounds < (isBrief ? 1 : ROUNDS);
  useEffect(() => {
    function hear(lines: Ranked[] | undefined): void {
      if (!lines) return;
      const standing = lines.at(0)?.standing ?? 500;
      setFound({ question, lines, rounds: rounds + 1, lightShare: turn === 'light' ? standing : 1000 - standing });
    }
    const fail = (): void => setFound({ question, lines: [], rounds: ROUNDS, lightShare: 500, hasFailed: true });
    if (isDue) engine.ask('rank', JSON.parse(question), rounds).then(hear, fail);
    return engine.cancel;
  }, [engine, question, turn, rounds, isDue]);
  return ranking;
}

function valueInWords(app: App, { kind, value }: Ranked): string {
  if (kind === 'chance') return percent(app, value, 1);
  if (kind !== 'soldiers') return app.text(`ranking-${kind}`, { count: Math.ceil(value / 2) });
  return value.toLocaleString([app.language.tag, 'en'], { signDisplay: 'exceptZero', minimumFractionDigits: 2 });
}

function sequelInWords(app: App, { line }: Ranked): string {
  const withRoll = (move: Move): string => (move.roll.length ? `${move.roll.join('')}: ` : '') + moveInBrief(app, move);
  const sequel = line.slice(1, 1 + SEQUEL);
  return sequel.map(withRoll).join(' · ');
}

/** The id of the message above the list. */
function noteOf({ isOver, diceCount }: BoardState, { question, hasFailed }: Ranking): string {
  if (hasFailed) return 'hint-failed';
  if (!question) return isOver ? 'ranking-nothing' : 'replay-dice';
  return diceCount ? 'ranking-chances' : 'ranking-soldiers';
}

export function BestMoves(props: BestMovesProps) {
  const app = useApp();
  const { board, hasArrows } = props;
  const ranking = useRanking(props);
  const { question, lines, rounds } = ranking;
  useMarks('ranking', hasArrows && !board.isMoving ? arrowsOf(lines.at(0)?.line[0]) : []);
  const share = board.isOver ? { light: 1, none: 0.5, dark: 0 }[board.winner ?? 'none'] : ranking.lightShare / 1000;
  const label = app.text('ranking-bar', { side: app.text('side-light'), share: percent(app, share) });
  return (
    <div class="ranking" role="group" aria-label={app.text('button-ranking')}>
      <div class="gauge" role="img" aria-label={label} title={label} style={{ '--share': share }} />
      <Paragraph class="hint">
        {app.text(noteOf(board, ranking), { side: app.text(`side-${board.turn}`) })}
        {question && rounds < ROUNDS && <progress value={rounds / ROUNDS} aria-label={app.text('hint-thinking')} />}
      </Paragraph>
      <ol class="scrolls">
        {lines.map((ranked, index) => (
          <li key={index}>
            <IntentButton intent={{ coach: { try: ranked.line[0] } }}>
              {moveInBrief(app, ranked.line[0])}
              <b>
                <Text>{valueInWords(app, ranked)}</Text>
              </b>
              <Small>{sequelInWords(app, ranked)}</Small>
            </IntentButton>
          </li>
        ))}
      </ol>
    </div>
  );
}
