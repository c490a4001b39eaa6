// Boards, rules, puzzles and score sheets for paper.

import type { Clause, Move } from 'built:page';
import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import { type App, lookUp } from '../../../ui/app.ts';
import { Diagram } from '../../../ui/diagram.tsx';
import { Sheet } from '../../../ui/printer.tsx';
import type { Task } from '../../../ui/tasks.ts';
import { demandOf, moveInBrief } from '../../../ui/words.ts';
import { type Kit, useKit } from '../kit.ts';

interface Variant {
  game: string;
  rules: string;
  title: string;
  inscription?: string;
}

const PIXELS_PER_MM = 96 / 25.4;
const LARGEST_PIECE_MM = 14.5;
const PUZZLES_A_PAGE = 6;
const SCORE_ROWS = 26;

/** The board's room is in millimetres, and Scripta's lies on its side. The pieces get the rest of a page of 186 by 250. */
const LAYOUTS: Record<string, { room: number[]; scoreColumns: number }> = {
  latrunculi: { room: [186, 168], scoreColumns: 4 },
  scripta: { room: [236, 142], scoreColumns: 2 },
};

/** A line to write on. */
export const Blank = ({ label }: { label: string }) => <p class="blank">{`${label}:`}</p>;

export function BoardSheet({ game, rules, title, inscription }: Variant) {
  const { text } = useKit();
  const [pieceRadius, setPieceRadius] = useState(0);
  const size = LAYOUTS[game].room.map((length) => Math.round(length * PIXELS_PER_MM));
  const pieceSize = Math.min(2 * pieceRadius, LARGEST_PIECE_MM * PIXELS_PER_MM);
  return (
    <Sheet title={title}>
      <div class={`kit ${game}`}>
        <div>
          <Diagram rules={rules} inscription={inscription} size={size} isForPaper onDrawn={setPieceRadius} />
        </div>
        <div class="pieces" style={{ '--size': `${pieceSize}px` }}>
          <p>{text('print-cut')}</p>
          {lookUp('description', { rules }).pieces.map(({ side, dux }, index) => (
            <span key={index} class={`cut-out ${side}`}>
              {dux && '★'}
            </span>
          ))}
        </div>
      </div>
    </Sheet>
  );
}

/** A star marks each ruling of our own. */
function clauseInWords({ say }: App, { text, source }: Clause): string {
  return source === 'published' ? say(text) : `${say(text)} *`;
}

export function RulesSheet({ rules, title }: Variant) {
  const { app, text } = useKit();
  const { ruleset, provenance, position } = lookUp('description', { rules });
  return (
    <Sheet title={title}>
      <p class="aim">{text(`${ruleset}-aim`)}</p>
      <div class="columns">
        <Diagram rules={rules} position={position} isForPaper />
        {lookUp('rulebook', rules).map((section, index) => (
          <Fragment key={index}>
            <h2>{app.say(section.title)}</h2>
            <ul>
              {section.clauses.map((clause, number) => (
                <li key={number}>{clauseInWords(app, clause)}</li>
              ))}
            </ul>
          </Fragment>
        ))}
      </div>
      <p class="note">{`${app.say(provenance)} ${text('print-ruling')}`}</p>
    </Sheet>
  );
}

export function ScoreSheet({ game, title }: Variant) {
  const { text } = useKit();
  const numbers = Array.from({ length: LAYOUTS[game].scoreColumns * SCORE_ROWS }, (_, index) => index + 1);
  return (
    <Sheet title={title}>
      <div class="pair">
        {['side-light', 'side-dark', 'results-date', 'print-result'].map((id) => (
          <Blank key={id} label={text(id)} />
        ))}
      </div>
      <p class="note">{text(`print-score-${game}`)}</p>
      <div class={`score ${game}`}>
        {numbers.map((number) => (
          <p key={number}>{`${number}.`}</p>
        ))}
      </div>
    </Sheet>
  );
}

export function PaperExercise({ task, number }: { task: Task; number: number }) {
  const { app, text } = useKit();
  const { rules, position, dice, target } = task;
  return (
    <div class="puzzle">
      <Diagram
        rules={rules}
        position={position}
        dice={dice}
        marks={target ? [{ kind: 'star', at: target }] : []}
        isForPaper
      />
      <p>
        <b>{`${number}. `}</b>
        {demandOf(app, task)}
      </p>
      <Blank label={text('print-answer')} />
    </div>
  );
}

export function PuzzleSheets({ puzzles, title }: { puzzles: Task[]; title: string }) {
  const { text } = useKit();
  const turn = text('editor-turn', { side: text('side-light') });
  const note = puzzles[0].dice.length ? `${turn}.` : `${turn}. ${text('puzzle-gain-note')}`;
  const starts = [...puzzles.keys()].filter((index) => index % PUZZLES_A_PAGE === 0);
  return (
    <>
      {starts.map((start) => (
        <Sheet key={start} title={title}>
          <div class="pair">
            <p class="note">{note}</p>
            <Blank label={text('print-name')} />
          </div>
          <div class="pair">
            {puzzles.slice(start, start + PUZZLES_A_PAGE).map((task) => (
              <PaperExercise key={task.name} task={task} number={task.number} />
            ))}
          </div>
        </Sheet>
      ))}
    </>
  );
}

/** Every right first move, each with one way that it goes on. The opponent's moves are in brackets. */
export async function solutionsInWords({ app, solve, text }: Kit, task: Task): Promise<string> {
  const worded = (move: Move, index: number): string =>
    index % 2 ? `(${moveInBrief(app, move)})` : moveInBrief(app, move);
  const lines = (await solve(task)) ?? [];
  return lines.map((line) => line.map(worded).join(' ')).join(`  ${text('print-or')}  `);
}
