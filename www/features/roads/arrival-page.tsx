// Reaching Rome.

import type { GameKind } from 'built:page';
import { AppContext, useApp } from '../../ui/app.ts';
import { BackButton, Button } from '../../ui/button.tsx';
import { Face, loadFaces } from '../../ui/face.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Laurel } from '../../ui/laurel.tsx';
import { Heading } from '../../ui/layout.tsx';
import { printSheets } from '../../ui/printer.tsx';
import { Paragraph } from '../../ui/text.tsx';
import { useQuery } from '../../ui/use-query.ts';
import { CERTIFICATE_EMS, Certificate } from './certificate.tsx';
import { LONGEST_NAME, keepName, nameOfTraveller } from './name.ts';
import styles from './roads.css';
import { Scaled } from './scaled.tsx';

const FALLING_LEAVES = [...Array(14).keys()];

export function CertificateButton({ game, isNext }: { game: GameKind; isNext?: boolean }) {
  const { text, router } = useApp();
  return (
    <Button class={isNext ? 'strong go lead' : 'go'} onClick={() => router.go({ arrival: game })}>
      <Laurel />
      {text('arrival-certificate')}
    </Button>
  );
}

function TriumphalArch() {
  return (
    <svg class="arch" viewBox="0 0 200 124" aria-hidden="true">
      <path d="M14 122V36h172v86h-20V92a11 11 0 0 0-22 0v30h-18V76a26 26 0 0 0-52 0v46H56V92a11 11 0 0 0-22 0v30z" />
      <path d="M18 6h164v26H18zM12 2h176v5H12zM8 31h184v7H8z" />
      <path d="M20 38h8v76h-8zM61 38h8v76h-8zM131 38h8v76h-8zM172 38h8v76h-8zM17 114h14v8H17zM58 114h14v8H58zM128 114h14v8h-14zM169 114h14v8h-14z" />
      <path d="M45 50a9 9 0 1 0 .1 0zM155 50a9 9 0 1 0 .1 0z" />
      <text x="100" y="26">
        ROMA
      </text>
    </svg>
  );
}

export function ArrivalPage({ game }: { game: GameKind }) {
  const app = useApp();
  const { text, router } = app;
  const road = useQuery('road', game);
  const rome = road.stops[road.stops.length - 1];
  const master = { name: rome.facts.opponentName };
  const name = nameOfTraveller(app);

  async function print(): Promise<void> {
    await loadFaces(app.host);
    const sheet = (
      <AppContext.Provider value={app}>
        <div class="on-paper">
          <Certificate road={road} name={name} />
        </div>
      </AppContext.Provider>
    );
    printSheets(sheet, app.language.tag, styles);
  }

  return (
    <div class="page arrival">
      <BackButton label={text('road-title')} onClick={() => router.go({ road: game })} />
      <div class="stack">
        <div class="triumph">
          {FALLING_LEAVES.map((leaf) => (
            <i key={leaf} style={{ '--leaf': leaf, '--late': (leaf * 5) % 7 }} />
          ))}
          <TriumphalArch />
          <div class="crowd">
            {road.stops.map(({ facts }) => (
              <Face key={facts.id} name={facts.opponent} />
            ))}
          </div>
          <Heading level={2} tabIndex={-1}>
            {text('arrival-title')}
          </Heading>
          <Paragraph>{text(rome.laurels.win ? 'arrival-beaten' : 'arrival-waits', master)}</Paragraph>
        </div>
        <TextField
          label={text('arrival-name')}
          maxLength={LONGEST_NAME}
          value={name}
          onInput={(typed) => keepName(app, typed)}
        />
        <Button class="strong lead outward" onClick={() => void print()}>
          {text('arrival-print')}
        </Button>
        {!rome.laurels.win && (
          <Button onClick={() => router.go({ stop: rome.facts.id })}>{text('road-play', master)}</Button>
        )}
      </div>
      <Scaled ems={CERTIFICATE_EMS}>
        <Certificate road={road} name={name} />
      </Scaled>
    </div>
  );
}
