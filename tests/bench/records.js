// Games of random moves, to which nothing was tuned.

import { loadEngine } from '../../dist/package/engine-node.js';

const engine = await loadEngine();

/** The record ends after `most` moves, or with the game. */
export function randomRecord(rules, most, seed) {
  const moves = [];
  let state = engine.start(rules);
  while (moves.length < most && state.result === 'none') {
    const legal = engine.legalMoves(state, engine.roll(state, seed, moves.length));
    const move = legal[(seed * 7919 + moves.length * 104_729) % legal.length];
    state = engine.play(state, move);
    moves.push(move);
  }
  return { record: `Rules: ${rules}\n${moves.join('\n')}\n`, count: moves.length };
}
