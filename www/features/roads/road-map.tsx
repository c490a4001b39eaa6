// A road on the map, with a pin for each stop.

import type { RoadProgress, StopProgress } from 'built:page';
import { useApp } from '../../ui/app.ts';
import { Button } from '../../ui/button.tsx';
import { Face } from '../../ui/face.tsx';
import { LAURELS, Laurel } from '../../ui/laurel.tsx';
import { LAND, spotOf } from '../../ui/map.ts';
import { Span } from '../../ui/text.tsx';
import { LAYOUTS, type RoadLayout } from './layout.ts';
import { laurelsInWords, placeOf } from './progress.tsx';

const WAVE = 'q3-4 6 0t6 0t6 0';
const TEMPLE = 'm-9-5 9-6 9 6zm2 0h14v9h-14zm4.7 0v9m4.6 0v-9m-11.3 9h18v2.5h-18z';
const HILL = 'm-8 0 8-10 8 10m-8-10 2 10';

const layoutOf = (road: RoadProgress): RoadLayout => LAYOUTS[road.stops[0].facts.game];

const repeated = (shape: string, spots: string[]): string => spots.map((spot) => `M${spot}${shape}`).join('');

function Ship({ at }: { at: string }) {
  return (
    <g class="ship" transform={`translate(${at})`}>
      <path d="M-13-4q2 4 6 3H9q4-1 3-6q4 11-6 11H-6q-6-1-7-8M0-1v-18" />
      <path d="M-7-16H7q3 6 0 12H-7q3-6 0-12" />
    </g>
  );
}

/** A stretch is paved once the game before it is won. */
function Drawing({ road }: { road: RoadProgress }) {
  const { frame, stops, ship, waves, hills } = layoutOf(road);
  const spots = road.stops.map(({ facts }) => spotOf(facts.place));
  return (
    <svg viewBox={frame.join(' ')} aria-hidden="true">
      <path class="shallows" d={LAND} />
      <path class="land" d={LAND} />
      <path class="waves" d={repeated(WAVE, waves)} />
      <path class="hills" d={repeated(HILL, hills)} />
      <Ship at={ship} />
      {stops.map(({ bend }, index) => {
        if (!bend) return null;
        const curve = `M${spots[index].join(' ')}C${bend} ${spots[index + 1].join(' ')}`;
        return (
          <g key={bend} class={road.stops[index].laurels.win ? 'stretch paved' : 'stretch'}>
            <path d={curve} />
            <path d={curve} />
          </g>
        );
      })}
      {spots.map(([x, y], index) => (
        <g key={index} class="spot">
          <path d={`M${x} ${y}L${stops[index].pin.join(' ')}`} />
          <circle cx={x} cy={y} r={2.8} />
        </g>
      ))}
      <path class="capital" d={`M${spotOf('rome').join(' ')}${TEMPLE}`} />
    </svg>
  );
}

/** It shows only the laurels that are earned. The list and the stop's page show those that are left. */
function PinContents({ stop: { facts, laurels } }: { stop: StopProgress }) {
  const earned = LAURELS.filter((name) => laurels[name]);
  return (
    <>
      <span class="medallion">
        <Face name={facts.opponent} />
        <Span class="pin-number">{facts.number}</Span>
        <span class="pin-laurels">
          {earned.map((name) => (
            <Laurel key={name} />
          ))}
        </span>
      </span>
      <Span class="place-name">{placeOf(useApp(), facts)}</Span>
    </>
  );
}

/** Without `onOpen` it is only a picture. Its pins are sized in em, for a map at least 26 em wide. */
export function RoadMap({ road, onOpen }: { road: RoadProgress; onOpen?: (id: string) => void }) {
  const app = useApp();
  const { frame, stops } = layoutOf(road);
  const [left, top, width, height] = frame;

  function pinOf(stop: StopProgress, index: number) {
    const { id, opponentName } = stop.facts;
    const [x, y] = stops[index].pin;
    const look = {
      class: stop.laurels.win ? 'pin won' : 'pin',
      'data-name': stops[index].name,
      style: { left: `${(100 * (x - left)) / width}%`, top: `${(100 * (y - top)) / height}%` },
    };
    const contents = <PinContents stop={stop} />;
    if (!onOpen) {
      return (
        <div key={id} {...look}>
          {contents}
        </div>
      );
    }
    const current = id === road.suggested ? 'step' : undefined;
    return (
      <Button key={id} {...look} aria-current={current} onClick={() => onOpen(id)}>
        {contents}
        <Span class="unseen">{`${opponentName}, ${laurelsInWords(app, [stop])}`}</Span>
      </Button>
    );
  }

  return (
    <div class="road-map" role="group" aria-label={app.text('road-map')}>
      <Drawing road={road} />
      {road.stops.map(pinOf)}
    </div>
  );
}
