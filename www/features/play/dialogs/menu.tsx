// Everything that has no button of its own beside the board. Rust says which items apply.

import type { Intent, MenuItem } from 'built:page';
import { type App, useApp } from '../../../ui/app.ts';
import { Button } from '../../../ui/button.tsx';
import { isFullScreen, toggleFullScreen } from '../../../ui/full-screen.ts';
import { Icon, type IconName } from '../../../ui/icon.tsx';
import { Heading } from '../../../ui/layout.tsx';
import { DialogSheet } from '../../../ui/sheet.tsx';
import { askForHint } from '../turn.tsx';

interface Entry {
  /** Without it, the entry is always there. */
  item?: MenuItem;
  label: string;
  icon: IconName;
  does: Intent | (() => unknown);
  class?: string;
}

const PLAYING: Entry[] = [
  { item: 'undo', label: 'button-undo', icon: 'undo', does: { act: 'undo' } },
  { item: 'chooseDux', label: 'button-choose-dux', icon: 'crown', does: { act: 'chooseDuces' } },
  { item: 'typeMove', label: 'button-type', icon: 'type', does: { open: { typeMove: '' } } },
  { item: 'offerDraw', label: 'button-draw', icon: 'equal', does: { game: { offer: 'draw' } } },
  { item: 'resign', label: 'button-resign', icon: 'flag', does: { open: 'resign' } },
  { item: 'changeSeat', label: 'whose-change', icon: 'flip', does: { open: 'seat' } },
];

/** Beside the board, Redo takes the place of Hint after an undo. */
function hiddenHint(app: App): Entry[] {
  const controls = app.views.play.value?.controls;
  if (controls?.kind !== 'turn' || !controls.canRedo || !controls.canAskForHint) return [];

  function ask(): void {
    app.router.perform({ go: 'closeDialog' });
    void askForHint(app);
  }

  return [{ label: 'button-hint', icon: 'bulb', does: ask, class: 'coaching' }];
}

function studying(app: App): Entry[] {
  async function makeTask(): Promise<void> {
    app.send({ go: 'closeDialog' });
    const kit = await app.features.load('classroom');
    kit?.takePosition();
  }
  return [
    { label: 'button-rules', icon: 'book', does: { open: 'rules' } },
    { item: 'moves', label: 'button-moves', icon: 'list', does: { open: 'moves' } },
    {
      item: 'bestMoves',
      label: 'button-ranking',
      icon: 'bulb',
      does: { game: { analyse: ['bestMoves', true] } },
      class: 'coaching',
    },
    { item: 'replay', label: 'button-replay', icon: 'play', does: { game: { replay: undefined } } },
    { item: 'review', label: 'button-review', icon: 'chart', does: { game: { analyse: ['review', true] } } },
    { item: 'branch', label: 'button-branch', icon: 'play', does: { game: 'branch' }, class: 'own-game coaching' },
    { item: 'dice', label: 'button-dice', icon: 'die', does: { open: 'dice' } },
    {
      item: 'edit',
      label: 'button-edit',
      icon: 'pencil',
      does: { game: 'edit' },
      class: 'outward own-game beyond',
    },
    { item: 'makeTask', label: 'button-make-task', icon: 'pencil', does: makeTask, class: 'outward beyond' },
    { item: 'share', label: 'button-share', icon: 'send', does: { open: { share: undefined } }, class: 'outward' },
  ];
}

function screen({ views, host, router, send }: App): Entry[] {
  const { hasSound } = views.settings.value;
  const isFull = isFullScreen(host.element);

  function toggleFull(): void {
    send({ go: 'closeDialog' });
    toggleFullScreen(host.element);
  }

  function toggleSound(): void {
    router.perform({ go: 'closeDialog' });
    send({ store: { prefer: ['sound', hasSound ? 'off' : 'on'] } });
  }

  const full: Entry = {
    label: isFull ? 'button-leave-full-screen' : 'button-full-screen',
    icon: 'expand',
    does: toggleFull,
    class: 'outward',
  };
  return [
    { label: 'button-flip', icon: 'flip', does: { game: 'flip' } },
    ...(isFull === undefined ? [] : [full]),
    { label: hasSound ? 'button-mute' : 'button-unmute', icon: 'speaker', does: toggleSound },
    { label: 'button-settings', icon: 'sliders', does: { open: 'settings' } },
    { label: 'button-keys', icon: 'keys', does: { open: 'keys' } },
  ];
}

const leaving = ({ router }: App): Entry[] => [
  { label: 'button-new-game', icon: 'plus', does: { open: 'newGame' }, class: 'own-game' },
  { item: 'leaveEditor', label: 'button-leave-editor', icon: 'undo', does: { go: 'leave' } },
  { item: 'library', label: 'library-title', icon: 'folder', does: () => router.showLibrary(), class: 'outward' },
  { item: 'home', label: 'button-home', icon: 'house', does: { go: 'home' } },
];

export function MenuDialog({ items }: { items: MenuItem[] }) {
  const app = useApp();
  const { text, router } = app;

  function group(title: string, entries: Entry[]) {
    const shown = entries.filter(({ item }) => !item || items.includes(item));
    if (shown.length === 0) return null;
    return (
      <div class="menu-group">
        {title && <Heading>{text(title)}</Heading>}
        {shown.map(({ label, icon, does, class: classes }) => (
          <Button
            key={label}
            class={classes}
            onClick={() => (typeof does === 'function' ? does() : router.perform(does))}
          >
            {text(label)}
            <Icon name={icon} />
          </Button>
        ))}
      </div>
    );
  }

  return (
    <DialogSheet title={text('button-more')}>
      {group('menu-play', [...hiddenHint(app), ...PLAYING])}
      {group('menu-study', studying(app))}
      {group('menu-screen', screen(app))}
      {group('', leaving(app))}
    </DialogSheet>
  );
}
