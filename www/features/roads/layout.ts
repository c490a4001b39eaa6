// How each road lies on the map. All is in the map's own units.

import type { GameKind } from 'built:page';
import type { Spot } from '../../ui/map.ts';

interface StopLayout {
  /** The middle of its traveller's face. It stands off the place, so that near ones can be told apart. */
  pin: Spot;
  /** The two control points of the curve to the next stop. */
  bend?: string;
}

export interface RoadLayout {
  /** The part of the map that is shown: left, top, width and height. */
  frame: [number, number, number, number];
  stops: StopLayout[];
  /** Where the ornaments are, each as an x and a y. */
  ship: string;
  waves: string[];
  hills: string[];
}

export const LAYOUTS: Record<GameKind, RoadLayout> = {
  latrunculi: {
    // The ocean has room for the first pins, which would otherwise hide Britain.
    frame: [-88, 0, 424, 320],
    stops: [
      { pin: [-30, 38], bend: '67 16 68 18' },
      { pin: [174, 37], bend: '78 30 78 46' },
      { pin: [48, 142], bend: '88 132 240 130' },
      { pin: [295, 37], bend: '262 115 245 150' },
      { pin: [286, 242], bend: '245 178 230 170' },
      { pin: [156, 226] },
    ],
    ship: '222 222',
    waves: ['-56 140', '-36 176', '-60 214', '212 244', '222 190'],
    hills: ['138 130', '150 124', '40 262', '54 258'],
  },
  scripta: {
    frame: [80, 50, 320, 320],
    stops: [
      { pin: [290, 306], bend: '385 300 310 270' },
      { pin: [356, 124], bend: '305 176 292 180' },
      { pin: [276, 112], bend: '255 235 190 250' },
      { pin: [130, 262], bend: '110 190 160 180' },
      { pin: [120, 116], bend: '186 152 187 152' },
      { pin: [198, 80] },
    ],
    ship: '298 236',
    waves: ['100 190', '184 178', '222 200', '204 250', '342 242'],
    hills: ['196 300', '210 306', '224 300', '110 344', '124 348'],
  },
};
