// A hint in a game: first the piece and what its move does, and then the move itself.

import { signal } from '@preact/signals';
import type { Advice } from 'built:engine';
import type { Annotation, BoardState, Move, Picture, Side } from 'built:page';
import type { App } from '../../ui/app.ts';
import type { Line } from '../../ui/computer.ts';
import { arrowsOf } from '../../ui/diagram.tsx';
import { factInWords, moveInBrief, moveInFull, placeInWords } from '../../ui/words.ts';
import { pictureOf } from './board.ts';

export interface ShownHint {
  /** Worded late, since the language may change. */
  sentence: () => string;
  demonstration?: { start: Picture; line: Move[] };
}

interface Request {
  turn: string;
  presses: number;
  advice?: Advice;
}

const turnIn = (board: BoardState | undefined): string =>
  [board?.id, board?.mode, board?.position, board?.dice, board?.isOver].join();

const progressIn = (board: BoardState | undefined): string => JSON.stringify([board?.soFar, board?.refusal]);

function clueInWords(app: App, place: string | undefined): string {
  if (place === 'wait' || place === 'bar') return app.text(`hint-clue-${place}`);
  return place ? app.text('hint-clue', { place: placeInWords(app, place) }) : app.text('hint-no-clue');
}

export class Hints {
  readonly shown = signal<ShownHint | undefined>(undefined);
  readonly #app: App;
  readonly #engine: Line;
  #request: Request | undefined;
  /** The sentence gives way to the status line once this changes. */
  #saidAt = '';
  /** The reason that each side was given last, so that the next hint can give another. */
  readonly #lastReason: Record<Side, string> = { light: '', dark: '' };

  constructor(app: App, engine: Line) {
    this.#app = app;
    this.#engine = engine;
  }

  /** Returns whether that gives away something new. */
  ask(): boolean {
    const board = this.#app.views.board.value;
    if (!board?.canMove) return false;
    this.#saidAt = progressIn(board);
    if (board.soFar) {
      this.#say({ sentence: () => this.#app.text('hint-undo-first') });
      return false;
    }
    this.#request ??= { turn: turnIn(board), presses: 0 };
    const request = this.#request;
    request.presses++;
    this.#app.send({ coach: 'noteHelp' });
    if (request.presses === 1) void this.#think(board, request);
    else this.#show(board, request);
    return request.presses <= 2;
  }

  follow(board: BoardState | undefined): void {
    if (this.#request && this.#request.turn !== turnIn(board)) this.#forget();
    // The arrows stay, to be followed step by step.
    else if (progressIn(board) !== this.#saidAt) this.shown.value = undefined;
  }

  async #think(board: BoardState, request: Request): Promise<void> {
    const { text } = this.#app;
    this.#say({ sentence: () => text('hint-thinking') });
    try {
      request.advice = await this.#engine.ask('hint', pictureOf(board), this.#lastReason[board.turn]);
      if (request.advice) this.#lastReason[board.turn] = request.advice.why.id;
      if (request === this.#request) this.#show(board, request);
    } catch {
      this.#forget();
      this.#say({ sentence: () => text('hint-failed') });
    }
  }

  #show(board: BoardState, { advice, presses }: Request): void {
    if (!advice) return;
    const app = this.#app;
    const { text } = app;
    const { turn, clue, rival, isClose, why } = advice;
    const rings = (places: string[]): Annotation[] => places.map((at) => ({ kind: 'ring', at }));
    const fact = (): string => factInWords(app, why, board.turn, rival);
    const reason = (): string => (rival ? `${text('hint-rival')} ${fact()}` : fact());
    if (presses === 1) {
      this.#mark(rings(clue ? [clue] : why.places));
      return this.#say({ sentence: () => `${clueInWords(app, clue)} ${reason()} ${text('hint-again')}` });
    }
    this.#mark([...arrowsOf(turn), ...rings(rival ? [] : why.places)]);
    // The arrows say the rest, and the box is small.
    const move = (): string => text(isClose ? 'hint-one-way' : 'hint-best', { move: moveInBrief(app, turn) });
    const line = advice.demonstration;
    const demonstration = line.length > 0 ? { start: pictureOf(board), line } : undefined;
    this.#say({ sentence: () => `${move()} ${reason()}`, demonstration }, `${moveInFull(app, turn)} ${reason()}`);
  }

  #forget(): void {
    this.#request = undefined;
    this.#engine.cancel();
    this.#mark([]);
    this.shown.value = undefined;
  }

  #mark(marks: Annotation[]): void {
    this.#app.send({ coach: { annotate: ['hint', marks] } });
  }

  #say(hint: ShownHint, spoken = hint.sentence()): void {
    this.shown.value = hint;
    this.#app.notices.announce(spoken);
  }
}
