import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useApp } from '../../ui/app.ts';
import { Button } from '../../ui/button.tsx';
import { Paragraph } from '../../ui/text.tsx';
import { PinEntry } from './pin.ts';

const DIGITS = '1234567890'.split('');

interface KeypadProps {
  /** With none, a new PIN is chosen. */
  expected: string | undefined;
  onAccept: (pin: string, isNew: boolean) => void;
}

/** A kiosk has no keyboard, though one works too. */
export function Keypad({ expected, onAccept }: KeypadProps) {
  const { text } = useApp();
  const [entry] = useState(() => new PinEntry(expected));
  const [shown, setShown] = useState({ digits: 0, prompt: entry.prompt });
  const form = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => form.current?.focus(), []);

  function update(): void {
    setShown({ digits: entry.typed.length, prompt: entry.prompt });
    if (entry.accepted) onAccept(entry.accepted, entry.isChoosing);
  }

  function type(digit: string): void {
    entry.type(digit);
    update();
  }

  function deleteDigit(): void {
    entry.deleteDigit();
    update();
  }

  function confirm(): void {
    entry.confirm();
    update();
  }

  function press({ key, target }: KeyboardEvent): void {
    if (/^\d$/.test(key)) type(key);
    else if (key === 'Backspace') deleteDigit();
    else if (key === 'Enter' && target === form.current) confirm();
  }

  return (
    <div ref={form} class="pin" tabIndex={-1} autofocus onKeyDown={press}>
      <Paragraph class="typed" role="status">
        {'•'.repeat(shown.digits) || text(shown.prompt)}
      </Paragraph>
      <div class="keypad">
        {DIGITS.map((digit) => (
          <Button key={digit} onClick={() => type(digit)}>
            {digit}
          </Button>
        ))}
        <Button class="delete" onClick={deleteDigit}>
          {text('counts-delete')}
        </Button>
        {entry.isChoosing && (
          <Button class="strong" onClick={confirm}>
            {text('button-done')}
          </Button>
        )}
      </div>
    </div>
  );
}
