// The site's own script. Only it reads the address; the element never does.

import './lusoria.js';

const game = document.querySelector('lusoria-game');
const definition = /** @type {{ observedAttributes?: string[] }} */ (game?.constructor ?? {});

for (const [name, value] of new URLSearchParams(location.search)) {
  if (definition.observedAttributes?.includes(name)) game?.setAttribute(name, value);
}
