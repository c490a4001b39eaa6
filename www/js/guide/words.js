// Puts moves, facts and positions into words.

/** @typedef {import('./tasks.js').Task} Task */

/**
 * @param {string} move in notation
 * @returns {{ from: string, to: string }[]}
 */
export const stepsOf = (move) => [...move.matchAll(/(\w+)-(\w+)/g)].map(([, from, to]) => ({ from, to }));

/** @param {string} position */
export const turnOf = (position) => (/\bdark\b/.test(position) ? 'dark' : 'light');

export class Words {
  #guide;

  /** @param {import('./index.js').Guide} guide */
  constructor(guide) {
    this.#guide = guide;
  }

  /**
   * @param {string[]} items
   * @returns {string}
   */
  list(items) {
    const [first, last] = [items.slice(0, -1).join(', '), items.at(-1) ?? ''];
    return first ? this.#guide.text('list-and', { first, last }) : last;
  }

  /**
   * @param {string[]} places
   * @returns {string}
   */
  places(places) {
    return this.list(places.map((place) => this.#guide.player.place(place)));
  }

  /**
   * @param {import('built:engine').Fact} fact
   * @returns {string}
   */
  fact({ id, places, count }) {
    return this.#guide.text(id, { places: this.places(places), count });
  }

  /**
   * "From a2 to a5."
   * @param {string} move
   * @returns {string}
   */
  move(move) {
    const { text, player } = this.#guide;
    return stepsOf(move)
      .map(({ from, to }) =>
        text(to === 'off' ? 'step-off' : 'step', { from: player.place(from), to: player.place(to) }),
      )
      .join(' ');
  }

  /**
   * "bar-1, 1-7", with hyphens that do not break
   * @param {string} move
   * @returns {string}
   */
  brief(move) {
    const { text, player } = this.#guide;
    const short = (/** @type {string} */ place) =>
      /^\d/.test(place) ? player.numeral(Number(place)) : /\d/.test(place) ? place : text(`short-${place}`);
    return (
      stepsOf(move)
        .map(({ from, to }) => `${short(from)}‑${short(to)}`)
        .join(', ') || text('ranking-pass')
    );
  }

  /**
   * What a diagram shows.
   * @param {{ rules: string, position?: string }} state
   * @returns {string}
   */
  position(state) {
    const { text, engine, player } = this.#guide;
    const { pieces } = engine.describe(state);
    const army = (/** @type {string} */ own) => {
      const stacks = pieces.filter(({ side }) => side === own);
      const named = stacks.map(({ place, count, dux }) =>
        text(dux ? 'read-dux' : 'read-stack', { place: player.place(place), count }),
      );
      return `${text(`side-${own}`)}: ${this.list(named)}.`;
    };
    return `${army('light')} ${army('dark')}`;
  }

  /**
   * @param {Task} task
   * @returns {string}
   */
  title({ kind, name, game, number, preset, opponent }) {
    const { text } = this.#guide;
    if (kind === 'lesson') return text(`lesson-${name}-title`);
    if (kind === 'puzzle') return text('puzzle-title', { number });
    return `${text('task-game', { variant: text(`preset-${game}-${preset}`) })}, ${opponent ? text('task-against', { number: opponent }) : text('task-two')}`;
  }

  /**
   * What is asked of the pupil.
   * @param {Task} task
   * @returns {string}
   */
  demand({ kind, name, goals }) {
    const { text } = this.#guide;
    const [goal, count, , moves] = goals.split(' ');
    if (kind === 'lesson') return text(`lesson-${name}-task`);
    return goal === 'gain'
      ? text('puzzle-gain', { count: Number(count), moves: Number(moves) })
      : text(goal === 'safe' ? 'puzzle-safe' : 'puzzle-best');
  }

  /**
   * @param {number} share from 0 to 1
   * @param {number} [digits]
   * @returns {string}
   */
  percent(share, digits = 0) {
    return share.toLocaleString([this.#guide.host.language, 'en'], {
      style: 'percent',
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
  }
}
