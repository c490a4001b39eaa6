import { useApp } from '../../ui/app.ts';
import { Button } from '../../ui/button.tsx';
import { Small } from '../../ui/text.tsx';
import type { Mistakes } from './mistakes.ts';

/** Leads to the puzzles that were made of the reviewed game, once there are any. */
export function NewPuzzles({ mistakes }: { mistakes: Mistakes }) {
  const { text, router } = useApp();
  const made = mistakes.made.value;
  const latest = made.at(-1);
  if (!latest) return null;
  return (
    <Button class="lead" onClick={() => router.go({ task: [latest, undefined] })}>
      {text('mistakes-title')}
      <Small>{` ${text('mistakes-made', { count: made.length })}`}</Small>
    </Button>
  );
}
