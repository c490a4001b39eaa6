import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

interface Size {
  width: number;
  height: number;
  /** Zooming and pinching change it, and need not change the size. */
  density: number;
}

/** Nothing until the element is in the page. It is known before the first paint. */
export function useSize(target: RefObject<HTMLElement | null>): Size | undefined {
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const element = target.current;
    if (!element) return undefined;
    const measure = (): void => {
      const density = devicePixelRatio * Math.ceil(visualViewport?.scale ?? 1);
      const now = { width: element.clientWidth, height: element.clientHeight, density };
      setSize((before) => (before && Object.values(before).join() === Object.values(now).join() ? before : now));
    };
    const observer = new ResizeObserver(measure);
    const listening = new AbortController();
    observer.observe(element);
    for (const source of [window, visualViewport]) source?.addEventListener('resize', measure, listening);
    measure();
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, [target]);
  return size;
}
