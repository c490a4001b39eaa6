// Who plays each side of a new game.

import type { NewGameView, Player, SeatField, Side } from 'built:page';
import type { ComponentChildren } from 'preact';
import { useApp } from '../../ui/app.ts';
import { isInForeignFrame } from '../../ui/device.ts';
import { Field, SelectField } from '../../ui/fields.tsx';
import { Tiles } from '../../ui/form.tsx';
import { Counter, Icon } from '../../ui/icon.tsx';
import { Hint } from '../../ui/text.tsx';
import { Faces } from './faces.tsx';
import { Pair } from './pair.tsx';

const LONGEST_NAME = 40;
const OPPONENTS = [
  { kind: 'computer', icon: 'robot' },
  { kind: 'person', icon: 'people' },
  { kind: 'friend', icon: 'send' },
] as const;

type Kind = (typeof OPPONENTS)[number]['kind'];

const opponentIn = (player: Player): string | undefined =>
  typeof player === 'object' && 'opponent' in player ? player.opponent : undefined;

function valueOf(player: Player): string {
  if (typeof player === 'string') return player;
  return 'opponent' in player ? player.opponent : String(player.level);
}

const kindOf = (player: Player): Kind => (player === 'person' || player === 'friend' ? player : 'computer');

export const isComputer = (player: Player): boolean => kindOf(player) === 'computer';

/** A friend's replies would not reach the store of a frame on another site. */
const choicesOf = ({ choices }: SeatField) => choices.filter(([each]) => each !== 'friend' || !isInForeignFrame());

interface PlayerFieldProps {
  label: ComponentChildren;
  seat: SeatField;
  choices: SeatField['choices'];
}

function PlayerField({ label, seat, choices }: PlayerFieldProps) {
  const { say, send } = useApp();

  function choose(value: string): void {
    const [chosen] = choices.filter(([each]) => valueOf(each) === value)[0];
    send({ form: { player: [seat.side, chosen] } });
  }

  return (
    <SelectField
      label={label}
      value={valueOf(seat.player)}
      options={choices.map(([each, name]) => ({ value: valueOf(each), label: say(name) }))}
      onChange={choose}
    />
  );
}

/** Of the people who are not among the device's players. */
export function Names({ form }: { form: NewGameView }) {
  const { text, send } = useApp();
  const people = form.seats.filter(({ player }, index) => !isComputer(player) && !form.pair?.seated[index]);
  const labelOf = (side: Side) => [<Counter side={side} />, text('new-name', { side: text(`side-${side}`) })];
  const isByLink = form.seats.some(({ player }) => player === 'friend');

  /** By link, it matters which of the two is at this device. */
  function placeholderOf(player: Player): string {
    if (!isByLink) return text('new-name-hint');
    return text(player === 'friend' ? 'name-friend' : 'name-you');
  }

  return (
    <div class="fields names">
      {people.map(({ side, name, player }) => (
        <Field key={side} label={labelOf(side)}>
          <input
            maxLength={LONGEST_NAME}
            autocomplete="off"
            placeholder={placeholderOf(player)}
            defaultValue={name}
            onInput={(event) => send({ form: { name: [side, event.currentTarget.value] } })}
          />
        </Field>
      ))}
    </div>
  );
}

/** One of the faces, a plain computer and its strength, or else another person and both names. */
export function Opponent({ form }: { form: NewGameView }) {
  const { text, say, send } = useApp();
  const [light, dark] = form.seats;
  const [own, seat] = light.player !== 'person' && dark.player === 'person' ? [dark, light] : [light, dark];
  const choices = choicesOf(seat);
  const face = own.player === 'person' ? opponentIn(seat.player) : undefined;
  const chosen = own.player === 'person' && !face ? kindOf(seat.player) : undefined;
  const levels = choices.filter(([each]) => isComputer(each) && !opponentIn(each));
  const offered = OPPONENTS.filter(({ kind }) => choices.some(([each]) => kindOf(each) === kind));
  const tiles = offered.map(({ kind, icon }) => ({
    value: kind,
    content: [<Icon name={icon} />, text(`new-${kind}`)],
  }));

  function choose(player: Player): void {
    send({ form: { player: [own.side, 'person'] } });
    send({ form: { player: [seat.side, player] } });
  }

  return (
    <>
      <Faces chosen={face} onChoose={(opponent) => choose({ opponent })} />
      <Tiles
        class="opponents"
        name="opponent"
        title={text('new-other-opponent')}
        tiles={tiles}
        chosen={chosen}
        onChoose={(kind) => choose(kind === 'computer' ? form.usualComputer : kind)}
      />
      {chosen === 'computer' && <PlayerField label={text('new-strength')} seat={seat} choices={levels} />}
      {form.pair && <Pair pair={form.pair} seats={form.seats} />}
      {chosen && chosen !== 'computer' && <Names form={form} />}
      {chosen !== 'person' && !face && <Hint>{say(form.seatsHint)}</Hint>}
    </>
  );
}

/** Any player for either side. */
export function Sides({ form }: { form: NewGameView }) {
  const { text } = useApp();
  const labelOf = (side: Side) => [<Counter side={side} />, text('new-player', { side: text(`side-${side}`) })];
  return (
    <div class="fields seats">
      {form.seats.map((seat) => (
        <PlayerField key={seat.side} label={labelOf(seat.side)} seat={seat} choices={choicesOf(seat)} />
      ))}
    </div>
  );
}
