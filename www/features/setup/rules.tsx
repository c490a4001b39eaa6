// The rules in force, written out.

import type { Annotation, Clause, GroundPicture, RulesView } from 'built:page';
import { Fragment } from 'preact';
import { useApp } from '../../ui/app.ts';
import { GuideLink } from '../../ui/guide-link.tsx';
import { Icon } from '../../ui/icon.tsx';
import { IntentButton } from '../../ui/intent-button.tsx';
import { Heading } from '../../ui/layout.tsx';
import { briefParts } from '../../ui/phrases.ts';
import { BoardPicture } from '../../ui/picture.tsx';
import { ReadAloud } from '../../ui/read-aloud.tsx';
import { DialogSheet } from '../../ui/sheet.tsx';
import { Hint, OwnText, Paragraph, Span, Text } from '../../ui/text.tsx';

function Rule({ clause: { text: sentence, source } }: { clause: Clause }) {
  const { text, say } = useApp();
  return (
    <li>
      {source !== 'published' && <Span class="tag">{text(`rules-${source}`)}</Span>}
      <Text>{source === 'published' ? say(sentence) : ` ${say(sentence)}`}</Text>
    </li>
  );
}

/** The pieces that count are ringed and numbered. */
function Ground({ ground: { picture, counted } }: { ground: GroundPicture }) {
  const { text } = useApp();
  const marks = counted.flatMap((places) =>
    places.map((at, index): Annotation => ({ kind: 'ring', at, text: String(index + 1) })),
  );
  const [more, fewer] = counted.map((places) => places.length);
  return (
    <figure class="ground">
      <BoardPicture picture={picture} marks={marks} description={text('ground-diagram')} />
      <figcaption>
        <Text>{text('ground-caption', { more, fewer })}</Text>
      </figcaption>
    </figure>
  );
}

export function RulesDialog({ rules }: { rules: RulesView }) {
  const { text, say } = useApp();
  const ownText = say(rules.ownText);
  return (
    <DialogSheet title={text(`${rules.game}-title`)}>
      <div class="rules" tabIndex={0}>
        <Hint>{briefParts(rules.brief, say).join(' · ')}</Hint>
        {ownText ? <OwnText text={ownText} /> : <Paragraph class="aim">{text(`${rules.ruleset}-aim`)}</Paragraph>}
        <div class="showing">
          {rules.canBeShown && (
            <IntentButton intent={{ act: 'introduce' }}>
              <Icon name="play" />
              {text('button-introduce')}
            </IntentButton>
          )}
          <ReadAloud sentences={[ownText || text(`${rules.ruleset}-aim`)]} />
        </div>
        <BoardPicture picture={rules.picture} description={text(`${rules.ruleset}-diagram`)} />
        {rules.sections.map(({ title, clauses }, index) => (
          <Fragment key={index}>
            <Heading>{say(title)}</Heading>
            <ul>
              {clauses.map((clause, number) => (
                <Rule key={number} clause={clause} />
              ))}
            </ul>
          </Fragment>
        ))}
        {rules.ground && <Ground ground={rules.ground} />}
        <Hint>{`${say(rules.provenance)} ${text('rules-key')}`}</Hint>
        <GuideLink name="rules" label={text('guide-rules')} />
      </div>
    </DialogSheet>
  );
}
