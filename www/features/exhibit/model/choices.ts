// What an exhibit shows for the rules, the languages and the address that it is given.

import type { Game, OwnLanguage } from './format.ts';

/** These are about the photograph, and go wherever it goes. */
export const PHOTO_TEXTS = ['caption', 'credit'];

/** The index of the game with these rules, or else of one with a photograph of the same board. */
export function gameWithBoard(games: Game[], rules: string, boardOf: (rules: string) => string): number | undefined {
  const own = games.findIndex((game) => game.rules === rules);
  if (own >= 0) return own;
  const alike = games.findIndex((game) => game.photo && boardOf(game.rules) === boardOf(rules));
  return alike >= 0 ? alike : undefined;
}

/** In that language, or else in the one that fills its gaps, or else in the first that has it. */
export function textFor(
  texts: Game['texts'],
  part: string,
  language: string,
  languages: { tag: string; base?: string }[],
): string | undefined {
  const base = languages.find(({ tag }) => tag === language)?.base ?? language;
  const tags = [language, base, ...languages.map(({ tag }) => tag), ...Object.keys(texts)];
  return tags.map((tag) => texts[tag]?.[part]?.trim()).find(Boolean);
}

/** Each language's name, with its tag where two would read the same. */
export function distinctNames(languages: OwnLanguage[], ourNames: Record<string, string>): string[] {
  const names = languages.map(({ tag, name }) => name?.trim() || (ourNames[tag] ?? tag));
  const isShared = (name: string): boolean => names.indexOf(name) !== names.lastIndexOf(name);
  return names.map((name, index) => (isShared(name) ? `${name} (${languages[index].tag})` : name));
}

/**
 * An exhibit is known by where it is, so that editing it loses no visitor's game. The place is
 * hashed (FNV-1a), since the id goes into backups and a file's address would give its folders away.
 */
export function exhibitId(address: string, page: string): string {
  const { pathname, search } = new URL(address, page);
  // An exhibit inside a page is the same whatever parameters the page is opened with.
  const place = address.startsWith('#') ? pathname.replace(/index\.html$/, '') + address : pathname + search;
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(place)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(36);
}
