// Follows the host page's styles, and says which text colours can be read on them.
//
// No event tells that a custom property has changed. So hidden probes take the properties on, and
// their transitions and sizes tell instead. See ui/theme.css.

import type { Signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LEAST_CONTRAST, contrast, luminanceOf } from '../ui/colour.ts';
import { isSameData } from '../ui/variants.ts';

interface Theme {
  /** These two are what the canvas needs, and may be empty. */
  font: string;
  lines: string;
  /** The browser's own, in pixels. */
  fontSize: number;
  /** What the style sheet chooses colours by. */
  attributes: Record<string, string>;
}

export const USUAL_THEME: Theme = { font: '', lines: '', fontSize: 16, attributes: {} };

const COLOURS = ['primary', 'table', 'paper', 'ink', 'board-lines'];
/** Black and white are equally easy to read on this luminance. */
const MIDDLE = 0.179;
const USUAL_PAPER = 0.84;
/** On paper between these, our own inks are too faint. */
const MID_TONES = [0.07, 0.6];
const NOT_GIVEN = 'rgba(0, 0, 0, 0)';
const DARK_SCHEME = '(prefers-color-scheme: dark)';

function shadeOf(luminance: number | undefined): string {
  if (luminance === undefined) return '';
  return luminance > MIDDLE ? 'pale' : 'deep';
}

function isDark(paper: number | undefined, ink: number | undefined): boolean {
  if (paper !== undefined) return paper <= MIDDLE;
  return ink === undefined ? matchMedia(DARK_SCHEME).matches : ink > MIDDLE;
}

function readTheme(probes: HTMLElement): Theme {
  const style = getComputedStyle(probes);
  const colours = [...probes.children].map((probe) => getComputedStyle(probe).color);
  const [primary, table, paper, ink] = colours.map((colour) =>
    colour && colour !== NOT_GIVEN ? luminanceOf(colour) : undefined,
  );
  const isMidTone = paper !== undefined && paper > MID_TONES[0] && paper < MID_TONES[1];
  const isFaint = primary !== undefined && contrast(primary, paper ?? USUAL_PAPER) < LEAST_CONTRAST;
  return {
    font: style.getPropertyValue('--lusoria-title-font').trim(),
    lines: style.getPropertyValue('--lusoria-board-lines').trim(),
    fontSize: parseFloat(style.fontSize) || USUAL_THEME.fontSize,
    attributes: {
      'data-scheme': isDark(paper, ink) ? 'dark' : 'light',
      'data-primary': shadeOf(primary),
      'data-table': shadeOf(table),
      'data-mid-tone': isMidTone ? shadeOf(paper) : '',
      'data-accent': isFaint ? 'faint' : '',
    },
  };
}

export function Probes({ theme }: { theme: Signal<Theme> }) {
  const probes = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const holder = probes.current;
    if (!holder?.lastElementChild) return undefined;
    const reread = (): void => {
      const now = readTheme(holder);
      if (!isSameData(now, theme.peek())) theme.value = now;
    };
    const sizes = new ResizeObserver(reread);
    const listening = new AbortController();
    sizes.observe(holder.lastElementChild);
    holder.addEventListener('transitionend', reread, listening);
    matchMedia(DARK_SCHEME).addEventListener('change', reread, listening);
    reread();
    return () => {
      sizes.disconnect();
      listening.abort();
    };
  }, [theme]);
  return (
    <div ref={probes} class="probes" aria-hidden="true" {...theme.value.attributes}>
      {[...COLOURS, 'type'].map((name) => (
        <i key={name} data-probe={name} />
      ))}
    </div>
  );
}
