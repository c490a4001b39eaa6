// Names and titles, as they are stored and shown.

export const LONGEST_NAME = 40;
/** In a class or a tournament. */
export const MOST_NAMES = 64;

const ALPHABETICAL = new Intl.Collator(undefined, { numeric: true });

const compareNames = (a: string, b: string): number => ALPHABETICAL.compare(a, b);

/** On one line, not too long, and unable to turn the text around it. */
export function tidyName(name: string): string {
  const visible = name.normalize().replace(/[\p{Bidi_Control}\u200b\ufeff]/gu, '');
  const line = visible.replace(/[\p{Cc}\s]+/gu, ' ').trim();
  return Array.from(line).slice(0, LONGEST_NAME).join('').trimEnd();
}

/** Adds a `label` that tells namesakes apart: the second Anna is shown as "Anna (2)". */
export function labelled<T>(items: T[], nameOf: (item: T) => string): (T & { label: string })[] {
  const counts = new Map<string, number>();
  return items.map((item) => {
    const name = nameOf(item);
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return { ...item, label: count > 1 ? `${name} (${count})` : name };
  });
}

export const byLabel = (a: { label: string }, b: { label: string }): number => compareNames(a.label, b.label);
