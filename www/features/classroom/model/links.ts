// Tells the kit's links apart. The element needs this before the kit is loaded.

import { PAGE_TASKS } from '../../../ui/tasks.ts';
import { readAssignmentLink } from './assignment-link.ts';
import { readCardLink } from './card-link.ts';
import { unlessRefused } from './refusal.ts';
import { readOutcomeLink, readRoundLink } from './tournament/links.ts';

const KINDS = { c: 'assignment', r: 'card', t: 'round', m: 'outcome' } as const;

type LinkKind = (typeof KINDS)[keyof typeof KINDS];

const READERS: Record<LinkKind, (text: string, isTask: (name: string) => boolean) => object> = {
  assignment: readAssignmentLink,
  card: readCardLink,
  round: readRoundLink,
  outcome: readOutcomeLink,
};

/** Of the first link in the text. */
export function kindOfLink(text: string): LinkKind | undefined {
  const letter = /#([crtm])=/.exec(text)?.[1];
  return KINDS[letter as keyof typeof KINDS];
}

/** Each link in a text, from its mark on. */
export const linksIn = (text: string): string[] => text.match(/#[a-z]=[^#]*/g) ?? [];

/** `taskNames` are those of the lessons and puzzles. Of a game, only the form of its name is known so early. */
export function isWholeClassLink(text: string, taskNames: string[]): boolean {
  const isTask = (name: string): boolean =>
    taskNames.includes(name) || PAGE_TASKS.includes(name) || /^\w+-game-[\w-]+-(\d|00)$/.test(name);
  const kind = kindOfLink(text);
  return kind !== undefined && unlessRefused(() => READERS[kind](text, isTask)) !== undefined;
}
