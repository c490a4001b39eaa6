// The life of <lusoria-game>. The game itself is in Rust. See docs/embedding.md.

import { Player } from 'built:page';
import { styles } from 'built:texts';
import { given, text } from './checks.js';
import { make } from './dom.js';
import { Host } from './host.js';
import { Kiosk } from './kiosk.js';
import { loadPage } from './loader.js';
import { addStyles } from './styles.js';
import { Texts, chooseLanguage, languageAround } from './texts.js';

/** @typedef {import('./package/lusoria.js').LusoriaGame} Contract */

const OPTIONS = ['rules', 'position', 'light', 'dark', 'seed'];

/** @type {(element: LusoriaGame) => Host} for the site's own script */
export let hostOf;

/** A server that renders pages may import this too. */
const Base = /** @type {typeof HTMLElement} */ (globalThis.HTMLElement ?? Object);

/** @implements {Contract} */
export class LusoriaGame extends Base {
  static observedAttributes = [
    ...OPTIONS,
    'ui',
    'storage',
    'lang',
    'lesson',
    'kiosk',
    'heading',
    'inscription',
    'board-image',
    'site',
  ];

  #host = new Host(this, this.attachShadow({ mode: 'open' }));
  /** @type {Set<string>} */
  #changedAttributes = new Set();
  /** @type {{ resolve: () => void, reject: (error: unknown) => void } | undefined} */
  #promised;
  #hasLesson = false;
  #ready = this.#promiseReady();

  constructor() {
    super();
    addStyles(this.#host.root, styles);
    hostOf ??= (element) => element.#host;
  }

  /** @returns {Promise<void>} fulfilled once the element can be used */
  get ready() {
    return this.#ready;
  }

  get state() {
    return this.#current()?.state() ?? null;
  }

  /** @returns {string | null} */
  get record() {
    return this.#current()?.record() ?? null;
  }

  /** @returns {string[]} */
  legalMoves() {
    return this.#usable().legalMoves();
  }

  /** @param {string} move */
  play(move) {
    this.#usable().play(text(move, 'a move'));
  }

  undo() {
    this.#usable().undo();
  }

  /** @param {import('./package/lusoria.js').GameOptions} [options] */
  newGame(options = {}) {
    const texts = given(options, OPTIONS).map(([name, value]) => [name, String(value)]);
    this.#usable().newGame(Object.fromEntries(texts));
  }

  /** @param {string} record */
  load(record) {
    this.#usable().load(text(record, 'a record'));
  }

  /**
   * @param {string} address
   * @returns {boolean} whether it held a game, a class's tasks or a pupil's results
   */
  openLink(address) {
    const player = this.#usable();
    const forClass = /#[cr]=.*/s.exec(text(address, 'an address'))?.[0];
    if (forClass) this.#host.open(`link/${forClass}`);
    return forClass !== undefined || player.openLink(address);
  }

  async connectedCallback() {
    const host = this.#host;
    if (host.player) return this.#restoreDialog();
    try {
      // The texts that are most likely wanted come alongside the module that can tell.
      new Texts(this.#language()).load(['play']).catch(() => {});
      await loadPage();
      await host.speak(this.#language(Player.keptFor(this.#attributes(), 'language')));
      if (!this.isConnected || host.player) return;
      host.root.querySelector('.fault')?.remove();
      this.#changedAttributes.clear();
      this.#mount();
      await this.#follow(new Set(LusoriaGame.observedAttributes));
      this.#promised?.resolve();
    } catch (error) {
      await this.#showFailure();
      this.#promised?.reject(error);
    }
  }

  disconnectedCallback() {
    // Moving the element disconnects it too, but only for a moment.
    queueMicrotask(() => {
      if (this.isConnected || !this.#host.player) return;
      this.#host.close();
      this.#ready = this.#promiseReady();
    });
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} now
   */
  attributeChangedCallback(name, before, now) {
    // Several are often set together, and make sense only together.
    if (before !== now) this.#changedAttributes.add(name);
    queueMicrotask(() => this.#current());
  }

  /** A move in the page leaves a dialog open, but no longer modal. */
  #restoreDialog() {
    const dialog = /** @type {HTMLDialogElement | null} */ (this.#host.root.querySelector('dialog[open]:not(.cover)'));
    dialog?.close();
    dialog?.showModal();
  }

  #attributes() {
    const names = LusoriaGame.observedAttributes;
    return Object.fromEntries(names.map((name) => [name, this.getAttribute(name) ?? undefined]));
  }

  /** @param {string} [chosen] by the player */
  #language(chosen) {
    return chooseLanguage([this.getAttribute('lang'), chosen, languageAround(this), ...navigator.languages]);
  }

  /** @param {Record<string, string | undefined>} [overrides] */
  #mount(overrides) {
    const host = this.#host;
    host.unmount();
    host.player = Player.mount(host, { ...this.#attributes(), ...overrides });
    host.player.start();
  }

  /**
   * Does for the attributes what Rust does not.
   * @param {Set<string>} changed
   */
  async #follow(changed) {
    const host = this.#host;
    const seconds = host.player?.idleSeconds();
    if (seconds !== host.kiosk?.seconds) {
      host.kiosk?.close();
      host.kiosk = seconds ? new Kiosk(host, seconds, this.#screenForKiosk()) : undefined;
    }
    // Where the new language cannot be loaded, the old one stays.
    if (changed.has('lang')) await host.speak(this.#language(host.player?.kept('language'))).catch(() => {});
    await host.useBoardImage(this.getAttribute('board-image')?.trim() ?? '');
    if (changed.has('lesson')) await this.#openLesson();
  }

  async #openLesson() {
    const lesson = this.getAttribute('lesson')?.trim();
    const hadLesson = this.#hasLesson;
    this.#hasLesson = Boolean(lesson);
    if (lesson) await this.#host.open(`attribute/${lesson}`);
    else if (hadLesson && this.#host.player) this.#mount();
  }

  /** @returns {import('./kiosk.js').Screen} */
  #screenForKiosk() {
    return {
      restart: () => {
        this.#mount();
        this.#openLesson();
      },
      demonstrate: (overrides) => {
        this.#mount(overrides);
        return this.#host.speak(this.#language()).catch(() => {});
      },
    };
  }

  /** The Rust half, brought up to date with the attributes. */
  #current() {
    const host = this.#host;
    if (host.player && this.#changedAttributes.size > 0) {
      const changed = this.#changedAttributes;
      // A listener that reads `state` comes through here again.
      this.#changedAttributes = new Set();
      host.kiosk?.wake();
      host.player.configure(this.#attributes());
      this.#follow(changed);
    }
    return host.player;
  }

  #usable() {
    this.#host.kiosk?.wake();
    const player = this.#current();
    if (!player) throw new Error('the element is not ready: put it in the page and await `ready`');
    return player;
  }

  /** @returns {Promise<void>} */
  #promiseReady() {
    /** @type {Promise<void>} */
    const ready = new Promise((resolve, reject) => (this.#promised = { resolve, reject }));
    // A page that never looks at `ready` should not be blamed for that.
    ready.catch(() => {});
    return ready;
  }

  async #showFailure() {
    const host = this.#host;
    await host.speak(this.#language()).catch(() => {});
    host.root.querySelector('.fault')?.remove();
    host.root.append(
      make('p.fault', { role: 'alert' }, host.text(typeof WebAssembly === 'object' ? 'load-failed' : 'load-no-wasm')),
    );
  }
}
