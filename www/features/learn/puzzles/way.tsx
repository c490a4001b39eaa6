import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { Small, Span } from '../../../ui/text.tsx';

/** Drawn like those of `Icon`, which every first game loads. */
const SIGNS = {
  again: 'M5 4v5h5M5 9a8 8 0 1 1-1 5',
  hourglass: 'M6 3h12M6 21h12M7 3c0 6 5 6 5 9s-5 3-5 9M17 3c0 6-5 6-5 9s5 3 5 9M10 18h4',
  lens: 'M10 4a6 6 0 1 0 .01 0M14.5 14.5 20 20',
  target: 'M12 3a9 9 0 1 0 .01 0M12 7.5a4.5 4.5 0 1 0 .01 0M12 12h0',
  tiles: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
};

interface WayProps {
  sign: keyof typeof SIGNS | 'calendar';
  label: string;
  note: string;
  onClick: () => void;
}

/** Leads from the Puzzles page to one way of practising. */
export function Way({ sign, label, note, onClick }: WayProps) {
  return (
    <Button class="puzzle-way" data-way={sign} onClick={onClick}>
      {sign === 'calendar' ? (
        <Icon name={sign} />
      ) : (
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={SIGNS[sign]} />
        </svg>
      )}
      <Span>
        {label}
        {note && <Small>{` ${note}`}</Small>}
      </Span>
    </Button>
  );
}
