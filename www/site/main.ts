// The site's own script. Only it touches the address, the title and the service worker.

import { effect } from '@preact/signals';
import { hasGuides, isSingleFile } from 'built:source';
import { appOf } from '../element/element.ts';
import { LusoriaGame } from '../element/lusoria.ts';
import { pressShortcut } from '../features/play/keyboard.ts';
import { followBackButton } from './back-button.ts';
import { tellParent } from './frame.ts';
import { followLinks } from './links.ts';
import { keepOffline } from './updates.ts';

/** Only colours and the names of fonts: a `url()` could call elsewhere. */
const HARMLESS_STYLE = /^[#\w\s,'"-]+$/;

const game = document.querySelector('lusoria-game') as LusoriaGame;
const app = appOf(game);
const isFramed = parent !== window;

app.host.isSite = !isFramed;
app.host.isAddressed = true;
app.host.hasSiteLinks = !isFramed && !isSingleFile;
app.host.hasGuides = !isFramed && hasGuides;
for (const [name, value] of new URLSearchParams(location.search)) {
  if (LusoriaGame.observedAttributes.includes(name)) game.setAttribute(name, value);
  else if (name.startsWith('--lusoria-') && HARMLESS_STYLE.test(value)) game.style.setProperty(name, value);
}
if (isFramed) tellParent(game);

effect(() => {
  if (!app.core.isRunning.value) return;
  const title = app.say(app.views.frame.value.heading) || app.text('product');
  if (document.title !== title) document.title = title;
  document.documentElement.lang = app.language.tag;
});

/** The whole window is the game's, so its keys work with nothing focused, as after a reload. */
function pressOutside(event: KeyboardEvent): void {
  if (event.target === document.body) pressShortcut(app, event);
}

async function start(): Promise<void> {
  await game.ready;
  if (app.views.class.value.link && !location.hash) void app.features.load('classroom').then((kit) => kit?.resume());
  followLinks(game);
  if (isFramed) return;
  addEventListener('keydown', pressOutside);
  followBackButton(app);
  if (!isSingleFile) await keepOffline(game);
}

// The element itself says so if it cannot be loaded.
start().catch(() => {});
