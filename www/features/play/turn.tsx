// The status line and the buttons of a game that is being played.

import type { PlayView, TurnControls } from 'built:page';
import { type App, useApp } from '../../ui/app.ts';
import { Button } from '../../ui/button.tsx';
import { IntentButton } from '../../ui/intent-button.tsx';
import { Paragraph } from '../../ui/text.tsx';
import { Main } from './main-button.tsx';
import { MenuButton } from './menu-button.tsx';
import { EasierLevel, HarderLevel, WithDangers } from './next-steps.tsx';
import { canShareLinks } from './send-link.ts';
import { Status } from './status.tsx';
import { GoOn } from './stop-result.tsx';

const FACES = [1, 2, 3, 4, 5, 6];
/** A dash at which no line breaks. */
const DASH = '\u2060–\u2060';

/** The coach is loaded when it is first asked. */
export async function askForHint({ features }: App): Promise<void> {
  const coach = features.get('coach') ?? (await features.load('coach'));
  coach?.askForHint();
}

/** Buttons that come and go beside the status line. */
function Extras({ turn, isWaiting }: { turn: TurnControls; isWaiting: boolean }) {
  const app = useApp();
  const { text, say } = app;
  // Without a share sheet, the main button shows the code itself.
  const canShowCode = turn.main?.does === 'send' && !turn.canAccept && canShareLinks(app);
  return (
    <>
      {turn.canAccept && <IntentButton intent={{ act: 'accept' }}>{text('button-accept')}</IntentButton>}
      {turn.chore && !isWaiting && (
        <IntentButton intent={{ act: 'finish' }}>
          {text(turn.chore === 'placing' ? 'button-place-rest' : 'button-finish')}
        </IntentButton>
      )}
      {canShowCode && <IntentButton intent={{ correspondence: 'showLink' }}>{text('button-code')}</IntentButton>}
      {turn.canReview && (
        <IntentButton class="ask-review" intent={{ game: { analyse: ['review', true] } }}>
          {text('button-review')}
        </IntentButton>
      )}
      <HarderLevel step={turn.nextStep} />
      <EasierLevel step={turn.nextStep} />
      <WithDangers step={turn.nextStep} />
      <GoOn result={turn.stopResult} />
      {turn.changeThrow && <IntentButton intent={{ act: 'changeThrow' }}>{say(turn.changeThrow)}</IntentButton>}
    </>
  );
}

function TurnButtons({ turn, meaning }: { turn: TurnControls; meaning: string }) {
  const app = useApp();
  const { text } = app;
  // The move itself is made on the board, so what a player may need is a hint.
  const leading = turn.main ? '' : ' leading';
  return (
    <>
      <IntentButton class={turn.hasOwnSteps ? 'undo step' : 'undo'} intent={{ act: 'undo' }} isAvailable={turn.canUndo}>
        {text('button-undo')}
      </IntentButton>
      <IntentButton class={`redo${leading}`} intent={{ act: 'redo' }} isAvailable={turn.canRedo}>
        {text('button-redo')}
      </IntentButton>
      <Button
        class={`ask-hint coaching${leading}`}
        aria-disabled={turn.canAskForHint ? undefined : 'true'}
        onClick={() => void askForHint(app)}
      >
        {text('button-hint')}
      </Button>
      <MenuButton />
      {turn.main && <Main main={turn.main} meaning={meaning} />}
    </>
  );
}

function DiePad({ meaning }: { meaning: string }) {
  const { text } = useApp();
  return (
    <div class="pad" data-meaning={meaning}>
      {FACES.map((die) => (
        <IntentButton
          key={die}
          class="die"
          aria-label={text('button-die', { die })}
          intent={{ act: { enterDie: die } }}
        >
          {die}
        </IntentButton>
      ))}
    </div>
  );
}

export function Turn({ play, turn, isNear }: { play: PlayView; turn: TurnControls; isNear: boolean }) {
  const { features, text, say } = useApp();
  const Hint = features.get('coach')?.Hint;
  const [own, other] = isNear ? [play.near, play.far] : [play.far, play.near];
  const score = own.points && other.points && say(own.points) + DASH + say(other.points);
  const hasMidTurnButtons = turn.isThrowing || turn.changeThrow || turn.chore;
  return (
    <>
      <div class={hasMidTurnButtons ? 'status steady' : 'status'}>
        {Hint && <Hint isNear={isNear} />}
        <Status play={play} />
        <Extras turn={turn} isWaiting={own.isWaiting} />
        {score && <Paragraph class="score">{text('match-points', { points: score })}</Paragraph>}
        {/* Six dice fill a small phone's row, so the menu moves up. */}
        {turn.isThrowing && <MenuButton />}
      </div>
      <div class={own.isWaiting ? 'buttons waiting' : 'buttons'}>
        {turn.isThrowing ? <DiePad meaning={play.meaning} /> : <TurnButtons turn={turn} meaning={play.meaning} />}
      </div>
    </>
  );
}
