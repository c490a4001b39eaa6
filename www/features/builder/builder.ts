// The exhibit that is being made, and what every part of the form needs.

import { signal } from '@preact/signals';
import type { Phrase } from 'built:page';
import { languages } from 'built:texts';
import { get, update } from 'idb-keyval';
import { opponentIds } from '../../ui/opponents.ts';
import { inWords, message } from '../../ui/phrases.ts';
import { Texts, type Translate } from '../../ui/texts.ts';
import { type ExhibitFile, type OwnLanguage, VERSION, checkExhibit } from '../exhibit/model/format.ts';
import { Refusal } from '../exhibit/model/refusal.ts';
import type { BuilderHost } from './host.ts';
import { Draft } from './model/draft.ts';
import { HEIGHTS } from './model/snippets.ts';
import { jsonOf } from './model/warnings.ts';
import { formOf, presetRules } from './rules.ts';

/** In IndexedDB, since photographs would take the room that saved games need. */
const DRAFT = 'lusoria-builder';
const TEXT_PARTS = ['play', 'dialogs', 'exhibit', 'builder'];

/** What is no part of an exhibit, but of where it is put. */
interface Placing {
  height: number;
  idle: string;
  folder: string;
}

/** What all tabs share. */
export interface Work {
  exhibit: ExhibitFile;
  /** Of its files, as it was typed. */
  name: string | undefined;
  placing: Placing;
  /** What the last exhibit that was opened took the place of. */
  replaced: ExhibitFile | undefined;
  replacedName: string | undefined;
}

interface StoredDraft extends Work {
  language: string;
  edited: string;
}

type Edit<T> = (copy: T) => void;

export const newExhibit = (language: string): ExhibitFile => ({
  lusoriaExhibit: VERSION,
  games: [{ rules: presetRules()[0], texts: {} }],
  ui: 'game',
  languages: [...new Set([language, ...Object.keys(languages)])].map((tag) => ({ tag, words: {} })),
  texts: {},
  colours: {},
});

export function explain(error: unknown): Phrase {
  if (error instanceof Refusal) return error.phrase;
  console.error(error);
  return message('load-part-failed');
}

/** `null` where storage is blocked, which the first try to store will report. */
async function readDraft(): Promise<StoredDraft | undefined | null> {
  try {
    return await get<StoredDraft>(DRAFT);
  } catch {
    return null;
  }
}

/** Earlier releases put the staff's PIN in the file, where anyone could read it. */
const withoutPin = (exhibit: ExhibitFile): ExhibitFile => (exhibit.counts ? { ...exhibit, counts: {} } : exhibit);

function workIn({ exhibit, name, placing, replaced, replacedName }: StoredDraft): Work {
  return { exhibit, name, placing, replaced, replacedName };
}

const checked = (data: unknown): ExhibitFile => checkExhibit(data, formOf, Object.keys(languages), opponentIds());

/** A component that reads any of it is drawn again when that changes. */
export class Builder {
  readonly host: BuilderHost;
  /** It is replaced at every edit, and never changed in place. */
  readonly work;
  /** False while the browser refuses the draft. */
  readonly isStored = signal(true);
  /** Whether the last edit is one to see on the board. */
  wantsBoard = false;
  readonly #texts = signal(new Texts('en', []));
  readonly #editedTag = signal('');
  readonly #otherTabs = new BroadcastChannel(DRAFT);
  readonly #draft: Draft<Work>;

  constructor(host: BuilderHost, language: string) {
    this.host = host;
    this.work = signal<Work>({
      exhibit: newExhibit(language),
      name: undefined,
      placing: { height: HEIGHTS.usual, idle: '90', folder: '' },
      replaced: undefined,
      replacedName: undefined,
    });
    const tab = {
      get: (): Work => this.work.peek(),
      set: (work: Work): void => {
        this.work.value = work;
      },
    };
    this.#draft = new Draft(tab, (change) => update<StoredDraft>(DRAFT, (stored) => this.#rewrite(stored, change)));
  }

  get exhibit(): ExhibitFile {
    return this.work.value.exhibit;
  }

  get name(): string | undefined {
    return this.work.value.name;
  }

  get placing(): Placing {
    return this.work.value.placing;
  }

  /** Of the form itself. */
  get language(): string {
    return this.#texts.value.language;
  }

  /** The exhibit's language whose texts are shown. */
  get edited(): OwnLanguage {
    const all = this.exhibit.languages;
    return all.find(({ tag }) => tag === this.#editedTag.value) ?? all[0];
  }

  readonly text: Translate = (id, values) => this.#texts.value.text(id, values);

  /** With no phrase, it says nothing. */
  readonly say = (phrase: Phrase = ''): string => inWords(phrase, { text: this.text });

  /** Takes up what was last worked on in this browser. `language` is for a first visit. */
  async resume(language: string): Promise<void> {
    const draft = await readDraft();
    const isReadable = draft?.exhibit?.lusoriaExhibit === VERSION;
    if (isReadable) this.#editedTag.value = draft.edited;
    await this.#loadTexts(isReadable ? draft.language : language);
    if (draft !== undefined) await this.#sync();
    this.#otherTabs.addEventListener('message', () => void this.#sync());
  }

  async chooseLanguage(language: string): Promise<void> {
    await this.#loadTexts(language);
    this.#store();
  }

  chooseEdited(tag: string): void {
    this.#editedTag.value = tag;
    this.#store();
  }

  edit(change: Edit<ExhibitFile>): void {
    const exhibit = structuredClone(this.exhibit);
    change(exhibit);
    this.#change({ exhibit });
  }

  /** For an edit that is to be seen on the board. */
  editBoard(change: Edit<ExhibitFile>): void {
    this.edit(change);
    this.wantsBoard = true;
  }

  editLanguage(tag: string, change: Edit<OwnLanguage>): void {
    this.edit((exhibit) => {
      const language = exhibit.languages.find((each) => each.tag === tag);
      if (language) change(language);
    });
  }

  place(change: Partial<Placing>): void {
    this.#change({ placing: { ...this.placing, ...change } });
  }

  rename(name: string | undefined): void {
    this.#change({ name });
  }

  /** Throws a `Refusal` if it is no exhibit. */
  open(data: unknown, name?: string): void {
    const exhibit = withoutPin(checked(data));
    if (exhibit.languages.length === 0) exhibit.languages = newExhibit(this.language).languages;
    this.#editedTag.value = '';
    this.#change({ exhibit, name, replaced: this.exhibit, replacedName: this.name });
  }

  bringBack(): void {
    const { exhibit, name, replaced, replacedName } = this.work.value;
    // A swap, since what is put away may have been worked on too.
    if (replaced) this.#change({ exhibit: replaced, name: replacedName, replaced: exhibit, replacedName: name });
  }

  /** The file's text. Throws a `Refusal` if there can be none yet. */
  json(): string {
    return jsonOf(checked(withoutPin(this.exhibit)));
  }

  async #loadTexts(language: string): Promise<void> {
    const parts = await Promise.all(TEXT_PARTS.map((part) => this.host.loadTextPart(`${language}-${part}`)));
    this.#texts.value = new Texts(language, parts);
  }

  #change(change: Partial<Work>): void {
    this.work.value = { ...this.work.value, ...change };
    this.#store();
  }

  #store(): void {
    this.wantsBoard = false;
    void this.#sync().then(() => this.#otherTabs.postMessage('changed'));
  }

  async #sync(): Promise<void> {
    await this.#draft.sync();
    this.isStored.value = this.#draft.isStored;
  }

  #rewrite(stored: StoredDraft | undefined, change: (stored: Work | undefined) => Work): StoredDraft {
    if (stored && stored.exhibit?.lusoriaExhibit > VERSION) throw new Error('the draft is of a newer release');
    const shared = stored?.exhibit && workIn(stored);
    return { ...change(shared), language: this.language, edited: this.#editedTag.value };
  }
}
