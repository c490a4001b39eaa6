// What a task on the board is part of: a player's own lessons, the daily puzzle, or a class's assignment.

import type { BoardState, Limits, Page } from 'built:page';
import type { VNode } from 'preact';

export interface Effort {
  done?: boolean;
  tries?: number;
  hints?: number;
  /** How a whole game stands. */
  game?: BoardState;
}

export interface Course {
  /** Opens the task again. */
  page: Page;
  /** A title and a note, in place of the task's name and number. */
  heading?: () => string[];
  /** In place of the note. */
  badge?: VNode;
  /** A remark with which the task begins. */
  opening?: () => string;
  /** A further button. */
  afterSolving?: VNode;
  /** The id of a message, for the button that passes over a task which is not yet tried. */
  skipLabel?: string;
  number: number;
  count: number;
  next: () => void;
  leave: () => void;
  record: (more: Effort) => void;
  seed?: string;
  /** Of a game's two players. */
  names?: string[];
  /** In a class. */
  limits?: Limits;
  isDone: boolean;
  /** Its game is open already. */
  isOnBoard?: boolean;
}
