// Typed access to one stored document. The store merges copies, and the higher revision is the newer.
// See docs/reference/formats.md.

import * as v from 'valibot';
import { Count } from './fields.ts';

/** The part of the page's store that the kit uses. */
export interface DocumentStore {
  documentNames(): string[];
  document(name: string): [entries: Record<string, unknown>, isDamaged: boolean];
  putInDocument(name: string, entries: Record<string, unknown>): boolean;
  removeFromDocument(name: string, ids: string[]): void;
  deleteDocument(name: string): void;
  itemsStartingWith(start: string): Record<string, string>;
  replaceItem(name: string, text?: string): void;
}

/** All that the models know of the device. */
export interface School {
  store: DocumentStore;
  /** In milliseconds since 1970. */
  now(): number;
  /** A whole number of 32 bits. */
  random(): number;
}

/** An entry's key is its kind, and then a slash and an id if there can be several. */
type Schemas = Record<string, v.GenericSchema>;

/** The values of some entries, under their keys. */
export type Changes<S extends Schemas> = Record<string, v.InferOutput<S[keyof S]>>;

interface Entry<T> {
  revision: number;
  value: T;
}

/** Added to the key of an entry that must not be written over. */
const SEQUEL = '~';
const SEQUELS = /~+$/;

/** A revision below this counts guesses, and one above it is a time. */
const EARLIEST_TIME = 1_000_000;

const Envelope = v.tuple([Count, v.unknown()]);

const kindOf = (key: string): string => key.split(/[/~]/, 1)[0];

/** The revision of a change that is made at this time. */
export const revisionAt = (milliseconds: number): number => Math.floor(milliseconds / 1000);

/** The ids of all documents of a kind. */
export function documentIds({ store }: School, kind: string): string[] {
  const prefix = `${kind}/`;
  const names = store.documentNames().filter((name) => name.startsWith(prefix));
  return names.map((name) => name.slice(prefix.length));
}

/** A snapshot. Read the document again for each change, since another tab may have written to it. */
export class Document<S extends Schemas> {
  readonly name: string;
  readonly #school: School;
  readonly #schemas: S;
  readonly #stored: Record<string, unknown>;
  readonly #wasCutOff: boolean;
  /** Checking an entry against its schema is most of the cost of reading, so each is checked once. */
  readonly #checked = new Map<string, Entry<unknown> | undefined>();

  constructor(school: School, name: string, schemas: S) {
    this.name = name;
    this.#school = school;
    this.#schemas = schemas;
    [this.#stored, this.#wasCutOff] = school.store.document(name);
  }

  /** Whether something in it could not be read. */
  get isDamaged(): boolean {
    return this.#wasCutOff || Object.keys(this.#schemas).some((kind) => this.hasUnreadable(kind));
  }

  /** Whether an entry of this kind is damaged, and has no sound copy. */
  hasUnreadable(kind: keyof S & string): boolean {
    return this.#keysOf(kind).some((key) => !this.#newest(key));
  }

  get<K extends keyof S & string>(kind: K, id?: string): v.InferOutput<S[K]> | undefined {
    return this.#newest(id === undefined ? kind : `${kind}/${id}`)?.value;
  }

  /** Each readable entry of a kind, under its id. */
  all<K extends keyof S & string>(kind: K): Map<string, v.InferOutput<S[K]>> {
    const values = new Map<string, v.InferOutput<S[K]>>();
    for (const key of this.#keysOf(kind)) {
      const entry = this.#newest(key);
      if (entry) values.set(key.slice(kind.length + 1), entry.value);
    }
    return values;
  }

  revisionOf(key: string): number | undefined {
    return this.#newest(key)?.revision;
  }

  wasPutByTeacher(key: string): boolean {
    return (this.revisionOf(key) ?? 0) >= EARLIEST_TIME;
  }

  /** For what the teacher does. Returns whether the browser has stored it. */
  put(changes: Changes<S>): boolean {
    const now = revisionAt(this.#school.now());
    // The clock may have been put back.
    return this.#write(changes, (key) => Math.max(now, this.#nextRevision(key)));
  }

  /** For what was only inferred, and so gives way to the teacher's word in any backup. */
  putGuess(changes: Changes<S>): boolean {
    return this.#write(changes, (key) => this.#nextRevision(key));
  }

  /** For what brings its own revision. The store keeps a newer copy. */
  putAt(changes: Changes<S>, revisionOf: (key: string) => number): boolean {
    return this.#write(changes, revisionOf);
  }

  remove(keys: string[]): Removal {
    const copies = keys.flatMap((key) => this.#copiesOf(key)).filter((copy) => this.#read(copy));
    this.#school.store.removeFromDocument(this.name, copies);
    return { [this.name]: Object.fromEntries(copies.map((copy) => [copy, this.#stored[copy]])) };
  }

  #write(changes: Changes<S>, revisionOf: (key: string) => number): boolean {
    const entries = Object.entries(changes).map(([key, value]) => [this.#writableCopy(key), [revisionOf(key), value]]);
    return entries.length === 0 || this.#school.store.putInDocument(this.name, Object.fromEntries(entries));
  }

  #nextRevision(key: string): number {
    return (this.revisionOf(key) ?? -1) + 1;
  }

  #writableCopy(key: string): string {
    const isDamaged = Object.hasOwn(this.#stored, key) && !this.#read(key);
    return isDamaged ? this.#writableCopy(key + SEQUEL) : key;
  }

  #keysOf(kind: string): string[] {
    const keys = Object.keys(this.#stored).filter((key) => key.startsWith(kind) && kindOf(key) === kind);
    return [...new Set(keys.map((key) => key.replace(SEQUELS, '')))];
  }

  #copiesOf(key: string): string[] {
    return Object.hasOwn(this.#stored, key) ? [key, ...this.#copiesOf(key + SEQUEL)] : [];
  }

  #newest(key: string): Entry<unknown> | undefined {
    if (this.#checked.has(key)) return this.#checked.get(key);
    const entries = this.#copiesOf(key).flatMap((copy) => this.#read(copy) ?? []);
    const newest = entries.sort((a, b) => b.revision - a.revision).at(0);
    this.#checked.set(key, newest);
    return newest;
  }

  #read(key: string): Entry<unknown> | undefined {
    const envelope = v.safeParse(Envelope, this.#stored[key]);
    if (!envelope.success) return undefined;
    const [revision, stored] = envelope.output;
    const value = v.safeParse(this.#schemas[kindOf(key)], stored);
    return value.success ? { revision, value: value.output } : undefined;
  }
}

/** The stored entries that were taken out, under their documents' names. */
export type Removal = Record<string, Record<string, unknown>>;

export function undoRemoval({ store }: School, removal: Removal): void {
  for (const [name, entries] of Object.entries(removal)) store.putInDocument(name, entries);
}
