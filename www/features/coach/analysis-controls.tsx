// The controls that both layouts of the analysis board are made of.

import type { BoardState, ReplayControls, Roll, Seek, Tool } from 'built:page';
import { useApp } from '../../ui/app.ts';
import { SignButton } from '../../ui/button.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { IntentButton } from '../../ui/intent-button.tsx';

/** Every roll of so many dice, highest first. */
function allRolls(diceCount: number, highest = 6): Roll[] {
  if (diceCount === 0) return [[]];
  const faces = Array.from({ length: highest }, (_, index) => highest - index);
  return faces.flatMap((die) => allRolls(diceCount - 1, die).map((rest) => [die, ...rest]));
}

export function Dice({ board: { dice, diceCount } }: { board: BoardState }) {
  const { text, send } = useApp();
  const rolls = allRolls(diceCount).map((roll) => ({ value: roll.join(''), label: roll.join(' ') }));
  return (
    <div class="throw">
      <SelectField
        label={text('option-dice')}
        value={dice.join('')}
        options={dice.length ? rolls : [{ value: '', label: '–' }, ...rolls]}
        onChange={(roll) => send({ act: { seek: { dice: Array.from(roll, Number) } } })}
      />
      <IntentButton intent={{ act: { seek: { dice: undefined } } }}>
        <Icon name="die" />
        {text('button-roll')}
      </IntentButton>
    </div>
  );
}

export function Step({ seek, isAvailable }: { seek: Seek & IconName; isAvailable: boolean }) {
  const label = useApp().text(`button-${seek}`);
  return (
    <IntentButton class="seek" aria-label={label} title={label} intent={{ act: { seek } }} isAvailable={isAvailable}>
      <Icon name={seek} />
    </IntentButton>
  );
}

function Switch({ tool, isOn, label }: { tool: Tool; isOn: boolean | undefined; label: string }) {
  if (isOn === undefined) return null;
  return (
    <IntentButton aria-pressed={isOn} intent={{ game: { analyse: [tool, !isOn] } }}>
      {label}
    </IntentButton>
  );
}

export function Watch({ replay }: { replay: ReplayControls }) {
  const { text } = useApp();
  const isNextStep = replay.fork === undefined && !replay.review;
  return (
    <IntentButton class={isNextStep ? 'watch strong' : 'watch'} intent={{ act: { seek: 'play' } }}>
      {text(replay.isPlaying ? 'button-pause' : 'button-watch')}
    </IntentButton>
  );
}

export function Switches({ replay }: { replay: ReplayControls }) {
  const { text } = useApp();
  return (
    <>
      <Switch tool="bestMoves" isOn={replay.bestMoves} label={text('button-ranking')} />
      <Switch tool="review" isOn={replay.review} label={text('button-review')} />
      <IntentButton class="own-game coaching" intent={{ game: 'branch' }} isAvailable={replay.canBranch}>
        {text('button-branch')}
      </IntentButton>
    </>
  );
}

export function Close() {
  const { text, router } = useApp();
  return <SignButton sign="×" label={text('button-close')} onClick={() => router.perform({ go: 'leave' })} />;
}
