import type { ComponentChildren } from 'preact';
import { useApp } from './app.ts';
import { IntentButton } from './intent-button.tsx';
import { Text, type WithChildren } from './text.tsx';

interface SheetProps extends WithChildren {
  title: string;
  /** Stays in sight while the body scrolls. */
  footer?: ComponentChildren;
}

/** What a dialog shows. */
export function DialogSheet({ title, footer, children }: SheetProps) {
  const { text } = useApp();
  return (
    <div class="sheet">
      <div class="top">
        <h2 id="dialog-title">
          <Text>{title}</Text>
        </h2>
        <IntentButton class="close" aria-label={text('button-close')} intent={{ go: 'closeDialog' }} />
      </div>
      <div class="body">{children}</div>
      {footer}
    </div>
  );
}

export const Footer = ({ children }: WithChildren) => <div class="footer">{children}</div>;
