// How the engine is asked, wherever it runs.

import type { Engine, Slow } from 'built:engine';

type Questions = Omit<Engine, 'free' | symbol>;
type Finished<Answer> = Answer extends Slow<infer Result> ? Result : Answer;

/** A way to ask, on which each question calls off the one before. */
export interface Line {
  /** Gives nothing if it was called off. */
  ask: <Method extends keyof Questions>(
    method: Method,
    ...values: Parameters<Questions[Method]>
  ) => Promise<Finished<ReturnType<Questions[Method]>> | undefined>;
  cancel: () => void;
}

export interface Computer {
  line(): Line;
  /** Loads the engine, so that it will not need the network. */
  load(): Promise<unknown>;
  /** Starts the worker ahead of its first question. */
  prepare(): void;
  /** Frees the worker. The next question starts another. */
  close(): void;
}
