// The masthead, and the one way to each part of the product.

import { useComputed } from '@preact/signals';
import type { Screen } from 'built:page';
import { useApp } from '../ui/app.ts';
import { Button } from '../ui/button.tsx';
import { Face } from '../ui/face.tsx';
import { pageOf } from '../ui/game-page.tsx';
import { Icon } from '../ui/icon.tsx';
import { IntentButton } from '../ui/intent-button.tsx';
import { nicknameOf } from '../ui/players.ts';
import { Span } from '../ui/text.tsx';
import { match, nameOf } from '../ui/variants.ts';

/** A host's title with more letters is set smaller, and may take several lines. */
const LONG_TITLE = 18;

const SECTIONS = [
  { name: 'home', label: 'home-play', icon: 'board' },
  { name: 'road', label: 'home-roads', icon: 'road' },
  { name: 'lessons', label: 'home-learn', icon: 'book' },
  { name: 'puzzles', label: 'home-puzzles', icon: 'bulb' },
  { name: 'history', label: 'home-history', icon: 'temple' },
  { name: 'library', label: 'library-title', icon: 'folder' },
] as const;

function sectionOf(screen: Screen): string {
  const name = match<Screen, string>(screen, { page: (page) => nameOf(page) }) ?? nameOf(screen);
  if (name === 'run') return 'puzzles';
  return name === 'stop' || name === 'arrival' ? 'road' : name;
}

function Sections() {
  const { views, text, router } = useApp();
  const current = useComputed(() => sectionOf(views.route.value.location.screen)).value;
  const { roads, gameAtHand } = views.frame.value;
  const shown = SECTIONS.filter(({ name }) => name !== 'road' || roads.length > 0);

  function open(name: (typeof SECTIONS)[number]['name']): void {
    if (name === 'home') router.arrive({ go: 'home' });
    else if (name === 'library') router.showLibrary();
    else if (name === 'road') router.go({ road: views.home.value?.overview?.next?.game ?? gameAtHand });
    else router.go(pageOf(name, gameAtHand));
  }

  return (
    <nav class="sections" aria-label={text('product')}>
      {shown.map(({ name, label, icon }) => (
        <Button
          key={name}
          class={name === 'library' ? 'outward' : undefined}
          data-section={name}
          aria-current={name === current ? 'page' : undefined}
          onClick={() => open(name)}
        >
          {text(label)}
          <Icon name={icon} />
        </Button>
      ))}
    </nav>
  );
}

/** Shows whose turn it is at the device, and leads to the others. */
function ChosenPlayer() {
  const app = useApp();
  const { views, text, router } = app;
  const players = views.players.value;
  if (!players || players.mustAsk) return null;
  const { chosen } = players;
  const label = chosen ? text('players-change', { name: nicknameOf(app, chosen) }) : text('players-title');
  return (
    <Button class="chosen-player" aria-label={label} title={label} onClick={() => router.go('players')}>
      {chosen ? <Face name={chosen.picture} /> : <Icon name="people" />}
    </Button>
  );
}

export function Masthead() {
  const { views, text, say } = useApp();
  const { heading, isBrowsing } = views.frame.value;
  const title = say(heading);
  return (
    <div class="masthead" part="masthead">
      <Span
        class={title.length > LONG_TITLE ? 'brand long' : 'brand'}
        part="title"
        role="img"
        aria-label={title || text('product')}
      >
        {title || text('product-carved')}
      </Span>
      <Sections />
      {!isBrowsing && (
        <IntentButton class="way-home" intent={{ go: 'home' }}>
          {text('button-home')}
        </IntentButton>
      )}
      {isBrowsing && <ChosenPlayer />}
      {!views.players.value?.mustAsk && (
        <IntentButton class="roomy own-game" intent={{ open: 'newGame' }}>
          {text('button-new-game')}
        </IntentButton>
      )}
      <IntentButton class="settings" intent={{ open: 'settings' }}>
        {text('button-settings')}
        <Icon name="sliders" />
      </IntentButton>
    </div>
  );
}
