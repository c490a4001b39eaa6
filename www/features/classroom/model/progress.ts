// A pupil's work on a tablet, and the card that comes of it. The page's store owns the progress itself.

import type { PupilProgress } from 'built:page';
import type { AssignmentLink } from './assignment-link.ts';
import { type ScannedCard, progressOf } from './cards.ts';
import { asId } from './ids.ts';
import { NOT_REACHED } from './marks.ts';
import { isGameForTwo, isPage } from './task-set.ts';

export const partnerOf = ({ notes }: PupilProgress): string => notes?.partner ?? '';

/** Who plays Dark in a game for two. */
export const opponentIn = (progress: PupilProgress, task: number): string =>
  partnerOf(progress) || (progress.notes?.[`rival/${task}`] ?? '');

export const gameMarkIn = ({ notes }: PupilProgress, task: number): string | undefined => notes?.[`game/${task}`];

export function newProgress(id: string, link: string, nickname: string, partner: string): PupilProgress {
  const notes: Record<string, string> = partner ? { partner } : {};
  return { link, pupil: id, nickname, at: 0, done: [], tries: 0, hints: 0, games: {}, notes };
}

/** A task that was just opened when the lesson ended has not been skipped. */
function hasGonePast({ at, efforts = {} }: PupilProgress, task: number): boolean {
  return at > task || Object.keys(efforts).some((other) => Number(other) > task);
}

function markIn(progress: PupilProgress, task: number, name: string): string {
  const gameMark = gameMarkIn(progress, task);
  if (gameMark) return gameMark;
  const effort = progress.efforts?.[task];
  if (!effort) return NOT_REACHED;
  const [tries, hints] = effort;
  if (progress.done.includes(task)) return tries > 1 || hints > 0 ? 'h' : 'a';
  if (tries > 0) return 't';
  if (!hasGonePast(progress, task)) return NOT_REACHED;
  // Reading leaves no tries behind, so a page is skipped only if the pupil has said so.
  return isPage(name) && !progress.notes?.[`skipped/${task}`] ? 't' : 's';
}

export function cardOf(progress: PupilProgress, { assignment, title, tasks }: AssignmentLink): ScannedCard {
  const { nickname, tries, hints, done, efforts = {}, revision = 0 } = progress;
  const partner = partnerOf(progress);
  const games = [...tasks.keys()].filter((task) => isGameForTwo(tasks[task]));
  const rivals = partner ? [] : games.map((task) => opponentIn(progress, task));
  // Work that was begun in the first release does not know how its tasks went.
  const knowsMarks = done.every((task) => task in efforts);
  const marks = knowsMarks ? tasks.map((name, task) => markIn(progress, task, name)).join('') : done.length;
  const work = { marks, tries, hints };
  return {
    id: asId(progress.pupil),
    // Above that of any card which an earlier release made of the same work.
    revision: progressOf(work) + revision,
    assignment: assignment && { id: assignment.id, day: assignment.day },
    title,
    tasks,
    nickname,
    partner,
    rivals,
    ...work,
  };
}
