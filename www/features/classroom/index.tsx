// The teacher's kit, and a pupil's side of it.

import { signal } from '@preact/signals';
import type { Page, TeacherRoute } from 'built:page';
import type { ComponentChildren, VNode } from 'preact';
import { type App, AppContext } from '../../ui/app.ts';
import type { Feature, Features } from '../../ui/feature.ts';
import { printSheets } from '../../ui/printer.tsx';
import { match } from '../../ui/variants.ts';
import { type Kit, KitContext } from './kit.ts';
import { collectCards } from './model/collecting.ts';
import { kindOfLink } from './model/links.ts';
import { migrate } from './model/migration/migrate.ts';
import { type Message, Refusal } from './model/refusal.ts';
import { collectOutcomes } from './model/tournament/arbiter.ts';
import { RoutedPage } from './pages.tsx';
import printStyles from './paper.css';
import { setOfLastRelease } from './planner/draft.ts';
import { takePosition } from './planner/own-task-page.tsx';
import { PupilSession } from './pupil/session.ts';
import { schoolOf } from './school.ts';
import { collectionOf } from './shared/collector.tsx';
import { hideWayBack, hideWaysBack } from './shared/ways-back.ts';
import { RoundTimers } from './tournament/round-timers.ts';
import { TableSession } from './tournament/table-session.tsx';

export { default as styles } from './classroom.css';

declare module '../../ui/feature.ts' {
  interface Features {
    classroom: Classroom;
  }
}

type Needed = Pick<Features, 'learn' | 'history' | 'roads'>;

class Classroom implements Feature {
  readonly #kit: Kit;
  readonly #pupil: PupilSession;
  readonly #table: TableSession;
  /** Why the last link was refused. */
  readonly #refusal = signal<Message | undefined>(undefined);

  constructor(app: App, { learn, history, roads }: Needed) {
    const school = schoolOf(app);
    this.#kit = {
      app,
      text: app.text,
      tasks: learn.tasks,
      school,
      timers: new RoundTimers(app, school),
      collection: signal(undefined),
      undoable: signal([]),
      replacedSet: signal(undefined),
      Account: history.AccountAsTask,
      StopStory: roads.Story,
      go: (route) => this.#go(route),
      openLinks: (text) => this.openLinks(text),
      setTask: (task, course) => learn.setTask(task, course),
      solve: async (problem) => app.features.get('coach')?.computer.line().ask('solutions', problem, problem.goals),
      wrap: (children) => this.#wrap(children),
      print: (sheets) => this.#print(sheets),
    };
    this.#pupil = new PupilSession(this.#kit);
    this.#table = new TableSession(this.#kit);
  }

  readonly Page = ({ page }: { page: Page }): VNode | null => {
    const { screen } = this.#kit.app.views.route.value.location;
    if (typeof screen === 'object' && 'task' in screen) return null;
    const sources = { pupil: this.#pupil, table: this.#table, refusal: this.#refusal.value };
    // What was typed or opened on one page is not carried to the next.
    return this.#wrap(<RoutedPage key={JSON.stringify(page)} page={page} {...sources} />);
  };

  open(page: Page): void {
    match(page, {
      teacher: () => this.#openForTeacher(page),
      ownTask: () => this.#openForTeacher(page),
      whoIsThere: () => this.#pupil.returnTo('').showTasks(),
      pupilTasks: (id) => this.#pupil.returnTo(id).showTasks(),
      pupilTask: ([id, index]) => this.#pupil.returnTo(id).work(index),
      pupilCard: (id) => this.#pupil.returnTo(id).showCard(),
      table: () => this.#table.show(),
      // The link itself is not kept.
      brokenLink: () => this.#kit.app.send({ go: 'home' }),
    });
  }

  /** Opens a class's tasks or a round, or takes in results. There is one link on each line. */
  openLinks(text: string): void {
    const open = {
      assignment: () => this.#pupil.join(text),
      round: () => this.#table.join(text),
      card: () => this.#takeCards(text),
      outcome: () => this.#takeOutcomes(text),
    };
    try {
      open[kindOfLink(text) ?? 'assignment']();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#refusal.value = error.reason;
      this.#kit.app.router.show('brokenLink');
    }
  }

  /** Goes on with a class's tasks, when the page has loaded. */
  resume(): void {
    this.#pupil.resume();
  }

  /** Offers to make a task of the position on the board. */
  takePosition(): void {
    takePosition(this.#kit.app);
  }

  follow(): void {
    const { app, timers } = this.#kit;
    const board = app.views.board.value;
    if (board?.mode !== 'edit') hideWayBack(app, 'own-task');
    this.#pupil.follow(board);
    this.#table.follow(board);
    timers.follow();
  }

  close(): void {
    this.#kit.timers.close();
    hideWaysBack(this.#kit.app);
  }

  #wrap(children: ComponentChildren): VNode {
    return (
      <KitContext.Provider value={this.#kit}>
        <div class="classroom">{children}</div>
      </KitContext.Provider>
    );
  }

  #print(sheets: ComponentChildren): void {
    const { app } = this.#kit;
    const withContexts = (
      <AppContext.Provider value={app}>
        <KitContext.Provider value={this.#kit}>{sheets}</KitContext.Provider>
      </AppContext.Provider>
    );
    printSheets(withContexts, app.language.tag, printStyles);
  }

  #migrate(): void {
    migrate(this.#kit.school, setOfLastRelease(this.#kit));
  }

  #openForTeacher(page: Page): void {
    this.#migrate();
    this.#show(page);
  }

  #go(route: TeacherRoute): void {
    this.#show({ teacher: route });
  }

  #show(page: Page): void {
    this.#kit.collection.value = undefined;
    this.#kit.app.router.show(page);
  }

  #takeCards(text: string): void {
    this.#migrate();
    const collected = collectCards(this.#kit.school, text);
    const id = collected.taken.at(-1)?.assignmentId;
    this.#go(id ? { page: 'assignment', id } : { page: 'results' });
    this.#kit.collection.value = collectionOf(collected, text);
  }

  #takeOutcomes(text: string): void {
    this.#migrate();
    const collected = collectOutcomes(this.#kit.school, text);
    const last = collected.taken.at(-1);
    if (last) this.#go({ page: 'tournament', id: last.tournamentId, detail: String(last.round) });
    else this.#go({ page: 'tournaments' });
    this.#kit.collection.value = collectionOf(collected, text);
  }
}

export function start(app: App, needed: Needed): Classroom {
  return new Classroom(app, needed);
}
