import { useApp } from '../../ui/app.ts';
import { Counter } from '../../ui/icon.tsx';
import { Paragraph } from '../../ui/text.tsx';

/** A puzzle shows no players beside its board, so this says that the solver has the light pieces, as in every task. */
export function OwnSide() {
  const { text } = useApp();
  return (
    <Paragraph class="own-side">
      <Counter side="light" />
      {` ${text('puzzle-side')}`}
    </Paragraph>
  );
}
