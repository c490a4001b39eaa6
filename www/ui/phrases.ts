// The one place where what Rust says is put into words.

import type { Brief, Phrase, Rules } from 'built:page';
import type { Translate } from './texts.ts';

interface Wording {
  text: Translate;
  hasRomanNumerals?: boolean;
  /** One of an exhibit's own texts. */
  ownText?: (part: string, rules: Rules | undefined) => string | undefined;
}

export const message = (id: string, values: Record<string, Phrase> = {}): Phrase => ({
  id,
  values: Object.entries(values),
});

export function inWords(phrase: Phrase, wording: Wording): string {
  if (typeof phrase !== 'object') return String(phrase);
  if ('id' in phrase) {
    // A number stays one, so that it can choose a plural.
    const values = phrase.values.map(([name, value]) => [
      name,
      typeof value === 'number' ? value : inWords(value, wording),
    ]);
    return wording.text(phrase.id, Object.fromEntries(values));
  }
  if ('parts' in phrase) {
    const parts = phrase.parts.map((part) => inWords(part, wording));
    return parts.filter(Boolean).join(phrase.separator);
  }
  if ('roman' in phrase) return wording.hasRomanNumerals ? phrase.roman : String(phrase.arabic);
  return wording.ownText?.(phrase.part, phrase.rules) ?? inWords(phrase.otherwise, wording);
}

/** Whether an exhibit has put its own words in the place of ours. */
export function isOwnText(phrase: Phrase, say: (phrase: Phrase) => string): boolean {
  return typeof phrase === 'object' && 'otherwise' in phrase && say(phrase) !== say(phrase.otherwise);
}

/** The name of some rules, and then the details that it has not said already. */
export function briefParts(brief: Brief, say: (phrase: Phrase) => string): string[] {
  const name = say(brief.name);
  const isNews = (detail: string): boolean => !name.toLowerCase().includes(detail.toLowerCase());
  return [name, ...brief.details.map(say).filter(isNews)];
}
