// What lies over a kiosk's screen while nobody is using it.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { useApp } from '../../ui/app.ts';
import { Button } from '../../ui/button.tsx';
import { Heading } from '../../ui/layout.tsx';
import { Paragraph, type WithChildren } from '../../ui/text.tsx';
import { useSize } from '../../ui/use-size.ts';
import { Invitation, languageTouched } from './invitation.tsx';
import type { Kiosk } from './kiosk.ts';

function Covering({ kiosk, phase, label, children }: WithChildren & { kiosk: Kiosk; phase: string; label: string }) {
  const { views, language } = useApp();
  const cover = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    if (!cover.current) return;
    // Only a modal dialog lies over another, but it would take the focus from the host's page.
    if (views.route.peek().hasDialog) cover.current.showModal();
    else cover.current.open = true;
  }, [views]);

  // A touch that slides, or has two fingers, ends in no click. A switch gives nothing else.
  function end(event: Event): void {
    const tag = languageTouched(event);
    kiosk.endTouch(event);
    if (tag) void language.choose(tag);
  }

  return (
    <dialog
      ref={cover}
      class="cover"
      part="cover"
      data-phase={phase}
      aria-label={label}
      onPointerUp={end}
      onPointerCancel={end}
      onClick={end}
      onCancel={end}
    >
      {children}
    </dialog>
  );
}

function RestingCover({ kiosk }: { kiosk: Kiosk }) {
  const { views, text, say } = useApp();
  const invitation = useRef<HTMLDivElement>(null);
  const size = useSize(invitation);
  const title = say(views.frame.value.heading) || text('home-title');
  return (
    <>
      <div class="room-for-invitation" style={{ height: `${size?.height ?? 0}px` }} />
      <Covering kiosk={kiosk} phase="resting" label={title}>
        <Heading level={2}>{title}</Heading>
        <div ref={invitation} class="kiosk-invitation">
          <Invitation />
        </div>
      </Covering>
    </>
  );
}

export function Cover({ kiosk }: { kiosk: Kiosk }) {
  const { text } = useApp();
  if (kiosk.phase.value === 'attended') return null;
  if (kiosk.isShowingOff.value) return <RestingCover kiosk={kiosk} />;
  return (
    <Covering kiosk={kiosk} phase="warning" label={text('kiosk-there')}>
      <div>
        <div role="alert">
          <Heading level={2}>{text('kiosk-there')}</Heading>
        </div>
        <Paragraph>{text('kiosk-countdown', { count: kiosk.secondsLeft.value })}</Paragraph>
        <Button class="strong">{text('kiosk-stay')}</Button>
      </div>
    </Covering>
  );
}
