// The exhibit's file, version 1. See docs/reference/formats.md.

import type { CheckedRules, Phrase, RulesForm } from 'built:page';
import * as v from 'valibot';
import { message } from '../../../ui/phrases.ts';
import { type Point, isConvex, outerCorners } from './perspective.ts';
import { Refusal } from './refusal.ts';

export type ExhibitFile = v.InferOutput<typeof EXHIBIT>;
export type Game = ExhibitFile['games'][number];
export type OwnLanguage = ExhibitFile['languages'][number];
export type MarkedPhoto = v.InferOutput<typeof PHOTO>;
type FormOf = (rules: string) => CheckedRules;

export const VERSION = 1;
export const PIN = /^\d{4,8}$/;
export const MOST = { megabytes: 8, games: 4, languages: 12, words: 5000, wordLetters: 3000, pixels: 4096 };
const COLOURS = ['primary', 'on-primary', 'table', 'on-table', 'paper', 'ink', 'accent'];
/** Each text, and how many letters it may have. */
export const EXHIBIT_TEXTS = { heading: 60, introduction: 1000 };
export const GAME_TEXTS = { name: 60, caption: 200, credit: 120, rules: 5000 };

const shortText = (most: number) => v.pipe(v.string(), v.maxLength(most));
const matching = (pattern: RegExp, why: string) => v.pipe(v.string(), v.regex(pattern, why));

export function isTag(tag: string): boolean {
  try {
    return /^[a-z]{2,3}(-\w+)*$/.test(tag) && Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

const TAG = v.pipe(v.string(), v.check(isTag, 'bad-language'));
const SHARE = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

function inEachLanguage(parts: Record<string, number>) {
  const entries = Object.entries(parts).map(([part, most]) => [part, v.optional(shortText(most))]);
  const texts = v.strictObject(Object.fromEntries(entries)) as v.GenericSchema<Record<string, string | undefined>>;
  return v.optional(v.record(TAG, texts), () => ({}));
}

const PHOTO = v.strictObject({
  picture: matching(/^data:image\/(jpeg|png|webp);base64,[\w+/]+=*$/, 'bad-exhibit-picture'),
  points: v.array(v.array(v.strictTuple([SHARE, SHARE]))),
});

const LANGUAGE = v.strictObject({
  tag: TAG,
  name: v.optional(shortText(40)),
  base: v.optional(TAG),
  words: v.optional(
    v.pipe(v.record(shortText(200), shortText(MOST.wordLetters)), v.maxEntries(MOST.words)),
    () => ({}),
  ),
});

const PERSON_OR_LEVEL = /^(human|[0-5](\.\d)?|6)$/;

const hasAllLetters = (words: string): boolean => words.normalize().match(/[\p{L}\d]/gu)?.length === 36;

const EXHIBIT = v.strictObject({
  lusoriaExhibit: v.literal(VERSION),
  games: v.optional(
    v.pipe(
      v.array(v.strictObject({ rules: shortText(300), photo: v.optional(PHOTO), texts: inEachLanguage(GAME_TEXTS) })),
      v.maxLength(MOST.games),
    ),
    () => [],
  ),
  dark: v.optional(v.string('bad-player')),
  ui: v.optional(v.picklist(['full', 'game', 'board'], 'bad-ui')),
  lesson: v.optional(shortText(40)),
  roads: v.optional(v.boolean()),
  inscription: v.optional(v.pipe(shortText(100), v.check(hasAllLetters, 'bad-exhibit-letters'))),
  languages: v.optional(v.pipe(v.array(LANGUAGE), v.maxLength(MOST.languages)), () => []),
  texts: inEachLanguage(EXHIBIT_TEXTS),
  colours: v.optional(
    v.record(v.picklist(COLOURS, 'bad-exhibit-unknown'), matching(/^#[\da-f]{6}$/i, 'bad-exhibit-colour')),
    () => ({}),
  ),
  // Only exhibits of earlier releases have a PIN.
  counts: v.optional(v.strictObject({ pin: v.optional(matching(PIN, 'bad-exhibit-pin')) })),
});

export const badField = (field: string, why: Phrase): Refusal =>
  new Refusal('bad-exhibit-field', { field: field.slice(0, 80), why });

function causeOf(issue: v.BaseIssue<unknown>): Phrase {
  const { type, expected, received, requirement } = issue;
  if (issue.message.startsWith('bad-')) return message(issue.message);
  if (type === 'max_length' || type === 'max_entries')
    return message('bad-exhibit-long', { most: Number(requirement) });
  if (expected === 'never') return message('bad-exhibit-unknown');
  return message(received === 'undefined' ? 'bad-exhibit-missing' : 'bad-exhibit-value');
}

/** For rules that have been checked before. */
export function validForm(checked: CheckedRules): RulesForm {
  if ('fault' in checked) throw new Error('the rules are not valid');
  return checked.form;
}

/** How many rows of points mark a board, and how many are in each. */
export const pointsOf = ({ isRace, rows }: RulesForm): { rows: number; inEach: number } =>
  isRace ? { rows, inEach: 4 } : { rows: 2, inEach: 2 };

export function fitsBoard(points: Point[][], form: RulesForm): boolean {
  const { rows, inEach } = pointsOf(form);
  return points.length === rows && points.every((row) => row.length === inEach);
}

function checkGame(game: Game, field: string, formOf: FormOf): void {
  const checked = formOf(game.rules);
  if ('fault' in checked) throw badField(`${field}.rules`, checked.fault);
  game.rules = checked.form.rules;
  if (!game.photo) return;
  const { points } = game.photo;
  if (!fitsBoard(points, checked.form) || !isConvex(outerCorners(points))) {
    throw badField(`${field}.photo.points`, message('bad-exhibit-points'));
  }
}

function refuseRepeats(values: string[], field: (index: number) => string): void {
  const repeated = values.findIndex((value, index) => values.indexOf(value) < index);
  if (repeated >= 0) throw badField(field(repeated), message('bad-exhibit-twice'));
}

/** Gives nothing for what is no exhibit. */
export const versionOf = (data: unknown): unknown => (data as Partial<ExhibitFile> | null | undefined)?.lusoriaExhibit;

/** Gives a copy, with its rules as they are written everywhere else. */
export function checkExhibit(data: unknown, formOf: FormOf, ourLanguages: string[], opponents: string[]): ExhibitFile {
  if (versionOf(data) === undefined) throw new Refusal('bad-exhibit-other');
  if (Number(versionOf(data)) > VERSION) throw new Refusal('bad-exhibit-newer');
  const result = v.safeParse(EXHIBIT, data, { abortEarly: true });
  if (!result.success) {
    const [issue] = result.issues;
    throw badField(v.getDotPath(issue) ?? '', causeOf(issue));
  }
  const { games, languages, dark = 'human' } = result.output;
  if (!PERSON_OR_LEVEL.test(dark) && !opponents.includes(dark)) throw badField('dark', message('bad-player'));
  games.forEach((game, index) => checkGame(game, `games.${index}`, formOf));
  refuseRepeats(
    games.map(({ rules }) => rules),
    (index) => `games.${index}.rules`,
  );
  refuseRepeats(
    languages.map(({ tag }) => tag.toLowerCase()),
    (index) => `languages.${index}.tag`,
  );
  const baseless = languages.findIndex(({ tag, base = tag }) => !ourLanguages.includes(base));
  if (baseless >= 0) throw badField(`languages.${baseless}.base`, message('bad-exhibit-base'));
  return result.output;
}

export function checkSize(bytes: number, megabytes = MOST.megabytes): void {
  if (bytes > megabytes * 2 ** 20) throw new Refusal('bad-exhibit-large', { most: megabytes });
}

export function parseExhibit(json: string): unknown {
  checkSize(json.length);
  try {
    return JSON.parse(json);
  } catch (error) {
    if (!json.includes('lusoriaExhibit')) throw new Refusal('bad-exhibit-other');
    throw new Refusal('bad-exhibit-json', { why: (error as Error).message });
  }
}

/** UTF-8, or UTF-16 with its mark. Anything else would be misread. */
export async function textOf(blob: Blob): Promise<string> {
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsText(blob, 'utf-8');
  });
  if (typeof reader.result !== 'string') throw new Refusal('bad-import-file');
  if (/[\0\uFFFD]/.test(reader.result)) throw new Refusal('bad-exhibit-encoding');
  return reader.result;
}
