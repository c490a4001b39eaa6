// What Rust is lent of the element. Its other half is src/web/host.rs.

import { Computer } from './computer.js';

/**
 * Safari before 16.4 has full screen only under these names.
 * @typedef {{ webkitFullscreenEnabled?: boolean, webkitExitFullscreen?: () => void }} OldDocument
 * @typedef {{ webkitRequestFullscreen?: () => void }} OldElement
 */

export class Host extends Computer {
  /**
   * @param {HTMLElement & OldElement} element
   * @param {ShadowRoot} root
   */
  constructor(element, root) {
    super();
    this.element = element;
    this.root = root;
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
