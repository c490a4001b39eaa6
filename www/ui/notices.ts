// What the page itself has to say: lines at the top, and announcements for a screen reader.

import { signal } from '@preact/signals';
import type { Phrase } from 'built:page';
import { message } from './phrases.ts';

/** A screen reader finishes one announcement before the next, so several must stay in the page. */
const ANNOUNCEMENTS_KEPT = 12;

interface Notice {
  text: Phrase;
  /** The id of its label, and what it does. Without one, a button closes the line. */
  button?: { label: string; act: () => void };
}

export class Notices {
  /** There is one of each kind at most. */
  readonly lines = signal<Record<string, Notice>>({});
  readonly announcements = signal<{ number: number; text: string }[]>([]);
  #count = 0;

  /** With no notice, the line is taken away. */
  set(kind: string, notice?: Notice): void {
    const { [kind]: earlier, ...others } = this.lines.peek();
    if (notice) this.lines.value = { ...this.lines.peek(), [kind]: notice };
    else if (earlier) this.lines.value = others;
  }

  reportUnloaded(): void {
    this.set('unloaded', { text: message('load-part-failed') });
  }

  announce(text: string): void {
    if (!text) return;
    const all = [...this.announcements.peek(), { number: this.#count++, text }];
    this.announcements.value = all.slice(-ANNOUNCEMENTS_KEPT);
  }
}
