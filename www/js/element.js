// The life of <lusoria-game>. Everything that it shows and does is in Rust. See docs/element.md.

import { Player } from 'built:page';
import { loadFailed, noWebAssembly, styles } from 'built:texts';
import { Host } from './host.js';
import { loadPage } from './loader.js';

/**
 * @typedef {object} State
 * @property {string} rules
 * @property {string} position
 * @property {string | null} dice
 * @property {string} result
 * @property {string[]} moves
 */

/**
 * @typedef {object} Options
 * @property {string} [rules]
 * @property {string} [position]
 * @property {string | number} [light]
 * @property {string | number} [dark]
 * @property {string | number | bigint} [seed]
 */

const OPTIONS = ['rules', 'position', 'light', 'dark', 'seed'];

/** @type {CSSStyleSheet | undefined} */
let sharedSheet;

/**
 * A strict policy blocks `<style>`, and Safari before 16.4 has nothing else.
 * @param {ShadowRoot} root
 */
function addStyles(root) {
  if (root.adoptedStyleSheets) {
    if (!sharedSheet) (sharedSheet = new CSSStyleSheet()).replaceSync(styles);
    root.adoptedStyleSheets = [sharedSheet];
  } else {
    root.appendChild(document.createElement('style')).textContent = styles;
  }
}

/**
 * @param {unknown} value
 * @param {string} what
 */
function text(value, what) {
  if (typeof value !== 'string') throw new TypeError(`${what} must be a string`);
  return value;
}

export class LusoriaGame extends HTMLElement {
  static observedAttributes = [...OPTIONS, 'ui', 'storage', 'lang'];

  #host = new Host(this, this.attachShadow({ mode: 'open' }));
  /** @type {Player | undefined} */
  #player;
  #attributesChanged = false;
  /** @type {{ resolve: () => void, reject: (error: unknown) => void } | undefined} */
  #promised;
  #ready = this.#promiseReady();

  constructor() {
    super();
    addStyles(this.#host.root);
  }

  /** @returns {Promise<void>} fulfilled once the element can be used */
  get ready() {
    return this.#ready;
  }

  /** @returns {State | null} */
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

  /** @param {Options} [options] */
  newGame(options = {}) {
    if (typeof options !== 'object') throw new TypeError('the options must be an object');
    const given = Object.entries(options ?? {}).filter(([, value]) => value != null);
    const unknown = given.find(([name]) => !OPTIONS.includes(name));
    if (unknown) throw new Error(`\`${unknown[0]}\` is not an option: they are ${OPTIONS.join(', ')}`);
    this.#usable().newGame(Object.fromEntries(given.map(([name, value]) => [name, String(value)])));
  }

  /** @param {string} record */
  load(record) {
    this.#usable().load(text(record, 'a record'));
  }

  /**
   * @param {string} address
   * @returns {boolean} whether it held a game, which is now open
   */
  openLink(address) {
    return this.#usable().openLink(text(address, 'an address'));
  }

  async connectedCallback() {
    try {
      const { language, texts } = await loadPage();
      if (!this.isConnected || this.#player) return;
      this.#host.root.querySelector('.fault')?.remove();
      this.#attributesChanged = false;
      this.#player = Player.mount(this.#host, language, texts, this.#attributes());
      this.#player.start();
      this.#promised?.resolve();
    } catch (error) {
      this.#showFailure();
      this.#promised?.reject(error);
    }
  }

  disconnectedCallback() {
    // Moving the element disconnects it too, but only for a moment.
    queueMicrotask(() => {
      if (this.isConnected || !this.#player) return;
      this.#player.free();
      this.#player = undefined;
      this.#host.close();
      this.#ready = this.#promiseReady();
    });
  }

  attributeChangedCallback() {
    // Several are often set together, and make sense only together.
    this.#attributesChanged = true;
    queueMicrotask(() => this.#current());
  }

  #attributes() {
    const names = LusoriaGame.observedAttributes;
    return Object.fromEntries(names.map((name) => [name, this.getAttribute(name) ?? undefined]));
  }

  /** The Rust half, brought up to date with the attributes. */
  #current() {
    if (this.#player && this.#attributesChanged) {
      this.#attributesChanged = false;
      this.#player.configure(this.#attributes());
    }
    return this.#player;
  }

  #usable() {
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

  #showFailure() {
    const message = document.createElement('p');
    message.className = 'fault';
    message.setAttribute('role', 'alert');
    message.textContent = typeof WebAssembly === 'object' ? loadFailed : noWebAssembly;
    this.#host.root.querySelector('.fault')?.remove();
    this.#host.root.append(message);
  }
}
