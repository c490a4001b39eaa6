// What is loaded only when a player asks for it.

import { styles } from 'built:texts';
import { fill } from '../dom.js';
import { offlinePage } from './offline.js';

/** @type {WeakSet<ShadowRoot>} */
const styled = new WeakSet();

export class Guide {
  /**
   * @param {import('../host.js').Host} host
   * @param {import('built:page').Player} player
   */
  constructor(host, player) {
    this.host = host;
    this.player = player;
    if (!styled.has(host.root)) host.tools.addStyles(host.root, styles);
    styled.add(host.root);
  }

  /** @param {string} what */
  async open(what) {
    if (what !== 'offline') return;
    fill(this.host.slot('page'), offlinePage(this.host));
    this.player.showPage();
    this.host.slot('page').querySelector('h2')?.focus();
  }

  close() {}
}
