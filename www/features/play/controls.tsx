// The status line with the buttons that go with it, for a game, the analysis board or the editor.

import type { PlayView } from 'built:page';
import { useApp } from '../../ui/app.ts';
import { IntentButton } from '../../ui/intent-button.tsx';
import { EditorControls } from './editor.tsx';
import { MenuButton } from './menu-button.tsx';
import { MoveList } from './move-list.tsx';
import { Status } from './status.tsx';
import { Turn } from './turn.tsx';

/** A player across the table gets a second copy. */
export function Controls({ play, isNear }: { play: PlayView; isNear: boolean }) {
  const { features, text } = useApp();
  const { controls } = play;
  if (controls.kind === 'turn') return <Turn play={play} turn={controls} isNear={isNear} />;
  const Analysis = features.get('coach')?.Analysis;
  const status = <Status play={play} />;
  if (controls.kind === 'replay' && Analysis) {
    return <Analysis replay={controls} status={status} moves={<MoveList />} menu={<MenuButton />} />;
  }
  return (
    <>
      <div class="status">{status}</div>
      {controls.kind === 'editor' ? (
        <EditorControls editor={controls} rules={play.rules} />
      ) : (
        // There is a way out even if the coach cannot be loaded.
        <IntentButton intent={{ go: 'leave' }}>{text('button-close')}</IntentButton>
      )}
    </>
  );
}

/** Offer a draw and Resign, and what takes their place when the game is over. */
export function Endings({ play: { controls } }: { play: PlayView }) {
  const { text } = useApp();
  const turn = controls.kind === 'turn' ? controls : undefined;
  return (
    <div class="endings">
      {turn?.canBeEnded && (
        <>
          <IntentButton intent={{ game: { offer: 'draw' } }}>{text('button-draw')}</IntentButton>
          <IntentButton intent={{ open: 'resign' }}>{text('button-resign')}</IntentButton>
        </>
      )}
      {turn?.hasEnded && (
        <>
          <IntentButton intent={{ game: { replay: undefined } }}>{text('button-replay')}</IntentButton>
          <IntentButton class="outward" intent={{ open: { share: undefined } }}>
            {text('button-share')}
          </IntentButton>
        </>
      )}
    </div>
  );
}
