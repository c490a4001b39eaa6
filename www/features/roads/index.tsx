// The two roads to Rome: the map, each stop, and the arrival.

import type { GameKind, Page, StopFacts } from 'built:page';
import type { FunctionComponent, VNode } from 'preact';
import { type App, lookUp } from '../../ui/app.ts';
import type { Feature, Features } from '../../ui/feature.ts';
import { match } from '../../ui/variants.ts';
import { ArrivalPage } from './arrival-page.tsx';
import { RoadPage } from './road-page.tsx';
import { StopPage } from './stop-page.tsx';
import { StopStory } from './stop-story.tsx';
import { StopStudy, tasksAt } from './study.ts';

export { default as styles } from './roads.css';

interface Roads extends Feature {
  /** A stop's find and its traveller, with no page around them. */
  readonly Story: FunctionComponent<{ stop: StopFacts }>;
}

declare module '../../ui/feature.ts' {
  interface Features {
    roads: Roads;
  }
}

export function start(app: App, { learn }: Pick<Features, 'learn'>): Roads {
  const { router } = app;
  const study = new StopStudy(app, learn);
  const offeredGames = (): GameKind[] => app.views.frame.value.roads;
  const offeredStops = (): StopFacts[] => lookUp('stops').filter(({ game }) => offeredGames().includes(game));
  const stopNamed = (id: string): StopFacts | undefined => offeredStops().find((stop) => stop.id === id);

  /** A route may come from before the host changed what is offered. */
  function show(page: Page | undefined): void {
    if (page) router.show(page);
    else app.send({ go: 'home' });
  }

  function openRoad(wanted: GameKind): void {
    const game = offeredGames().includes(wanted) ? wanted : offeredGames().at(0);
    show(game && { road: game });
  }

  function openTask(name: string): void {
    const stop = offeredStops().find((each) => tasksAt(each).includes(name));
    if (stop) study.open(stop, name);
    else show(undefined);
  }

  function openArrival(game: GameKind): void {
    if (offeredGames().includes(game) && app.ask('road', game).hasReachedRome) show({ arrival: game });
    else openRoad(game);
  }

  function drawStop(id: string): VNode | undefined {
    const stop = stopNamed(id);
    return stop && <StopPage game={stop.game} id={id} isJustLearnt={study.justLearnt.value === id} />;
  }

  return {
    Story: StopStory,
    open(page: Page): void {
      study.justLearnt.value = '';
      match<Page, void>(page, {
        road: openRoad,
        stop: (id) => show(stopNamed(id) && page),
        stopTask: openTask,
        arrival: openArrival,
      });
    },
    Page: ({ page }) =>
      match<Page, VNode | undefined>(page, {
        road: (game) => <RoadPage game={game} />,
        stop: drawStop,
        arrival: (game) => <ArrivalPage game={game} />,
      }) ?? null,
  };
}
