// One road: the next stop, the map, and the same stops as a list.

import type { GameKind, StopProgress } from 'built:page';
import { useApp } from '../../ui/app.ts';
import { Button } from '../../ui/button.tsx';
import { Face } from '../../ui/face.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Laurel } from '../../ui/laurel.tsx';
import { Heading, Tabs } from '../../ui/layout.tsx';
import { Hint, Paragraph, Small, Span } from '../../ui/text.tsx';
import { useQuery } from '../../ui/use-query.ts';
import { CertificateButton } from './arrival-page.tsx';
import { LaurelRow, laurelsInWords, placeOf } from './progress.tsx';
import { RoadMap } from './road-map.tsx';
import { Scaled } from './scaled.tsx';

const MAP_EMS = 28;

function ListedStop({ stop, isNext }: { stop: StopProgress; isNext: boolean }) {
  const app = useApp();
  const { id, number, opponent, opponentName } = stop.facts;
  return (
    <li>
      <Button aria-current={isNext ? 'step' : undefined} onClick={() => app.router.go({ stop: id })}>
        <Face name={opponent} />
        <Span class="named">
          {`${number}. ${placeOf(app, stop.facts)} `}
          <Small>{`${opponentName} · ${app.text(`opponent-${opponent}-who`)}`}</Small>
        </Span>
        <LaurelRow laurels={stop.laurels} />
        <Span class="unseen">{`, ${laurelsInWords(app, [stop])}`}</Span>
      </Button>
    </li>
  );
}

export function RoadPage({ game }: { game: GameKind }) {
  const app = useApp();
  const { text, router, views } = app;
  const road = useQuery('road', game);
  const next = road.stops.find(({ facts }) => facts.id === road.suggested)?.facts;
  const games = views.frame.value.roads;
  return (
    <div class="page road">
      {games.length > 1 && (
        <Tabs
          class="games"
          tabs={games.map((value) => ({ value, label: text(`${value}-title`) }))}
          current={game}
          onChoose={(other) => router.go({ road: other })}
        />
      )}
      <div class="road-top">
        <Heading level={2} tabIndex={-1}>
          {text('road-title')}
        </Heading>
        <Paragraph>
          <Laurel />
          {` ${laurelsInWords(app, road.stops)}`}
        </Paragraph>
      </div>
      <Scaled ems={MAP_EMS}>
        <RoadMap road={road} onOpen={(id) => router.go({ stop: id })} />
      </Scaled>
      <div class="stack beside">
        {next && (
          <Button class="strong go lead" onClick={() => router.go({ stop: next.id })}>
            <Icon name="play" />
            {text('road-onward', { place: placeOf(app, next) })}
          </Button>
        )}
        {road.hasReachedRome ? (
          <CertificateButton game={game} isNext={!next} />
        ) : (
          <Paragraph>{text('road-intro')}</Paragraph>
        )}
        <ol class="stop-list" aria-label={text('road-list')}>
          {road.stops.map((stop) => (
            <ListedStop key={stop.facts.id} stop={stop} isNext={stop.facts === next} />
          ))}
        </ol>
        <Hint>{`${text('opponents-are-story')} ${text('road-is-story')}`}</Hint>
      </div>
    </div>
  );
}
