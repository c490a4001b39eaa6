// A task or a tournament's game that is under way. It ends when the board shows something else.

import { type ReadonlySignal, signal } from '@preact/signals';
import type { BoardState, Limits, Page } from 'built:page';
import type { VNode } from 'preact';
import type { App } from './app.ts';

export interface Activity {
  /** The board's. */
  readonly id: string;
  /** Opens it again. */
  readonly page: Page;
  /** Beside the board. */
  readonly panel: VNode;
  readonly limits?: Limits;
  /** While this is set, it takes every tap on the board. */
  readonly onBoardTap?: () => void;
  /** Called after every change. */
  follow?(board: BoardState): void;
  /** The coach has given something away. */
  countHint?(): void;
  close?(): void;
}

export class Activities {
  readonly #current = signal<Activity | undefined>(undefined);
  readonly current: ReadonlySignal<Activity | undefined> = this.#current;
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  /** `setUp` puts it on the board, once the last one has cleared its marks away. */
  begin(setUp: () => Activity): void {
    this.end();
    const activity = setUp();
    this.#current.value = activity;
    this.#app.send({ coach: { limit: activity.limits } });
  }

  /** To be called after every change. */
  follow(): void {
    const activity = this.#current.value;
    const board = this.#app.views.board.value;
    if (board && board.id === activity?.id) activity.follow?.(board);
    else this.end();
  }

  end(): void {
    const activity = this.#current.value;
    if (!activity) return;
    this.#current.value = undefined;
    activity.close?.();
    if (activity.limits) this.#app.send({ coach: { limit: undefined } });
  }
}
