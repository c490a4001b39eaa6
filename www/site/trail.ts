// The way back. Each entry of the browser's history holds the whole trail up to itself.
//
// A trail has one stop of each kind: going on to a kind that is in it already goes back to that, so Back never
// walks through finished tasks or games. Only a game that is played on from the analysis board is a further stop.

import type { Location, Page, Route, Screen } from 'built:page';
import { isSameData, match, nameOf } from '../ui/variants.ts';

export interface Stop {
  kind: string;
  location?: Location;
  scroll?: number;
}

export const DIALOG = 'dialog';

function kindOfPage(page: Page): string {
  const task = (): string => 'task';
  // Back must not lead to the list of a pupil who had the tablet before.
  const pupil = (): string => 'class';
  const stop = (): string => 'stop';
  const shared = match<Page, string>(page, {
    task,
    daily: task,
    practice: task,
    namedLesson: task,
    pupilTask: task,
    stopTask: task,
    stop,
    arrival: stop,
    whoIsThere: pupil,
    pupilTasks: pupil,
  });
  return shared ?? JSON.stringify(page);
}

export function kindOf(screen: Screen): string {
  return match(screen, { page: kindOfPage, task: kindOfPage }) ?? nameOf(screen);
}

/** Which of the stops a screen goes back to and takes the place of. It is -1 for a further stop. */
function indexIn(stops: Stop[], { screen, game }: Location): number {
  const kind = kindOf(screen);
  const last = stops.at(-1);
  const analysed = last?.location && match(last.location.screen, { replay: ([id]) => id });
  const isPlayedOn = kind === 'game' && analysed !== undefined && analysed !== game;
  const isAnalysed = kind === 'replay' && last?.kind === 'game';
  return isPlayedOn || isAnalysed ? -1 : stops.map((stop) => stop.kind).lastIndexOf(kind);
}

/** A kiosk has a stop outside it, from which it comes back, so that Back never leaves. */
export function trailTo({ location, hasDialog }: Route, trail: Stop[], isKiosk: boolean): Stop[] {
  const kind = kindOf(location.screen);
  const earlier = trail.filter((stop) => stop.kind !== DIALOG);
  const index = indexIn(earlier, location);
  const depth = index < 0 ? earlier.length : index;
  const before = kind === 'home' ? [] : earlier.slice(0, depth);
  // The next page of one kind starts at its top.
  const isSameScreen = isSameData(earlier[index]?.location?.screen, location.screen);
  const here = { ...(isSameScreen && earlier[index]), kind, location };
  const stops = isKiosk ? [{ kind: 'outside' }, { kind: 'kiosk' }] : [...before, here];
  return hasDialog ? [...stops, { kind: DIALOG }] : stops;
}
