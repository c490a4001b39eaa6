// The site's own script. Only it reads the address; the element never does.

import './lusoria.js';

const game = /** @type {import('./element.js').LusoriaGame} */ (document.querySelector('lusoria-game'));
const definition = /** @type {{ observedAttributes?: string[] }} */ (game.constructor);

for (const [name, value] of new URLSearchParams(location.search)) {
  if (definition.observedAttributes?.includes(name)) game.setAttribute(name, value);
}

/** The link leaves the address once it is opened, or a reload would go back to it. */
function openLink() {
  if (game.openLink(location.hash)) history.replaceState(null, '', location.pathname + location.search);
}

// The element itself says so if it cannot be loaded.
game.ready.then(
  () => {
    openLink();
    addEventListener('hashchange', openLink);
  },
  () => {},
);
