// A hint in a game: first the piece, and then the move with its reason.

import { fill, make } from '../../dom.js';
import { arrowsOf, cellOf } from '../marks.js';
import { stepsOf, turnOf } from '../words.js';
import { Thinker } from './thinker.js';

/** @typedef {import('built:page').Glance} Glance */

const EFFORT = { lines: 1, nodes: 400_000, ms: 2500 };

/** @param {Glance | null} glance */
const turnIn = (glance) => [glance?.id, glance?.mode, glance?.position, glance?.dice].join();

/** @param {Glance | null} glance */
const progressIn = (glance) => [glance?.steps, glance?.refusal].join();

export class Hint {
  /** @type {{ turn: string, presses: number, move?: string } | undefined} */
  #current;
  /** The sentence gives way to the status line once this changes. */
  #saidAt = '';
  #guide;
  #thinker;

  /** @param {import('../index.js').Guide} guide */
  constructor(guide) {
    this.#guide = guide;
    this.#thinker = new Thinker(guide.host);
  }

  /** @returns {boolean} whether that gives away something new */
  ask() {
    const { player, text } = this.#guide;
    const glance = player.glance();
    if (!glance?.canMove || glance.dice === null) return false;
    this.#saidAt = progressIn(glance);
    if (glance.steps) {
      this.#say(text('hint-undo-first'));
      return false;
    }
    const current = (this.#current ??= { turn: turnIn(glance), presses: 0 });
    if (++current.presses === 1) this.#think(glance);
    else this.#show(glance);
    return current.presses <= 2;
  }

  /** @param {Glance | null} glance */
  follow(glance) {
    if (this.#current && this.#current.turn !== turnIn(glance)) this.#forget();
    // The arrows stay, to be followed step by step.
    else if (progressIn(glance) !== this.#saidAt) this.#say('');
  }

  close() {
    this.#forget();
    this.#thinker.close();
  }

  /** @param {Glance} glance */
  async #think(glance) {
    const [current, { text }] = [this.#current, this.#guide];
    this.#say(text('hint-thinking'));
    try {
      const lines = await this.#thinker.analyse(glance, EFFORT);
      if (!lines || !current || current !== this.#current) return;
      current.move = lines[0].move;
      this.#show(glance);
    } catch {
      this.#forget();
      this.#say(text('hint-failed'));
    }
  }

  /** @param {Glance} glance */
  #show(glance) {
    const { words, engine, overlay, player, text } = this.#guide;
    const [move, side] = [this.#current?.move, turnOf(glance.position ?? '')];
    if (!move) return;
    const [first] = stepsOf(move);
    if (first && this.#current?.presses === 1) {
      overlay.set('hint', [{ kind: 'ring', at: cellOf(first.from, side) }]);
      this.#say(text('hint-piece', { place: player.place(first.from) }));
    } else {
      overlay.set('hint', arrowsOf(move, side));
      const why = words.fact(engine.reason(glance, move));
      // The arrows say the rest, and the box is small.
      this.#say(
        glance.dice ? `${words.brief(move)}. ${why}` : `${words.move(move)} ${why}`,
        `${words.move(move)} ${why}`,
      );
    }
  }

  #forget() {
    this.#current = undefined;
    this.#thinker.cancel();
    this.#guide.overlay.set('hint', []);
    this.#say('');
  }

  /** @param {string} sentence */
  #say(sentence, spoken = sentence) {
    const { host, player } = this.#guide;
    for (const name of ['hint', 'far-hint']) fill(host.slot(name), sentence ? make('p', {}, sentence) : []);
    if (spoken) player.announce(spoken);
  }
}
