// The status line: what just happened, and what to do now.

import type { PlayView } from 'built:page';
import { useRef } from 'preact/hooks';
import { useApp } from '../../ui/app.ts';
import { ReadAloud } from '../../ui/read-aloud.tsx';
import { Paragraph } from '../../ui/text.tsx';
import { useSqueeze } from '../../ui/use-squeeze.ts';

const MOST_SQUEEZE = 4;

export function Status({ play: { status, countdown, rating } }: { play: PlayView }) {
  const { say } = useApp();
  const box = useRef<HTMLDivElement>(null);
  const lines = { news: status.news, prompt: status.prompt, countdown, rated: rating };
  const said = Object.entries(lines).map(([name, phrase]) => [name, say(phrase)]);
  useSqueeze(box, `${status.tone} ${said.join()}`, MOST_SQUEEZE);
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
