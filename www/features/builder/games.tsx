// Which games an exhibit offers.

import type { Rules } from 'built:page';
import { useRef } from 'preact/hooks';
import { lookUp } from '../../ui/app.ts';
import { Button } from '../../ui/button.tsx';
import { type Option, SelectField, Tick } from '../../ui/fields.tsx';
import { Row } from '../../ui/layout.tsx';
import { OptionField } from '../../ui/option-field.tsx';
import { Hint } from '../../ui/text.tsx';
import { type Game, MOST } from '../exhibit/model/format.ts';
import { Fields, Fieldset, SureButton } from './fields.tsx';
import { useBuilder } from './hooks.ts';
import { refitted } from './model/points.ts';
import { PhotoEditor } from './photo.tsx';
import { presetOf, presetRules, titleOf, validFormOf } from './rules.ts';

/** Whoever adds a second game most likely wants the other of the two. */
function unusedGame(games: Game[]): Game {
  const unused = presetRules().filter((each) => games.every(({ rules }) => rules !== each));
  const offered = new Set(games.map(({ rules }) => validFormOf(rules).game));
  const ofOtherGame = unused.find((rules) => !offered.has(validFormOf(rules).game));
  return { rules: ofOtherGame ?? unused[0], texts: {} };
}

function GameEditor({ game, index }: { game: Game; index: number }) {
  const builder = useBuilder();
  const { text, say } = builder;
  const offered = [...new Set([...presetRules(), game.rules])];

  function optionOf(rules: Rules): Option {
    const title = say(titleOf(rules));
    return { value: rules, label: presetOf(rules) ? title : `${title} (${text('builder-changed')})` };
  }

  /** Another tab may have removed the game while a picture was being read. */
  function edit(change: (game: Game) => void): void {
    builder.editBoard(({ games }) => {
      if (games[index]) change(games[index]);
    });
  }

  function setRules(rules: Rules): void {
    edit((copy) => {
      copy.rules = rules;
      if (copy.photo) copy.photo.points = refitted(copy.photo.points, validFormOf(rules));
    });
  }

  function remove(): void {
    builder.edit(({ games }) => games.splice(index, 1));
  }

  return (
    <Fieldset legend={text('builder-game', { number: index + 1 })}>
      <SelectField
        label={text('button-rules')}
        value={game.rules}
        options={offered.map(optionOf)}
        onChange={setRules}
      />
      <Fields>
        {validFormOf(game.rules).options.map((option) => (
          <OptionField
            key={option.key}
            option={option}
            text={text}
            onChange={(value) => setRules(lookUp('withOption', [game.rules, option.key, value]))}
          />
        ))}
      </Fields>
      <PhotoEditor game={game} onEdit={edit} />
      {builder.exhibit.games.length > 1 && (
        <Row>
          <SureButton label={text('builder-remove-game')} onClick={remove} />
        </Row>
      )}
    </Fieldset>
  );
}

export function GamesSection() {
  const builder = useBuilder();
  const { text } = builder;
  const { games } = builder.exhibit;
  /** Those that "every game" has taken the place of. */
  const setAside = useRef<Game[]>([]);

  function offer(offered: Game[]): void {
    builder.edit((exhibit) => {
      exhibit.games = offered;
      // Only the first screen shows a choice.
      exhibit.ui = 'full';
    });
  }

  function offerAll(isOn: boolean): void {
    if (isOn) {
      setAside.current = games;
      offer([]);
      return;
    }
    const restored = setAside.current.length > 0 ? setAside.current : [unusedGame([])];
    setAside.current = [];
    builder.edit((exhibit) => {
      exhibit.games = restored;
    });
  }

  return (
    <>
      <Hint>{text('builder-games-hint')}</Hint>
      <Tick isOn={games.length === 0} onChange={offerAll}>
        {text('builder-every-game')}
      </Tick>
      {games.map((game, index) => (
        <GameEditor key={index} game={game} index={index} />
      ))}
      {games.length > 0 && games.length < MOST.games && (
        <Row>
          <Button onClick={() => offer([...games, unusedGame(games)])}>{text('builder-add-game')}</Button>
        </Row>
      )}
    </>
  );
}
