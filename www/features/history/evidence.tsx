// The parts that an account is made of. Each caption, meaning and label is the id of a message.

import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { useApp } from '../../ui/app.ts';
import { Button } from '../../ui/button.tsx';
import { Hint, Paragraph, Text, type WithChildren } from '../../ui/text.tsx';

/** What differs between the games' accounts, apart from their messages. */
export interface Evidence {
  Texts: () => ComponentChildren;
  Finds: () => ComponentChildren;
  ModernBoard: () => ComponentChildren;
  sources: string[];
}

/** The account is one of a class's tasks. */
export const IsTask = createContext(false);

/** A button that leaves the account. A pupil gets none, since it would lead out of the tasks. */
export function WayOut(props: WithChildren & { class?: string; onClick: () => void }) {
  return useContext(IsTask) ? null : <Button {...props} />;
}

export function Quotation({ latin, meaning, source }: { latin: string; meaning: string; source?: string }) {
  const { text } = useApp();
  return (
    <blockquote>
      <p class="latin" lang="la" translate={false}>
        {latin}
      </p>
      <Paragraph>{text(meaning)}</Paragraph>
      {source && <Hint>{source}</Hint>}
    </blockquote>
  );
}

export function Figure({ caption, children }: WithChildren & { caption: string }) {
  const { text } = useApp();
  return (
    <figure>
      {children}
      <figcaption class="hint">
        <Text>{text(caption)}</Text>
      </figcaption>
    </figure>
  );
}

export function Find({ caption, drawing, children }: WithChildren & { caption: string; drawing: ComponentChildren }) {
  return (
    <div class="find stack">
      <Figure caption={caption}>{drawing}</Figure>
      {children}
    </div>
  );
}

/** `inscription` is a value of the setting. */
export function PlayButton({ label, rules, inscription }: { label: string; rules: string; inscription?: string }) {
  const { text, router, send } = useApp();

  function play(): void {
    router.perform({ host: { newGame: { rules, light: 'human', dark: '1' } } });
    if (inscription) send({ store: { inscribeGame: inscription } });
  }

  return (
    <WayOut class="beyond own-game" onClick={play}>
      {text(label)}
    </WayOut>
  );
}
