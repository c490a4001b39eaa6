// The engine is built with SIMD and without. With it, the coach of the races is twice as fast.

import { hasPlayer } from 'built:engines';
import type { GameKind } from 'built:page';

/** The smallest module that needs it: it declares a type of function that returns a vector. */
const NEEDS_SIMD = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b);

interface EngineFiles {
  module: string;
  worker: string;
}

/** A game's name stands for whichever engine plays it. */
export type EngineName = 'whole' | GameKind;

export const ENGINES = {
  plain: { module: 'engine.wasm', worker: 'engine-worker.js' },
  simd: { module: 'engine-simd.wasm', worker: 'engine-worker.js' },
  latrunculi: { module: 'player-latrunculi.wasm', worker: 'player-latrunculi-worker.js' },
  scripta: { module: 'player-scripta.wasm', worker: 'player-scripta-worker.js' },
};

/** This browser's. A game's player leaves out the coach and the other game, so that a first game need not wait for those. */
export function ownEngines(): Record<EngineName, EngineFiles> {
  const hasSimd = WebAssembly.validate(NEEDS_SIMD);
  const whole = hasSimd ? ENGINES.simd : ENGINES.plain;
  if (!hasSimd || !hasPlayer) return { whole, latrunculi: whole, scripta: whole };
  return { whole, latrunculi: ENGINES.latrunculi, scripta: ENGINES.scripta };
}
