import { LusoriaGame } from './element.js';

// A page builder may well include the script once for each element.
if (!customElements.get('lusoria-game')) customElements.define('lusoria-game', LusoriaGame);
