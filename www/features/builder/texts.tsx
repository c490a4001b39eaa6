// The museum's own texts, in each language.

import { Hint } from '../../ui/text.tsx';
import { textFor } from '../exhibit/model/choices.ts';
import { EXHIBIT_TEXTS, type ExhibitFile, GAME_TEXTS } from '../exhibit/model/format.ts';
import { EditedLanguageField, Fieldset, TypedField } from './fields.tsx';
import { useBuilder } from './hooks.ts';
import { titleOf } from './rules.ts';

type OwnTexts = ExhibitFile['texts'];

interface TextFieldsProps {
  texts: OwnTexts;
  /** Each text, and how many letters it may have. */
  parts: Record<string, number>;
  onEdit: (change: (texts: OwnTexts) => void) => void;
}

function TextFields({ texts, parts, onEdit }: TextFieldsProps) {
  const { text, edited, exhibit } = useBuilder();
  const { tag } = edited;

  function write(part: string, value: string | undefined): void {
    onEdit((copy) => {
      copy[tag] = { ...copy[tag], [part]: value };
    });
  }

  return (
    <>
      {Object.entries(parts).map(([part, maxLength]) => (
        <TypedField
          key={`${tag} ${part}`}
          label={text(`builder-text-${part}`)}
          value={texts[tag]?.[part]}
          maxLength={maxLength}
          lang={tag}
          placeholder={textFor(texts, part, tag, exhibit.languages)}
          onChange={(value) => write(part, value)}
        />
      ))}
    </>
  );
}

export function TextsSection() {
  const builder = useBuilder();
  const { text, say, exhibit } = builder;
  return (
    <>
      <Hint>{text('builder-texts-hint')}</Hint>
      <EditedLanguageField />
      <TextFields
        texts={exhibit.texts}
        parts={EXHIBIT_TEXTS}
        onEdit={(change) => builder.edit(({ texts }) => change(texts))}
      />
      {exhibit.games.map((game, index) => (
        <Fieldset key={index} legend={say(titleOf(game.rules))}>
          <TextFields
            texts={game.texts}
            parts={GAME_TEXTS}
            onEdit={(change) => builder.editBoard(({ games }) => change(games[index].texts))}
          />
        </Fieldset>
      ))}
    </>
  );
}
