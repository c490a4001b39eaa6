import type { Phrase, SettingChoice, SettingsForm } from 'built:page';
import { useApp } from '../../ui/app.ts';
import { Button } from '../../ui/button.tsx';
import { RadioForm, Tiles } from '../../ui/form.tsx';
import { LanguageChooser } from '../../ui/language-chooser.tsx';
import { Heading } from '../../ui/layout.tsx';
import { DialogSheet } from '../../ui/sheet.tsx';
import { Paragraph } from '../../ui/text.tsx';

/** Rust gives the usual value first, but every question should have its Yes on the same side. */
const inOrder = (preference: string, values: string[]): string[] =>
  preference === 'dangers' ? [...values].reverse() : values;

function Choices({ choices }: { choices: SettingChoice[] }) {
  const { text, send } = useApp();
  return (
    <>
      {choices.map(({ preference, values, chosen }) => (
        <Tiles
          key={preference}
          name={preference}
          title={text(`setting-${preference}`)}
          tiles={inOrder(preference, values).map((value) => ({
            value,
            content: text(`setting-${preference}-${value}`),
          }))}
          chosen={chosen}
          onChoose={(value) => send({ store: { prefer: [preference, value] } })}
        />
      ))}
    </>
  );
}

function Inscription({ meaning }: { meaning: Phrase }) {
  const { views, text, say, router } = useApp();
  return (
    <>
      <div class="inscription" role="status">
        <Paragraph lang="la" translate={false}>
          {views.settings.value.inscription}
        </Paragraph>
        <Paragraph>{say(meaning)}</Paragraph>
      </div>
      <Button class="outward own-game beyond" onClick={() => router.go({ teacher: { page: 'compose' } })}>
        {text('setting-own-words')}
      </Button>
    </>
  );
}

export function SettingsDialog({ form }: { form: SettingsForm }) {
  const { text } = useApp();
  return (
    <DialogSheet title={text('settings-title')}>
      <RadioForm>
        <LanguageChooser place="settings" />
        <Choices choices={form.general} />
        {form.forRaces.length > 0 && (
          <>
            <Heading>{text('scripta-title')}</Heading>
            <Choices choices={form.forRaces} />
            {form.meaning && <Inscription meaning={form.meaning} />}
          </>
        )}
      </RadioForm>
    </DialogSheet>
  );
}
