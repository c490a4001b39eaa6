// A browser that has seen no pointer yet, as on a page opened by a link, frames whatever a script focuses.
// Someone who uses a finger has no use for that frame.

import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** Gives the target `data-finger` on a touch screen, except from the press of a key until the next touch. */
export function useFinger(target: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const mark = (isFinger: boolean) => target.current?.toggleAttribute('data-finger', isFinger);
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    mark(matchMedia('(pointer: coarse)').matches);
    addEventListener('pointerdown', (event) => mark(event.pointerType !== 'mouse'), options);
    // Of a Tab that comes from another frame or from the browser's own bar, only the release is heard.
    for (const name of ['keydown', 'keyup']) addEventListener(name, () => mark(false), options);
    return () => listening.abort();
  }, [target]);
}
