// Marks the pieces that could be captured, and each blot's exact chance of being hit.

import { make } from '../../dom.js';

/** @typedef {ReturnType<typeof import('built:engine').dangers>} Found */

export class Dangers {
  #shownFor = '';
  /** The same in words. It lies in the board, for screen readers to find. */
  #description = make('p.unseen.dangers', { role: 'status' });
  #guide;

  /** @param {import('../index.js').Guide} guide */
  constructor(guide) {
    this.#guide = guide;
  }

  /** @param {import('built:page').Glance | null} glance */
  follow(glance) {
    const { player, engine, overlay, host, words, allowsHints, wording } = this.#guide;
    const isWanted =
      allowsHints &&
      player.preference('dangers') === 'on' &&
      glance?.position &&
      glance.mode !== 'task' &&
      !glance.isOver;
    const board = isWanted && !glance.isMoving ? glance : undefined;
    const shownFor = board ? [board.rules, board.position, board.steps, wording].join() : '';
    if (shownFor === this.#shownFor) return;
    this.#shownFor = shownFor;
    const found = board ? engine.dangers(board, board.steps ?? undefined) : [];
    overlay.set(
      'dangers',
      found.map(({ place, ways, throws }) => ({
        kind: ways ? 'danger' : 'calm',
        at: place,
        text: throws > 1 ? this.#chance(ways / throws, words) : '',
      })),
    );
    host.slot('overlay').after(this.#description);
    this.#description.textContent = board ? this.#describe(found) : '';
  }

  close() {
    this.#description.remove();
  }

  /**
   * Rounding must not turn a small risk into none, or a great one into a certainty.
   * @param {number} share
   * @param {import('../words.js').Words} words
   */
  #chance(share, words) {
    return words.percent(share > 0 && share < 1 ? Math.min(Math.max(share, 0.01), 0.99) : share);
  }

  /** @param {Found} found */
  #describe(found) {
    const { text, words, player } = this.#guide;
    const of = (/** @type {string} */ own) => {
      const pieces = found.filter(({ side }) => side === own);
      const hasDice = pieces.some(({ throws }) => throws > 1);
      const named = pieces.map(({ place, ways, throws }) =>
        hasDice ? text('dangers-chance', { place: player.place(place), ways, throws }) : place,
      );
      return pieces.length
        ? text(hasDice ? 'dangers-chances' : 'dangers-threatened', {
            side: text(`side-${own}`),
            places: hasDice ? named.join('; ') : words.list(named),
          })
        : '';
    };
    return `${of('light')} ${of('dark')}`.trim() || text('dangers-none');
  }
}
