// A pupil's way through an assignment. Their progress is read afresh for every change, since a second scan
// opens it in a second tab.

import type { BoardState, PupilProgress } from 'built:page';
import type { Course, Effort } from '../../../ui/course.ts';
import type { Task } from '../../../ui/tasks.ts';
import { nameOf } from '../../../ui/variants.ts';
import type { Kit } from '../kit.ts';
import { type AssignmentLink, identityOf, readAssignmentLink, writeAssignmentLink } from '../model/assignment-link.ts';
import { readAssignment } from '../model/assignments.ts';
import { kindOfMark, markOfGame } from '../model/marks.ts';
import { damagedLink } from '../model/packing.ts';
import { gameMarkIn, newProgress, opponentIn } from '../model/progress.ts';
import { unlessRefused } from '../model/refusal.ts';
import { isComplete, taskIn } from '../shared/tasks.ts';
import { hideWayBack, isOnFirstScreen, showWayBack } from '../shared/ways-back.ts';
import type { Pupil, Work } from './pages.tsx';

/** One of a pupil's tasks. */
interface Step {
  task: Task;
  course: Course;
  /** It is a game for two, and nobody has said who the other player is. */
  needsRival: boolean;
}

export class PupilSession implements Pupil {
  readonly #kit: Kit;
  #link: AssignmentLink | undefined;
  /** Whose work this tab is at. Empty until someone has said who they are. */
  #id = '';
  #boardId = '';

  constructor(kit: Kit) {
    this.#kit = kit;
    this.#link = this.#read(kit.app.views.class.value.link);
  }

  /** The assignment that this tab is at. */
  get link(): AssignmentLink | undefined {
    return this.#link;
  }

  /** A scan never goes on as the last pupil unasked, since someone else may be holding the tablet. */
  join(address: string): void {
    const link = readAssignmentLink(address, (name) => name in this.#kit.tasks);
    // A damaged task of the teacher's own is refused now, and not when it comes up.
    if (!isComplete(this.#kit, link)) throw damagedLink();
    this.#link = link;
    this.handOver();
  }

  /** When the page has loaded. Anything else that is open stays so. */
  resume(): void {
    if (!this.#link) return;
    this.#speak();
    if (isOnFirstScreen(this.#kit.app)) this.showTasks();
  }

  /** After a reload or Back, takes up this pupil's work. With no id, the tab stays with whoever it has. */
  returnTo(id: string): this {
    if (id) this.#take(id);
    this.#speak();
    return this;
  }

  /** Called after every change. */
  follow(board: BoardState | undefined): void {
    const { app } = this.#kit;
    const gameId = board?.mode === 'play' ? board.id : '';
    const isNewGame = gameId !== '' && gameId !== this.#boardId;
    this.#boardId = gameId;
    if (isNewGame && this.#link && !this.#isAtTask()) this.#claimGame(gameId);
    if (this.#link && isOnFirstScreen(app)) showWayBack(app, 'class', () => this.showTasks());
    else hideWayBack(app, 'class');
  }

  /** Nothing if that pupil is unknown, or their link is from a newer version. */
  workOf(id: string): Work | undefined {
    const progress = this.#progressOf(id);
    const link = progress && this.#read(progress.link);
    return link && { progress, link };
  }

  /** Nothing after the last task. */
  stepOf({ link, progress }: Work, index: number): Step | undefined {
    const task = taskIn(this.#kit, link, link.tasks[index] ?? '');
    if (!task) return undefined;
    const course = this.#courseOf(link, progress, task, index);
    const needsRival = task.opponent === 'human' && !course.names && !progress.games[index];
    return { task, course, needsRival };
  }

  others(): PupilProgress[] {
    const identity = this.#link && identityOf(this.#link);
    const isOfThisLink = (progress: PupilProgress): boolean => {
      const link = this.#read(progress.link);
      return link !== undefined && identityOf(link) === identity;
    };
    const all = this.#all().filter(isOfThisLink);
    return all.sort((a, b) => (b.since ?? 0) - (a.since ?? 0));
  }

  begin(nickname: string, partner: string): void {
    if (!this.#link) return;
    const id = String(this.#kit.school.random());
    this.goOnAs(newProgress(id, writeAssignmentLink(this.#link), nickname, partner));
  }

  goOnAs(progress: PupilProgress): void {
    this.#store({ ...progress, since: this.#kit.school.now() });
    this.#become(progress.pupil);
    let next = progress.at;
    while (progress.done.includes(next)) next++;
    this.work(next);
  }

  handOver(): void {
    this.#become('');
    this.#speak();
    this.showTasks();
  }

  /** On the device that gave the tasks, it is the teacher who has tried them, and who needs their code again. */
  leave(): void {
    const { app, school, go } = this.#kit;
    const id = this.#link?.assignment?.id;
    this.#link = undefined;
    this.#become('');
    this.#speak();
    if (id && readAssignment(school, id)) go({ page: 'code', id });
    else app.router.perform({ go: 'home' });
  }

  /** Asks who is there first, if nobody has said. */
  showTasks(): void {
    const { app } = this.#kit;
    if (!this.#link) app.send({ go: 'home' });
    else if (this.#progressOf(this.#id)) app.router.show({ pupilTasks: this.#id });
    else app.router.show('whoIsThere');
  }

  showCard(): void {
    if (!this.#link || !this.#progressOf(this.#id)) this.showTasks();
    else this.#kit.app.router.show({ pupilCard: this.#id });
  }

  work(index: number, isOnBoard = false): void {
    const { app, setTask } = this.#kit;
    const work = this.workOf(this.#id);
    if (!work) return this.showTasks();
    this.#change(() => ({ at: index }));
    const step = this.stepOf(work, index);
    // Also after the last task, which may have been skipped.
    this.#record(index, {});
    if (!step) return this.showCard();
    const { task, course, needsRival } = step;
    if (task.kind === 'page' || needsRival) return app.router.show(course.page);
    setTask(task, { ...course, isOnBoard: isOnBoard || this.#resumeGame(work.progress, index) });
    const gameId = task.opponent === undefined ? undefined : app.activities.current.value?.id;
    if (gameId) this.#change(() => ({ games: { [index]: gameId } }));
  }

  skipPage(index: number): void {
    this.#change(() => ({ notes: { [`skipped/${index}`]: 'yes' } }));
    this.work(index + 1);
  }

  playAgainst(rival: string, index: number): void {
    this.#change(() => ({ notes: { [`rival/${index}`]: rival } }));
    this.work(index);
  }

  #courseOf(link: AssignmentLink, progress: PupilProgress, task: Task, index: number): Course {
    const opponent = task.opponent === 'human' ? opponentIn(progress, index) : '';
    return {
      page: { pupilTask: [progress.pupil, index] },
      number: index + 1,
      count: link.tasks.length,
      seed: link.seed ? String(Number(link.seed) + index) : undefined,
      names: opponent ? [progress.nickname, opponent] : undefined,
      limits: { hints: link.hints, undo: link.undo },
      isDone: progress.done.includes(index),
      next: () => this.work(index + 1),
      leave: () => this.showTasks(),
      record: (effort) => this.#record(index, effort),
    };
  }

  /** Returns whether the task had a game to go on with. */
  #resumeGame(progress: PupilProgress, index: number): boolean {
    const { app } = this.#kit;
    const gameId = progress.games[index];
    const mark = gameMarkIn(progress, index);
    const isOver = progress.done.includes(index) || (mark !== undefined && kindOfMark(mark) === 'given-up');
    if (!gameId || isOver) return false;
    app.send({ game: { resume: gameId } });
    return app.views.board.value?.id === gameId;
  }

  /** A lesson's game may have been taken up as the player's own, which does not count. */
  #isAtTask(): boolean {
    const page = this.#kit.app.activities.current.value?.page;
    return page !== undefined && nameOf(page) === 'pupilTask';
  }

  /** A game of a class keeps its pupil and the teacher's limits, however it is opened. */
  #claimGame(gameId: string): void {
    for (const progress of this.#all()) {
      const task = Object.keys(progress.games).find((index) => progress.games[index] === gameId);
      if (task !== undefined && this.#take(progress.pupil)) return this.work(Number(task), true);
    }
  }

  /** Going over a task that is done costs nothing. */
  #record(index: number, { done, tries = 0, hints = 0, game }: Effort): void {
    this.#change((progress) => {
      if (progress.done.includes(index)) return {};
      const [earlierTries = 0, earlierHints = 0] = progress.efforts?.[index] ?? [];
      return {
        revision: (progress.revision ?? 0) + 1,
        tries: progress.tries + tries,
        hints: progress.hints + hints,
        done: done ? [index] : [],
        efforts: { [index]: [earlierTries + tries, earlierHints + hints] },
        notes: game ? { [`game/${index}`]: markOfGame(game) } : {},
      };
    });
  }

  /** The store merges what is done, and the games, efforts and notes. */
  #change(changesTo: (progress: PupilProgress) => Partial<PupilProgress>): void {
    const progress = this.#progressOf(this.#id);
    if (progress) this.#store({ ...progress, ...changesTo(progress) });
  }

  #store(progress: PupilProgress): void {
    this.#kit.app.send({ store: { pupilProgress: progress } });
  }

  #all(): PupilProgress[] {
    return this.#kit.app.ask('pupils').all;
  }

  #progressOf(id: string): PupilProgress | undefined {
    return id ? this.#all().find(({ pupil }) => pupil === id) : undefined;
  }

  /** Nothing if it is from a newer version. */
  #read(address: string): AssignmentLink | undefined {
    return unlessRefused(() => readAssignmentLink(address, (name) => name in this.#kit.tasks));
  }

  /** Returns whether this tab is now at that work. */
  #take(id: string): boolean {
    const work = this.workOf(id);
    this.#id = work ? id : '';
    this.#link = work?.link ?? this.#link;
    return work !== undefined;
  }

  /** The library lets only this pupil go on with their games. */
  #become(id: string): void {
    this.#id = id;
    const link = this.#link ? writeAssignmentLink(this.#link) : '';
    this.#kit.app.send({ store: { joinClass: [link, id] } });
  }

  #speak(): void {
    this.#kit.app.language.askForClass(this.#link?.language ?? '');
  }
}
