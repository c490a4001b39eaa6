// What a resting kiosk says to those who walk past, in every language that it offers. None of it moves.

import { useLayoutEffect, useState } from 'preact/hooks';
import { useApp } from '../../ui/app.ts';
import { Button } from '../../ui/button.tsx';
import { Small } from '../../ui/text.tsx';

/** With more other languages than this, there is room only for their names. */
const MOST_SENTENCES = 5;

function OtherLanguage({ tag, name, hasSentence }: { tag: string; name: string; hasSentence: boolean }) {
  const { language } = useApp();
  const [sentence, setSentence] = useState<string>();
  useLayoutEffect(() => {
    // If it cannot be loaded, the name will do.
    if (hasSentence) language.textIn(tag, 'kiosk-touch').then(setSentence, () => {});
  }, [language, tag, hasSentence]);
  return (
    <Button lang={tag} dir="auto" data-language={tag}>
      {name}
      {sentence && <Small>{sentence}</Small>}
    </Button>
  );
}

/** The cover hears the touches, also those on these buttons. */
export function Invitation() {
  const { language, text } = useApp();
  const others = Object.entries(language.offered).filter(([tag]) => tag !== language.tag);
  return (
    <>
      <Button class="strong">{text('kiosk-touch')}</Button>
      <div class="other-languages">
        {others.map(([tag, name]) => (
          <OtherLanguage key={tag} tag={tag} name={name} hasSentence={others.length <= MOST_SENTENCES} />
        ))}
      </div>
    </>
  );
}

/** That of the button which was touched, if it was one of the other languages. */
export function languageTouched({ target }: Event): string | undefined {
  return (target as Element).closest<HTMLElement>('[data-language]')?.dataset.language;
}
