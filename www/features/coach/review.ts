// Goes through a game in the coach's worker, while the analysis board has its review switched on.

import { signal } from '@preact/signals';
import type { BoardState, Ply, WholeGame } from 'built:page';
import type { App } from '../../ui/app.ts';
import type { Computer, Line } from '../../ui/computer.ts';
import { isSameData } from '../../ui/variants.ts';
import type { WeighedMove } from './findings.ts';
import { Mistakes } from './mistakes.ts';

/** Showing each move as it comes would take longer than weighing it. */
const SHOWN_EVERY_MS = 300;

export class Review {
  /** None while the review is switched off. */
  readonly game = signal<WholeGame | undefined>(undefined);
  /** Those that are shown so far. */
  readonly moves = signal<WeighedMove[]>([]);
  readonly hasFailed = signal(false);
  readonly computer: Computer;
  readonly mistakes: Mistakes;
  readonly #app: App;
  readonly #engine: Line;
  /** What is done is kept, so that the same game goes on from there when it is reviewed again. */
  #work = { plies: [] as Ply[], weighed: [] as WeighedMove[] };
  #shownFor = '';

  constructor(app: App, computer: Computer) {
    this.#app = app;
    this.computer = computer;
    this.#engine = computer.line();
    this.mistakes = new Mistakes(app);
  }

  get isBusy(): boolean {
    return !this.hasFailed.value && this.moves.value.length < (this.game.value?.plies.length ?? 0);
  }

  /** The move of this number, if it is marked. */
  slipAt(number: number): WeighedMove | undefined {
    const move = this.moves.value[number - 1] as WeighedMove | undefined;
    return move?.grade && move;
  }

  /** The marked move that was played from this position of the game, unless the board has other dice. */
  slipAhead({ number, dice }: BoardState): WeighedMove | undefined {
    const move = this.slipAt(number + 1);
    return move && isSameData(move.played.roll, dice) ? move : undefined;
  }

  follow(board: BoardState | undefined): void {
    const controls = this.#app.views.play.value?.controls;
    const shownFor = controls?.kind === 'replay' && controls.review ? `${board?.id} ${board?.game}` : '';
    if (shownFor === this.#shownFor) return;
    this.#shownFor = shownFor;
    this.#engine.cancel();
    const game = shownFor ? this.#app.ask('wholeGame') : undefined;
    if (game && !isSameData(game.plies, this.#work.plies)) this.#work = { plies: game.plies, weighed: [] };
    this.game.value = game;
    this.moves.value = game ? [...this.#work.weighed] : [];
    this.hasFailed.value = false;
    if (game) this.#weigh().catch(() => (this.hasFailed.value = true));
  }

  /** Shows the game after so many moves. On a phone, the board may have been scrolled away. */
  seek(moves: number): void {
    this.#app.router.perform({ act: { seek: { game: moves } } });
    this.#scrollToBoard();
  }

  /** From the report, where that lies below the board. */
  showBoard(): void {
    this.#scrollToBoard();
    this.#app.host.root.querySelector<HTMLElement>('.to-report')?.focus({ preventScroll: true });
  }

  /** Brings the report into view. `scrollIntoView` would also scroll the host's page. */
  showReport(): void {
    const report = this.#app.host.root.querySelector<HTMLElement>('.review');
    if (!report) return;
    report.focus({ preventScroll: true });
    for (const part of ['.study', '.panel', '.play']) {
      const scroller = report.closest(part);
      scroller?.scrollBy(0, report.getBoundingClientRect().top - scroller.getBoundingClientRect().top);
    }
  }

  /** A small phone has no room for them under the board, and scrolls to the panel's end. */
  showTools(): void {
    const panel = this.#app.host.root.querySelector('.panel');
    const scroller = panel?.closest('.play');
    if (panel) scroller?.scrollBy(0, panel.getBoundingClientRect().bottom - scroller.getBoundingClientRect().bottom);
  }

  /** Makes a new game of the first so many moves. */
  playOnFrom(moves: number): void {
    this.seek(moves);
    this.#app.router.perform({ game: 'branch' });
  }

  #scrollToBoard(): void {
    for (const scroller of this.#app.host.root.querySelectorAll('.play, .panel, .study')) scroller.scrollTo(0, 0);
  }

  async #weigh(): Promise<void> {
    const { plies, weighed: moves } = this.#work;
    let shownAt = performance.now();
    for (const ply of plies.slice(moves.length)) {
      const weighed = await this.#engine.ask('weigh', ply.before, ply.played, moves.at(-2)?.tally);
      if (!weighed) return;
      moves.push({ ...ply, ...weighed, number: moves.length + 1 });
      if (moves.length < plies.length && performance.now() - shownAt < SHOWN_EVERY_MS) continue;
      shownAt = performance.now();
      this.moves.value = [...moves];
    }
    this.mistakes.collect(moves);
  }
}
