// Above the sections: the form's language, and which exhibit is being worked on.

import { Button } from '../../ui/button.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { Row } from '../../ui/layout.tsx';
import { Hint, Paragraph, Problem, Text } from '../../ui/text.tsx';
import { explain, newExhibit } from './builder.ts';
import { FilePicker, OUR_LANGUAGES, SureButton } from './fields.tsx';
import { readExhibit } from './files.ts';
import { useBuilder, useFocusKeeper, useRemark } from './hooks.ts';
import { nameOfFile } from './model/file-names.ts';

/** Says whether the work is being kept. */
function StorageNote() {
  const { isStored, text } = useBuilder();
  return (
    <Paragraph class={isStored.value ? '' : 'problem not-stored'} role="status">
      {text(isStored.value ? 'builder-stored' : 'builder-not-stored')}
    </Paragraph>
  );
}

function HelpLink({ address, label }: { address: string; label: string }) {
  if (!address) return null;
  return (
    <a href={address} target="_blank" hreflang="en">
      <Text>{label}</Text>
    </a>
  );
}

function Help() {
  const { host, text } = useBuilder();
  const { guide, example } = host.help;
  if (!guide) return <Hint>{text('builder-guide-elsewhere')}</Hint>;
  return (
    <div class="help">
      <HelpLink address={guide} label={text('builder-guide')} />
      <HelpLink address={example} label={text('builder-example')} />
    </div>
  );
}

export function Top() {
  const builder = useBuilder();
  const { text } = builder;
  const [problem, complain] = useRemark();
  const part = useFocusKeeper();

  async function open(file: File): Promise<void> {
    try {
      const { data, idle } = await readExhibit(file);
      builder.open(data, nameOfFile(file.name));
      if (idle) builder.place({ idle });
    } catch (error) {
      complain(explain(error));
    }
  }

  function chooseLanguage(tag: string): void {
    builder.chooseLanguage(tag).then(
      () => complain(''),
      (error) => complain(explain(error)),
    );
  }

  return (
    <div ref={part} class="top stack">
      <h1>
        <Text>{text('builder-title')}</Text>
      </h1>
      <Paragraph>{text('builder-intro')}</Paragraph>
      <Help />
      <StorageNote />
      <Row>
        <SelectField
          label={text('builder-language')}
          value={builder.language}
          options={OUR_LANGUAGES}
          onChange={chooseLanguage}
        />
        <FilePicker label={text('builder-open')} accept=".json,.html" onPick={open} />
        <SureButton label={text('builder-new')} onClick={() => builder.open(newExhibit(builder.language))} />
      </Row>
      {builder.work.value.replaced && (
        <Row>
          {text('builder-replaced')}
          <Button onClick={() => builder.bringBack()}>{text('builder-bring-back')}</Button>
        </Row>
      )}
      <Problem>{problem}</Problem>
    </div>
  );
}
