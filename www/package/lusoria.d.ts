// The types of `import 'lusoria'`. The meanings are in docs/reference/element.md.

export type Side = 'light' | 'dark';

/** Texts are in the notation of docs/reference/notation.md. */
export interface State {
  rules: string;
  /** At the start of this turn. */
  position: string;
  /** This turn's roll, like `"653"`. */
  dice: string | null;
  /** `"none"` until the end. */
  result: string;
  moves: string[];
}

/** Each defaults to the attribute of the same name. */
export interface GameOptions {
  rules?: string;
  position?: string;
  /** `"human"`, a level from 0 to 6, or an opponent's id like `"hanno"`. */
  light?: string | number;
  dark?: string | number;
  seed?: string | number | bigint;
}

export interface MoveDetail {
  move: string;
  side: Side;
  /** From 1. */
  number: number;
  captures: string[];
  position: string;
  result: string;
}

export interface EndDetail {
  result: string;
  winner: Side | null;
  position: string;
  score: Record<Side, number> | null;
  record: string;
}

export interface LessonDetail {
  /** Like `"scripta-3"`. */
  lesson: string;
  tries: number;
  hints: number;
}

/** A method that refuses throws an `Error` with the cause, and changes nothing. */
export class LusoriaGame extends HTMLElement {
  readonly ready: Promise<void>;
  readonly state: State | null;
  readonly record: string | null;
  legalMoves(): string[];
  play(move: string): void;
  undo(): void;
  newGame(options?: GameOptions): void;
  load(record: string): void;
  openLink(address: string): boolean;
}

declare global {
  interface HTMLElementTagNameMap {
    'lusoria-game': LusoriaGame;
  }

  interface GlobalEventHandlersEventMap {
    'lusoria-move': CustomEvent<MoveDetail>;
    'lusoria-end': CustomEvent<EndDetail>;
    'lusoria-lesson': CustomEvent<LessonDetail>;
  }
}
