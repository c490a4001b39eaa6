// The staff's PIN. It is chosen on the kiosk and stays there, since anyone can read an exhibit's file.

import { PIN } from './model/format.ts';

const MOST_DIGITS = 8;

export class StoredPin {
  readonly #key: string;
  readonly #published: string | undefined;
  /** Stands in where the browser stores nothing. */
  #held: string | undefined;

  /**
   * `name` keeps two kiosks in one browser apart. `published` is the PIN in an exhibit of an earlier release,
   * which holds until the staff choose their own.
   */
  constructor(name: string, published?: string) {
    this.#key = `lusoria-pin/${encodeURIComponent(name)}`;
    this.#published = published;
  }

  get(): string | undefined {
    return this.#held ?? this.#read() ?? this.#published;
  }

  set(pin: string): void {
    try {
      localStorage.setItem(this.#key, pin);
      this.#held = undefined;
    } catch {
      this.#held = pin;
    }
  }

  get isUnsaved(): boolean {
    return this.#held !== undefined;
  }

  #read(): string | undefined {
    try {
      return localStorage.getItem(this.#key)?.match(PIN)?.[0];
    } catch {
      return undefined;
    }
  }
}

/** What is typed on the keypad: the PIN, or a new one twice. */
export class PinEntry {
  readonly isChoosing: boolean;
  typed = '';
  /** The id of the message that says what to do. */
  prompt: string;
  /** The PIN that was entered or chosen, once that is done. */
  accepted: string | undefined;
  readonly #expected: string | undefined;
  #first = '';

  /** If none is expected, a new one is chosen. */
  constructor(expected: string | undefined) {
    this.#expected = expected;
    this.isChoosing = expected === undefined;
    this.prompt = this.isChoosing ? 'counts-choose' : 'counts-pin';
  }

  type(digit: string): void {
    this.typed = (this.typed + digit).slice(0, MOST_DIGITS);
    if (this.typed.length === this.#expected?.length) this.confirm();
  }

  deleteDigit(): void {
    this.typed = this.typed.slice(0, -1);
  }

  confirm(): void {
    const { typed } = this;
    this.typed = '';
    if (typed === this.#expected || (typed && typed === this.#first)) {
      this.accepted = typed;
    } else if (!this.isChoosing) {
      this.prompt = 'counts-wrong';
    } else if (this.#first) {
      this.#first = '';
      this.prompt = 'counts-differ';
    } else if (PIN.test(typed)) {
      this.#first = typed;
      this.prompt = 'counts-repeat';
    } else {
      this.prompt = 'bad-exhibit-pin';
    }
  }
}
