import type { Move, Picture } from 'built:page';
import { useApp } from './app.ts';
import { Button } from './button.tsx';
import { moveInFull } from './words.ts';

interface ShowMeProps {
  /** Where the line begins. */
  start: Picture;
  line: Move[];
  /** The id of a message. */
  label?: string;
}

/** Plays a line on the board, which then goes back to how it was. */
export function ShowMe({ start, line, label = 'button-show-me' }: ShowMeProps) {
  const app = useApp();
  if (line.length === 0) return null;

  function show(): void {
    app.send({ coach: { demonstrate: [start, line] } });
    app.notices.announce(line.map((move) => moveInFull(app, move)).join(' '));
  }

  return (
    <Button class="show-me" onClick={show}>
      {app.text(label)}
    </Button>
  );
}
