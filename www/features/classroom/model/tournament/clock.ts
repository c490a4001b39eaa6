// A round's clock. It is stored by the time of day, to outlive a reload, but runs by the page's steady time.

import * as v from 'valibot';

/** So many milliseconds were `left`, and if it is running, that was `at` this time of day. */
export const Clock = v.object({ left: v.number(), at: v.optional(v.number()) });
export type Clock = v.InferOutput<typeof Clock>;

export const MINUTE_MS = 60_000;
/** A running clock is stored this often. It is the most that a change of the time of day can add across a reload. */
const CHECKPOINT_MS = 10_000;
const MOST_DRIFT_MS = 1000;

interface TimeSources {
  /** The time of day, which anyone can change. */
  now(): number;
  steady(): number;
}

/** Follows one stored clock while the page is open. */
export class Countdown {
  readonly clock: Clock;
  readonly #time: TimeSources;
  /** The steady time at which `clock.left` was true. */
  readonly #start: number;

  constructor(clock: Clock, time: TimeSources) {
    const sinceStored = clock.at === undefined ? 0 : Math.max(0, time.now() - clock.at);
    this.clock = clock;
    this.#time = time;
    this.#start = time.steady() - sinceStored;
  }

  get isRunning(): boolean {
    return this.clock.at !== undefined;
  }

  get left(): number {
    return Math.max(0, this.clock.left - this.#elapsed);
  }

  /** Whether a reload would now go by something old or wrong. */
  get needsCheckpoint(): boolean {
    if (this.clock.at === undefined) return false;
    const drift = this.#time.now() - this.clock.at - this.#elapsed;
    return this.#elapsed > CHECKPOINT_MS || Math.abs(drift) > MOST_DRIFT_MS;
  }

  /** What to store, to have it run or stand from now on. */
  changed(isRunning: boolean, extra = 0): Clock {
    const left = Math.round(this.left + extra);
    return isRunning ? { left, at: this.#time.now() } : { left };
  }

  get #elapsed(): number {
    return this.isRunning ? this.#time.steady() - this.#start : 0;
  }
}
