// One native <dialog>, for whatever the route has over the screen.

import type { DialogView } from 'built:page';
import { Fragment, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MenuDialog } from '../features/play/dialogs/menu.tsx';
import { QuestionDialog, TypeMoveDialog } from '../features/play/dialogs/questions.tsx';
import { SendDialog } from '../features/play/dialogs/sharing.tsx';
import { MovesDialog } from '../features/play/move-list.tsx';
import { useApp } from '../ui/app.ts';
import type { VisitCounter } from '../ui/exhibit.ts';
import type { Features } from '../ui/feature.ts';
import { useFeature } from './use-feature.ts';

type Kind = DialogView['kind'];

const OWNERS: Partial<Record<Kind, keyof Features>> = {
  newGame: 'setup',
  rules: 'setup',
  settings: 'setup',
  dice: 'play-dialogs',
  keys: 'play-dialogs',
  share: 'play-dialogs',
  entry: 'library',
  import: 'library',
  erase: 'library',
  whoseBackup: 'players',
};

function ownContentOf(view: DialogView, counter: VisitCounter | undefined): VNode | undefined {
  switch (view.kind) {
    case 'menu':
      return <MenuDialog items={view.items} />;
    case 'moves':
      return <MovesDialog />;
    case 'typeMove':
      return <TypeMoveDialog typed={view.typed} hint={view.hint} />;
    case 'question':
      return <QuestionDialog question={view} />;
    case 'send':
      return <SendDialog link={view.link} hasDice={view.hasDice} />;
    case 'staff':
      return counter && <counter.StaffDialog />;
    default:
      return undefined;
  }
}

/** Another question is another dialog, with a focus of its own. */
function identityOf(view: DialogView): string {
  return view.kind === 'question' ? JSON.stringify(view) : view.kind;
}

export function DialogOutlet({ counter }: { counter?: VisitCounter }) {
  const { views, router, send } = useApp();
  const dialog = useRef<HTMLDialogElement>(null);
  // A dialog may open under a finger that is still down, whose click must not close it.
  const wasPressedOutside = useRef(false);
  const view = views.dialog.value;
  const owner = view && OWNERS[view.kind];
  // If it cannot be loaded it is closed, so that its button can be tried again.
  const Lazy = useFeature(owner, () => send({ go: 'closeDialog' }))?.Dialog;
  const content = view && (Lazy ? <Lazy view={view} /> : ownContentOf(view, counter));
  const identity = view && content && identityOf(view);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.close();
    if (identity && element?.isConnected) element.showModal();
  }, [identity]);

  function clickOutside(event: MouseEvent): void {
    if (wasPressedOutside.current && event.target === dialog.current) send({ go: 'closeDialog' });
    wasPressedOutside.current = false;
  }

  function hearClose(): void {
    // Going from one dialog to the next closes it too, for a moment.
    if (identity && !dialog.current?.open) router.perform({ go: 'closeDialog' });
  }

  return (
    <dialog
      ref={dialog}
      class={view?.kind === 'staff' ? 'staff' : undefined}
      part="dialog"
      aria-labelledby="dialog-title"
      onPointerDown={(event) => (wasPressedOutside.current = event.target === dialog.current)}
      onClick={clickOutside}
      onClose={hearClose}
    >
      <Fragment key={identity}>{content}</Fragment>
    </dialog>
  );
}
