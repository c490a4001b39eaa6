// Asks who is playing.

import type { Profile } from 'built:page';
import { useEffect } from 'preact/hooks';
import { useApp } from '../../ui/app.ts';
import { Button, CarefulButton } from '../../ui/button.tsx';
import { Face } from '../../ui/face.tsx';
import { IntentButton } from '../../ui/intent-button.tsx';
import { Heading, Page } from '../../ui/layout.tsx';
import { nicknameOf } from '../../ui/players.ts';
import { Paragraph, Span } from '../../ui/text.tsx';
import { PlayerButton, Plus } from './player-button.tsx';

function Player({ profile }: { profile: Profile }) {
  const app = useApp();
  const { views, text, router } = app;
  const { id, picture } = profile;
  const name = nicknameOf(app, profile);
  const { chosen, mustAsk } = views.players.value ?? {};
  return (
    <li>
      <PlayerButton
        picture={<Face name={picture} />}
        name={name}
        isCurrent={chosen?.id === id && !mustAsk}
        onClick={() => router.arrive({ player: { choose: id } })}
      />
      <Button
        class="quiet"
        aria-label={text('players-edit-name', { name })}
        onClick={() => router.go({ editPlayer: id })}
      >
        {text('players-edit')}
      </Button>
    </li>
  );
}

/** Whoever has played here so far. */
function Unnamed() {
  const { text, router } = useApp();
  return (
    <li>
      <PlayerButton
        picture={<Face name="" />}
        name={text('players-name-me')}
        onClick={() => router.go({ editPlayer: undefined })}
      />
    </li>
  );
}

function Removed({ profile }: { profile: Profile }) {
  const app = useApp();
  const { text, router } = app;
  const name = nicknameOf(app, profile);
  return (
    <div class="row removed" role="group" aria-label={name}>
      <Face name={profile.picture} />
      <Span dir="auto">{name}</Span>
      <IntentButton intent={{ player: { bringBack: profile.id } }}>{text('players-bring-back')}</IntentButton>
      <CarefulButton
        label={text('players-delete')}
        question={text('players-delete-question')}
        onClick={() => router.perform({ player: { delete: profile.id } })}
      />
    </div>
  );
}

/** This page stands in for My games until a player is chosen, so it tells what a backup has brought. */
function BackupNews() {
  const { views, say, notices, router } = useApp();
  const library = views.library.value;
  const news = library?.news && !library.canUndoDelete ? say(library.news) : '';
  useEffect(() => {
    if (!news) return;
    // The dialog that had the focus has gone, and so has the button that opened it.
    if (router.mayTakeFocus()) router.rescueFocus();
    notices.announce(news);
  }, [news, notices, router]);
  return news ? <Paragraph class="backup-news">{news}</Paragraph> : null;
}

export function PlayersPage({ all }: { all: Profile[] }) {
  const { text, router } = useApp();
  const removed = all.filter(({ isRemoved }) => isRemoved);
  const present = all.filter(({ isRemoved }) => !isRemoved);
  return (
    <Page title={text('players-who')} class="players" navigation={<BackupNews />}>
      <ul class="player-list">
        {all.length === 0 && <Unnamed />}
        {present.map((profile) => (
          <Player key={profile.id} profile={profile} />
        ))}
        <li>
          <PlayerButton picture={<Plus />} name={text('players-add')} onClick={() => router.go('newPlayer')} />
        </li>
      </ul>
      <Paragraph class="hint">{text('players-about')}</Paragraph>
      {removed.length > 0 && <Heading>{text('players-removed')}</Heading>}
      {removed.map((profile) => (
        <Removed key={profile.id} profile={profile} />
      ))}
    </Page>
  );
}
