// The staff's way to a kiosk's counts: five taps in its top left corner, and a PIN.

import type { FunctionComponent } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../ui/app.ts';
import { message } from '../../ui/phrases.ts';
import { DialogSheet } from '../../ui/sheet.tsx';
import type { Counter } from './counter.ts';
import { Counts } from './counts.tsx';
import { Keypad } from './keypad.tsx';
import { StoredPin } from './pin.ts';

const TAPS = 5;
const TAPS_WITHIN_MS = 4000;
const CORNER_PIXELS = 80;
/** For a forgotten PIN. Only the staff can change a kiosk's address. */
const NEW_PIN_PARAMETER = 'new-pin';
const NOTICE = 'no-pin';

type Step = 'enterPin' | 'choosePin' | 'counts';

function listenForStaff(element: HTMLElement, onCall: () => void, signal: AbortSignal): void {
  let taps: number[] = [];

  function tap({ clientX, clientY, timeStamp }: PointerEvent): void {
    const { left, top } = element.getBoundingClientRect();
    const isInCorner = Math.max(clientX - left, clientY - top) < CORNER_PIXELS;
    taps = isInCorner ? [...taps.filter((time) => timeStamp - time < TAPS_WITHIN_MS), timeStamp] : [];
    if (taps.length >= TAPS) onCall();
  }

  function press({ code, ctrlKey, shiftKey }: KeyboardEvent): void {
    if (code === 'F2' && ctrlKey && shiftKey) onCall();
  }

  element.addEventListener('pointerup', tap, { signal, capture: true });
  document.addEventListener('keydown', press, { signal, capture: true });
}

/** Returns what the staff's dialog shows. */
export function awaitStaff(
  app: App,
  publishedPin: string | undefined,
  counter: Counter,
  signal: AbortSignal,
): FunctionComponent {
  const pin = new StoredPin(counter.name, publishedPin);
  let firstStep: Step = 'enterPin';

  function open(step: Step): void {
    if (app.views.dialog.peek()?.kind === 'staff') return;
    firstStep = step;
    app.send({ open: 'staff' });
  }

  listenForStaff(app.host.element, () => open('enterPin'), signal);

  // It is said as the kiosk starts, so that the staff get there before any visitor.
  const isForgotten = new URLSearchParams(location.search).has(NEW_PIN_PARAMETER);
  if (!pin.get() || isForgotten) {
    const button = { label: 'counts-new-pin', act: () => open('choosePin') };
    app.notices.set(NOTICE, { text: message('counts-no-pin'), button });
    signal.addEventListener('abort', () => app.notices.set(NOTICE));
  }

  return function StaffDialog() {
    const [step, setStep] = useState(firstStep);
    const [isPinNew, setPinNew] = useState(false);

    function admit(accepted: string, isNew: boolean): void {
      if (isNew) pin.set(accepted);
      setPinNew(isNew);
      app.notices.set(NOTICE);
      counter.leaveOut();
      setStep('counts');
    }

    return (
      <DialogSheet title={app.text('counts-title')}>
        {step === 'counts' ? (
          <Counts
            ledger={counter.ledger}
            isPinNew={isPinNew}
            isPinUnsaved={pin.isUnsaved}
            onNewPin={() => setStep('choosePin')}
          />
        ) : (
          <Keypad expected={step === 'enterPin' ? pin.get() : undefined} onAccept={admit} />
        )}
      </DialogSheet>
    );
  };
}
