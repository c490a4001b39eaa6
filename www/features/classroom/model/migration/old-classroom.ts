// The key `classroom`, in which the second release kept classes and tournaments.

import * as v from 'valibot';
import { type ClassChanges, classDocument } from '../classes.ts';
import { type School, revisionAt } from '../documents.ts';
import { Count } from '../fields.ts';
import { asId, idFrom } from '../ids.ts';
import type { Clock } from '../tournament/clock.ts';
import { mostSwissRounds } from '../tournament/swiss.ts';
import { StoredRound, Terms, type TournamentChanges, tournamentDocument } from '../tournament/tournament.ts';

/** Each text is the time of its writing, and then JSON. */
const TIME_DIGITS = 13;

const OldClass = v.object({ title: v.string(), names: v.array(v.string()) });
const OldTerms = v.omit(Terms, ['rounds']);
const OldPlayer = v.object({ isAway: v.boolean(), seat: v.number() });
const OldClock = v.union([v.object({ endsAt: v.number() }), v.object({ left: v.number() })]);
const Json = v.pipe(v.string(), v.parseJson());

interface Note {
  key: string;
  /** The parts of the key. A name may hold slashes of its own. */
  path: string[];
  time: number;
  /** `null` strikes the entry out. One that is not JSON stays a text. */
  value: unknown;
}

/** Pupils and players were known only by their names. */
const idOfName = (name: string): string => idFrom(name);

function notesIn(stored: Record<string, unknown>): Note[] {
  return Object.entries(stored).map(([key, written]) => {
    const text = String(written);
    const time = v.safeParse(Count, Number(text.slice(0, TIME_DIGITS)));
    const json = v.safeParse(Json, text.slice(TIME_DIGITS));
    return {
      key,
      path: key.split('/'),
      time: time.success ? time.output : 0,
      value: json.success ? json.output : text,
    };
  });
}

/** Returns whether it was read and stored. */
function migrateClass(school: School, { path, time, value }: Note): boolean {
  if (!v.is(OldClass, value)) return false;
  const changes: ClassChanges = { terms: { title: value.title, since: time } };
  for (const [number, name] of value.names.entries()) changes[`pupil/${idOfName(name)}`] = { name, number };
  return classDocument(school, asId(path[1])).putAt(changes, () => revisionAt(time));
}

/** Undefined if it is damaged. */
function eventEntry(school: School, { path, value }: Note, number: number): [string, unknown] | undefined {
  const [, , kind, ...rest] = path;
  const id = rest.join('/');
  if (kind === 'player' && v.is(OldPlayer, value)) {
    return [`player/${idOfName(id)}`, { name: id, number, seat: value.seat, isAway: value.isAway, isRemoved: false }];
  }
  if (kind === 'round' && v.is(StoredRound, value)) {
    const pairs = value.pairs.map((pair) => pair.map(idOfName));
    return [`round/${id}`, { id: value.id, pairs, byes: value.byes.map(idOfName) }];
  }
  if (kind === 'clock' && v.is(OldClock, value)) {
    const now = school.now();
    const clock: Clock = 'left' in value ? value : { left: Math.max(0, value.endsAt - now) };
    return [`clock/${id}`, 'endsAt' in value && clock.left > 0 ? { ...clock, at: now } : clock];
  }
  return undefined;
}

function migrateTournament(school: School, { path, time, value }: Note, parts: Note[]): boolean {
  if (!v.is(OldTerms, value)) return false;
  const countOf = (kind: string): number => parts.filter((part) => part.path[2] === kind && part.value !== null).length;
  const rounds = Math.max(countOf('round'), mostSwissRounds(countOf('player')));
  const changes: Record<string, unknown> = { terms: { ...value, rounds } };
  const times: Record<string, number> = { terms: time };
  for (const [number, part] of parts.entries()) {
    // A result has the same form as before. What is damaged comes along as it is, so that the tournament knows of it.
    const [key, entry] = eventEntry(school, part, number) ?? [part.path.slice(2).join('/'), part.value];
    changes[key] = entry;
    times[key] = part.time;
  }
  return tournamentDocument(school, asId(path[1])).putAt(changes as TournamentChanges, (key) => revisionAt(times[key]));
}

export interface OldAnswer {
  key: string;
  classId: string;
  cardId: string;
  /** In small letters, with no accents or signs. */
  nickname: string;
  pupilId: string;
  time: number;
}

/** Whom the teacher chose for the names on cards. */
export function answersIn(stored: Record<string, unknown>): OldAnswer[] {
  return notesIn(stored).flatMap(({ key, path: [kind, classId, cardId, ...nickname], time, value }) => {
    if (kind !== 'alias' || typeof value !== 'string' || nickname.length === 0) return [];
    const ids = { classId: asId(classId), cardId: asId(cardId), pupilId: idOfName(value) };
    return { key, ...ids, nickname: nickname.join('/'), time };
  });
}

/** Returns the keys of the entries that are no longer needed. */
export function migrateClassroom(school: School, stored: Record<string, unknown>): string[] {
  const notes = notesIn(stored);
  const done: Note[] = [];
  for (const note of notes) {
    const [kind, id] = note.path;
    if (kind === 'tournament') {
      const parts = notes.filter(({ path }) => path[0] === 'event' && path[1] === id);
      if (migrateTournament(school, note, parts)) done.push(note, ...parts);
    } else if (kind !== 'event' && note.value === null) {
      done.push(note);
    } else if (kind === 'class' && migrateClass(school, note)) {
      done.push(note);
    }
  }
  return done.map(({ key }) => key);
}
