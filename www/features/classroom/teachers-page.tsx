// The way into the teacher's kit.

import type { TeacherPage } from 'built:page';
import { Door } from '../../ui/button.tsx';
import { GuideLink } from '../../ui/guide-link.tsx';
import { Heading, Page } from '../../ui/layout.tsx';
import { Paragraph } from '../../ui/text.tsx';
import { useKit } from './kit.ts';
import { LESSON_PLANS } from './materials/lesson-plans.ts';
import { BackupReminder } from './shared/notes.tsx';

export function TeachersPage() {
  const { text, go } = useKit();
  const door = (page: TeacherPage, title: string, hint: string) => (
    <Door label={text(title)} note={text(hint)} onClick={() => go({ page })} />
  );
  return (
    <Page title={text('home-teachers')}>
      <Paragraph>{text('teachers-intro')}</Paragraph>
      <GuideLink name="teachers" label={text('guide-teachers')} />
      <BackupReminder />
      <div class="doors">
        {door('planner', 'teachers-planner', 'teachers-planner-hint')}
        {door('results', 'teachers-results', 'teachers-results-hint')}
        {door('tournaments', 'tournament-title', 'tournament-hint')}
        {door('print', 'teachers-print', 'teachers-print-hint')}
      </div>
      <Heading>{text('teachers-plans')}</Heading>
      <div class="doors">
        {[...LESSON_PLANS.keys()].map((id) => (
          <Door key={id} label={text(`plan-${id}-title`)} onClick={() => go({ page: 'plan', id })} />
        ))}
      </div>
      <Heading>{text('teachers-tools')}</Heading>
      <div class="doors">
        {door('lab', 'lab-title', 'lab-hint')}
        {door('compose', 'compose-title', 'compose-hint')}
      </div>
    </Page>
  );
}
