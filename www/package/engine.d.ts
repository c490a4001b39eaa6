// The types of `lusoria/engine`. Texts are in the notation of docs/reference/notation.md.

export type Side = 'light' | 'dark';

/** All that is read of a state. Without `position`, it is the usual start. */
export interface Start {
  rules: string;
  position?: string;
}

/** A plain object, which can be stored or sent as JSON. */
export interface State {
  rules: string;
  position: string;
  turn: Side;
  /** `"none"` until the end. */
  result: string;
  winner: Side | null;
  pieces: { place: string; side: Side; count: number; dux: boolean; held: boolean }[];
}

export interface Effort {
  /** The roll, like `"653"`. Scripta needs it. */
  dice?: string;
  /** How many positions may be visited: the level's own number, and 20,000,000 at most. */
  nodes?: number;
}

export interface Line {
  /** A move, and what is expected to follow. */
  moves: string[];
  /** For the side to move: a lead in soldiers, a chance from 0 to 1, or the moves until a win or a loss. */
  kind: 'soldiers' | 'chance' | 'win' | 'loss';
  value: number;
}

/** Nothing that is passed in is changed. A refusal throws an `Error` with the cause. */
export interface Engine {
  start(rules: string, position?: string): State;
  /** The dice of a turn, counted from 0, as the element rolls them with that seed. */
  roll(state: Start, seed: number | bigint, turn: number): string;
  legalMoves(state: Start, dice?: string): string[];
  play(state: Start, move: string): State;
  /**
   * `level` is from 0 to 6, the default. In its place, `opponent` is an id like `"hanno"`.
   * The same arguments always give the same move.
   */
  bestMove(state: Start, options?: Effort & { level?: number; opponent?: string; seed?: number | bigint }): string;
  /** The best moves in order: 3 unless `lines` asks for up to 20. */
  analyse(state: Start, options?: Effort & { lines?: number }): Line[];
}

export function loadEngine(): Promise<Engine>;
