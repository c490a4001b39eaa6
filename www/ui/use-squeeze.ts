import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useSize } from './use-size.ts';

/** Sets a box's text smaller until it fits, by at most so many of the steps in status.css. */
export function useSqueeze(target: RefObject<HTMLElement | null>, text: string, steps: number): void {
  const size = useSize(target);
  useLayoutEffect(() => {
    const box = target.current;
    if (!box) return;
    for (let step = 0; step <= steps; step++) {
      box.dataset.squeeze = String(step);
      if (box.scrollHeight <= box.clientHeight) return;
    }
  }, [target, text, steps, size]);
}
