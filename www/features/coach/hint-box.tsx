import { useRef } from 'preact/hooks';
import { ReadAloud } from '../../ui/read-aloud.tsx';
import { ShowMe } from '../../ui/show-me.tsx';
import { Paragraph } from '../../ui/text.tsx';
import { useSqueeze } from '../../ui/use-squeeze.ts';
import type { ShownHint } from './hints.ts';

/** Only the near side has the button. */
export function HintBox({ hint, isNear }: { hint: ShownHint; isNear: boolean }) {
  const box = useRef<HTMLDivElement>(null);
  const sentence = hint.sentence();
  useSqueeze(box, sentence, 2);
  return (
    <div ref={box} class="hint-box">
      <Paragraph>{sentence}</Paragraph>
      <ReadAloud sentences={[sentence]} />
      {isNear && hint.demonstration && <ShowMe {...hint.demonstration} />}
    </div>
  );
}
