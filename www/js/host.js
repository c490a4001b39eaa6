// What Rust is lent of the element. Its other half is src/web/host.rs.

import { Computer } from './computer.js';
import { copy, download, filesOf, textOf } from './files.js';

/**
 * Safari before 16.4 has full screen only under these names.
 * @typedef {{ webkitFullscreenEnabled?: boolean, webkitExitFullscreen?: () => void }} OldDocument
 * @typedef {{ webkitRequestFullscreen?: () => void }} OldElement
 */

let hasAskedToPersist = false;

export class Host extends Computer {
  copy = copy;
  download = download;
  filesOf = filesOf;
  textOf = textOf;
  /** The site's page lies beside this script, wherever the element is embedded. */
  site = new URL('.', import.meta.url).href;

  /**
   * @param {HTMLElement & OldElement} element
   * @param {ShadowRoot} root
   */
  constructor(element, root) {
    super();
    this.element = element;
    this.root = root;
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
