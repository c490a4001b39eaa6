// What Rust and the guide are lent of the element. Its other half is src/web/host.rs.

import { site } from 'built:source';
import { languages } from 'built:texts';
import { loadBoardImage } from './board-image.js';
import { Computer } from './computer.js';
import { button, dropDown, fill, labelled, make } from './dom.js';
import { copy, download, filesOf, textOf } from './files.js';
import { addFont, loadEngine, loadGuide, loadTasks } from './loader.js';
import { addStyles } from './styles.js';
import { Texts } from './texts.js';

/**
 * Safari before 16.4 has full screen only under these names.
 * @typedef {{ webkitFullscreenEnabled?: boolean, webkitExitFullscreen?: () => void }} OldDocument
 * @typedef {{ webkitRequestFullscreen?: () => void }} OldElement
 */

/** Where nobody is there to press "Try again". */
const RETRY_MS = 3000;

let hasAskedToPersist = false;

export class Host extends EventTarget {
  copy = copy;
  download = download;
  filesOf = filesOf;
  textOf = textOf;
  /** What the guide needs of this bundle, since it is another. */
  tools = { Computer, addStyles };
  /** @type {import('built:page').Player | undefined} */
  player;
  /** @type {import('./kiosk.js').Kiosk | undefined} */
  kiosk;
  /** @type {import('./guide/index.js').Guide | undefined} */
  guide;
  /** @type {ImageBitmap | undefined} */
  boardImage;
  /** Whether the whole window is the site's own. */
  isSite = false;
  #imageAddress = '';
  #marksDangers = false;
  #computer = new Computer();
  #questions = 0;
  #texts = new Texts('en');
  #wantedLanguage = 'en';
  #parts = ['play'];
  /** @type {Map<string, HTMLElement>} */
  #slots = new Map();

  /**
   * @param {HTMLElement & OldElement} element
   * @param {ShadowRoot} root
   */
  constructor(element, root) {
    super();
    this.element = element;
    this.root = root;
  }

  get site() {
    const given = this.element.getAttribute('site')?.trim().replace(/#.*/, '');
    return given ? /** @type {HTMLAnchorElement} */ (make('a', { href: given })).href : site;
  }

  get language() {
    return this.#texts.language;
  }

  /** @type {Texts['say']} */
  text = (id, values) => this.#texts.say(id, values);

  /**
   * @param {string} id
   * @param {(string | number)[]} values a name and its value, then the next name
   */
  say(id, values) {
    /** @type {Record<string, string | number>} */
    const named = {};
    for (let index = 0; index < values.length; index += 2) named[values[index]] = values[index + 1];
    return this.text(id, named);
  }

  /**
   * Changes the language, once its texts are here.
   * @param {string} language
   */
  async speak(language) {
    this.#wantedLanguage = language;
    const parts = this.#parts;
    const ownWords = ['heading', 'inscription'].map((name) => this.element.getAttribute(name)).join();
    const needsWholeFont = language !== 'en' || /[^a-z\d .,]/i.test(ownWords);
    const [texts] = await Promise.all([new Texts(language).load(parts), needsWholeFont && addFont('cinzel-whole')]);
    if (language !== this.#wantedLanguage || parts !== this.#parts) return;
    this.#texts = texts;
    this.#offerLanguages();
    this.player?.start();
  }

  /** @param {string} part of the language's file, beyond what a game needs */
  async needTexts(part) {
    if (!this.#parts.includes(part)) this.#parts = [...this.#parts, part];
    await this.speak(this.#wantedLanguage);
  }

  /** @param {string} name */
  slot(name) {
    const slot = this.#slots.get(name) ?? make(`div.${name}-slot`);
    this.#slots.set(name, slot);
    return slot;
  }

  /**
   * Shows a line at the top, in place of any earlier one of its kind.
   * @param {string} kind
   * @param {string} [text] none takes the line away
   * @param {Node} [action]
   */
  notify(kind, text, action = button(this.text('button-close'), () => this.notify(kind))) {
    const banner = this.slot('banner');
    banner.querySelector(`.${kind}`)?.remove();
    if (text) banner.append(make(`div.trouble.${kind}`, { role: 'status' }, text, action));
  }

  /**
   * Asks for what is loaded only when needed: a page, a lesson or the coach.
   * @param {string} what
   */
  async open(what) {
    const { player } = this;
    try {
      const [{ Guide }, engine, lessons, puzzles] = await Promise.all([
        loadGuide(),
        loadEngine('engine'),
        loadTasks('lessons'),
        loadTasks('puzzles'),
        this.guide ?? this.needTexts('guide'),
      ]);
      if (!player || player !== this.player) return;
      this.notify('unloaded');
      (this.guide ??= new Guide(this, player, engine, lessons + puzzles)).open(what);
    } catch (error) {
      console.error(error);
      this.notify('unloaded', this.text('load-part-failed'));
    }
  }

  /** @param {string} address */
  async useBoardImage(address) {
    if (address === this.#imageAddress) return;
    this.#imageAddress = address;
    const image = address ? await loadBoardImage(address) : undefined;
    if (address !== this.#imageAddress) return;
    this.boardImage = typeof image === 'object' ? image : undefined;
    const why = typeof image === 'string' && this.text(`bad-image-${image}`);
    this.notify(
      'no-image',
      why ? this.text('bad-attribute', { name: 'board-image', value: address.slice(0, 60), why }) : '',
    );
    this.player?.start();
  }

  /** @param {string} property */
  style(property) {
    return getComputedStyle(this.element).getPropertyValue(property).trim();
  }

  /**
   * @param {string} name
   * @param {object} detail
   */
  report(name, detail) {
    if (this.kiosk?.phase !== 'resting') {
      this.element.dispatchEvent(new CustomEvent(name, { bubbles: true, composed: true, detail }));
    } else if (name === 'lusoria-end') {
      this.kiosk.demoEnded();
    }
  }

  changed() {
    // Later, so that a listener never runs inside a call to Rust.
    queueMicrotask(() => {
      if (this.player) this.dispatchEvent(new Event('change'));
      const marksDangers = this.player?.preference('dangers') === 'on';
      if (marksDangers && !this.#marksDangers && !this.guide) this.open('');
      this.#marksDangers = marksDangers;
    });
  }

  /**
   * @param {string[]} commands
   * @returns {Promise<string | null>}
   */
  async ask(commands) {
    const question = ++this.#questions;
    try {
      return await this.#computer.ask(commands);
    } catch (error) {
      if (!this.kiosk) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      return question === this.#questions ? this.ask(commands) : null;
    }
  }

  cancel() {
    this.#questions++;
    this.#computer.cancel();
  }

  /** Ends the game and whatever the guide is doing. */
  unmount() {
    this.guide?.close();
    this.cancel();
    this.player?.free();
    this.player = this.guide = undefined;
    this.#marksDangers = false;
  }

  close() {
    this.unmount();
    this.#computer.close();
    this.kiosk?.close();
    this.kiosk = undefined;
  }

  #offerLanguages() {
    const choices = Object.entries(languages);
    for (const name of ['language', 'language-setting']) {
      const slot = this.slot(name);
      const choose = async (/** @type {string} */ language) => {
        try {
          await this.speak(language);
          this.player?.keep('language', language);
        } catch {
          this.notify('unloaded', this.text('load-part-failed'));
          await this.speak(this.language);
        }
        slot.querySelector('select')?.focus();
      };
      const list = dropDown(choices, this.language, choose);
      for (const option of list.options) option.lang = option.value;
      fill(slot, labelled(this.text('setting-language'), list));
    }
  }

  /**
   * @param {number} milliseconds
   * @param {string} language
   */
  date(milliseconds, language) {
    // The player's own way of writing dates, if it is in the language of the page.
    const own = navigator.languages.filter((tag) => tag.startsWith(language));
    return new Date(milliseconds).toLocaleString([...own, language], { dateStyle: 'medium', timeStyle: 'short' });
  }

  persist() {
    // A refusal changes nothing: the library warns in any case that storage may be cleared.
    if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    hasAskedToPersist = true;
  }

  /** @returns {boolean | undefined} `undefined` where there is no full screen */
  isFullScreen() {
    if (document.fullscreenEnabled) return this.element.matches(':fullscreen');
    if (/** @type {OldDocument} */ (document).webkitFullscreenEnabled) {
      return this.element.matches(':-webkit-full-screen');
    }
    return undefined;
  }

  toggleFullScreen() {
    const leave = this.isFullScreen();
    if (document.fullscreenEnabled) {
      // A refusal leaves things as they are, which the player can see.
      (leave ? document.exitFullscreen() : this.element.requestFullscreen()).catch(() => {});
    } else if (leave) {
      /** @type {OldDocument} */ (document).webkitExitFullscreen?.();
    } else {
      this.element.webkitRequestFullscreen?.();
    }
  }
}
