// A museum's own texts, such as its title and captions, as rows for a translator.

import { textFor } from '../../exhibit/model/choices.ts';
import { EXHIBIT_TEXTS, type ExhibitFile, GAME_TEXTS } from '../../exhibit/model/format.ts';
import type { Row } from './rows.ts';

type Words = Record<string, string>;

interface OwnText {
  key: string;
  part: string;
  mostLetters: number;
  /** Where the exhibit holds it, in every language. */
  texts: ExhibitFile['texts'];
}

/** A game is known by its rules, so that a table never gives one game's caption to another. */
function ownTextsOf(exhibit: ExhibitFile): OwnText[] {
  const holders = [
    { texts: exhibit.texts, parts: EXHIBIT_TEXTS, suffix: '' },
    ...exhibit.games.map(({ texts, rules }) => ({ texts, parts: GAME_TEXTS, suffix: ` [${rules}]` })),
  ];
  return holders.flatMap(({ texts, parts, suffix }) =>
    Object.entries(parts).map(([part, mostLetters]) => ({ key: `own.${part}${suffix}`, part, mostLetters, texts })),
  );
}

/** One for each text that any language has. Its `id` is the name of its part. */
export function ownRows(exhibit: ExhibitFile, tag: string): Row[] {
  return ownTextsOf(exhibit).flatMap(({ key, part, mostLetters, texts }) => {
    const { [tag]: translated, ...others } = texts;
    const original = textFor(others, part, tag, exhibit.languages) ?? translated?.[part];
    if (!original) return [];
    return { key, id: part, original, mostLetters, conditions: [], names: [], numbers: [], isOptional: false };
  });
}

/** What that language has of them, under their rows' keys. */
export function ownTranslations(exhibit: ExhibitFile, tag: string): Words {
  return Object.fromEntries(ownTextsOf(exhibit).map(({ key, part, texts }) => [key, texts[tag]?.[part] ?? '']));
}

/** Puts the translations of own texts into the exhibit, and gives the rest. An empty one takes a text away. */
export function takeOwnTexts(exhibit: ExhibitFile, tag: string, translations: Words): Words {
  const rest = { ...translations };
  for (const { key, part, texts } of ownTextsOf(exhibit)) {
    if (!(key in rest)) continue;
    texts[tag] = { ...texts[tag], [part]: rest[key] || undefined };
    delete rest[key];
  }
  return rest;
}
