// Diagrams of the rules: the real board, with arrows and crosses laid over its cells.

import { BY_HAND, ROLLS_631, expect } from './game.js';
import { picture } from './pictures.js';

/** Black on white can be told from the board and from both sides' pieces, in grey too. */
const INK = '#111';
const CASING = '#fff';

const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** The point that lies so far from one point, in the direction of another. */
function towards(from, to, distance) {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

const pathThrough = (...points) => `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;

function arrowHead(tail, tip, size) {
  const base = towards(tip, tail, size);
  const [across, down] = [0.7 * (base.y - tip.y), 0.7 * (tip.x - base.x)];
  return pathThrough({ x: base.x + across, y: base.y + down }, tip, { x: base.x - across, y: base.y - down });
}

function cross({ x, y }, size) {
  return `M${x - size} ${y - size}l${2 * size} ${2 * size}m0 ${-2 * size}l${-2 * size} ${2 * size}`;
}

const stroke = (paths, colour, width) => `<path d="${paths.join('')}" stroke="${colour}" stroke-width="${width}"/>`;

export class Diagram {
  #marks = [];

  constructor(game) {
    this.game = game;
  }

  /** The table is white, to save a printer's ink. The points have no letters, to leave room for the marks. */
  static async open(game, settings = {}) {
    await game.open({ ui: 'board', '--lusoria-table': '#ffffff' }, { inscription: 'plain', ...BY_HAND, ...settings });
    return new Diagram(game);
  }

  /** Two people play. In a race, the first roll is 6, 3 and 1. */
  async setUp(rules, position) {
    await this.game.call('newGame', { rules, position, ...ROLLS_631 });
    await expect(this.game.status).toHaveText(/^Light, /);
  }

  /** Plays a whole turn. Gives the places at which it captured or hit, and the result. */
  play(move) {
    return this.game.element.evaluate(
      (element, played) =>
        new Promise((resolve) => {
          const report = ({ detail: { captures, result } }) => resolve({ captures, result });
          element.addEventListener('lusoria-move', report, { once: true });
          element.play(played);
        }),
      move,
    );
  }

  async pickUp(name) {
    const cell = this.game.cell(name);
    await expect(cell).toHaveClass('grip');
    // A race picks up the only piece that can move.
    if ((await cell.getAttribute('aria-selected')) !== 'true') await this.game.click(name);
    await expect(cell).toHaveAttribute('aria-selected', 'true');
    await this.game.page.mouse.move(0, 0);
  }

  /** The places that the board offers for the piece in the hand, in the order of its cells. */
  targets() {
    const cells = this.game.element.locator('[aria-label*="can move here"]');
    return cells.evaluateAll((all) => all.map((cell) => cell.dataset.cell));
  }

  boxes(names) {
    return Promise.all(names.map((name) => this.game.cell(name).boundingBox()));
  }

  /** It goes through these cells, and stops short of whatever stands on the first and the last. */
  async arrow(...names) {
    const boxes = await this.boxes(names);
    const size = Math.min(...boxes.flatMap(({ width, height }) => [width, height]));
    const points = boxes.map(middleOf);
    const start = towards(points[0], points[1], 0.3 * size);
    const tip = towards(points.at(-1), points.at(-2), 0.3 * size);
    this.#marks.push(pathThrough(start, ...points.slice(1, -1), tip), arrowHead(points.at(-2), tip, 0.2 * size));
  }

  /** A cross on each place. Fails if the piece in the hand can go to one. */
  async forbid(...names) {
    const targets = await this.targets();
    expect(names.filter((name) => targets.includes(name))).toEqual([]);
    for (const box of await this.boxes(names)) this.#marks.push(cross(middleOf(box), 0.2 * box.width));
  }

  /** A frame round each square. Fails unless a piece stands on it. */
  async showSafe(...names) {
    for (const name of names) await expect(this.game.cell(name)).toHaveAccessibleName(/soldier|dux/);
    for (const { x, y, width, height } of await this.boxes(names)) {
      this.#marks.push(`M${x} ${y}h${width}v${height}h${-width}z`);
    }
  }

  async take(name) {
    const { page, element } = this.game;
    const { x, y, width, height } = await element.locator('.board').boundingBox();
    const svg = `<svg id="diagram" viewBox="${x} ${y} ${width} ${height}" width="${width}" height="${height}"
      fill="none" stroke-linecap="round" stroke-linejoin="round"
      style="position: fixed; left: ${x}px; top: ${y}px; z-index: 1; pointer-events: none">
      ${stroke(this.#marks, CASING, 6.5)}${stroke(this.#marks, INK, 3)}</svg>`;
    await page.evaluate((markup) => document.body.insertAdjacentHTML('beforeend', markup), svg);
    await picture(page.locator('#diagram'), `rules-${name}`);
    await page.locator('#diagram').evaluate((diagram) => diagram.remove());
    this.#marks = [];
  }
}
