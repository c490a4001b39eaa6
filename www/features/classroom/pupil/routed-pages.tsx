// The page of each of a pupil's routes. Without that pupil's progress, each asks who is there.

import { useKit } from '../kit.ts';
import { identityOf } from '../model/assignment-link.ts';
import { CardPage } from './card-page.tsx';
import { PageTask } from './page-task.tsx';
import { RivalPage, TasksPage, WhoPage } from './pages.tsx';
import type { PupilSession } from './session.ts';

interface Props {
  pupil: PupilSession;
  /** The pupil's. */
  id: string;
}

export function WhoIsThere({ pupil }: { pupil: PupilSession }) {
  useKit();
  const { link } = pupil;
  // What was typed or refused for one class is not carried to the next.
  return link ? <WhoPage key={identityOf(link)} pupil={pupil} link={link} /> : null;
}

export function PupilTasks({ pupil, id }: Props) {
  useKit();
  const work = pupil.workOf(id);
  return work ? <TasksPage pupil={pupil} {...work} /> : <WhoIsThere pupil={pupil} />;
}

export function PupilCard({ pupil, id }: Props) {
  useKit();
  const work = pupil.workOf(id);
  return work ? <CardPage pupil={pupil} {...work} /> : <WhoIsThere pupil={pupil} />;
}

/** Nothing for a task that goes on the board. */
export function PupilTask({ pupil, id, index }: Props & { index: number }) {
  useKit();
  const work = pupil.workOf(id);
  if (!work) return <WhoIsThere pupil={pupil} />;
  const step = pupil.stepOf(work, index);
  if (!step) return null;
  const { task, course, needsRival } = step;
  if (task.kind === 'page')
    return <PageTask task={task} course={course} pupil={id} onSkip={() => pupil.skipPage(index)} />;
  if (!needsRival) return null;
  return <RivalPage task={task} course={course} onPlay={(name) => pupil.playAgainst(name, index)} />;
}
