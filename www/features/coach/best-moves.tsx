// The engine's view of the position on the board: a bar, the best moves, and the first of them as arrows.

import type { Ranked } from 'built:engine';
import type { BoardState, Move, Side } from 'built:page';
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
  /** None if the engine has failed. */
  lines: Ranked[];
  rounds: number;
}

interface BestMovesProps {
  engine: Line;
  board: BoardState;
  /** The worker has other things to do, so one round is enough. */
  isBrief: boolean;
  hasArrows: boolean;
}

/** Until the engine answers, it is that of the position before. */
function useRanking({ engine, isBrief }: BestMovesProps, question: string): Ranking {
  const [ranking, setRanking] = useState<Ranking>({ question: '', lines: [], rounds: 0 });
  const round = ranking.question === question ? ranking.rounds : 0;
  const isDue = question !== '' && round < (isBrief ? 1 : ROUNDS);
  useEffect(() => {
    const hear = (lines?: Ranked[]): void => lines && setRanking({ question, lines, rounds: round + 1 });
    const fail = (): void => setRanking({ question, lines: [], rounds: ROUNDS });
    if (isDue) engine.ask('rank', JSON.parse(question), round).then(hear, fail);
    return engine.cancel;
  }, [engine, question, round, isDue]);
  return ranking;
}

/** The engine's values are the mover's. The numbers that are shown are Light's, as the bar is. */
function valueInWords(app: App, { kind, value }: Ranked, mover: Side): string {
  if (kind === 'chance') return percent(app, mover === 'light' ? value : 1 - value, 1);
  if (kind !== 'soldiers') return app.text(`ranking-${kind}`, { count: Math.ceil(value / 2) });
  const lead = mover === 'light' ? value : -value;
  return lead.toLocaleString([app.language.tag, 'en'], { signDisplay: 'exceptZero', minimumFractionDigits: 2 });
}

function sequelInWords(app: App, { line }: Ranked): string {
  const withRoll = (move: Move): string => (move.roll.length ? `${move.roll.join('')}: ` : '') + moveInBrief(app, move);
  const sequel = line.slice(1, 1 + SEQUEL);
  return sequel.map(withRoll).join(' · ');
}

export function BestMoves(props: BestMovesProps) {
  const app = useApp();
  const { board, hasArrows } = props;
  const { isOver, winner, dice, diceCount } = board;
  const question = isOver || dice.length < diceCount ? '' : JSON.stringify(pictureOf(board));
  const ranking = useRanking(props, question);
  const { lines, rounds } = ranking.question === question ? ranking : { lines: [], rounds: 0 };
  useMarks('ranking', hasArrows && !board.isMoving ? arrowsOf(lines.at(0)?.line[0]) : []);

  let note = diceCount ? 'ranking-chances' : 'ranking-soldiers';
  if (!question) note = isOver ? 'ranking-nothing' : 'replay-dice';
  else if (rounds > 0 && lines.length === 0) note = 'hint-failed';
  // The bar stays where it is until there is something new to show.
  const estimate = (ranking.lines.at(0)?.light ?? 500) / 1000;
  const share = isOver ? { light: 1, none: 0.5, dark: 0 }[winner ?? 'none'] : estimate;
  const label = app.text('ranking-bar', { side: app.text('side-light'), share: percent(app, share) });
  return (
    <div class="ranking" role="group" aria-label={app.text('button-ranking')}>
      <div class="gauge" role="img" aria-label={label} title={label} style={{ '--share': share }} />
      <Paragraph class="hint">
        {app.text(note, { side: app.text('side-light') })}
        {question && rounds < ROUNDS && <progress value={rounds / ROUNDS} aria-label={app.text('hint-thinking')} />}
      </Paragraph>
      <ol class={diceCount ? 'plays' : undefined}>
        {lines.map((ranked, index) => (
          <li key={index}>
            <IntentButton intent={{ coach: { try: ranked.line[0] } }}>
              {moveInBrief(app, ranked.line[0])}
              <b>
                <Text>{valueInWords(app, ranked, board.turn)}</Text>
              </b>
              <Small>{sequelInWords(app, ranked)}</Small>
            </IntentButton>
          </li>
        ))}
      </ol>
    </div>
  );
}
