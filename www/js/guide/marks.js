// Arrows, stars and warnings over a board. Each kind has a shape of its own.

import { fill, shape } from '../dom.js';
import { stepsOf } from './words.js';

/** @typedef {{ x: number, y: number, radius: number }} Spot */

/**
 * @typedef {object} Mark
 * @property {'star' | 'ring' | 'danger' | 'calm' | 'better' | 'worse'} kind the last two are arrows
 * @property {string} at a cell's name
 * @property {string} [to]
 * @property {string} [text]
 */

/** @type {(place: string, side: string) => string} */
export const cellOf = (place, side) => (/\d/.test(place) ? place : `${side}-${place}`);

/** @type {(move: string, side: string, kind?: Mark['kind']) => Mark[]} */
export const arrowsOf = (move, side, kind = 'better') =>
  stepsOf(move).map(({ from, to }) => ({ kind, at: cellOf(from, side), to: cellOf(to, side) }));

/** @type {(x: number, y: number, width: number, height: number) => Spot} */
export const spotIn = (x, y, width, height) => ({
  x: x + width / 2,
  y: y + height / 2,
  radius: 0.45 * Math.min(width, height),
});

/** @param {Spot} spot */
function star({ x, y, radius }) {
  const corner = (/** @type {number} */ index) => {
    const [reach, angle] = [radius * (index % 2 ? 0.42 : 0.95), (index * Math.PI) / 5];
    return `${x + reach * Math.sin(angle)},${y - reach * Math.cos(angle)}`;
  };
  return shape('polygon', { points: Array.from({ length: 10 }, (_, index) => corner(index)).join(' ') });
}

/**
 * Steps along one row of Scripta would hide each other, so they bend.
 * @param {Spot} from
 * @param {Spot} to
 * @param {number} bend
 */
function arrow(from, to, bend) {
  const [dx, dy, size] = [to.x - from.x, to.y - from.y, from.radius * 0.62];
  const lean = (bend * from.radius) / Math.hypot(dx, dy);
  const via = { x: from.x + dx / 2 + dy * lean, y: from.y + dy / 2 - dx * lean };
  const angle = Math.atan2(to.y - via.y, to.x - via.x);
  /** @type {(back: number, aside: number) => string} */
  const near = (back, aside) =>
    `${to.x - size * (back * Math.cos(angle) + aside * Math.sin(angle))},${to.y - size * (back * Math.sin(angle) - aside * Math.cos(angle))}`;
  const d = `M${from.x},${from.y} Q${via.x},${via.y} ${near(1, 0)}`;
  return [
    shape('path', { d, class: 'halo' }),
    shape('path', { d }),
    shape('polygon', { points: [near(0, 0), near(1.25, 0.7), near(1.25, -0.7)].join(' ') }),
  ];
}

/**
 * @param {Spot} spot
 * @param {string} text
 */
function badge({ x, y, radius }, text) {
  const size = Math.max(0.62 * radius, 10);
  const [width, top] = [size * (0.5 + 0.6 * text.length), y - radius - 0.9 * size];
  return [
    shape('rect', { x: x - width / 2, y: top, width, height: 1.3 * size, rx: 0.35 * size }),
    shape('text', { x, y: top + size, 'font-size': size }, text),
  ];
}

/**
 * @param {Mark[]} marks
 * @param {(cell: string) => Spot | undefined} spotOf
 */
export function drawMarks(marks, spotOf) {
  return marks.map(({ kind, at, to, text }, index) => {
    const [spot, end] = [spotOf(at), spotOf(to ?? at)];
    if (!spot || !end) return undefined;
    const group = shape('g', {
      class: `mark ${kind}`,
      'data-at': at,
      'stroke-width': Math.max(2, spot.radius * (to ? 0.24 : 0.13)),
    });
    if (to)
      return fill(
        group,
        arrow(spot, end, /^[a-l]\d/.test(at) ? 0 : (kind === 'worse' ? -1 : 1) * (1.6 + 0.7 * (index % 3))),
      );
    const ring = { cx: spot.x, cy: spot.y, r: 1.08 * spot.radius };
    if (kind === 'star') return fill(group, star(spot));
    return fill(
      group,
      kind !== 'calm' && [shape('circle', { ...ring, class: 'halo' }), shape('circle', ring)],
      text ? badge(spot, text) : [],
    );
  });
}

/** The marks on the board that is being played. */
export class Overlay {
  /** @type {Record<string, Mark[]>} */
  #layers = {};
  #drawn = '';
  #host;

  /** @param {import('../host.js').Host} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * @param {string} layer
   * @param {Mark[]} marks
   */
  set(layer, marks) {
    this.#layers[layer] = marks;
    this.follow();
  }

  /** The board may have turned, or changed in size. */
  follow() {
    const marks = Object.values(this.#layers).flat();
    const spotOf = (/** @type {string} */ name) => {
      const style = /** @type {HTMLElement | null} */ (this.#host.root.querySelector(`[data-cell="${name}"]`))?.style;
      return (
        style &&
        spotIn(parseFloat(style.left), parseFloat(style.top), parseFloat(style.width), parseFloat(style.height))
      );
    };
    const wanted = JSON.stringify(marks.map((mark) => [mark, spotOf(mark.at)]));
    if (wanted === this.#drawn) return;
    this.#drawn = wanted;
    fill(
      this.#host.slot('overlay'),
      marks.length > 0 && shape('svg', { 'aria-hidden': 'true' }, drawMarks(marks, spotOf)),
    );
  }

  close() {
    fill(this.#host.slot('overlay'));
  }
}
