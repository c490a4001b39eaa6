// What every component of the kit can reach.

import type { Signal } from '@preact/signals';
import type { GameKind, Move, StopFacts, TeacherRoute } from 'built:page';
import { type ComponentChildren, type FunctionComponent, type VNode, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { App } from '../../ui/app.ts';
import type { Course } from '../../ui/course.ts';
import type { Task, Tasks } from '../../ui/tasks.ts';
import type { Translate } from '../../ui/texts.ts';
import type { CardReceipt, Collected } from './model/collecting.ts';
import type { Removal, School } from './model/documents.ts';
import type { Message } from './model/refusal.ts';
import type { TaskSet } from './model/task-set.ts';
import type { OutcomeReceipt } from './model/tournament/arbiter.ts';
import type { RoundTimers } from './tournament/round-timers.ts';

/** What became of the last scan or paste. */
export interface Collection extends Collected<CardReceipt | OutcomeReceipt> {
  /** What was pasted, if some of it was not taken. */
  kept?: string;
}

export interface Undoable {
  /** It is offered on this page alone, for as long as the tab is open. */
  place: string;
  names: string;
  removal: Removal;
}

export type Problem = Pick<Task, 'rules' | 'position' | 'dice' | 'goals'>;

export interface Kit {
  app: App;
  text: Translate;
  tasks: Tasks;
  school: School;
  timers: RoundTimers;
  collection: Signal<Collection | undefined>;
  /** The latest last. */
  undoable: Signal<Undoable[]>;
  /** What the planner's list held before it was last replaced in this tab, until the form is changed. */
  replacedSet: Signal<TaskSet | undefined>;
  /** A game's history. */
  Account: FunctionComponent<{ game: GameKind }>;
  /** What is told at a stop on a road to Rome. */
  StopStory: FunctionComponent<{ stop: StopFacts }>;
  go: (route: TeacherRoute) => void;
  openLinks: (text: string) => void;
  setTask: (task: Task, course: Course) => void;
  /** Each right first move, with one way that it goes on. */
  solve: (problem: Problem) => Promise<Move[][] | undefined>;
  /** Gives the kit's context and styles to what is drawn outside its pages. */
  wrap: (children: ComponentChildren) => VNode;
  print: (sheets: ComponentChildren) => void;
}

export const KitContext = createContext<Kit | undefined>(undefined);

/** The component is drawn again after every change, so it can read the store as it draws. */
export function useKit(): Kit {
  const kit = useContext(KitContext);
  if (!kit) throw new Error('this component belongs inside the kit');
  // oxlint-disable-next-line no-unused-expressions -- reading a signal subscribes to it
  kit.app.core.revision.value;
  return kit;
}

export const say = (text: Translate, { id, values }: Message): string => text(id, values);
