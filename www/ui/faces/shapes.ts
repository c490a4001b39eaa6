// The words in which a drawing is written. It lies on a square of 200 by 200, and later shapes cover earlier ones.
//
// A path is the points that a smooth curve passes through, such as '10,20 30,25! 40,60'. A `!` marks a corner.

import type { Colour } from './palette.ts';

export const SIDE = 200;

export interface Point {
  x: number;
  y: number;
  isCorner?: boolean;
}

export interface Shape {
  kind: 'field' | 'row' | 'tint' | 'strands';
  colour: Colour;
  points: Point[];
  isClosed: boolean;
  /** Of a row. */
  width: number;
}

export type Drawing = (Shape | Drawing)[];

export const shapesOf = (drawing: Drawing): Shape[] =>
  drawing.flatMap((part) => (Array.isArray(part) ? shapesOf(part) : part));

const OUTLINE_WIDTH = 2.2;

function shape(kind: Shape['kind'], colour: Colour, path: string, isClosed = true, width = 0): Shape {
  const points = path.split(' ').map((point) => {
    const [x = NaN, y = NaN] = point.split(',').map(parseFloat);
    return { x, y, isCorner: point.endsWith('!') };
  });
  return { kind, colour, points, isClosed, width };
}

/** An area whose stones follow its edges. */
export function field(colour: Colour, path: string, outline?: Colour): Drawing {
  const area = shape('field', colour, path);
  return outline ? [area, loop(outline, OUTLINE_WIDTH, path)] : [area];
}

/** A line of single stones for each path. */
export const row = (colour: Colour, width: number, ...paths: string[]): Drawing =>
  paths.map((path) => shape('row', colour, path, false, width));

/** A row that ends where it began. */
const loop = (colour: Colour, width: number, path: string): Shape => shape('row', colour, path, true, width);

/** Light or shade on the last field. It takes the stones within each path part of the way to its colour. */
export const tint = (colour: Colour, ...paths: string[]): Drawing => paths.map((path) => shape('tint', colour, path));

/** Tints every second course of the last field, as for hair, fur or folds. */
export const strands = (colour: Colour): Shape => shape('strands', colour, '0,0');

export function oval(x: number, y: number, across: number, down = across): string {
  const angles = Array.from({ length: 12 }, (_, hour) => (hour * Math.PI) / 6);
  return angles.map((angle) => `${x + across * Math.cos(angle)},${y + down * Math.sin(angle)}`).join(' ');
}

/** A path whose points are all corners. */
export const straight = (path: string): string => `${path.replaceAll(' ', '! ')}!`;

function transformed(drawing: Drawing, move: (point: Point) => Point): Drawing {
  return shapesOf(drawing).map((part) => ({
    ...part,
    points: part.points.map((point) => ({ ...point, ...move(point) })),
  }));
}

/** Puts the origin of a drawing at a point, scaled, and turned clockwise. Rows keep their width. */
export function placed(left: number, top: number, scale: number, degrees: number, ...drawing: Drawing): Drawing {
  const cos = scale * Math.cos((degrees * Math.PI) / 180);
  const sin = scale * Math.sin((degrees * Math.PI) / 180);
  return transformed(drawing, ({ x, y }) => ({ x: left + x * cos - y * sin, y: top + x * sin + y * cos }));
}

/** The mirror image in an upright line. */
export const flipped = (axis: number, ...drawing: Drawing): Drawing =>
  transformed(drawing, ({ x, y }) => ({ x: 2 * axis - x, y }));

/** A drawing and its mirror image. */
export const paired = (axis: number, ...drawing: Drawing): Drawing => [drawing, flipped(axis, drawing)];

/** Copies of a drawing, turned about its origin from one angle to another. */
export const fanned = (count: number, from: number, to: number, ...drawing: Drawing): Drawing =>
  Array.from({ length: count }, (_, copy) => placed(0, 0, 1, from + ((to - from) * copy) / (count - 1), drawing));

/** The background, with which every drawing starts. */
export const ground = (colour: Colour): Drawing => field(colour, oval(SIDE / 2, SIDE / 2, 91));
