// Takes in a scan or a paste, and says what became of each link in it.

import { readAssignment, signaturesIn } from './assignments.ts';
import { nicknameOnLink, readCardLink } from './card-link.ts';
import { readClass } from './classes.ts';
import type { School } from './documents.ts';
import { type Filing, cardFiler } from './filing.ts';
import { kindOfLink, linksIn } from './links.ts';
import { creditedPupil } from './matching.ts';
import { type Message, Refusal } from './refusal.ts';

const MOST_LINKS = 200;

/** A link that was not taken. */
export interface Rejection {
  reason: Message;
  /** Its place in a paste of several, from 1. */
  number?: number;
  nickname?: string;
}

export interface Collected<T> {
  taken: T[];
  rejected: Rejection[];
}

export interface CardReceipt extends Filing {
  /** The pupils that the card was credited to, or else its nicknames. */
  names: string[];
}

/** `take` throws a refusal. `ifNone` is the message for a text with no link. */
export function collect<T>(text: string, take: (link: string) => T, ifNone: string): Collected<T> {
  const links = linksIn(text);
  if (links.length === 0) return { taken: [], rejected: [{ reason: { id: ifNone } }] };
  if (links.length > MOST_LINKS) {
    const reason = { id: 'results-too-many', values: { count: links.length, most: MOST_LINKS } };
    return { taken: [], rejected: [{ reason }] };
  }
  const collected: Collected<T> = { taken: [], rejected: [] };
  for (const [index, link] of links.entries()) {
    try {
      collected.taken.push(take(link));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const number = links.length > 1 ? index + 1 : undefined;
      collected.rejected.push({ reason: error.reason, number, nickname: nicknameOnLink(link) });
    }
  }
  return collected;
}

function namesOn(school: School, assignmentId: string, cardId: string): string[] {
  const assignment = readAssignment(school, assignmentId);
  if (!assignment) return [];
  const schoolClass = readClass(school, assignment.classId);
  const own = signaturesIn(assignment).filter(({ card, role }) => card.id === cardId && role !== 'rival');
  return own.map((signature) => creditedPupil(assignment, signature, schoolClass)?.label ?? signature.nickname);
}

export function collectCards(school: School, text: string): Collected<CardReceipt> {
  const file = cardFiler(school);
  const take = (link: string): CardReceipt => {
    if (kindOfLink(link) !== 'card') throw new Refusal('results-not-card');
    const card = readCardLink(link);
    const filing = file(card);
    return { ...filing, names: namesOn(school, filing.assignmentId, card.id) };
  };
  return collect(text, take, 'results-not-card');
}
