// Goes through a game in the coach's worker. What it finds is shown as it comes: in a report over the
// board, in the list of moves, and beside the board in a replay.

import { signal } from '@preact/signals';
import type { BoardState, Ply, WholeGame } from 'built:page';
import type { App } from '../../ui/app.ts';
import type { Computer, Line } from '../../ui/computer.ts';
import type { ExplainedMove, WeighedMove } from './findings.ts';

/** Showing each move as it comes would take longer than weighing it. */
const SHOWN_EVERY_MS = 300;

interface Verdict {
  /** The move that was just played, if it is marked. */
  slip: ExplainedMove | undefined;
  nextSlip: number | undefined;
}

/** Empty for a board that cannot be reviewed. */
function gameIn(board: BoardState | undefined): string {
  if (!board) return '';
  return board.mode === 'replay' || (board.mode === 'play' && board.isOver) ? `${board.id} ${board.game}` : '';
}

export class Review {
  readonly game = signal<WholeGame | undefined>(undefined);
  /** Those that are shown so far. */
  readonly moves = signal<WeighedMove[]>([]);
  readonly hasFailed = signal(false);
  /** The reviewed game is being replayed. */
  readonly isReplayed = signal(false);
  readonly verdict = signal<Verdict | undefined>(undefined);
  readonly #app: App;
  readonly computer: Computer;
  readonly #engine: Line;
  #weighed: WeighedMove[] = [];
  #explained = new Map<number, Promise<ExplainedMove | undefined>>();
  #gameKey = '';
  #verdictFor = '';
  #isWorking = false;

  constructor(app: App, computer: Computer) {
    this.#app = app;
    this.computer = computer;
    this.#engine = computer.line();
  }

  open(): void {
    const { ask, send, views } = this.#app;
    const game = ask('wholeGame');
    if (!game) return;
    const gameKey = gameIn(views.board.value);
    if (gameKey !== this.#gameKey || !gameKey) this.#forget();
    this.#gameKey = gameKey;
    this.game.value = game;
    this.moves.value = [...this.#weighed];
    this.hasFailed.value = false;
    send({ coach: 'noteHelp' });
    send({ open: 'review' });
    if (!this.#isWorking) void this.#weigh(game.plies);
  }

  follow(board: BoardState | undefined): void {
    if (!this.#gameKey) return;
    if (this.#gameKey !== gameIn(board)) {
      this.#hide();
      this.#forget();
      return;
    }
    const number = board?.mode === 'replay' ? board.number : undefined;
    const slips = this.moves.value.filter(({ grade }) => grade);
    const verdictFor = [this.#gameKey, number, slips.length].join();
    if (verdictFor === this.#verdictFor) return;
    this.#verdictFor = verdictFor;
    this.isReplayed.value = number !== undefined;
    if (number === undefined) this.verdict.value = undefined;
    else void this.#giveVerdict(number, slips);
  }

  /** Reasons are worked out only for the moves that are looked at. */
  explain(move: WeighedMove): Promise<ExplainedMove | undefined> {
    const explained = this.#explained.get(move.number) ?? this.#askWhy(move);
    this.#explained.set(move.number, explained);
    return explained;
  }

  /** Leaves the report for the board, after so many moves. */
  seek(moves: number): void {
    this.#app.router.perform({ coach: { seek: moves } });
  }

  /** Makes a new game of the first so many moves. */
  playOnFrom(moves: number): void {
    this.seek(moves);
    this.#app.router.perform({ game: 'branch' });
  }

  /** What is done is kept, so that it goes on from there when it is opened again. */
  cancel(): void {
    this.#stop();
    this.#hide();
  }

  #stop(): void {
    this.#engine.cancel();
    this.#isWorking = false;
  }

  #hide(): void {
    if (this.#app.views.dialog.value?.kind === 'review') this.#app.send({ go: 'closeDialog' });
  }

  #forget(): void {
    this.#stop();
    this.#gameKey = '';
    this.#verdictFor = '';
    this.#weighed = [];
    this.#explained = new Map();
    this.game.value = undefined;
    this.isReplayed.value = false;
    this.verdict.value = undefined;
    this.#showMoves();
  }

  #showMoves(): void {
    this.moves.value = [...this.#weighed];
    this.#app.send({ coach: { grade: this.#weighed.map(({ grade }) => grade) } });
  }

  async #weigh(plies: Ply[]): Promise<void> {
    const moves = this.#weighed;
    let shownAt = performance.now();
    this.#isWorking = true;
    try {
      for (const ply of plies.slice(moves.length)) {
        const weighed = await this.#engine.ask('weigh', ply.before, ply.played);
        if (!weighed) return;
        moves.push({ ...ply, ...weighed, number: moves.length + 1 });
        if (moves.length < plies.length && performance.now() - shownAt < SHOWN_EVERY_MS) continue;
        shownAt = performance.now();
        this.#showMoves();
      }
    } catch {
      this.hasFailed.value = true;
    }
    this.#isWorking = false;
  }

  async #askWhy(move: WeighedMove): Promise<ExplainedMove | undefined> {
    try {
      const reasons = await this.computer.line().ask('explain', move.before, move.better, move.worse);
      return reasons && { ...move, ...reasons };
    } catch {
      this.#explained.delete(move.number);
      return undefined;
    }
  }

  async #giveVerdict(number: number, slips: WeighedMove[]): Promise<void> {
    const verdictFor = this.#verdictFor;
    const here = slips.find((move) => move.number === number);
    const next = slips.find((move) => move.number > number);
    const slip = here && (await this.explain(here));
    if (verdictFor === this.#verdictFor) this.verdict.value = { slip, nextSlip: next?.number };
  }
}
