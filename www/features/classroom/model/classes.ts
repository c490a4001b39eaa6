// A class: its title, its pupils, and the nicknames that the teacher has matched to them.

import * as v from 'valibot';
import { type Changes, Document, type School, documentIds } from './documents.ts';
import { newId } from './ids.ts';
import { MOST_NAMES, byLabel, labelled, tidyName } from './names.ts';
import { Refusal } from './refusal.ts';

const SCHEMAS = {
  terms: v.object({ title: v.string(), since: v.number() }),
  /** `number` keeps the order of the list. One who has left keeps their results. */
  pupil: v.object({ name: v.string(), number: v.number(), hasLeft: v.optional(v.boolean()) }),
  /** Under `PUPIL/NICKNAME`: whether the pupil goes by it. */
  nickname: v.boolean(),
};

export type ClassChanges = Changes<typeof SCHEMAS>;

export interface Pupil {
  id: string;
  name: string;
  label: string;
  number: number;
  hasLeft: boolean;
  /** In the form of `nicknameKey`. */
  nicknames: string[];
}

export interface SchoolClass {
  id: string;
  title: string;
  /** The title, with a number if an earlier class has the same. */
  label: string;
  /** In the order of the list, with those who have left. */
  pupils: Pupil[];
}

export const classDocument = (school: School, id: string): Document<typeof SCHEMAS> =>
  new Document(school, `class/${id}`, SCHEMAS);

/** Capitals and full stops make no other nickname. Accents do. */
export const nicknameKey = (nickname: string): string =>
  nickname
    .toLowerCase()
    .replace(/[\s.~]+/g, ' ')
    .trim();

function pupilsIn(document: Document<typeof SCHEMAS>): Pupil[] {
  const known = [...document.all('nickname')].filter(([, isUsed]) => isUsed).map(([key]) => key);
  const nicknamesOf = (id: string): string[] =>
    known.filter((key) => key.startsWith(`${id}/`)).map((key) => key.slice(id.length + 1));
  const pupils = [...document.all('pupil')].map(([id, { name, number, hasLeft = false }]) => ({
    id,
    name,
    number,
    hasLeft,
    nicknames: nicknamesOf(id),
  }));
  pupils.sort((a, b) => a.number - b.number);
  // One who has left gives the plain name up.
  const present = pupils.filter((pupil) => !pupil.hasLeft);
  const former = pupils.filter((pupil) => pupil.hasLeft);
  return labelled([...present, ...former], (pupil) => pupil.name);
}

/** In the order of their titles. */
export function readClasses(school: School): SchoolClass[] {
  const classes = documentIds(school, 'class').flatMap((id) => {
    const document = classDocument(school, id);
    const terms = document.get('terms');
    return terms ? { id, ...terms, pupils: pupilsIn(document) } : [];
  });
  classes.sort((a, b) => a.since - b.since || a.id.localeCompare(b.id));
  return labelled(classes, (each) => each.title).sort(byLabel);
}

export const readClass = (school: School, id: string): SchoolClass | undefined =>
  readClasses(school).find((each) => each.id === id);

export const presentPupils = ({ pupils }: SchoolClass): Pupil[] => pupils.filter((pupil) => !pupil.hasLeft);

/** A teacher who types a class's name again would part it from its list of names and its results. */
export function checkNewTitle(school: School, title: string): void {
  const wanted = tidyName(title).toLowerCase();
  if (!wanted) throw new Refusal('classes-needs-name');
  const namesake = readClasses(school).find((each) => each.title.toLowerCase() === wanted);
  if (namesake) throw new Refusal('classes-name-taken', { name: namesake.title });
}

/** Returns its id. */
export function addClass(school: School, title: string): string {
  const id = newId(school);
  classDocument(school, id).put({ terms: { title: tidyName(title), since: school.now() } });
  return id;
}

export function renameClass(school: School, id: string, title: string): void {
  const document = classDocument(school, id);
  const terms = document.get('terms');
  if (terms) document.put({ terms: { ...terms, title: tidyName(title) } });
}

function checkRoom(pupils: Pupil[], newcomers: number): void {
  const present = pupils.filter((pupil) => !pupil.hasLeft);
  if (present.length + newcomers > MOST_NAMES) throw new Refusal('classes-too-many', { count: MOST_NAMES });
}

/** Returns their ids. */
export function addPupils(school: School, classId: string, names: string[]): string[] {
  const document = classDocument(school, classId);
  if (!document.get('terms')) throw new Refusal('classes-gone');
  const pupils = pupilsIn(document);
  checkRoom(pupils, names.length);
  const last = Math.max(0, ...pupils.map((pupil) => pupil.number));
  const ids = names.map(() => newId(school));
  const changes: ClassChanges = {};
  names.forEach((name, index) => {
    changes[`pupil/${ids[index]}`] = { name: tidyName(name), number: last + index + 1 };
  });
  document.put(changes);
  return ids;
}

export function changePupil(
  school: School,
  classId: string,
  pupilId: string,
  change: { name: string } | { hasLeft: boolean },
): void {
  const document = classDocument(school, classId);
  const pupil = document.get('pupil', pupilId);
  if (!pupil) return;
  const changed = { ...pupil, ...change };
  if (pupil.hasLeft && !changed.hasLeft) checkRoom(pupilsIn(document), 1);
  document.put({ [`pupil/${pupilId}`]: { ...changed, name: tidyName(changed.name) } });
}

/** Says of each of these pupils whether they go by the nickname. */
export function rememberNickname(school: School, classId: string, nickname: string, users: Map<string, boolean>): void {
  const changes: ClassChanges = {};
  for (const [pupilId, isUser] of users) changes[`nickname/${pupilId}/${nicknameKey(nickname)}`] = isUser;
  classDocument(school, classId).put(changes);
}
