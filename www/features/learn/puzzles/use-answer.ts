import { useLayoutEffect, useState } from 'preact/hooks';

/** Asks when the component appears, and again whenever `key` changes. Gives nothing until the first answer. */
export function useAnswer<Answer>(ask: () => Promise<Answer | undefined>, key = ''): Answer | undefined {
  const [answer, setAnswer] = useState<Answer | undefined>(undefined);
  useLayoutEffect(() => {
    void ask().then(setAnswer);
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- `key` stands for the question
  }, [key]);
  return answer;
}
