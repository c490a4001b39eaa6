// The result of the daily puzzle, as a few lines that show nothing of the board.

import type { Attempt } from 'built:engine';
import { useRef, useState } from 'preact/hooks';
import { type App, useApp } from '../../../ui/app.ts';
import { Button } from '../../../ui/button.tsx';
import { dayInWords } from '../../../ui/dates.ts';
import { canShare, copy, share } from '../../../ui/files.ts';
import type { PuzzleLog } from './log.ts';
import { useAnswer } from './use-answer.ts';

const SIGNS: Record<Attempt, string> = { missed: '❌', hinted: '💡', solved: '✅' };

/** A puzzle that an earlier release saw solved has no attempts. */
function resultInWords({ text, language }: App, day: string, attempts: Attempt[]): string {
  const heading = `${text('product')} · ${text('home-daily')} · ${dayInWords(day, language.tag)}`;
  if (!attempts.includes('solved')) return `${heading}\n${SIGNS.solved} ${text('daily-done')}`;
  const signs = attempts.map((attempt) => SIGNS[attempt]).join('');
  const hints = attempts.filter((attempt) => attempt === 'hinted').length;
  const count = attempts.length - hints;
  const result = hints ? text('daily-result-helped', { count, hints }) : text('daily-result', { count });
  return `${heading}\n${signs} ${result}`;
}

/** It opens the share sheet where there is one, or else copies the text. */
export function DailyShare({ log, day }: { log: PuzzleLog; day: string }) {
  const app = useApp();
  const { text, host, notices } = app;
  const attempts = useAnswer(() => log.daily(day), day)?.attempts;
  const field = useRef<HTMLTextAreaElement>(null);
  const [said, setSaid] = useState('');
  const result = attempts ? resultInWords(app, day, attempts) : '';

  async function copyResult(button: HTMLElement): Promise<void> {
    const isCopied = field.current !== null && (await copy(field.current));
    const outcome = isCopied ? 'share-copied' : 'share-copy-by-hand';
    setSaid(outcome);
    notices.announce(text(outcome));
    if (isCopied) button.focus();
    else field.current?.focus();
  }

  function send(button: HTMLElement): void {
    if (!result) return;
    if (host.site && canShare(host.site)) share(result, host.site).catch(() => copyResult(button));
    else void copyResult(button);
  }

  const isByHand = said === 'share-copy-by-hand';
  return (
    <>
      <Button class="share-result" aria-disabled={!result || undefined} onClick={(event) => send(event.currentTarget)}>
        {text(said === 'share-copied' ? said : 'daily-share')}
      </Button>
      <textarea
        ref={field}
        class={isByHand ? 'shared-result' : 'shared-result unseen'}
        readOnly
        rows={3}
        tabIndex={isByHand ? 0 : -1}
        aria-hidden={!isByHand}
        aria-label={text('share-copy-by-hand')}
        value={`${result}\n${host.site}`.trim()}
      />
    </>
  );
}
