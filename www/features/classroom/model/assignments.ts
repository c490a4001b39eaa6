// An assignment is a set of tasks that was given to one class on one day, with the cards that came back.

import * as v from 'valibot';
import { dayOf } from '../../../ui/dates.ts';
import { type Card, type Signature, signaturesOn } from './cards.ts';
import { type Changes, Document, type Removal, type School, documentIds } from './documents.ts';
import { Count, Day, Marks } from './fields.ts';
import { newId } from './ids.ts';
import { tidyName } from './names.ts';
import { TaskSet, isSameSet } from './task-set.ts';

const Terms = v.object({
  ...TaskSet.entries,
  /** Empty until the teacher has said. */
  classId: v.string(),
  day: Day,
  /** Orders those of one day. */
  since: v.number(),
  /** It was `given` here, is known only from a `card`, or gathers `old-cards`, which name no assignment. */
  origin: v.picklist(['given', 'card', 'old-cards']),
});
export type Terms = v.InferOutput<typeof Terms>;

const SCHEMAS = {
  terms: Terms,
  /** A list, since a year has thousands: the day it came in, nickname, marks, tries, hints, partner and rivals. */
  card: v.tupleWithRest([Day, v.string(), Marks, Count, Count], v.string()),
  /** Under a signature's id: the pupil's id, or nothing for someone who is not on the list. */
  who: v.string(),
  /** Under a card's id: the assignment that it was moved to, or nothing once it is back. */
  moved: v.string(),
};

type AssignmentDocument = Document<typeof SCHEMAS>;
export type AssignmentChanges = Changes<typeof SCHEMAS>;

export interface FiledCard extends Card {
  /** When it first came in. */
  day: string;
}

export interface Assignment extends Terms {
  id: string;
  cards: FiledCard[];
  /** Each signature's pupil, as far as that is settled. */
  credits: Map<string, string>;
}

export const assignmentDocument = (school: School, id: string): AssignmentDocument =>
  new Document(school, `assignment/${id}`, SCHEMAS);

export function storedCard(card: FiledCard): v.InferOutput<typeof SCHEMAS.card> {
  const { day, nickname, marks, tries, hints, partner, rivals } = card;
  const others = partner || rivals.length ? [partner, ...rivals] : [];
  return [day, nickname, marks, tries, hints, ...others];
}

function cardsIn(document: AssignmentDocument): FiledCard[] {
  const stored = [...document.all('card')].filter(([id]) => !document.get('moved', id));
  return stored.map(([id, [day, nickname, marks, tries, hints, partner = '', ...rivals]]) => {
    const revision = document.revisionOf(`card/${id}`) ?? 0;
    return { id, revision, day, nickname, marks, tries, hints, partner, rivals };
  });
}

/** Unless it is missing, or `isWanted` says no before its cards are read. */
export function readAssignment(
  school: School,
  id: string,
  isWanted: (terms: Terms) => boolean = () => true,
): Assignment | undefined {
  const document = assignmentDocument(school, id);
  const terms = document.get('terms');
  if (!terms || !isWanted(terms)) return undefined;
  return { ...terms, id, cards: cardsIn(document), credits: document.all('who') };
}

/** The latest first. */
export function readAssignments(school: School, isWanted?: (terms: Terms) => boolean): Assignment[] {
  const all = documentIds(school, 'assignment').flatMap((id) => readAssignment(school, id, isWanted) ?? []);
  return all.sort((a, b) => b.day.localeCompare(a.day) || b.since - a.since);
}

export const assignmentsOf = (school: School, classId: string): Assignment[] =>
  readAssignments(school, (terms) => terms.classId === classId);

export const signaturesIn = ({ cards, tasks }: Assignment): Signature[] =>
  cards.flatMap((card) => signaturesOn(card, tasks));

/** Giving a class the same set again on one day is the same assignment. Returns its id. */
export function giveAssignment(school: School, classId: string, given: TaskSet): string {
  const set = { ...v.parse(TaskSet, given), title: tidyName(given.title) };
  const day = dayOf(school.now());
  const isSame = (terms: Terms): boolean =>
    terms.classId === classId && terms.day === day && terms.origin === 'given' && isSameSet(terms, set);
  const earlier = readAssignments(school, isSame).at(0);
  if (earlier) return earlier.id;
  const id = newId(school);
  assignmentDocument(school, id).put({ terms: { ...set, classId, day, since: school.now(), origin: 'given' } });
  return id;
}

/** The answers about its names stay, for an undo and for a second scan. */
export function removeCards(school: School, assignmentId: string, cardIds: string[]): Removal {
  return assignmentDocument(school, assignmentId).remove(cardIds.map((id) => `card/${id}`));
}

/** Also if its class has been removed, or cannot be read. */
export const hasNoClass = ({ classId }: Terms, classes: { id: string }[]): boolean =>
  !classes.some(({ id }) => id === classId);

export const assignmentsWithoutClass = (school: School, classes: { id: string }[]): Assignment[] =>
  readAssignments(school, (terms) => hasNoClass(terms, classes));
