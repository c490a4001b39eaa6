// An assignment's QR code, for the projector.

import { Button } from '../../../ui/button.tsx';
import { dayInWords } from '../../../ui/dates.ts';
import { Heading, Row } from '../../../ui/layout.tsx';
import { Sheet } from '../../../ui/printer.tsx';
import { QrCode } from '../../../ui/qr-code.tsx';
import { Hint } from '../../../ui/text.tsx';
import { useWakeLock } from '../../../ui/wake-lock.ts';
import { useKit } from '../kit.ts';
import { writeAssignmentLink } from '../model/assignment-link.ts';
import { giveAssignment, readAssignment } from '../model/assignments.ts';
import { readClass } from '../model/classes.ts';
import { ClassChooser } from '../shared/class-chooser.tsx';
import { AddressField, LinkBox, ProjectedCode, siteForPupils } from '../shared/share.tsx';
import { titleOfSet } from '../shared/tasks.ts';
import { GonePage, TeacherPage, backToClass } from '../shared/teacher-page.tsx';

export function CodePage({ id }: { id: string }) {
  const kit = useKit();
  const { app, text, school, go, print } = kit;
  useWakeLock();
  const assignment = readAssignment(school, id);
  if (!assignment) return <GonePage />;
  const { day, classId } = assignment;
  const schoolClass = readClass(school, classId);
  const link = writeAssignmentLink({ ...assignment, assignment: { id, day, classTitle: schoolClass?.title ?? '' } });
  const site = siteForPupils(app);
  const title = [schoolClass?.label, titleOfSet(app, assignment)].filter(Boolean).join(' · ');
  const date = dayInWords(day, app.language.tag);
  const occasion = text('planner-share', { date });
  // With no address before it, a scanned link would lead nowhere.
  const code = site && <ProjectedCode address={site + link} label={text('planner-code')} />;
  const sheet = (
    <Sheet title={`${title} · ${date}`}>
      {site && <QrCode address={site + link} label={text('planner-code')} />}
      <p class="address">{site + link}</p>
    </Sheet>
  );
  const giveAgain = (otherId: string): void => go({ page: 'code', id: giveAssignment(school, otherId, assignment) });

  return (
    <TeacherPage title={title} back={backToClass(kit, schoolClass)}>
      <Hint>{site ? `${occasion} ${text('round-enlarge')}` : occasion}</Hint>
      {code}
      <AddressField />
      <Row>
        <Button class="strong" onClick={() => go({ page: 'assignment', id })}>
          {text('planner-collect')}
        </Button>
        {site && <Button onClick={() => print(sheet)}>{text('print-button')}</Button>}
        <Button onClick={() => kit.openLinks(link)}>{text('planner-try')}</Button>
      </Row>
      <LinkBox address={site + link} />
      <Heading>{text('planner-give-again')}</Heading>
      <Hint>{text('planner-give-hint')}</Hint>
      <ClassChooser action={text('planner-give-new')} except={classId} onChoose={giveAgain} />
    </TeacherPage>
  );
}
