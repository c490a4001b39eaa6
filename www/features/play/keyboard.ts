// Keys. They work only while the focus is inside the element.

import type { Action, CursorMove, Intent, ReadingRequest, Seek } from 'built:page';
import type { App } from '../../ui/app.ts';

interface Shortcut {
  /** The id of its description. */
  does: string;
  intent?: Intent;
  reading?: ReadingRequest;
}

/** The letters up to L are left free, since they start a typed move. */
export const SHORTCUTS: Partial<Record<string, Shortcut>> = {
  N: { does: 'does-next', intent: { board: { moveCursor: 'next' } } },
  P: { does: 'does-primary', intent: { board: 'pressPrimary' } },
  U: { does: 'button-undo', intent: { act: 'undo' } },
  Y: { does: 'button-redo', intent: { act: 'redo' } },
  T: { does: 'button-type', intent: { open: { typeMove: '' } } },
  M: { does: 'does-last-move', reading: 'lastMove' },
  S: { does: 'does-dice', reading: 'dice' },
  R: { does: 'does-row', reading: 'row' },
  O: { does: 'does-light', reading: 'lightPieces' },
  X: { does: 'does-dark', reading: 'darkPieces' },
  V: { does: 'does-moves', reading: 'legalMoves' },
  '?': { does: 'does-keys', intent: { open: 'keys' } },
};

const CURSOR_KEYS: Partial<Record<string, CursorMove>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  Home: 'rowStart',
  End: 'rowEnd',
};

/** On the board the arrows move the cursor, and the page keys do their work. */
const REPLAY_KEYS: Partial<Record<string, Seek>> = {
  ArrowLeft: 'back',
  PageUp: 'back',
  ArrowRight: 'forward',
  PageDown: 'forward',
  Home: 'start',
  End: 'end',
  u: 'back',
  U: 'back',
  p: 'play',
  P: 'play',
};

const STARTS_A_MOVE = /^[a-lw1-9]$/i;

const hasModifier = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** Keeps a key from the browser, and from the host page's own shortcuts. */
function consume(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/** On a keyboard of another script, the Latin letter that is in the key's place. */
function latinKey({ key, code }: KeyboardEvent): string {
  const isOtherScript = /^\P{ASCII}$/u.test(key);
  return isOtherScript && code.startsWith('Key') ? code.slice('Key'.length).toLowerCase() : key;
}

/** For a box that takes only notation. */
export function typeInLatin(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
  const field = event.currentTarget;
  const letter = latinKey(event);
  if (letter === event.key || hasModifier(event)) return;
  field.setRangeText(letter, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
  consume(event);
}

function moveCursor(app: App, way: CursorMove): void {
  app.send({ board: { moveCursor: way } });
  app.router.focus('board');
}

export function pressOnCell(app: App, index: number, event: KeyboardEvent): void {
  if (hasModifier(event)) return;
  const way = CURSOR_KEYS[event.key];
  const isPress = event.key === 'Enter' || event.key === ' ';
  if (!way && !isPress && event.key !== 'Escape') return;
  app.core.rust?.allowSound();
  consume(event);
  if (way) moveCursor(app, way);
  else if (!isPress) app.send({ board: 'putBack' });
  else if (!event.repeat) app.send({ board: { enter: index } });
}

/** What a key does in a replay, or while real dice are asked for. */
function actionOf({ views }: App, key: string): Action | undefined {
  const controls = views.play.value?.controls;
  const seek = REPLAY_KEYS[key];
  if (controls?.kind === 'replay') return seek && { seek };
  if (controls?.kind !== 'turn' || !controls.isThrowing) return undefined;
  if (key === 'Backspace') return 'changeThrow';
  return /^[1-6]$/.test(key) ? { enterDie: Number(key) } : undefined;
}

function shortcutOf(app: App, key: string): Omit<Shortcut, 'does'> | undefined {
  const action = actionOf(app, key);
  if (action) return { intent: { act: action } };
  const takesMoves = app.views.play.value?.controls.kind !== 'editor';
  if (STARTS_A_MOVE.test(key)) return takesMoves ? { intent: { open: { typeMove: key } } } : undefined;
  const shortcut = SHORTCUTS[key.toUpperCase()];
  return shortcut === SHORTCUTS.T && !takesMoves ? undefined : shortcut;
}

export function pressShortcut(app: App, event: KeyboardEvent): void {
  const isBusy = (event.target as Element).closest('dialog, select') !== null;
  if (isBusy || hasModifier(event) || !app.views.play.value) return;
  const shortcut = shortcutOf(app, latinKey(event));
  if (!shortcut) return;
  consume(event);
  if (shortcut === SHORTCUTS.P && event.repeat) return;
  if (shortcut === SHORTCUTS.N) moveCursor(app, 'next');
  else if (shortcut.intent) app.send(shortcut.intent);
  else if (shortcut.reading) app.notices.announce(app.say(app.ask('reading', shortcut.reading)));
}
