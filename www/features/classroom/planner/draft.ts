// The set of tasks that is in the planner's form, and the one before it.

import * as v from 'valibot';
import { GAMES, tasksOf } from '../../../ui/tasks.ts';
import type { Kit } from '../kit.ts';
import { readAssignmentLink } from '../model/assignment-link.ts';
import { unlessRefused } from '../model/refusal.ts';
import { EMPTY_SET, TaskSet, isSameSet, withoutUnusedOwn } from '../model/task-set.ts';

const StoredSet = v.pipe(v.string(), v.parseJson(), TaskSet);

/** Earlier releases kept the set as a class link. */
export function setOfLastRelease({ app, tasks }: Kit): TaskSet | undefined {
  const { link } = app.ask('drafts', 'teacher');
  return link ? unlessRefused(() => readAssignmentLink(link, (name) => name in tasks)) : undefined;
}

function storedSet({ app }: Kit): TaskSet | undefined {
  const parsed = v.safeParse(StoredSet, app.ask('drafts', 'teacher').set);
  return parsed.success ? parsed.output : undefined;
}

export function firstSteps({ text, tasks }: Kit, game: string): Pick<TaskSet, 'title' | 'tasks'> {
  return {
    title: text('planner-first', { game: game === 'scripta' ? 'Scripta' : 'Latrunculi' }),
    tasks: tasksOf(tasks, game, 'lesson').map(({ name }) => name),
  };
}

const savedDraft = (kit: Kit): TaskSet | undefined => storedSet(kit) ?? setOfLastRelease(kit);

export const readDraft = (kit: Kit): TaskSet => savedDraft(kit) ?? { ...EMPTY_SET, ...firstSteps(kit, GAMES[0]) };

function write({ app, replacedSet }: Kit, set: TaskSet, earlier?: TaskSet): void {
  const stored = v.parse(TaskSet, withoutUnusedOwn(set));
  app.send({ store: { draft: ['teacher', 'set', JSON.stringify(stored)] } });
  replacedSet.value = earlier;
}

export function changeDraft(kit: Kit, changes: Partial<TaskSet>): void {
  write(kit, { ...readDraft(kit), ...changes });
}

/** For a change that is large enough to want an undo. */
export function replaceDraft(kit: Kit, changes: Partial<TaskSet>): void {
  const earlier = readDraft(kit);
  const set = withoutUnusedOwn({ ...earlier, ...changes });
  if (!isSameSet(earlier, set)) write(kit, set, earlier.tasks.length ? earlier : undefined);
}
