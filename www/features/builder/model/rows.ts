// Our messages as rows for a translator: one whole text for each form that a message can take.

import type { FluentResource } from '@fluent/bundle';
import { type Condition, PLACEHOLDER, keyOf, pluralsOf } from '../../exhibit/model/own-words.ts';

type Message = FluentResource['body'][number];
type Pattern = NonNullable<Message['value']>;
type Words = Record<string, string>;

export interface Row {
  key: string;
  id: string;
  conditions: Condition[];
  original: string;
  /** The placeholders that it may have. */
  names: string[];
  /** The placeholders that it must have, since its plural stands for several numbers. */
  numbers: string[];
  /** A plural that only the translator's language has. */
  isOptional: boolean;
  /** Only for a museum's own text, which has no placeholders. */
  mostLetters?: number;
}

/** What is wrong with a translation. */
export interface Fault {
  /** The id of a message. */
  why: string;
  /** The placeholder or the limit that it is about. */
  name?: string;
}

const PLURALS = ['zero', 'one', 'two', 'few', 'many'];

/** Each of a language's plurals, with the first numbers that take it. */
export function pluralExamples(tag: string): Map<string, number[]> {
  const rules = pluralsOf(tag);
  const numbers = Array.from({ length: 200 }, (_, number) => number);
  const examples = PLURALS.map(
    (name) => [name, numbers.filter((each) => rules.select(each) === name).slice(0, 3)] as const,
  );
  return new Map(examples.filter(([, found]) => found.length));
}

/** Each variable, with the values for which the message has a form other than its usual one. */
function variablesOf(pattern: Pattern, found = new Map<string, Set<string>>()): Map<string, Set<string>> {
  for (const part of typeof pattern === 'string' ? [] : pattern) {
    if (typeof part === 'string') continue;
    const variable = part.type === 'select' ? part.selector : part;
    if (variable.type !== 'var') continue;
    const values = found.get(variable.name) ?? new Set();
    found.set(variable.name, values);
    if (part.type !== 'select') continue;
    part.variants.forEach(({ key, value }, index) => {
      if (index !== part.star) values.add(String(key.value));
      variablesOf(value, found);
    });
  }
  return found;
}

function written(pattern: Pattern, conditions: Condition[]): string {
  if (typeof pattern === 'string') return pattern;
  const parts = pattern.map((part) => {
    if (typeof part === 'string') return part;
    if (part.type !== 'select') return 'value' in part ? String(part.value) : `{${part.name}}`;
    const { selector, variants, star } = part;
    const wanted = conditions.find(([name]) => selector.type === 'var' && name === selector.name)?.[1];
    return written((variants.find(({ key }) => String(key.value) === wanted) ?? variants[star]).value, conditions);
  });
  return parts.join('');
}

/** Every way to give some of the variables a value, the fewest first. */
function combinations(choices: [name: string, values: string[]][]): Condition[][] {
  let all: Condition[][] = [[]];
  for (const [name, values] of choices) {
    all = all.flatMap((some) => [some, ...values.map((value): Condition[] => [...some, [name, value]])]);
  }
  return all.sort((a, b) => a.length - b.length);
}

function rowsOfMessage({ id, value }: Message, examples: Map<string, number[]>): Row[] {
  const plurals = [...examples.keys()];
  const pattern = value ?? '';
  const variables = variablesOf(pattern);
  const choices = [...variables].map(([name, values]): [string, string[]] => [
    name,
    [...[...values].filter((each) => !PLURALS.includes(each)), ...(values.has('one') ? plurals : [])],
  ]);
  const isExtra = ([name, each]: Condition): boolean => !variables.get(name)?.has(each);
  return combinations(choices).flatMap((conditions) => {
    // A plural that we lack matters wherever the singular does.
    const ours = conditions.map((each): Condition => (isExtra(each) ? [each[0], 'one'] : each));
    const matters = (one: Condition): boolean => {
      const others = ours.filter((other) => other !== one);
      return written(pattern, others) !== written(pattern, ours);
    };
    if (!ours.every(matters)) return [];
    // Ukrainian's `one` is also 21, and so must say the number wherever the usual form does.
    const needsNumber = ([name, plural]: Condition): boolean => {
      const others = conditions.filter(([other]) => other !== name);
      const usual = written(pattern, others);
      return (examples.get(plural)?.length ?? 0) > 1 && usual.includes(`{${name}}`);
    };
    return {
      key: keyOf(id, conditions),
      id,
      conditions,
      original: written(pattern, conditions),
      names: [...variables.keys()],
      numbers: conditions.filter(needsNumber).map(([name]) => name),
      isOptional: conditions.some(isExtra),
    };
  });
}

export function rowsOf(messages: Message[], tag: string): Row[] {
  const examples = pluralExamples(tag);
  return messages.flatMap((message) => rowsOfMessage(message, examples));
}

/** With the museum's wording as the original, wherever it has changed a sentence of the language that they are in. */
export function reworded(rows: Row[], words: Words): Row[] {
  return rows.map((row) => {
    const singularsOnly = row.conditions.filter(([, value]) => value === 'one' || !PLURALS.includes(value));
    const wording = words[row.key] ?? words[keyOf(row.id, singularsOnly)];
    return wording ? { ...row, original: wording } : row;
  });
}

/** As it is stored. A translator's tool may have added spaces, or our own files' `$`. */
export const tidied = (text: string): string =>
  text
    .normalize()
    .replace(/\r\n?/g, '\n')
    .replace(/\{\s*\$?([\w-]+)\s*\}/g, '{$1}')
    .trim();

export function faultIn({ original, names, numbers, conditions, mostLetters }: Row, text: string): Fault | undefined {
  if (mostLetters) return text.length > mostLetters ? { why: 'words-too-long', name: String(mostLetters) } : undefined;
  const namesIn = (each: string): string[] => [...each.matchAll(PLACEHOLDER)].map(([, name]) => name);
  const unknown = namesIn(text).find((name) => !names.includes(name));
  // "One soldier" needs no number, unless the row asks for it.
  const missing = namesIn(original).find(
    (name) => !namesIn(text).includes(name) && !conditions.some(([fixed]) => fixed === name),
  );
  if (unknown) return { why: 'words-unknown', name: `{${unknown}}` };
  if (/[{}]/.test(text.replace(PLACEHOLDER, ''))) return { why: 'words-bracket' };
  if (missing) return { why: 'words-missing', name: `{${missing}}` };
  // Our French leaves the number out where it cannot be 0.
  if (text === original) return undefined;
  const number = numbers.find((name) => !namesIn(text).includes(name));
  return number ? { why: 'words-missing-number', name: `{${number}}` } : undefined;
}

export const gapsIn = (rows: Row[], words: Words): Row[] =>
  rows.filter(({ key, isOptional }) => !isOptional && !words[key]);

export const changedIn = (rows: Row[], words: Words): Row[] =>
  rows.filter(({ key, original }) => words[key] && words[key] !== original);

/**
 * For one of our own languages: only the messages that differ, but all their forms, or a changed one would
 * stand in for the rest.
 */
export function changesOnly(rows: Row[], words: Words): Words {
  const changed = new Set(changedIn(rows, words).map(({ id }) => id));
  const kept = { ...words };
  for (const { id, key, original } of rows) {
    if (changed.has(id)) kept[key] ||= original;
    else delete kept[key];
  }
  return kept;
}
