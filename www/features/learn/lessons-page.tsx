import type { GameKind } from 'built:page';
import { type App, useApp } from '../../ui/app.ts';
import { Button } from '../../ui/button.tsx';
import { GamePage, showRules } from '../../ui/game-page.tsx';
import { GuideLink } from '../../ui/guide-link.tsx';
import { Page } from '../../ui/layout.tsx';
import { type Task, type Tasks, tasksOf } from '../../ui/tasks.ts';
import { Paragraph } from '../../ui/text.tsx';
import { shortTitleOf, titleOf } from '../../ui/words.ts';
import { AdviceList } from './advice-list.tsx';
import { isDone } from './curriculum.ts';
import { Entry, OtherCourses, Progress } from './lists.tsx';

/** Of a name that a host has given. */
const LONGEST_QUOTATION = 60;

function LessonList({ lessons }: { lessons: Task[] }) {
  const app = useApp();
  return (
    <ol class="lessons">
      {lessons.map((lesson) => (
        <Entry key={lesson.name} task={lesson} label={shortTitleOf(app, lesson)} />
      ))}
    </ol>
  );
}

function leadLabel(app: App, lessons: Task[], next: Task | undefined): string {
  if (!next) return app.text('learn-again');
  return next === lessons[0] ? app.text('learn-start') : app.text('learn-go-on', { title: titleOf(app, next) });
}

export function LessonsPage({ tasks, game }: { tasks: Tasks; game: GameKind }) {
  const app = useApp();
  const { text, router } = app;
  const lessons = tasksOf(tasks, game, 'lesson');
  const next = lessons.find((lesson) => !isDone(app, lesson));
  const lead = next ?? lessons[lessons.length - 1];
  return (
    <GamePage game={game} section="lessons">
      <Paragraph>{`${text(`${game}-aim`)} ${text('learn-intro')}`}</Paragraph>
      <Button class="strong lead" onClick={() => router.go({ task: [lead.name, undefined] })}>
        {leadLabel(app, lessons, next)}
      </Button>
      <Progress tasks={lessons} />
      <LessonList lessons={lessons} />
      <Button class="to-rules" onClick={() => showRules(app, game)}>
        {text('button-rules')}
      </Button>
      <AdviceList tasks={tasks} game={game} />
      <OtherCourses tasks={tasks} game={game} list={(own) => <LessonList lessons={own} />} />
      <GuideLink name="players" label={text('guide-players')} />
    </GamePage>
  );
}

/** For a `lesson` attribute that names none. */
export function UnknownLessonPage({ name }: { name: string }) {
  const { text } = useApp();
  const value = name.slice(0, LONGEST_QUOTATION);
  return (
    <Page title={text('bad-title')}>
      <Paragraph role="alert">{text('bad-attribute', { name: 'lesson', value, why: text('bad-lesson') })}</Paragraph>
    </Page>
  );
}
