// The list of keys, and the tally of the dice.

import type { DiceTally } from 'built:page';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { useApp } from '../../../ui/app.ts';
import { Button } from '../../../ui/button.tsx';
import { Counter } from '../../../ui/icon.tsx';
import { DialogSheet, Footer } from '../../../ui/sheet.tsx';
import { Table } from '../../../ui/table.tsx';
import { Hint, Paragraph, Text } from '../../../ui/text.tsx';
import { SHORTCUTS } from '../keyboard.ts';

/** The length of the longest bar in the tally. */
const BAR_PIXELS = 64;

function KeyRow({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <tr>
      <th scope="row">
        <kbd>
          <Text>{name}</Text>
        </kbd>
      </th>
      <td>
        <Text>{children}</Text>
      </td>
    </tr>
  );
}

export function KeysDialog() {
  const { views, text, say, ask } = useApp();
  const [readOut, setReadOut] = useState('');
  const board = views.board.value;
  const named = [...(board?.mode === 'replay' ? ['seek', 'ends'] : []), 'arrows', 'enter', 'escape'];
  const letters = Object.entries(SHORTCUTS).flatMap(([key, shortcut]) => (shortcut ? { key, ...shortcut } : []));
  const useful = letters.filter(({ reading }) => reading !== 'dice' || board?.diceCount);
  // The page's own announcer cannot be heard behind a dialog.
  const speaker = (
    <Footer>
      <Paragraph class="read-out" role="status" tabIndex={0}>
        {readOut}
      </Paragraph>
    </Footer>
  );
  return (
    <DialogSheet title={text('keys-title')} footer={speaker}>
      <Paragraph>{text('keys-intro')}</Paragraph>
      <table class="keys">
        <tbody>
          {named.map((key) => (
            <KeyRow key={key} name={text(`key-${key}`)}>
              {text(`does-${key}`)}
            </KeyRow>
          ))}
          {useful.map(({ key, does, reading }) => (
            <KeyRow key={key} name={key}>
              {reading ? (
                <Button onClick={() => setReadOut(say(ask('reading', reading)))}>{text(does)}</Button>
              ) : (
                text(does)
              )}
            </KeyRow>
          ))}
        </tbody>
      </table>
    </DialogSheet>
  );
}

function Tally({ tally: { side, name, counts }, highest }: { tally: DiceTally; highest: number }) {
  const { text, say } = useApp();
  const thrown = counts.reduce((sum, count) => sum + count);
  const expected = text('dice-expected-count', { count: Math.round((10 * thrown) / counts.length) / 10 });
  const rows = counts.map((count, index) => {
    const bar = <span class="bar" style={{ width: `${(BAR_PIXELS * count) / highest}px` }} />;
    return { key: String(index), cells: [index + 1, [bar, count], expected] };
  });
  const head = ['dice-value', 'dice-rolled', 'dice-expected'].map((id) => text(id));
  return <Table caption={[<Counter side={side} />, say(name)]} head={head} rows={rows} />;
}

export function DiceDialog({ tallies }: { tallies: DiceTally[] }) {
  const { text } = useApp();
  const highest = Math.max(1, ...tallies.flatMap(({ counts }) => counts));
  return (
    <DialogSheet title={text('dice-title')}>
      <div tabIndex={0}>
        <div class="tallies">
          {tallies.map((tally) => (
            <Tally key={tally.side} tally={tally} highest={highest} />
          ))}
        </div>
        <Hint>{text('dice-note')}</Hint>
      </div>
    </DialogSheet>
  );
}
