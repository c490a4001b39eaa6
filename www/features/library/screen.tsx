// The list of stored games.

import type { EntryView, Filter, LibraryView } from 'built:page';
import { useApp } from '../../ui/app.ts';
import { momentInWords } from '../../ui/dates.ts';
import { isApplePad, isInForeignFrame } from '../../ui/device.ts';
import { RadioForm, Tiles } from '../../ui/form.tsx';
import { Face } from '../../ui/face.tsx';
import { IntentButton } from '../../ui/intent-button.tsx';
import { Heading } from '../../ui/layout.tsx';
import { Paragraph, Text } from '../../ui/text.tsx';
import { Rating, Tally } from './results.tsx';
import { Thumbnail } from './thumbnail.tsx';

const FILTERS: Filter[] = ['all', 'unfinished', 'finished'];

function Entry({ entry: { id, heading, lines, picture, face, updated, canGoOn } }: { entry: EntryView }) {
  const { text, say, language } = useApp();
  const headingId = `entry-${encodeURIComponent(id)}`;
  const described = { 'aria-describedby': headingId };
  return (
    <li>
      {picture ? (
        <Thumbnail picture={picture} />
      ) : (
        <div class="picture unknown" aria-hidden="true">
          ?
        </div>
      )}
      <div class="words">
        {face && <Face name={face} />}
        <Heading id={headingId}>{say(heading)}</Heading>
        {lines.map((line, index) => (
          <Paragraph key={index}>{say(line)}</Paragraph>
        ))}
        {picture && <Paragraph>{momentInWords(updated, language.tag)}</Paragraph>}
      </div>
      {picture ? (
        <div class="tools">
          <IntentButton
            class={canGoOn ? 'strong' : undefined}
            intent={{ game: canGoOn ? { resume: id } : { replay: id } }}
            {...described}
          >
            {text(canGoOn ? 'home-continue' : 'button-replay')}
          </IntentButton>
          <IntentButton intent={{ open: { entry: id } }} {...described}>
            {text('button-more')}
          </IntentButton>
        </div>
      ) : (
        <div class="tools">
          <IntentButton intent={{ library: { saveBackupOf: id } }}>{text('button-export')}</IntentButton>
          <IntentButton intent={{ library: { delete: id } }} {...described}>
            {text('button-delete')}
          </IntentButton>
        </div>
      )}
    </li>
  );
}

function Safekeeping() {
  const { text } = useApp();
  return (
    <>
      <Heading>{text('library-safe-title')}</Heading>
      <Paragraph>{text('library-safe')}</Paragraph>
      {isApplePad() && <Paragraph>{text('storage-apple')}</Paragraph>}
      {isInForeignFrame() && <Paragraph>{text('storage-framed')}</Paragraph>}
      <div class="tools">
        <IntentButton intent={{ library: 'saveBackup' }}>{text('button-backup')}</IntentButton>
        <IntentButton class="quiet" intent={{ open: 'erase' }}>
          {text('button-erase')}
        </IntentButton>
      </div>
    </>
  );
}

/** At the foot of the screen, where it is seen however far the list is scrolled. */
function News({ library: { news, canUndoDelete } }: { library: LibraryView }) {
  const { text, say } = useApp();
  return (
    <div class={news ? 'trouble news-bar' : 'unseen'} role="status">
      {news && <Text>{say(news)}</Text>}
      {canUndoDelete && (
        <IntentButton class="undo" intent={{ library: 'undoDelete' }}>
          {text('button-undo')}
        </IntentButton>
      )}
      {news && <IntentButton intent={{ library: 'closeNews' }}>{text('button-close')}</IntentButton>}
    </div>
  );
}

export function LibraryScreen() {
  const { views, text, send } = useApp();
  const library = views.library.value;
  if (!library) return null;
  return (
    <>
      <div class="library">
        <div class="page">
          <div class="top">
            <Heading level={2} tabIndex={-1}>
              {text('library-title')}
            </Heading>
            <div class="tools">
              <IntentButton intent={{ open: 'import' }}>{text('button-import')}</IntentButton>
              <IntentButton intent={{ library: 'saveBackup' }}>{text('button-backup')}</IntentButton>
            </div>
          </div>
          <RadioForm class="shelves">
            <Tiles
              name="shelf"
              title={text('shelf-title')}
              tiles={FILTERS.map((value) => ({ value, content: text(`shelf-${value}`) }))}
              chosen={library.filter}
              onChoose={(filter) => send({ library: { filter } })}
            />
          </RadioForm>
          {library.entries.length === 0 && <Paragraph class="empty">{text('library-empty')}</Paragraph>}
          <ul class="entries">
            {library.entries.map((entry) => (
              <Entry key={entry.id} entry={entry} />
            ))}
          </ul>
          {library.hidden > 0 && (
            <IntentButton intent={{ library: 'showMore' }}>
              {text('library-more', { count: library.hidden })}
            </IntentButton>
          )}
          <div class="tallies">
            {library.ratings.map((rating) => (
              <Rating key={rating.game} rating={rating} />
            ))}
          </div>
          <div class="tallies">
            {library.tallies.map((tally) => (
              <Tally key={tally.game} tally={tally} />
            ))}
          </div>
          <Safekeeping />
        </div>
      </div>
      <News library={library} />
    </>
  );
}
