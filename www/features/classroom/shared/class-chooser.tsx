import { Button } from '../../../ui/button.tsx';
import { Row } from '../../../ui/layout.tsx';
import { useKit } from '../kit.ts';
import { addClass, checkNewTitle, readClasses } from '../model/classes.ts';
import { NameAdder } from './name-adder.tsx';

/** Makes a class of the title that is typed. */
export function NewClass({ action, onAdded }: { action: string; onAdded: (classId: string) => void }) {
  const { text, school } = useKit();

  function add(title: string): void {
    checkNewTitle(school, title);
    onAdded(addClass(school, title));
  }

  return <NameAdder label={text('classes-new')} action={action} onAdd={add} />;
}

interface ClassChooserProps {
  /** On the button beside a new class. */
  action: string;
  except?: string;
  onChoose: (classId: string) => void;
}

/** No class is chosen beforehand, so none is taken by oversight. */
export function ClassChooser({ action, except, onChoose }: ClassChooserProps) {
  const { school } = useKit();
  const classes = readClasses(school).filter(({ id }) => id !== except);
  return (
    <div class="stack class-chooser">
      {classes.length > 0 && (
        <Row>
          {classes.map(({ id, label }) => (
            <Button key={id} class="strong" onClick={() => onChoose(id)}>
              {label}
            </Button>
          ))}
        </Row>
      )}
      <NewClass action={action} onAdded={onChoose} />
    </div>
  );
}
