// Puts the coach's facts and the tasks into words.

import type { Fact } from 'built:engine';
import type { Move, Side } from 'built:page';
import { type App, lookUp } from './app.ts';
import { opponentNamed } from './opponents.ts';
import { GAMES, type Task, isAboutAdvice } from './tasks.ts';

export function listInWords({ text }: App, items: string[]): string {
  const first = items.slice(0, -1).join(', ');
  const last = items.at(-1) ?? '';
  return first ? text('list-and', { first, last }) : last;
}

/** "d4", "point 8", "the waiting place" */
export const placeInWords = ({ say }: App, place: string): string => say(lookUp('place', place));

/** "Sent back→1, 1-7" */
export const moveInBrief = ({ say }: App, move: Move): string => say(lookUp('move', move).brief);

/** "From a2 to a5." */
export const moveInFull = ({ say }: App, move: Move): string => say(lookUp('move', move).full);

/** `played` is the move that it is about. */
export function factInWords(app: App, fact: Fact, mover: Side, played?: Move): string {
  const { text } = app;
  const { id, count, other } = fact;
  const moves = [played, fact.line.at(1), fact.line.at(2)];
  const [move, reply, next] = moves.map((each) => (each ? moveInBrief(app, each) : ''));
  const places = listInWords(
    app,
    fact.places.map((place) => placeInWords(app, place)),
  );
  const side = text(mover === 'light' ? 'side-dark' : 'side-light');
  const own = text(`side-${mover}`);
  const sentence = text(id, { places, count, other, move, reply, next, side, own });
  // That sentence is about the mover, whom it has no value to name. Exhibits store its values.
  if (id === 'fault-stuck') return `${text('fault-stuck-side', { side: own })} ${sentence}`;
  return sentence;
}

/** Of a lesson or a puzzle, under the heading of its course. */
export function shortTitleOf({ text }: App, { kind, name, number }: Task): string {
  return text(kind === 'lesson' ? `lesson-${name}-title` : 'puzzle-title', { number });
}

function againstInWords({ text }: App, opponent: Task['opponent']): string {
  if (opponent === 'human') return text('task-two');
  const name = opponentNamed(opponent)?.name;
  return name ? text('task-against-opponent', { name }) : text('task-against', { number: Number(opponent) });
}

/** Of the lesson on how to win that a task belongs to. */
export function adviceInWords({ text }: App, { game, idea }: Task, part: 'title' | 'idea' | 'done'): string {
  return text(`advice-${game}-${idea}-${part}`);
}

export function titleOf(app: App, task: Task): string {
  const { text } = app;
  const { kind, game, course, preset, opponent } = task;
  if (kind === 'own') return task.question || text('own-title');
  if (task.stop) {
    const { place, opponentName: name } = task.stop;
    return text(`task-stop-${kind}`, { place: text(`stop-${place}`), name });
  }
  if (kind === 'page') return text(`task-${task.name}`);
  if (isAboutAdvice(task)) {
    return text(`task-${kind}`, { title: adviceInWords(app, task, 'title'), number: task.number });
  }
  if (kind === 'game') {
    return `${text('task-game', { variant: text(`preset-${game}-${preset}`) })}, ${againstInWords(app, opponent)}`;
  }
  const title = shortTitleOf(app, task);
  return course === game ? title : text('task-of', { ruleset: text(`ruleset-${course}`), title });
}

export function courseInWords({ text }: App, course: string): string {
  return text(GAMES.some((game) => game === course) ? `${course}-title` : `ruleset-${course}`);
}

/** What is asked of the pupil. */
export function demandOf({ text }: App, { kind, name, demand, gain, moves, steps, aim }: Task): string {
  const sentence = aim || text(kind === 'lesson' ? `lesson-${name}-task` : demand, { count: gain, moves });
  return steps.length ? `${text('demand-steps', { count: steps[0], other: steps[1] })} ${sentence}` : sentence;
}

/** `share` is from 0 to 1. */
export function percent({ language }: App, share: number, digits = 0): string {
  const format = { style: 'percent', minimumFractionDigits: digits, maximumFractionDigits: digits } as const;
  return share.toLocaleString([language.tag, 'en'], format);
}
