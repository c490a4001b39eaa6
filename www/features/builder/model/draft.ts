// The form's unsaved work. Every tab shares one draft, and writes only its own edits into it.

/** A language is known by its tag, and a game by its rules. */
interface Item {
  tag?: string;
  rules?: string;
}

interface Tab<Work> {
  get: () => Work;
  set: (work: Work) => void;
}

/** Reads and writes the store in one transaction. */
type Update<Work> = (change: (stored: Work | undefined) => Work) => Promise<void>;

const isNested = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function isSame(one: unknown, other: unknown): boolean {
  if (!isNested(one) || !isNested(other)) return one === other;
  return Object.keys({ ...one, ...other }).every((key) => isSame(one[key], other[key]));
}

const idOf = (item: Item): string | undefined => item.tag ?? item.rules;

const find = (list: Item[], item: Item): Item | undefined => list.find((each) => idOf(each) === idOf(item));

function mergeLists(base: Item[], mine: Item[], theirs: Item[]): Item[] {
  // A photograph's points make sense only together.
  if (![...base, ...mine, ...theirs].every(idOf)) return mine;
  const isMineReordered = !isSame(base.map(idOf), mine.map(idOf));
  // The one gives the order, and the other may add to it or take from it.
  const leading = isMineReordered ? mine : theirs;
  const other = isMineReordered ? theirs : mine;

  /** A game whose rules were changed is still in its place. */
  const counterpart = (list: Item[], item: Item, index: number): Item | undefined => {
    const isInPlace = item.rules && index < base.length && Math.min(list.length, leading.length) >= base.length;
    return find(list, item) ?? (isInPlace ? list[index] : undefined);
  };
  const kept = leading.flatMap((item, index) => {
    const before = counterpart(base, item, index);
    const own = counterpart(mine, item, index);
    const others = counterpart(theirs, item, index);
    if (own && others) return [merge(before, own, others)];
    // The other side has removed it. It stays if this side has worked on it.
    return isSame(before, item) ? [] : [item];
  });
  const added = other.filter((item) => !find(base, item) && !find(kept, item));
  const merged = [...kept, ...added];
  return merged.length ? merged : mine;
}

/** Both sides' changes since `base`. Where they changed the same field, `mine` wins. */
function merge<T>(base: T | undefined, mine: T, theirs: T): T {
  if (isSame(base, mine)) return theirs;
  if (isSame(base, theirs) || !isNested(mine) || !isNested(theirs)) return mine;
  if (Array.isArray(mine) && Array.isArray(theirs))
    return mergeLists(Array.isArray(base) ? base : [], mine, theirs) as T;
  const before: Record<string, unknown> = isNested(base) ? base : {};
  const entries = Object.keys({ ...mine, ...theirs }).map((key) => [key, merge(before[key], mine[key], theirs[key])]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Keeps one tab's work and the stored draft in step. */
export class Draft<Work> {
  /** False while the browser refuses it. */
  isStored = true;
  #queue = Promise.resolve();
  /** This tab's work as it was when it last agreed with the store. */
  #base: Work;
  readonly #tab: Tab<Work>;
  readonly #update: Update<Work>;

  constructor(tab: Tab<Work>, update: Update<Work>) {
    this.#tab = tab;
    this.#update = update;
    this.#base = structuredClone(tab.get());
  }

  /** Stores this tab's edits, and takes in those of other tabs. It never rejects. */
  sync(): Promise<void> {
    this.#queue = this.#queue.then(() => this.#syncNow());
    return this.#queue;
  }

  async #syncNow(): Promise<void> {
    const sent = structuredClone(this.#tab.get());
    let merged = sent;
    try {
      await this.#update((stored) => {
        if (stored) merged = merge(this.#base, sent, stored);
        return merged;
      });
      this.isStored = true;
    } catch {
      this.isStored = false;
    }
    // A full store can still be read. Then the edits stay ahead of the base, and are tried again.
    this.#base = this.isStored ? merged : merge(sent, this.#base, merged);
    // More may have been typed meanwhile.
    if (!isSame(merged, sent)) this.#tab.set(structuredClone(merge(sent, this.#tab.get(), merged)));
  }
}
