import 'lusoria';
import { loadEngine } from 'lusoria/engine';

const game = document.querySelector('lusoria-game')!;
game.addEventListener('lusoria-move', ({ detail }) => detail.captures.join());
const engine = await loadEngine();
game.play(engine.bestMove(game.state!, { level: 2 }));
// @ts-expect-error A move is a string.
game.play(7);
