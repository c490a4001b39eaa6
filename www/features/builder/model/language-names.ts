// What a language calls itself.

import names from 'iso-639-1';

const MOST_LETTERS = 40;

/** With its script or region, as in "português (Brasil)". */
function nameWithVariant(tag: string): string {
  const [language, ...variant] = tag.split('-');
  // Chrome's own list lacks many, such as Welsh.
  const listed = names.getNativeName(language);
  if (!variant.length) return listed || tag;
  const displayNames = new Intl.DisplayNames(tag, { type: 'language', languageDisplay: 'standard', fallback: 'none' });
  const isInItself = displayNames.resolvedOptions().locale.split('-')[0] === language;
  const displayed = isInItself ? displayNames.of(tag) : undefined;
  if (displayed && displayed.length <= MOST_LETTERS) return displayed;
  return listed ? `${listed} (${variant.join('-')})` : tag;
}

export function ownNameOf(tag: string): string {
  const name = nameWithVariant(tag);
  return name.slice(0, 1).toLocaleUpperCase(tag) + name.slice(1, MOST_LETTERS);
}

/** The code of the language with this name in English, in itself, or in the language of the form. */
export function codeNamed(name: string, formLanguage: string): string | undefined {
  const wanted = name.toLowerCase();
  const displayNames = new Intl.DisplayNames([formLanguage, 'en'], { type: 'language', fallback: 'none' });
  const namesOf = (code: string) => [names.getName(code), names.getNativeName(code), displayNames.of(code)];
  return names.getAllCodes().find((code) => namesOf(code).some((each) => each?.toLowerCase() === wanted));
}
