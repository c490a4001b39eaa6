// The form for a pasted list of names. It shows what it has read, and one tap changes that.

import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '../../../ui/button.tsx';
import { Field, Tick } from '../../../ui/fields.tsx';
import { Scroller } from '../../../ui/layout.tsx';
import { Table } from '../../../ui/table.tsx';
import { Hint, Problem } from '../../../ui/text.tsx';
import { say, useKit } from '../kit.ts';
import {
  type Line,
  type PastedList,
  type Reading,
  guessColumns,
  guessReading,
  linesOf,
  namesIn,
  parseList,
} from '../model/name-list.ts';
import { MOST_NAMES } from '../model/names.ts';
import { Refusal } from '../model/refusal.ts';
import { useDraft } from './use-draft.ts';

/** Rows further down are dropped by their ticks. */
const ROWS_THAT_CAN_HEAD = 5;

function Toggle({ isOn, label, onClick }: { isOn: boolean; label: string; onClick: () => void }) {
  return (
    <Button class="toggle" aria-pressed={isOn} aria-label={label} title={label} onClick={onClick}>
      {isOn && '✓'}
    </Button>
  );
}

interface PreviewProps {
  list: PastedList;
  reading: Reading;
  lines: Line[];
  onChange: (reading: Reading) => void;
}

function Preview({ list, reading, lines, onChange }: PreviewProps) {
  const { text } = useKit();
  const width = list.rows[0].length;
  const columns = reading.isByCell || width === 1 ? [] : [...list.rows[0].keys()];

  function toggleColumn(column: number): void {
    const isChosen = (other: number): boolean => reading.columns.includes(other) !== (other === column);
    onChange({ ...reading, columns: columns.filter(isChosen) });
  }

  function toggleHeading(row: number): void {
    const headingRow = reading.headingRow === row ? undefined : row;
    onChange({ ...reading, headingRow, columns: guessColumns(list, headingRow), ticks: {} });
  }

  const tickOf = ({ key, name, cells, isTaken, doubt }: Line) => (
    <Tick
      isOn={isTaken}
      disabled={!name}
      onChange={(isOn) => onChange({ ...reading, ticks: { ...reading.ticks, [key]: isOn } })}
    >
      <div key={`${name} ${doubt} ${isTaken}`}>
        <span>{/\p{L}/u.test(name) || isTaken ? name : cells.find(Boolean)}</span>
        {doubt && !isTaken && <small>{text(`names-${doubt}`)}</small>}
      </div>
    </Tick>
  );
  const headingButton = (row: number) => (
    <Toggle
      isOn={reading.headingRow === row}
      label={text('names-heading-row', { number: row + 1 })}
      onClick={() => toggleHeading(row)}
    />
  );
  const columnButton = (column: number) => (
    <Toggle
      isOn={reading.columns.includes(column)}
      label={text('names-column', { number: column + 1 })}
      onClick={() => toggleColumn(column)}
    />
  );
  const rows = lines.map((line) => ({
    key: line.key,
    class: line.isTaken ? undefined : 'left-out',
    cells: [
      tickOf(line),
      line.row !== undefined && line.row < ROWS_THAT_CAN_HEAD && headingButton(line.row),
      ...columns.map((column) => line.cells[column]),
    ],
  }));
  const head = [text('names-preview'), !reading.isByCell && text('names-heading'), ...columns.map(columnButton)];
  const isChosenColumn = (index: number): boolean => reading.columns.includes(index - (head.length - columns.length));

  return (
    <>
      {width > 1 && (
        <Tick isOn={reading.isByCell} onChange={(isByCell) => onChange({ ...reading, isByCell })}>
          {text('names-by-cell')}
        </Tick>
      )}
      <Hint>{text(columns.length ? 'names-check-columns' : 'names-check')}</Hint>
      <Scroller label={text('names-preview')} class="crowded">
        <Table
          class="name-list"
          head={head}
          rows={rows}
          columnClass={(index) => (isChosenColumn(index) ? 'name-column' : undefined)}
        />
      </Scroller>
    </>
  );
}

function parsed(pasted: string): PastedList | Refusal {
  try {
    return parseList(pasted);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

interface NameList {
  form: ComponentChildren;
  names: string[];
  /** The form then says why. */
  isRefused: boolean;
  clear: () => void;
}

/** `known` are the names that the list is added to. */
export function useNameList(draftKey: string, label: string, known: string[]): NameList {
  const { text } = useKit();
  const [pasted, setPasted] = useDraft(draftKey);
  const [chosen, setChosen] = useState<Reading>();
  const result = useMemo(() => parsed(pasted), [pasted]);
  const list = result instanceof Refusal ? { rows: [], isTyped: false } : result;
  const reading = chosen ?? guessReading(list);
  const lines = linesOf(list, reading, known);
  const names = namesIn(lines);
  const isOverLimit = known.length + names.length > MOST_NAMES;

  function paste(value?: string): void {
    setPasted(value);
    setChosen(undefined);
  }

  const form = (
    <>
      <Field label={label}>
        <textarea rows={5} spellcheck={false} value={pasted} onInput={(event) => paste(event.currentTarget.value)} />
      </Field>
      <Hint>{text('classes-hint')}</Hint>
      {list.rowWithOpenQuote && <Problem>{text('names-open-quote', { number: list.rowWithOpenQuote })}</Problem>}
      {lines.length > 0 && <Preview list={list} reading={reading} lines={lines} onChange={setChosen} />}
      {result instanceof Refusal && <Problem>{say(text, result.reason)}</Problem>}
      {isOverLimit && <Problem>{text('classes-too-many', { count: MOST_NAMES })}</Problem>}
    </>
  );
  return { form, names, isRefused: isOverLimit || result instanceof Refusal, clear: () => paste() };
}
