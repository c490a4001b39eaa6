// A kiosk's counts, with a key for each day. They lie outside the game's own store, which a kiosk never
// uses, and which a player can erase or save as a backup. See docs/reference/formats.md.

import * as v from 'valibot';

export type Tally = Record<string, number>;
/** A day or a month. */
export type Period = [name: string, tally: Tally];

interface Contents {
  /** Every day that has a visit, in order. */
  days: Period[];
  isUnsaved: boolean;
  isDamaged: boolean;
}

export const COUNTED = ['visits', 'begun', 'finished', 'lessons'];
export const LANGUAGE = 'language/';
const DAY = v.object({ version: v.literal(1), counts: v.record(v.string(), v.number()) });

export function added(sum: Tally, more: Tally, times = 1): Tally {
  const names = Object.keys({ ...sum, ...more });
  const entries = names.map((name) => [name, (sum[name] ?? 0) + times * (more[name] ?? 0)]);
  return Object.fromEntries(entries.filter(([, count]) => count));
}

/** Gives nothing if it is damaged or newer. */
function read(key: string): Tally | undefined {
  try {
    const text = localStorage.getItem(key);
    return text === null ? {} : v.parse(DAY, JSON.parse(text)).counts;
  } catch {
    return undefined;
  }
}

export class Ledger {
  /** What the browser has refused to store, under its day. */
  #held: Record<string, Tally> = {};
  readonly #prefix: string;

  /** The name keeps two kiosks in one browser apart. */
  constructor(name: string) {
    this.#prefix = `lusoria-counts/${encodeURIComponent(name)}/`;
  }

  add(day: string, more: Tally): void {
    this.#held[day] = added(this.#held[day] ?? {}, more);
    try {
      for (const [each, tally] of Object.entries(this.#held)) {
        let key = this.#prefix + each;
        // What cannot be read is never written over.
        while (localStorage.getItem(key) !== null && !read(key)) key += '~';
        localStorage.setItem(key, JSON.stringify({ version: 1, counts: added(read(key) ?? {}, tally) }));
        delete this.#held[each];
      }
    } catch {
      // It is tried again with the next count, and the staff are told.
    }
  }

  read(): Contents {
    const days = { ...this.#held };
    const keys = this.#keys();
    for (const key of keys) {
      const day = key.slice(this.#prefix.length).replace(/~+$/, '');
      days[day] = added(days[day] ?? {}, read(key) ?? {});
    }
    return {
      days: Object.entries(days)
        .filter(([, tally]) => tally.visits)
        .sort(([a], [b]) => a.localeCompare(b)),
      isUnsaved: Object.keys(this.#held).length > 0,
      isDamaged: keys.some((key) => !read(key)),
    };
  }

  erase(): void {
    this.#held = {};
    for (const key of this.#keys()) localStorage.removeItem(key);
  }

  #keys(): string[] {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
    } catch {
      return [];
    }
  }
}
