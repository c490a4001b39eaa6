// The list of moves. On the analysis board, each leads to its position.

import { useComputed } from '@preact/signals';
import type { Grade } from 'built:engine';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useApp } from '../../ui/app.ts';
import { Counter } from '../../ui/icon.tsx';
import { IntentButton } from '../../ui/intent-button.tsx';
import { DialogSheet } from '../../ui/sheet.tsx';

/** As chess players write them. */
const SIGNS: Record<Grade, string> = { inaccuracy: '?!', mistake: '?', blunder: '??' };
const FAR = 1e7;
/** So many moves on each side of the one that is shown fill the list's first frame. */
const NEARBY = 25;

interface RowProps {
  number: number;
  side: 'light' | 'dark';
  roll: string;
  steps: string;
  isPass: boolean;
  grade: Grade | undefined;
  isLive: boolean;
  isCurrent: boolean;
  /** It comes next, from the position that is shown. */
  isAhead: boolean;
  isAside: boolean;
}

/** Its props are plain, so a long list is drawn again only where it has changed. */
function Row({ number, side, roll, steps, isPass, grade, isLive, isCurrent, isAhead, isAside }: RowProps) {
  const { text } = useApp();
  const gradeName = grade && text(`grade-${grade}`);
  const content = (
    <>
      <span class="number">{`${number}.`}</span>
      <Counter side={side} />
      {roll && <b>{roll}</b>}
      <span class={isPass ? 'steps pass' : 'steps'}>{steps}</span>
      {grade && (
        <span class={`grade ${grade}`} role="img" aria-label={gradeName} title={gradeName}>
          {SIGNS[grade]}
        </span>
      )}
    </>
  );
  if (isLive) return <li>{content}</li>;
  // A marked move is explained in the position before it.
  const seek = grade ? { game: number - 1 } : { to: number };
  // The arrow keys reach every move, so the rows are no tab stops.
  return (
    <li>
      <IntentButton
        class={isAside ? 'aside' : undefined}
        tabIndex={-1}
        aria-current={isCurrent ? 'step' : undefined}
        data-explained={grade && isAhead ? '' : undefined}
        intent={{ act: { seek } }}
      >
        {content}
      </IntentButton>
    </li>
  );
}

/** `scrollIntoView` would also scroll the host's page. */
function scrollToCurrent(list: HTMLElement, isLive: boolean): void {
  const row = list.querySelector('[aria-current]')?.getBoundingClientRect();
  if (!row) return isLive ? list.scrollTo(FAR, FAR) : list.scrollTo(0, 0);
  const frame = list.getBoundingClientRect();
  // A row that is too wide shows its start.
  const margin = Math.max(0, frame.width - row.width) / 2;
  list.scrollBy(row.x - frame.x - margin, row.y - frame.y + (row.height - frame.height) / 2);
}

/** False until the component has been painted once. */
function useIsPainted(): boolean {
  const [isPainted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);
  return isPainted;
}

export function MoveList() {
  const { views, features, text, say } = useApp();
  const list = useRef<HTMLOListElement>(null);
  const rows = useComputed(() =>
    views.moves.value.map(({ text: steps, ...row }) => ({ ...row, steps: say(steps) })),
  ).value;
  const isLive = useComputed(() => views.board.value?.mode === 'play').value;
  const shown = useComputed(() => views.board.value?.number ?? 0).value;
  const fork = useComputed(() => {
    const controls = views.play.value?.controls;
    return (controls?.kind === 'replay' ? controls.fork : undefined) ?? Infinity;
  }).value;
  // A run of forfeits is one row, so not every move has its own.
  const current = isLive ? undefined : rows.filter(({ number }) => number <= shown).at(-1)?.number;

  // Laying out a long game's rows would hold up the screen that the list is in.
  const isWhole = useIsPainted();
  const listed = isWhole ? rows : rows.filter(({ number }) => Math.abs(number - shown) <= NEARBY);

  const gradeOf = (number: number) => (number > fork ? undefined : features.get('coach')?.gradeOf(number));
  // A sign makes its row wider.
  const signs = rows.filter(({ number }) => gradeOf(number)).length;

  useLayoutEffect(() => {
    // It gets its size late in a dialog, and shares its room with the coach's tools. An observer also reports at once.
    const observer = new ResizeObserver(() => list.current && scrollToCurrent(list.current, isLive));
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, [rows, isWhole, current, isLive, signs]);

  return (
    <ol
      ref={list}
      class="moves"
      tabIndex={0}
      translate={false}
      aria-label={text('moves-title')}
      data-empty={text('moves-none')}
    >
      {listed.map((row) => (
        <Row
          key={row.number}
          {...row}
          grade={gradeOf(row.number)}
          isAside={row.number > fork}
          isLive={isLive}
          isCurrent={row.number === current}
          isAhead={row.number === shown + 1}
        />
      ))}
    </ol>
  );
}

export function MovesDialog() {
  const { text } = useApp();
  return (
    <DialogSheet title={text('moves-title')}>
      <MoveList />
    </DialogSheet>
  );
}
