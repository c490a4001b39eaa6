// One assignment: its cards come in here, and make its grid.

import { Button, CarefulButton } from '../../../ui/button.tsx';
import { csv } from '../../../ui/csv.ts';
import { dayInWords } from '../../../ui/dates.ts';
import { fileName, saveAs } from '../../../ui/files.ts';
import { Details, Row } from '../../../ui/layout.tsx';
import { Sheet } from '../../../ui/printer.tsx';
import { Hint, Paragraph } from '../../../ui/text.tsx';
import { useKit } from '../kit.ts';
import { removeDocuments } from '../model/archive.ts';
import { assignmentDocument, readAssignment } from '../model/assignments.ts';
import { presentPupils, readClass } from '../model/classes.ts';
import { collectCards } from '../model/collecting.ts';
import { setClassOf } from '../model/filing.ts';
import { type Row as GridRow, gridOf } from '../model/grid.ts';
import { replaceDraft } from '../planner/draft.ts';
import { ClassChooser } from '../shared/class-chooser.tsx';
import { Collector } from '../shared/collector.tsx';
import { BackupReminder, DamageNote } from '../shared/notes.tsx';
import { isComplete, titleOfSet, titlesOf } from '../shared/tasks.ts';
import { GonePage, TeacherPage, backToClass, offerUndo } from '../shared/teacher-page.tsx';
import { Report } from './report.tsx';
import { WhichClass } from './which-class.tsx';
import { Questions } from './who-is.tsx';
import { type Results, spreadsheetOf } from './wording.ts';

function Missing({ results: { schoolClass, grid } }: { results: Results }) {
  const { text } = useKit();
  if (!schoolClass || presentPupils(schoolClass).length === 0) return null;
  const names = grid.missing.map(({ label }) => label).join(', ');
  return (
    <Paragraph class="missing">
      {names ? text('results-missing', { count: grid.missing.length, names }) : text('results-all-in')}
    </Paragraph>
  );
}

function NoList({ classId }: { classId: string }) {
  const { text, go } = useKit();
  return (
    <Row>
      <Hint>{text('results-no-list')}</Hint>
      <Button onClick={() => go({ page: 'names', id: classId })}>{text('classes-first-names')}</Button>
    </Row>
  );
}

function Exports({ results, title }: { results: Results; title: string }) {
  const kit = useKit();
  const { app, text, print } = kit;
  const { day } = results.assignment;

  async function saveWorkbook(): Promise<void> {
    const tools = await app.host.loadModule('class-tools');
    saveAs(fileName([title, day], 'xlsx'), await tools.workbook(spreadsheetOf(kit, results)));
  }

  function saveCsv(): void {
    const contents = csv(spreadsheetOf(kit, results), [app.language.tag, navigator.language]);
    saveAs(fileName([title, day], 'csv'), new Blob([contents], { type: 'text/csv' }));
  }

  const sheet = (
    <Sheet title={`${title} · ${dayInWords(day, app.language.tag)}`}>
      <Report results={results} />
      <Missing results={results} />
    </Sheet>
  );
  return (
    <Row>
      <Button onClick={() => print(sheet)}>{text('print-button')}</Button>
      <Button onClick={() => void saveWorkbook().catch(() => app.notices.reportUnloaded())}>
        {text('results-workbook')}
      </Button>
      <Button onClick={saveCsv}>{text('results-export')}</Button>
    </Row>
  );
}

function TaskList({ results }: { results: Results }) {
  const kit = useKit();
  return (
    <ol class="task-key">
      {titlesOf(kit, results.assignment).map((title, index) => (
        <li key={`${index} ${title}`}>{title}</li>
      ))}
    </ol>
  );
}

export function AssignmentPage({ id }: { id: string }) {
  const kit = useKit();
  const { app, text, school, go } = kit;
  const assignment = readAssignment(school, id);
  if (!assignment) return <GonePage />;
  const schoolClass = readClass(school, assignment.classId);
  const grid = gridOf(assignment, schoolClass);
  const results = { assignment, schoolClass, grid };
  const title = [schoolClass?.label, titleOfSet(app, assignment)].filter(Boolean).join(' · ');
  const document = assignmentDocument(school, id);
  const back = backToClass(kit, schoolClass);
  const correct = (row: GridRow): void => go({ page: 'correct', id, detail: row.signatures[0].id });

  const giveAgain = (): void => {
    replaceDraft(kit, assignment);
    go({ page: 'planner', detail: 'ready' });
  };

  const remove = (): void => {
    const removal = removeDocuments(school, [document.name]);
    back.onClick();
    offerUndo(kit, title, removal);
  };

  return (
    <TeacherPage title={title} back={back} class="wide">
      <Row>
        {dayInWords(assignment.day, app.language.tag)}
        {assignment.origin === 'given' && (
          <Button onClick={() => go({ page: 'code', id })}>{text('results-show-code')}</Button>
        )}
        {isComplete(kit, assignment) && <Button onClick={giveAgain}>{text('results-give-again')}</Button>}
      </Row>
      {document.isDamaged && <DamageNote />}
      <BackupReminder />
      <Collector label={text('results-scan')} collect={collectCards} assignmentId={id}>
        <Missing results={results} />
        {schoolClass && presentPupils(schoolClass).length === 0 && <NoList classId={schoolClass.id} />}
      </Collector>
      {schoolClass ? <Questions results={{ ...results, schoolClass }} /> : <WhichClass assignment={assignment} />}
      {grid.rows.length > 0 ? (
        <>
          <Report results={results} onCorrect={correct} />
          <Exports results={results} title={title} />
        </>
      ) : (
        <>
          <Paragraph class="empty">{text('results-empty')}</Paragraph>
          <TaskList results={results} />
        </>
      )}
      <div class="stack exits">
        {schoolClass && (
          <Details summary={text('results-wrong-class')}>
            <ClassChooser
              action={text('classes-add')}
              except={schoolClass.id}
              onChoose={(to) => setClassOf(school, id, to)}
            />
          </Details>
        )}
        <Row>
          <CarefulButton label={text('results-clear')} question={text('class-sure')} onClick={remove} />
        </Row>
      </div>
    </TeacherPage>
  );
}
