// The lines at the top of the screen, and what only a screen reader hears.

import type { AlertButton, AlertView, Intent } from 'built:page';
import { useApp } from '../ui/app.ts';
import { Button } from '../ui/button.tsx';
import { Span, Text } from '../ui/text.tsx';

const BUTTONS: Record<AlertButton, { label: string; intents: Intent[] }> = {
  close: { label: 'button-close', intents: [{ go: 'closeAlert' }] },
  saveBackup: { label: 'button-export', intents: [{ library: 'saveBackup' }] },
  shareGame: { label: 'button-export', intents: [{ open: { share: undefined } }] },
  askComputerAgain: { label: 'button-try-again', intents: [{ game: 'askComputerAgain' }] },
  rules: { label: 'button-rules', intents: [{ go: 'closeAlert' }, { open: 'rules' }] },
};

function Alert({ alert }: { alert: AlertView }) {
  const { text, say, router } = useApp();
  const { label, intents } = BUTTONS[alert.button];
  return (
    <div class={alert.aside ? 'trouble invited' : 'trouble'}>
      <Span class={alert.aside ? 'invitation' : undefined}>
        {say(alert.text)}
        {alert.aside && <Span class="aside">{` ${say(alert.aside)}`}</Span>}
      </Span>
      <Button onClick={() => intents.forEach((intent) => router.perform(intent))}>{text(label)}</Button>
    </div>
  );
}

export function Banners() {
  const { notices, views, text, say } = useApp();
  return (
    <>
      <div class="notices">
        {Object.entries(notices.lines.value).map(([kind, { text: phrase, button }]) => (
          <div key={kind} class={`trouble ${kind}`} role="status">
            <Text>{say(phrase)}</Text>
            <Button onClick={button?.act ?? (() => notices.set(kind))}>{text(button?.label ?? 'button-close')}</Button>
          </div>
        ))}
      </div>
      <div class="troubles" role="status">
        {views.frame.value.alerts.map((alert) => (
          <Alert key={JSON.stringify(alert.text)} alert={alert} />
        ))}
      </div>
    </>
  );
}

/** Each announcement is added after the last, so that none cuts another short. */
export function Announcer({ isInert }: { isInert?: boolean }) {
  const { notices } = useApp();
  return (
    <div class="unseen" role="log" aria-live="polite" aria-relevant="additions" inert={isInert}>
      {notices.announcements.value.map(({ number, text }) => (
        <p key={number}>{text}</p>
      ))}
    </div>
  );
}
