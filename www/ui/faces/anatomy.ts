// What the portraits share. A head is drawn about the point between its eyes, turned a little to the left
// and lit from the left.

import type { Colour } from './palette.ts';
import { type Drawing, field, flipped, oval, placed, row, tint } from './shapes.ts';

interface Skin {
  light: Colour;
  base: Colour;
  shade: Colour;
  blush: Colour;
  line: Colour;
}

export const FAIR: Skin = { light: 'white', base: 'ivory', shade: 'tan', blush: 'rose', line: 'bronze' };
export const OLIVE: Skin = { light: 'white', base: 'sand', shade: 'bronze', blush: 'rose', line: 'brown' };
export const TANNED: Skin = { light: 'ivory', base: 'tan', shade: 'brown', blush: 'rose', line: 'brown' };
export const BROWN: Skin = { light: 'sand', base: 'bronze', shade: 'brown', blush: 'rose', line: 'umber' };
export const DARK: Skin = { light: 'tan', base: 'brown', shade: 'umber', blush: 'bronze', line: 'umber' };

export const neck = ({ base, shade, line }: Skin): Drawing => [
  field(base, '-13,30! -13,56 -26,68! 4,96! 40,66! 26,54 26,25!', line),
  tint(shade, '-16,30! -14,52 4,62 17,62 22,84! 44,70! 30,25!', '-16,30! -12,48 6,57 30,48! 30,25!'),
];

export const ear = ({ base, shade, line }: Skin): Drawing => [
  field(base, '34,2! 41,-4 46,2 43,14 35,20!', line),
  tint(shade, oval(39, 7, 4, 8)),
];

/** The face within an outline, with its light and shade. */
export const face = ({ light, base, shade, blush, line }: Skin, outline: string): Drawing => [
  field(base, outline, line),
  tint(blush, '-30,12 -18,13 -12,20 -20,28 -28,24', '12,18 22,12 33,12 30,26 20,28'),
  tint(
    shade,
    '18,-60! 26,-22 29,4 26,24 16,43 -4,51! 0,70! 60,60! 60,-60!',
    '30,-60! 34,6 28,32 12,52! 60,60! 60,-60!',
    '-20,-60! -28,-16 -28,14 -22,34 -10,50! -50,50! -50,-60!',
    '3,-5 14,-10 29,-6 28,2 11,3 11,21 4,23',
    '-5,-4 -16,-9 -28,-5 -26,2 -7,3',
    oval(1, 43, 7, 2.5),
  ),
  tint(light, oval(-5, -22, 18, 8), '-4,-20! 1,-20! 1,20! -5,20!', oval(-16, 10, 9, 3), oval(18, 9, 7, 3)),
];

function eye(iris: Colour, { line }: Skin): Drawing {
  return [
    field('white', '-8.5,2! -4,-3.2 3,-3.6 9.5,1.5! 3,4 -3,4'),
    field(iris, oval(0, -0.2, 4.6)),
    field('black', oval(0, -0.4, 2.6)),
    row(line, 1.2, '-8.5,2.4 0,4.8 9.5,2', '-8,-3.5 0,-7 9,-3.5'),
    row('black', 2, '-9,2 -4,-3.2 3,-3.6 10,1.6'),
  ];
}

export function eyes(iris: Colour, skin: Skin, scale = 1): Drawing {
  const glint = (x: number) => field('white', oval(x - 1.6, -1, 1));
  return [
    placed(17, 0, scale, 0, eye(iris, skin)),
    flipped(0, placed(16, 0, scale * 0.94, 0, eye(iris, skin))),
    glint(17),
    glint(-16),
  ];
}

export const lips = (colour: Colour, line: Colour): Drawing => [
  field(colour, '-11,-1! -4,-3 0,-2! 4,-3 12,-1! 6,4.4 0,5.4 -6,4'),
  row(line, 1.6, '-13,-2.6 -7,0.2 0,1.2 8,0 14,-3'),
];

/** Closed about an upright handle at the origin, with the wrist below. */
export const fist = ({ base, shade, line }: Skin): Drawing => [
  field(base, '-8,-10 2,-12 11,-8 15,3 13,16 17,44! -1,46! -1,19 -9,12 -11,0', line),
  tint(shade, '9,-14! 8,14 10,46! 30,44! 24,-14!'),
  row(line, 1.4, '-10,1 3,0', '-9,7 3,6', '-10,-5 0,-5 8,-2'),
];
