// After a review, makes puzzles of the player's own mistakes.

import { signal } from '@preact/signals';
import type { App } from '../../ui/app.ts';
import type { Computer } from '../../ui/computer.ts';
import type { WeighedMove } from './findings.ts';

/** So that one bad game does not push out all the others. */
const MOST_OF_A_GAME = 5;
const MOST_TRIED = 15;

export class Mistakes {
  /** The names of the puzzles from the game that was last reviewed. */
  readonly made = signal<string[]>([]);
  readonly #app: App;
  /** A worker of its own, since a proof may go on long after the review. */
  readonly #computer: Computer;
  /** One game is done after another. */
  #work = Promise.resolve();
  /** Those of the game that was last reviewed. */
  #moves: WeighedMove[] = [];
  #isClosed = false;

  constructor(app: App) {
    this.#app = app;
    this.#computer = app.host.newComputer();
  }

  /** While the reviewed game is still open. */
  collect(moves: WeighedMove[]): void {
    if (moves === this.#moves) return;
    this.#moves = moves;
    const { ownSides, player } = this.#app.ask('mistakes');
    const slips = moves.filter(({ grade, side }) => grade && ownSides.includes(side));
    const worst = slips.sort((one, other) => other.loss - one.loss).slice(0, MOST_TRIED);
    this.made.value = [];
    this.#work = this.#work.then(() => this.#prove(worst, player, moves));
  }

  close(): void {
    this.#isClosed = true;
    this.#computer.close();
  }

  async #prove(slips: WeighedMove[], player: string, ofGame: WeighedMove[]): Promise<void> {
    const engine = this.#computer.line();
    const names = new Set<string>();
    for (const { before, played, better } of slips) {
      if (this.#isClosed || names.size === MOST_OF_A_GAME) break;
      // Nobody has asked for these puzzles, so nobody is told if the engine fails.
      const line = await engine.ask('proveMistake', before, played, better[0]).catch(() => undefined);
      if (line === undefined || this.#app.ask('mistakes').player !== player) break;
      if (!line) continue;
      this.#app.send({ store: { keepMistake: line } });
      names.add(line.split(' ')[0]);
      if (ofGame === this.#moves) this.made.value = [...names];
    }
    this.#computer.close();
  }
}
