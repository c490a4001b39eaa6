// A kiosk's counts, as the staff see and save them.

import { languages } from 'built:texts';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type App, useApp } from '../../ui/app.ts';
import { Button, CarefulButton } from '../../ui/button.tsx';
import { type Cells, csv } from '../../ui/csv.ts';
import { download } from '../../ui/files.ts';
import { Row } from '../../ui/layout.tsx';
import { Table } from '../../ui/table.tsx';
import { Hint, Paragraph, Text } from '../../ui/text.tsx';
import { COUNTED, LANGUAGE, type Ledger, type Period, type Tally, added } from './ledger.ts';

/** The headings, and then a row for each period. */
function cellsOf({ text, exhibit }: App, unit: 'day' | 'month', periods: Period[]): Cells {
  const counted = new Set(periods.flatMap(([, tally]) => Object.keys(tally)));
  const languageCounts = [...counted].filter((name) => name.startsWith(LANGUAGE)).sort();

  function languageHeading(count: string): string {
    const tag = count.slice(LANGUAGE.length);
    const name = exhibit?.languages.find((each) => each.tag === tag)?.name ?? languages[tag] ?? tag;
    return text('counts-language', { name });
  }

  const head = [unit, ...COUNTED, 'minutes'].map((name) => text(`counts-${name}`));
  const rows = periods.map(([period, tally]) => {
    const countOf = (name: string): number => tally[name] ?? 0;
    const minutes = Math.round(countOf('seconds') / 6) / 10;
    return [period, ...COUNTED.map(countOf), minutes, ...languageCounts.map(countOf)];
  });
  return [[...head, ...languageCounts.map(languageHeading)], ...rows];
}

/** The latest first. */
function monthsOf(days: Period[]): Period[] {
  const months: Record<string, Tally> = {};
  for (const [day, tally] of days) {
    const month = day.slice(0, 7);
    months[month] = added(months[month] ?? {}, tally);
  }
  return Object.entries(months).reverse();
}

function MonthTable({ days }: { days: Period[] }) {
  const app = useApp();
  const written = (cell: string | number): string =>
    typeof cell === 'number' ? cell.toLocaleString([app.language.tag, 'en']) : cell;
  const [head, ...rows] = cellsOf(app, 'month', monthsOf(days)).map((cells) => cells.map(written));
  return <Table head={head} rows={rows.map((cells) => ({ key: cells[0], cells }))} />;
}

interface CountsProps {
  ledger: Ledger;
  isPinNew: boolean;
  isPinUnsaved: boolean;
  onNewPin: () => void;
}

export function Counts({ ledger, isPinNew, isPinUnsaved, onNewPin }: CountsProps) {
  const app = useApp();
  const { text } = app;
  const [{ days, isUnsaved, isDamaged }, setContents] = useState(() => ledger.read());
  const figures = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => figures.current?.focus(), [days]);

  function save(): void {
    download('lusoria-counts', 'csv', csv(cellsOf(app, 'day', days), [navigator.language]));
  }

  function erase(): void {
    ledger.erase();
    setContents(ledger.read());
  }

  const hasCounts = days.length > 0;
  return (
    <>
      {isPinNew && <Paragraph role="status">{text('counts-pin-set')}</Paragraph>}
      {isUnsaved && <Paragraph class="trouble">{text('counts-unsaved')}</Paragraph>}
      {isPinUnsaved && <Paragraph class="trouble">{text('counts-pin-unsaved')}</Paragraph>}
      {isDamaged && <Paragraph class="trouble">{text('counts-damaged')}</Paragraph>}
      <div ref={figures} class="figures" tabIndex={0} role="group" aria-label={text('counts-title')}>
        {hasCounts ? <MonthTable days={days} /> : <Text>{text('counts-none')}</Text>}
      </div>
      <Hint>{text('counts-note')}</Hint>
      <Row>
        {hasCounts && (
          <Button class="strong" onClick={save}>
            {text('counts-save')}
          </Button>
        )}
        <Button onClick={onNewPin}>{text('counts-new-pin')}</Button>
        {hasCounts && (
          <CarefulButton label={text('counts-erase')} question={text('counts-erase-sure')} onClick={erase} />
        )}
      </Row>
    </>
  );
}
