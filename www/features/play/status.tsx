// The status line: what just happened, and what to do now.

import type { PlayView } from 'built:page';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useApp } from '../../ui/app.ts';
import { ReadAloud } from '../../ui/read-aloud.tsx';
import { Paragraph } from '../../ui/text.tsx';
import { useSize } from '../../ui/use-size.ts';

/** The steps by which status.css sets a long status smaller. */
const MOST_SQUEEZE = 4;

function squeeze(box: HTMLElement): void {
  for (let step = 0; step <= MOST_SQUEEZE; step++) {
    box.dataset.squeeze = String(step);
    if (box.scrollHeight <= box.clientHeight) return;
  }
}

export function Status({ play: { status, countdown, rating } }: { play: PlayView }) {
  const { say } = useApp();
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const lines = { news: status.news, prompt: status.prompt, countdown, rated: rating };
  const said = Object.entries(lines).map(([name, phrase]) => [name, say(phrase)]);
  const all = said.join();
  useLayoutEffect(() => {
    if (box.current) squeeze(box.current);
  }, [all, size, status.tone]);
  return (
    <div class="telling-line">
      <div ref={box} class={status.tone === 'plain' ? 'sentences' : `sentences ${status.tone}`} part="status">
        {said.map(([name, line]) => (
          <Paragraph key={name} class={name}>
            {line}
          </Paragraph>
        ))}
      </div>
      <ReadAloud sentences={said.map(([, line]) => line)} />
    </div>
  );
}
