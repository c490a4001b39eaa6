// The members of <lusoria-game>. See docs/reference/element.md.

import type { HostIntent } from 'built:page';
import { taskNames } from 'built:texts';
import { isWholeClassLink } from '../features/classroom/model/links.ts';
import type { LusoriaGame as Contract, GameOptions } from '../package/lusoria.js';
import { drawNow, lookUp } from '../ui/app.ts';
import { checkedOptions, checkedText } from '../ui/checks.ts';
import { importText } from '../ui/importing.ts';
import { addStyles } from '../ui/styles.ts';
import { ATTRIBUTES, GAME_OPTIONS } from './attributes.ts';
import type { ElementApp } from './element-app.ts';
import { Lifecycle } from './lifecycle.ts';
import styles from './styles.css';
import { guardTaps } from './tap-guard.ts';

const apps = new WeakMap<HTMLElement, ElementApp>();

/** For the site's own scripts. */
export function appOf(element: HTMLElement): ElementApp {
  const app = apps.get(element);
  if (!app) throw new Error('that is no game');
  return app;
}

/** What is typed into the game is none of the host's shortcuts. */
function keepTyping(event: Event): void {
  if ((event.target as Element).closest('input, textarea, select, dialog')) event.stopPropagation();
}

/** A server that renders pages may import this too. */
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

export class LusoriaGame extends Base implements Contract {
  static observedAttributes = ATTRIBUTES;

  readonly #life = new Lifecycle(this);
  #promised: { resolve: () => void; reject: (error: unknown) => void } | undefined;
  #hasFailed = false;
  #ready = this.#promiseReady();

  constructor() {
    super();
    const { root } = this.#life.app.host;
    apps.set(this, this.#life.app);
    addStyles(root, styles);
    guardTaps(root);
    for (const name of ['keydown', 'keypress', 'keyup']) root.addEventListener(name, keepTyping);
  }

  get ready(): Promise<void> {
    return this.#ready;
  }

  get state(): Contract['state'] {
    const state = this.#current()?.ask('state');
    return state ? { ...state, dice: state.dice ?? null } : null;
  }

  get record(): string | null {
    return this.#current()?.ask('record') ?? null;
  }

  legalMoves(): string[] {
    this.#send('rollIfDue');
    return this.#current()?.ask('legalMoves') ?? [];
  }

  play(move: string): void {
    this.#send({ play: checkedText(move, 'a move') });
  }

  undo(): void {
    this.#send('undo');
  }

  newGame(options: GameOptions = {}): void {
    const texts = checkedOptions(options, GAME_OPTIONS).map(([name, value]) => [name, String(value)]);
    this.#send({ newGame: Object.fromEntries(texts) });
  }

  load(record: string): void {
    this.#send({ load: checkedText(record, 'a record') });
  }

  /** A faulty link is explained to the player, not to the caller. */
  openLink(address: string): boolean {
    const app = this.#usable();
    const { hasGame, forClass } = lookUp('links', checkedText(address, 'an address'));
    if (!forClass) return hasGame && importText(app, address);
    void app.features.load('classroom').then((kit) => kit?.openLinks(forClass));
    return isWholeClassLink(forClass, taskNames);
  }

  async connectedCallback(): Promise<void> {
    if (this.#life.app.core.isRunning.value) return this.#restoreDialog();
    if (this.#hasFailed) this.#ready = this.#promiseReady();
    this.#hasFailed = false;
    try {
      if (await this.#life.start()) this.#resolveReady();
    } catch (error) {
      this.#hasFailed = true;
      this.#promised?.reject(error);
    }
  }

  disconnectedCallback(): void {
    // Moving the element disconnects it too, but only for a moment.
    queueMicrotask(() => {
      if (this.isConnected) return;
      if (!this.#promised) this.#ready = this.#promiseReady();
      this.#life.end();
    });
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before !== now) this.#life.noteChange(name);
  }

  /** A move in the page leaves a dialog open, but no longer modal. */
  #restoreDialog(): void {
    const dialog = this.#life.app.host.root.querySelector<HTMLDialogElement>('dialog[open]:not(.cover)');
    dialog?.close();
    dialog?.showModal();
  }

  #current(): ElementApp | undefined {
    this.#life.catchUp();
    return this.#life.app.core.isRunning.value ? this.#life.app : undefined;
  }

  #usable(): ElementApp {
    this.#life.app.kiosk?.wake();
    const app = this.#current();
    if (!app) throw new Error('the element is not ready: put it in the page and await `ready`');
    return app;
  }

  #send(host: HostIntent): void {
    this.#usable().send({ host });
    drawNow();
  }

  #resolveReady(): void {
    drawNow();
    this.#promised?.resolve();
    this.#promised = undefined;
  }

  #promiseReady(): Promise<void> {
    const ready = new Promise<void>((resolve, reject) => (this.#promised = { resolve, reject }));
    // A page that never looks at `ready` should not be blamed for that.
    ready.catch(() => {});
    return ready;
  }
}
