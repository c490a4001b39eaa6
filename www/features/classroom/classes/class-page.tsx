// One class, with its assignments.

import { Button } from '../../../ui/button.tsx';
import { Row } from '../../../ui/layout.tsx';
import { Hint, Paragraph } from '../../../ui/text.tsx';
import { useKit } from '../kit.ts';
import { assignmentsOf } from '../model/assignments.ts';
import { presentPupils, readClass } from '../model/classes.ts';
import { BackupReminder } from '../shared/notes.tsx';
import { GonePage, TeacherPage, backToClass } from '../shared/teacher-page.tsx';
import { AssignmentDoors } from './assignment-doors.tsx';

export function ClassPage({ id }: { id: string }) {
  const kit = useKit();
  const { text, school, go } = kit;
  const schoolClass = readClass(school, id);
  if (!schoolClass) return <GonePage />;
  const assignments = assignmentsOf(school, id);
  const count = presentPupils(schoolClass).length;
  return (
    <TeacherPage title={schoolClass.label} back={backToClass(kit)}>
      <Hint>{text('classes-count', { count })}</Hint>
      <BackupReminder />
      <Row>
        <Button class="strong" onClick={() => go({ page: 'planner' })}>
          {text('teachers-planner')}
        </Button>
        <Button onClick={() => go({ page: 'names', id })}>
          {text(count ? 'classes-edit' : 'classes-first-names')}
        </Button>
      </Row>
      <AssignmentDoors assignments={assignments} schoolClass={schoolClass} />
      {assignments.length === 0 && <Paragraph class="empty">{text('planner-empty')}</Paragraph>}
    </TeacherPage>
  );
}
