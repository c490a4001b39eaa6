// What an editor takes away: the exhibit's file, lines for a web page, and one page for a gallery.

import { useRef, useState } from 'preact/hooks';
import { isPrivate, publicAddress } from '../../ui/addresses.ts';
import { Button } from '../../ui/button.tsx';
import { Field, SelectField, Tick } from '../../ui/fields.tsx';
import { copy, saveAs } from '../../ui/files.ts';
import { Row } from '../../ui/layout.tsx';
import { message } from '../../ui/phrases.ts';
import { Hint, Paragraph, Span } from '../../ui/text.tsx';
import { checkSize } from '../exhibit/model/format.ts';
import { explain } from './builder.ts';
import { Caution, TypedField } from './fields.tsx';
import { IDLE_SECONDS, NO_KIOSK, galleryPage } from './files.ts';
import { useBuilder, useRemark } from './hooks.ts';
import { LONGEST_NAME, USUAL_NAME, fileStem } from './model/file-names.ts';
import { HEIGHTS, type Snippets, snippetsFor } from './model/snippets.ts';
import { type Warning, galleryWarning, websiteWarning } from './model/warnings.ts';

interface SaverProps {
  label: string;
  name: string;
  type: string;
  contentsOf: (json: string) => Promise<string> | string;
}

function NameField() {
  const builder = useBuilder();
  return (
    <TypedField
      label={builder.text('builder-file-name')}
      value={builder.name}
      maxLength={LONGEST_NAME}
      placeholder={USUAL_NAME}
      onChange={(typed) => builder.rename(typed)}
    />
  );
}

/** A button that saves a file, or says why it cannot. */
function Saver({ label, name, type, contentsOf }: SaverProps) {
  const builder = useBuilder();
  const [outcome, remark] = useRemark();
  const [hasFailed, setFailed] = useState(false);

  async function save(): Promise<void> {
    try {
      const json = builder.json();
      checkSize(new Blob([json]).size);
      const blob = new Blob([await contentsOf(json)], { type });
      saveAs(name, blob);
      setFailed(false);
      remark(message('builder-saved', { name, size: Math.ceil(blob.size / 1000) }));
    } catch (error) {
      setFailed(true);
      remark(explain(error));
    }
  }

  return (
    <>
      <Row>
        <Button class="strong" onClick={() => void save()}>
          {label}
        </Button>
      </Row>
      <Paragraph class={hasFailed ? 'problem' : ''} role="status">
        {outcome}
      </Paragraph>
    </>
  );
}

function Snippet({ kind, code }: { kind: keyof Snippets; code: string }) {
  const { text } = useBuilder();
  const [outcome, remark] = useRemark();
  const box = useRef<HTMLTextAreaElement>(null);

  async function copyCode(): Promise<void> {
    if (!code || !box.current) return remark(message('builder-needs-address'));
    const isCopied = await copy(box.current);
    remark(message(isCopied ? 'share-copied' : 'share-copy-by-hand'));
  }

  return (
    <>
      <Field label={text(`builder-${kind}`)}>
        <textarea
          ref={box}
          class="code"
          rows={5}
          readOnly
          spellcheck={false}
          placeholder={text('builder-needs-address')}
          value={code}
        />
      </Field>
      <Row>
        <Button onClick={() => void copyCode()}>{text(`builder-copy-${kind}`)}</Button>
        <Span role="status">{outcome}</Span>
      </Row>
    </>
  );
}

function WarningLine({ warning }: { warning: Warning | undefined }) {
  const { text } = useBuilder();
  return <Caution>{warning && text(warning.id, warning.values)}</Caution>;
}

export function WebsiteSection() {
  const builder = useBuilder();
  const { text, host, placing, exhibit } = builder;
  const needsAddress = isPrivate(host.site) || host.isSingleFile;
  const folder = needsAddress ? publicAddress(placing.folder) : host.site;
  const title = exhibit.texts[exhibit.languages[0].tag]?.heading ?? text('product');
  const file = `${fileStem(builder.name)}.json`;
  const snippets = snippetsFor(folder, file, title, placing.height);

  return (
    <>
      <WarningLine warning={websiteWarning(exhibit)} />
      <NameField />
      <Saver label={text('builder-save')} name={file} type="application/json" contentsOf={(json) => json} />
      <Paragraph>{text('builder-wordpress')}</Paragraph>
      <Paragraph>{text('builder-elsewhere')}</Paragraph>
      {needsAddress && (
        <TypedField
          label={text('builder-address')}
          value={placing.folder}
          inputMode="url"
          placeholder="https://museum.example/lusoria/"
          onChange={(typed = '') => builder.place({ folder: typed })}
        />
      )}
      <TypedField
        label={text('builder-height')}
        value={String(placing.height)}
        type="number"
        min={HEIGHTS.min}
        max={HEIGHTS.max}
        step={20}
        onChange={(typed) => builder.place({ height: Number(typed ?? HEIGHTS.usual) })}
      />
      <Snippet kind="script" code={snippets.script} />
      <Snippet kind="frame" code={snippets.frame} />
    </>
  );
}

export function GallerySection() {
  const builder = useBuilder();
  const { text, host, placing, exhibit } = builder;
  const waits = IDLE_SECONDS.map((count) => ({
    value: String(count),
    label: count % 60 ? text('builder-seconds', { count }) : text('builder-minutes', { count: count / 60 }),
  }));

  function countVisits(isOn: boolean): void {
    builder.edit((edited) => {
      edited.counts = isOn ? {} : undefined;
    });
  }

  return (
    <>
      <Hint>{text('builder-gallery-hint')}</Hint>
      <SelectField
        label={text('builder-idle')}
        value={placing.idle}
        options={[...waits, { value: NO_KIOSK, label: text('builder-never') }]}
        onChange={(idle) => builder.place({ idle })}
      />
      <Tick isOn={exhibit.counts !== undefined} onChange={countVisits}>
        {text('builder-counts')}
      </Tick>
      <WarningLine warning={galleryWarning(exhibit, placing.idle)} />
      {exhibit.counts && <Hint>{text('builder-counts-hint')}</Hint>}
      <NameField />
      <Saver
        label={text('builder-save-page')}
        name={`${fileStem(builder.name)}.html`}
        type="text/html"
        contentsOf={(json) => galleryPage(host, json, placing.idle)}
      />
    </>
  );
}
