// A grid of results, on the screen or on paper.

import { Button } from '../../../ui/button.tsx';
import { Details, Scroller } from '../../../ui/layout.tsx';
import { Table, type TableRow } from '../../../ui/table.tsx';
import { Callout, Hint, Text } from '../../../ui/text.tsx';
import { percent } from '../../../ui/words.ts';
import { useKit } from '../kit.ts';
import { type Row, hardestTask, talliesOf } from '../model/grid.ts';
import { isGameMark, kindOfMark } from '../model/marks.ts';
import { titleOfSet, titlesOf } from '../shared/tasks.ts';
import { type Results, cellInWords, nameOfRow, signOf } from './wording.ts';

/** On a wide screen, and on paper at the usual size. */
const FITTING_TASKS = 16;
const EXERCISE_MARKS = ['a', 'h', 't', 's', 'n'];

const sign = (shown: string, meaning: string, kind: string) => (
  <span key={shown} class={`mark ${kind}`} role="img" aria-label={meaning} title={meaning}>
    {shown}
  </span>
);

interface ReportProps {
  results: Results;
  /** None on paper. */
  onCorrect?: (row: Row) => void;
}

function GridTable({ results, titles, hardest, onCorrect }: ReportProps & { titles: string[]; hardest?: number }) {
  const kit = useKit();
  const { app, text } = kit;
  const { grid, assignment } = results;
  const crowded = titles.length > FITTING_TASKS ? 'crowded' : '';

  function tableRow(row: Row): TableRow {
    const name = nameOfRow(app, results, row);
    const marks = titles.map((_, task) => {
      const cell = row.cells.at(task);
      return cell && sign(signOf(cell.mark), cellInWords(kit, grid.tasks[task], cell), kindOfMark(cell.mark));
    });
    const done = text('task-number', { number: row.done, count: grid.tasks.length });
    const effort = row.cards.length ? [row.tries, row.hints] : ['', ''];
    // The whole note would crowd the marks out, and the questions above say the same.
    const shortName = name === row.label ? name : `${row.label} ?`;
    const first = onCorrect ? (
      <Button class="quiet" aria-label={text('results-correct', { name })} onClick={() => onCorrect(row)}>
        {shortName}
      </Button>
    ) : (
      name
    );
    return { key: row.key, cells: [first, ...marks, done, ...effort] };
  }

  const head = [
    text('results-pupil'),
    ...titles.map((title, task) => sign(String(task + 1), `${task + 1}. ${title}`, 'task')),
    ...['class-done', 'class-tries', 'class-hints'].map((id) => text(id)),
  ];
  return (
    <Scroller label={titleOfSet(app, assignment)} class={crowded}>
      <Table
        class={`results ${crowded}`}
        head={head}
        rows={grid.rows.map(tableRow)}
        columnClass={(column) => (column - 1 === hardest ? 'hard' : undefined)}
      />
    </Scroller>
  );
}

function Games({ results, isOpen }: { results: Results; isOpen: boolean }) {
  const kit = useKit();
  const { app, text } = kit;
  const { rows, tasks } = results.grid;
  const games = rows.flatMap((row) =>
    row.cells.flatMap((cell, task): TableRow[] => {
      const cells = [nameOfRow(app, results, row), task + 1, cellInWords(kit, tasks[task], cell)];
      return isGameMark(cell.mark) ? [{ key: `${row.key} ${task}`, cells }] : [];
    }),
  );
  return (
    <Details summary={text('planner-games')} isOpen={isOpen}>
      <Table head={[text('results-pupil'), text('results-task'), text('print-result')]} rows={games} />
    </Details>
  );
}

export function Report({ results, onCorrect }: ReportProps) {
  const kit = useKit();
  const { app, text } = kit;
  const { grid, assignment } = results;
  const hasMarks = grid.rows.some(({ cells }) => cells.length > 0);
  const titles = hasMarks ? titlesOf(kit, assignment) : [];
  const tallies = talliesOf(grid);
  const hardest = hardestTask(grid);
  const hasGames = tallies.some(({ isGame }) => isGame);
  const key = EXERCISE_MARKS.map((mark) => `${signOf(mark)}\u00a0${text(`mark-${kindOfMark(mark)}`)}`).join(', ');

  function hardestInWords(task: number): string {
    const share = percent(app, tallies[task].clean / tallies[task].reached);
    return text('results-hardest', { number: task + 1, title: titles[task], share });
  }

  function tallyInWords(task: number): string {
    const { reached, clean, isGame } = tallies[task];
    if (reached === 0) return `${titles[task]}: ${text('mark-not-reached')}`;
    return `${titles[task]}: ${text(isGame ? 'results-played' : 'results-at-once', { number: clean, count: reached })}`;
  }

  return (
    <>
      {hardest !== undefined && <Callout>{hardestInWords(hardest)}</Callout>}
      <GridTable results={results} titles={titles} hardest={hardest} onCorrect={onCorrect} />
      {onCorrect && <Hint>{text('results-tap-name')}</Hint>}
      {hasMarks && <Hint>{`${key}. ${hasGames ? text('results-games-key') : ''}`}</Hint>}
      {hasMarks && (
        <ol class="task-key">
          {titles.map((_, task) => (
            <li key={task} class={task === hardest ? 'hard' : undefined}>
              <Text>{tallyInWords(task)}</Text>
            </li>
          ))}
        </ol>
      )}
      {hasGames && <Games results={results} isOpen={!onCorrect} />}
    </>
  );
}
