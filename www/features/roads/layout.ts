// How each road lies on the map. All is in the map's own units.

import type { GameKind } from 'built:page';
import type { Spot } from '../../ui/map.ts';

interface StopLayout {
  /** The middle of its traveller's face. It stands off the place, so that near ones can be told apart. */
  pin: Spot;
  /** Where the place's name is, from the face. */
  name: 'below' | 'left' | 'right';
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

/** Faces and names stand in the sea or the desert where they can, so that the coasts and the road stay in sight. */
export const LAYOUTS: Record<GameKind, RoadLayout> = {
  latrunculi: {
    frame: [-74, 0, 402, 272],
    stops: [
      { pin: [-18, 34], name: 'below', bend: '67 16 68 18' },
      { pin: [128, 33], name: 'right', bend: '78 30 78 46' },
      { pin: [52, 128], name: 'left', bend: '116 112 196 108' },
      { pin: [288, 104], name: 'below', bend: '236 112 240 156' },
      { pin: [280, 236], name: 'left', bend: '236 208 232 166' },
      { pin: [130, 176], name: 'below' },
    ],
    ship: '-26 182',
    waves: ['-62 160', '-14 200', '-54 222', '-12 240'],
    hills: ['146 120', '158 116', '170 118', '50 252', '64 248', '78 250'],
  },
  scripta: {
    frame: [44, 78, 354, 288],
    stops: [
      { pin: [298, 330], name: 'left', bend: '372 305 326 280' },
      { pin: [352, 132], name: 'left', bend: '305 180 292 180' },
      { pin: [276, 244], name: 'below', bend: '244 226 190 230' },
      { pin: [112, 256], name: 'below', bend: '150 196 180 200' },
      { pin: [128, 174], name: 'left', bend: '186 152 187 152' },
      { pin: [208, 110], name: 'left' },
    ],
    ship: '222 250',
    waves: ['84 202', '216 200', '304 236', '340 240'],
    hills: ['160 316', '174 322', '188 316', '72 338', '86 342'],
  },
};
