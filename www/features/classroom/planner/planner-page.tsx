// A teacher chooses tasks, and gives them to a class.

import { useRef } from 'preact/hooks';
import { lookUp } from '../../../ui/app.ts';
import { Button, SignButton } from '../../../ui/button.tsx';
import { type Option, type OptionGroup, SelectField, TextField, Tick } from '../../../ui/fields.tsx';
import { Heading, Row } from '../../../ui/layout.tsx';
import { GAMES, PAGE_TASKS, type Task, adviceOf, coursesOf, tasksOf, tasksOfStop } from '../../../ui/tasks.ts';
import { Hint, Paragraph } from '../../../ui/text.tsx';
import { courseInWords, titleOf } from '../../../ui/words.ts';
import { type Kit, useKit } from '../kit.ts';
import { giveAssignment } from '../model/assignments.ts';
import { LONGEST_NAME } from '../model/names.ts';
import { MOST_TASKS, type TaskSet } from '../model/task-set.ts';
import { ClassChooser } from '../shared/class-chooser.tsx';
import { taskIn, titleOfSet, titlesOf } from '../shared/tasks.ts';
import { TeacherPage } from '../shared/teacher-page.tsx';
import { changeDraft, firstSteps, readDraft, replaceDraft } from './draft.ts';
import { arrangePosition } from './own-task-page.tsx';

const GROUP_TITLES = { lesson: 'learn-lessons', puzzle: 'home-puzzles', game: 'planner-games' } as const;

function promptOf({ text }: Kit, isFull: boolean): Option {
  return { value: '', label: isFull ? text('planner-full', { count: MOST_TASKS }) : text('planner-choose') };
}

function offeredTasks({ app, text, tasks }: Kit): OptionGroup[] {
  const optionOf = (task: Task) => ({
    value: task.name,
    label: task.grade ? `${titleOf(app, task)} · ${text(`puzzles-grade-${task.grade}`)}` : titleOf(app, task),
  });
  const groupsOf = (kind: keyof typeof GROUP_TITLES, course: string): OptionGroup[] => {
    const label = `${text(GROUP_TITLES[kind])}: ${courseInWords(app, course)}`;
    const all = tasksOf(tasks, course, kind);
    // Each way to play has a dozen opponents, and so a group of its own.
    return [...new Set(all.map(({ preset }) => preset))].map((preset) => ({
      label: preset ? `${label} · ${text(`preset-${course}-${preset}`)}` : label,
      options: all.filter((task) => task.preset === preset).map(optionOf),
    }));
  };
  const ofKind = (kind: keyof typeof GROUP_TITLES): OptionGroup[] =>
    GAMES.flatMap((game) => coursesOf(tasks, game, kind)).flatMap((course) => groupsOf(kind, course));
  const advice = GAMES.map((game) => ({
    label: `${text('learn-advice')}: ${courseInWords(app, game)}`,
    options: adviceOf(tasks, game).flat().map(optionOf),
  }));
  const groups = [...ofKind('lesson'), ...advice, ...ofKind('puzzle'), ...ofKind('game')];
  return [{ label: text('planner-pages'), options: PAGE_TASKS.map((name) => optionOf(tasks[name])) }, ...groups];
}

/** A stop is added as its page, lesson, puzzles and game, so that each gets its own mark. */
function StopChooser({ set }: { set: TaskSet }) {
  const kit = useKit();
  const { text } = kit;
  const fitting = lookUp('stops').filter((stop) => set.tasks.length + tasksOfStop(stop).length <= MOST_TASKS);
  const groups = GAMES.map((game) => ({
    label: text(`${game}-title`),
    options: fitting
      .filter((stop) => stop.game === game)
      .map(({ id, number, place, opponentName }) => ({
        value: id,
        label: `${number}. ${text(`stop-${place}`)} · ${opponentName}`,
      })),
  }));
  const isFull = fitting.length === 0;

  function add(id: string): void {
    const added = fitting.filter((stop) => stop.id === id).flatMap(tasksOfStop);
    changeDraft(kit, { tasks: [...set.tasks, ...added] });
  }

  return (
    <SelectField
      label={text('planner-stop')}
      value=""
      disabled={isFull}
      options={[promptOf(kit, isFull), ...groups]}
      onChange={add}
    />
  );
}

function ChosenTasks({ set }: { set: TaskSet }) {
  const kit = useKit();
  const { text } = kit;
  const list = useRef<HTMLOListElement>(null);
  const titles = titlesOf(kit, set);
  const without = (index: number): string[] => set.tasks.filter((_, other) => other !== index);

  function arrange(tasks: string[], focused: number): void {
    changeDraft(kit, { tasks });
    // The rows stay where they are and change their words, so the focus is moved to follow the task.
    const row = list.current?.children[Math.min(focused, tasks.length - 1)];
    row?.querySelector('button')?.focus();
  }

  function moveUp(index: number): void {
    const tasks = without(index);
    tasks.splice(index - 1, 0, set.tasks[index]);
    arrange(tasks, index - 1);
  }

  function remove(index: number): void {
    if (index === set.tasks.length - 1) arrange(without(index), index - 1);
    else changeDraft(kit, { tasks: without(index) });
  }

  return (
    <ol class="chosen" ref={list}>
      {titles.map((title, index) => {
        const game = taskIn(kit, set, set.tasks[index])?.game;
        return (
          <li key={index}>
            <div key={title}>
              {title}
              {game && <small>{text(`${game}-title`)}</small>}
            </div>
            {index > 0 && <SignButton sign="↑" label={text('planner-up', { title })} onClick={() => moveUp(index)} />}
            <SignButton sign="×" label={text('planner-remove', { title })} onClick={() => remove(index)} />
          </li>
        );
      })}
    </ol>
  );
}

function Options({ set }: { set: TaskSet }) {
  const kit = useKit();
  const { app, text, school } = kit;
  const languages = Object.entries(app.language.offered).map(([value, label]) => ({ value, label }));
  return (
    <>
      <div>
        <Tick isOn={set.hints} onChange={(hints) => changeDraft(kit, { hints })}>
          {text('planner-hints')}
        </Tick>
        <Tick isOn={set.undo} onChange={(undo) => changeDraft(kit, { undo })}>
          {text('planner-undo')}
        </Tick>
        <Tick
          isOn={set.seed !== ''}
          onChange={(isOn) => changeDraft(kit, { seed: isOn ? String(school.random()) : '' })}
        >
          {text('planner-dice')}
        </Tick>
      </div>
      <SelectField
        label={text('planner-language')}
        value={set.language}
        options={[{ value: '', label: text('planner-language-own') }, ...languages]}
        onChange={(language) => changeDraft(kit, { language })}
      />
    </>
  );
}

function Giving({ set }: { set: TaskSet }) {
  const { app, text, school, go } = useKit();
  if (set.tasks.length === 0) return <Paragraph class="empty">{text('planner-empty')}</Paragraph>;
  const give = (classId: string): void => go({ page: 'code', id: giveAssignment(school, classId, set) });
  return (
    <>
      <Heading>{text('planner-give', { title: titleOfSet(app, { title: set.title.trim() }) })}</Heading>
      <Hint>{text('planner-give-hint')}</Hint>
      <ClassChooser action={text('planner-give-new')} onChoose={give} />
    </>
  );
}

function Replaced() {
  const kit = useKit();
  const { text } = kit;
  const earlier = kit.replacedSet.value;
  return (
    <div role="status">
      {earlier && (
        <Row class="callout">
          {text('planner-replaced')}
          <Button onClick={() => changeDraft(kit, earlier)}>{text('button-undo')}</Button>
        </Row>
      )}
    </div>
  );
}

/** With the detail `ready`, the set has come from a lesson plan, and the choice of a class comes first. */
export function PlannerPage({ detail }: { detail: string }) {
  const kit = useKit();
  const { app, text } = kit;
  const set = readDraft(kit);
  const isReady = detail === 'ready';
  const isFull = set.tasks.length >= MOST_TASKS;
  return (
    <TeacherPage title={text('teachers-planner')}>
      {isReady && <Giving set={set} />}
      <Hint>{text('planner-ready')}</Hint>
      <Row>
        {GAMES.map((game) => (
          <Button key={game} onClick={() => replaceDraft(kit, firstSteps(kit, game))}>
            {firstSteps(kit, game).title}
          </Button>
        ))}
        <Button onClick={() => replaceDraft(kit, { title: '', tasks: [] })}>{text('button-clear')}</Button>
      </Row>
      <Replaced />
      <TextField
        label={text('planner-name')}
        maxLength={LONGEST_NAME}
        value={set.title}
        onInput={(title) => changeDraft(kit, { title })}
      />
      <ChosenTasks set={set} />
      <SelectField
        label={text('planner-add')}
        value=""
        disabled={isFull}
        options={[promptOf(kit, isFull), ...offeredTasks(kit)]}
        onChange={(name) => changeDraft(kit, { tasks: [...set.tasks, name] })}
      />
      <StopChooser set={set} />
      <Row>
        <Button onClick={() => arrangePosition(app)}>{text('planner-own')}</Button>
      </Row>
      <Options set={set} />
      {!isReady && <Giving set={set} />}
    </TeacherPage>
  );
}
