// Which language an element speaks.

import { signal } from '@preact/signals';
import { languages } from 'built:texts';
import type { App, LanguageChoice } from '../ui/app.ts';
import { firstKnown } from '../ui/language-tags.ts';
import { Texts } from '../ui/texts.ts';
import { EXTENDED_LETTERS, addFont, loadTextPart } from './loader.ts';

/** What the page around an element says of its language, through any shadow roots. */
function languageAround(element: Element | undefined): string | undefined {
  if (!element) return undefined;
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent?.getAttribute('lang') ?? languageAround(parent);
}

export class Language implements LanguageChoice {
  readonly texts = signal(new Texts('en', []));
  readonly #app: App;
  #lastFitting = '';
  #wanted = 'en';
  #ofClass = '';
  /** Of the language's file. */
  #parts = ['play'];
  /** Those that `texts` holds. */
  #loadedParts: string[] = [];
  #speaking: Promise<void> = Promise.resolve();

  constructor(app: App) {
    this.#app = app;
  }

  get tag(): string {
    return this.texts.value.language;
  }

  /** The one that is spoken, or is being loaded. */
  get wanted(): string {
    return this.#wanted;
  }

  /** The one that the page or the teacher asks for. */
  get asked(): string | undefined {
    const known = [...this.#exhibited.map(({ tag }) => tag), ...Object.keys(languages)];
    return firstKnown([this.#ofClass, this.#app.host.element.getAttribute('lang')], known);
  }

  get offered(): Record<string, string> {
    if (this.#exhibited.length === 0) return languages;
    const own = Object.fromEntries(this.#exhibited.map(({ tag, name }) => [tag, name]));
    const { asked } = this;
    return asked && !own[asked] ? { ...own, [asked]: languages[asked] } : own;
  }

  get #exhibited() {
    return this.#app.exhibit?.languages ?? [];
  }

  askForClass(tag: string): void {
    if (tag === this.#ofClass) return;
    this.#ofClass = tag;
    this.#app.core.noteChange();
  }

  async choose(tag: string): Promise<void> {
    const { core, notices, send } = this.#app;
    try {
      await this.speak(tag);
    } catch {
      notices.reportUnloaded();
      return this.speak(this.tag);
    }
    // The first screen may be there before Rust is.
    await core.whenRunning();
    send({ store: { chooseLanguage: [tag, this.asked] } });
  }

  /** What is asked for comes before the player's own choice, unless they chose in spite of it. */
  fitting(): string {
    const { asked } = this;
    const { language: chosen, overruled } = this.#app.views.settings.value;
    const { element } = this.#app.host;
    const first = asked && overruled.includes(asked) ? chosen : asked;
    const usual = this.#exhibited.at(0)?.tag;
    // A kiosk's browser says nothing about its visitors.
    const isKiosk = !/^(off|false)$/i.test(element.getAttribute('kiosk')?.trim() ?? 'off');
    const guesses = usual && isKiosk ? [] : [languageAround(element), ...navigator.languages];
    return firstKnown([first, asked, chosen, ...guesses], Object.keys(this.offered)) ?? usual ?? 'en';
  }

  /** Changes the language, once its texts are here. */
  speak(tag = this.fitting()): Promise<void> {
    this.#wanted = tag;
    this.#speaking = this.#load(tag, this.#parts);
    return this.#speaking;
  }

  /** A part of the language's file beyond what a game needs, from the next change of language on. */
  include(part: string): void {
    if (!this.#parts.includes(part)) this.#parts = [...this.#parts, part];
  }

  need(parts: string[]): Promise<void> {
    for (const part of parts) this.include(part);
    // New texts have the whole screen drawn again, which is wasted on one that is about to be left.
    const hasAll = this.#parts === this.#loadedParts && this.#wanted === this.tag;
    return hasAll ? Promise.resolve() : this.speak(this.#wanted);
  }

  async textIn(tag: string, id: string): Promise<string | undefined> {
    const own = this.#exhibited.find((each) => each.tag === tag);
    if (own && own.base !== tag) return own.words.say(id);
    const texts = await this.#fetch(tag, ['play']);
    return texts.text(id);
  }

  /** A backup or another tab may have changed it. If it cannot be loaded, the old one stays. */
  follow(): void {
    const tag = this.fitting();
    if (this.#lastFitting && tag !== this.#lastFitting && tag !== this.#wanted) this.speak(tag).catch(() => {});
    this.#lastFitting = tag;
  }

  async #fetch(tag: string, parts: string[]): Promise<Texts> {
    const own = this.#exhibited.find((each) => each.tag === tag);
    const resources = await Promise.all(parts.map((part) => loadTextPart(`${own?.base ?? tag}-${part}`)));
    return new Texts(tag, resources, own);
  }

  async #load(tag: string, parts: string[]): Promise<void> {
    const { host, exhibit } = this.#app;
    const titles = ['heading', 'inscription'].map((name) => host.element.getAttribute(name));
    const needsLetters = EXTENDED_LETTERS.test([...titles, exhibit?.allWords].join().normalize());
    const [texts] = await Promise.all([this.#fetch(tag, parts), needsLetters && addFont('cinzel-extended')]);
    // Whoever waits for these texts needs those that have taken their place.
    if (tag !== this.#wanted || parts !== this.#parts) return this.#speaking;
    this.#loadedParts = parts;
    this.texts.value = texts;
    this.#app.core.noteChange();
  }
}
