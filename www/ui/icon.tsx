// Small line drawings, each on a grid of 24 by 24.

import type { Side } from 'built:page';

const PATHS = {
  back: 'M17 5v14L6 12z',
  board: 'M4 4h16v16H4zM4 12h16M12 4v16M8 8h0M16 16h0',
  book: 'M12 7C9 5 6 5 3 5v13c3 0 6 0 9 2c3-2 6-2 9-2V5c-3 0-6 0-9 2v13',
  bulb: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v4M16 3v4',
  chart: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  crown: 'M5 19 3 7l6 5 3-7 3 7 6-5-2 12z',
  die: 'M4 4h16v16H4zM8 8h0M12 12h0M16 16h0',
  end: 'M5 5v14l10-7zM18 5v14',
  equal: 'M5 9h14M5 15h14',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  eye: 'M2 12q10-13 20 0q-10 13-20 0M12 9a3 3 0 1 0 .01 0',
  feather: 'M4 20 15 9M7 17C5 9 12 4 20 4c0 8-5 15-13 13M11 13h6',
  flag: 'M6 21V4h13l-3 4 3 5H6',
  flip: 'M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4',
  folder: 'M3 5h7l2 3h9v11H3z',
  forward: 'M7 5v14l11-7z',
  house: 'M3 12l9-8 9 8M6 10v10h12V10',
  keys: 'M3 6h18v12H3zM7 10h0M12 10h0M17 10h0M8 14h8',
  list: 'M4 6h0M4 12h0M4 18h0M9 6h11M9 12h11M9 18h11',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  people: 'M8 5a3 3 0 1 0 .01 0M2 20a6 6 0 0 1 12 0M17 7a2.5 2.5 0 1 0 .01 0M17 15a5 5 0 0 1 5 5',
  play: 'M7 4l13 8-13 8z',
  plus: 'M12 5v14M5 12h14',
  road: 'M9 4 4 20M15 4l5 16M12 5v1M12 10v3M12 17v3',
  robot: 'M5 8h14v12H5zM12 8V4M2 13v3M22 13v3M9 12v1M15 12v1M9.5 16.5h5',
  send: 'M21 3 3 10l7 4 4 7zM21 3 10 14',
  sliders: 'M4 6h16M4 12h16M4 18h16M9 4v4M16 10v4M7 16v4',
  speaker: 'M3 9h4l5-4v14l-5-4H3zM16 9q2 3 0 6M19 6q4 6 0 12',
  start: 'M19 5v14L9 12zM6 5v14',
  temple: 'M3 9l9-5 9 5zM6 12v5M12 12v5M18 12v5M3 20h18',
  type: 'M5 7V5h14v2M12 5v14M9 19h6',
  undo: 'M8 5 4 9l4 4M4 9h11a5 5 0 0 1 0 10h-5',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** A piece of one side. */
export const Counter = ({ side }: { side: Side }) => <span class={`counter ${side}`} />;
