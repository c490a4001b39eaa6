// A board that only illustrates, drawn by the game's own renderer.

import { make, shape } from '../dom.js';
import { drawMarks, spotIn } from './marks.js';

/**
 * @typedef {object} Picture
 * @property {string} rules
 * @property {string} [position] none for a bare board
 * @property {string} [dice]
 * @property {string} [inscription]
 * @property {import('./marks.js').Mark[]} [marks]
 * @property {[number, number]} [size] in pixels; styles may scale it
 * @property {boolean} [isForPaper]
 */

/**
 * @param {import('./index.js').Guide} guide
 * @param {Picture} picture
 */
export function diagram(
  { player, words, text },
  { rules, position, dice = '', inscription = '', marks = [], size, isForPaper = false },
) {
  const game = rules.split(' ')[0];
  const [width, height] = size ?? (game === 'scripta' ? [480, 290] : [340, 340]);
  const [canvas, ...cells] = player.draw(
    rules,
    position ?? '',
    dice,
    inscription,
    [width, height, isForPaper ? 3 : 2],
    isForPaper,
  );
  canvas.removeAttribute('style');
  const spotOf = (/** @type {string} */ name) => {
    const index = cells.indexOf(name);
    return spotIn(cells[index + 1], cells[index + 2], cells[index + 3], cells[index + 4]);
  };
  const roll = dice ? ` ${text('print-dice', { dice: words.list([...dice]) })}` : '';
  const label = position ? words.position({ rules, position }) + roll : inscription || text('board');
  const node = make(
    `div.diagram.${game}`,
    { role: 'img', 'aria-label': label },
    canvas,
    shape('svg', { viewBox: `0 0 ${width} ${height}` }, drawMarks(marks, spotOf)),
  );
  return Object.assign(node, { pieceRadius: spotOf(cells[0]).radius });
}
