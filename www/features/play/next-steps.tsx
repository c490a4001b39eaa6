// What a player can do after a game.

import type { NextStepControls, TurnControls } from 'built:page';
import { useApp } from '../../ui/app.ts';
import { Face } from '../../ui/face.tsx';
import { Icon } from '../../ui/icon.tsx';
import { IntentButton } from '../../ui/intent-button.tsx';
import { Main } from './main-button.tsx';
import { BackToStop, WayOn, hasWayOn } from './stop-result.tsx';

export function HarderLevel({ step, isUrgent }: { step?: NextStepControls; isUrgent?: boolean }) {
  const { text } = useApp();
  if (!step?.harder) return null;
  const { opponent } = step;
  // Our own words leave out the level's number, but an exhibit's words may use it.
  return (
    <IntentButton class={isUrgent ? 'strong' : undefined} intent={{ game: { startNext: 'onwards' } }}>
      {opponent && isUrgent && <Face name={opponent.id} />}
      {opponent
        ? text('button-next-opponent', { name: opponent.name })
        : text('button-next-level', { number: step.harder })}
    </IntentButton>
  );
}

/** These two are for a player who keeps losing. */
export function EasierLevel({ step, isUrgent }: { step?: NextStepControls; isUrgent?: boolean }) {
  const { text } = useApp();
  if (!step?.offersEasier) return null;
  return (
    <IntentButton class={isUrgent ? 'strong go' : 'go'} intent={{ game: { startNext: 'easier' } }}>
      <Icon name="feather" />
      {text('button-easier')}
    </IntentButton>
  );
}

export function WithDangers({ step }: { step?: NextStepControls }) {
  const { text } = useApp();
  if (!step?.offersDangers) return null;
  return (
    <IntentButton class="go" intent={{ game: { startNext: 'withDangers' } }}>
      <Icon name="eye" />
      {text('button-with-dangers')}
    </IntentButton>
  );
}

/** All of them, with the likeliest first and largest. */
export function NextSteps({ turn: { main, nextStep, stopResult }, meaning }: { turn: TurnControls; meaning: string }) {
  const isMainFirst = !nextStep?.harder && !nextStep?.offersEasier && !hasWayOn(stopResult);
  return (
    <div class="next-steps">
      <HarderLevel step={nextStep} isUrgent />
      <EasierLevel step={nextStep} isUrgent />
      <WayOn result={stopResult} />
      {main && <Main main={{ ...main, isUrgent: main.isUrgent && isMainFirst }} meaning={meaning} />}
      <WithDangers step={nextStep} />
      <BackToStop result={stopResult} />
    </div>
  );
}
