import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Text } from '../../../ui/text.tsx';
import { say, useKit } from '../kit.ts';
import { type Message, Refusal } from '../model/refusal.ts';

/** It appears under its button, which may be the last thing on the screen. */
function Reason({ reason }: { reason: Message }) {
  const { text } = useKit();
  const paragraph = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    paragraph.current?.scrollIntoView({ block: 'nearest' });
  }, [reason]);
  return (
    <p ref={paragraph} class="problem" role="alert">
      <Text>{say(text, reason)}</Text>
    </p>
  );
}

/** `attempt` runs a change that a model may refuse, and `problem` then shows why. */
export function useRefusal(): { attempt: (change: () => void) => void; problem: ComponentChildren } {
  const [reason, setReason] = useState<Message>();

  function attempt(change: () => void): void {
    try {
      setReason(undefined);
      change();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setReason(error.reason);
    }
  }

  return { attempt, problem: reason && <Reason reason={reason} /> };
}
