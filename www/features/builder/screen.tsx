// What a visitor finds on the screen.

import { type Option, SelectField, Tick } from '../../ui/fields.tsx';
import { allOpponents } from '../../ui/opponents.ts';
import { TypedField } from './fields.tsx';
import { useBuilder } from './hooks.ts';
import { presetRules, validFormOf } from './rules.ts';

const LEVELS = [0, 1, 2, 3, 4, 5, 6];
const INTERFACES = ['full', 'game', 'board'];

interface ChoiceProps {
  name: 'dark' | 'ui' | 'lesson';
  options: Option[];
  usual: string;
}

function Choice({ name, options, usual }: ChoiceProps) {
  const builder = useBuilder();
  const current = builder.exhibit[name] ?? usual;
  // A file may hold a value that the form does not offer.
  const isOffered = options.some(({ value }) => value === current);
  return (
    <SelectField
      label={builder.text(`builder-${name}`)}
      value={current}
      options={isOffered ? options : [...options, { value: current, label: current }]}
      onChange={(value) => builder.edit((exhibit) => Object.assign(exhibit, { [name]: value || undefined }))}
    />
  );
}

export function ScreenSection() {
  const builder = useBuilder();
  const { text } = builder;
  const { games, inscription, ui = 'full', roads = false } = builder.exhibit;
  const offered = games.length > 0 ? games.map(({ rules }) => rules) : presetRules();
  const forms = offered.map(validFormOf);
  const levels = LEVELS.map((number) => ({ value: String(number), label: text('builder-level', { number }) }));
  const opponents = [
    { value: '', label: text('builder-ladder') },
    ...allOpponents().map(({ id, name, level }) => ({
      value: id,
      label: text('name-with-level', { name, number: level }),
    })),
    ...levels,
    { value: 'human', label: text('builder-visitor') },
  ];
  const interfaces = INTERFACES.map((value) => ({ value, label: text(`builder-ui-${value}`) }));
  const gameOfRuleset = new Map(forms.map(({ game, ruleset }) => [ruleset, game]));
  const courses = [...gameOfRuleset].map(([ruleset, game]) => ({
    value: `${ruleset}-1`,
    label: text(ruleset === game ? `${game}-title` : `ruleset-${ruleset}`),
  }));

  /** Only the whole product has a way to them. */
  function showRoads(isOn: boolean): void {
    builder.edit((exhibit) => Object.assign(exhibit, isOn ? { roads: true, ui: 'full' } : { roads: undefined }));
  }

  function inscribe(words: string | undefined): void {
    builder.editBoard((exhibit) => {
      exhibit.inscription = words;
    });
  }

  return (
    <>
      <Choice name="dark" options={opponents} usual="" />
      <Choice name="ui" options={interfaces} usual="full" />
      <Choice name="lesson" options={[{ value: '', label: text('builder-no') }, ...courses]} usual="" />
      <Tick isOn={roads && ui === 'full'} onChange={showRoads}>
        {text('builder-roads')}
      </Tick>
      {(forms.some(({ isRace }) => isRace) || inscription) && (
        <TypedField
          label={text('builder-inscription')}
          value={inscription}
          onChange={inscribe}
          maxLength={100}
          placeholder="VENARI LAVARI LVDERE RIDERE OCCEST VIVERE"
        />
      )}
    </>
  );
}
