// A link, for another device.

import { useRef, useState } from 'preact/hooks';
import { isPrivate, publicAddress } from '../../../ui/addresses.ts';
import type { App } from '../../../ui/app.ts';
import { Button } from '../../../ui/button.tsx';
import { Field, TextField } from '../../../ui/fields.tsx';
import { copy } from '../../../ui/files.ts';
import { Details, Row } from '../../../ui/layout.tsx';
import { QrCode } from '../../../ui/qr-code.tsx';
import { Callout, Text } from '../../../ui/text.tsx';
import { useKit } from '../kit.ts';
import { useDraft } from './use-draft.ts';

/** Where the tablets open the game. Empty if that is not known. */
export function siteForPupils({ host, ask }: App): string {
  const { site } = host;
  const typed = isPrivate(site) ? publicAddress(ask('drafts', 'teacher').address ?? '') : undefined;
  return typed ?? site;
}

/** Asks where the tablets open the game, if they cannot reach this copy. */
export function AddressField() {
  const { app, text } = useKit();
  const [address, setAddress] = useDraft('address');
  if (!isPrivate(app.host.site)) return null;
  return (
    <>
      <Callout>{text('planner-private')}</Callout>
      <TextField label={text('planner-address')} inputMode="url" value={address} onInput={setAddress} />
    </>
  );
}

/** A tap makes it fill the screen, for the back of the room. */
export function ProjectedCode({ address, label }: { address: string; label: string }) {
  const [isLarge, setLarge] = useState(false);
  return (
    <button type="button" class="projected-code" aria-pressed={isLarge} onClick={() => setLarge(!isLarge)}>
      <QrCode address={address} label={label} />
    </button>
  );
}

export function LinkBox({ address }: { address: string }) {
  const { text } = useKit();
  const field = useRef<HTMLInputElement>(null);
  const [said, setSaid] = useState('');

  async function copyLink(): Promise<void> {
    if (field.current) setSaid((await copy(field.current)) ? 'share-copied' : 'share-copy-by-hand');
  }

  return (
    <div class="stack">
      <Field label={text('share-link')}>
        <input ref={field} readOnly value={address} />
      </Field>
      <Row>
        <Button onClick={() => void copyLink()}>{text('share-copy-link')}</Button>
        <span class="said" role="status">
          <Text>{said && text(said)}</Text>
        </span>
      </Row>
    </div>
  );
}

/** Under a QR code. It is open where the code leads to no website. */
export function LinkDetails({ address }: { address: string }) {
  const { text } = useKit();
  return (
    <Details summary={text('class-card-link')} isOpen={address.startsWith('#')}>
      <LinkBox address={address} />
    </Details>
  );
}
