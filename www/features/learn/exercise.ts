// A lesson or a puzzle on the board. The engine judges each try.

import { signal } from '@preact/signals';
import type { Fact } from 'built:engine';
import type { Annotation, BoardState, Move, Phrase, Picture } from 'built:page';
import { type App, lookUp } from '../../ui/app.ts';
import type { Computer, Line } from '../../ui/computer.ts';
import type { Course } from '../../ui/course.ts';
import { arrowsOf } from '../../ui/diagram.tsx';
import { type Task, isAboutAdvice } from '../../ui/tasks.ts';
import { isSameData } from '../../ui/variants.ts';
import {
  adviceInWords,
  demandOf,
  factInWords,
  listInWords,
  moveInBrief,
  moveInFull,
  percent,
  placeInWords,
} from '../../ui/words.ts';

type Phase = 'trying' | 'judging' | 'wrong' | 'solved';

/** Worded late, since the language may change. */
type Sentence = () => string;

/** What the next move is judged from. */
interface Turn {
  position: string;
  goals: string;
  movesBefore: number;
}

/** What the board says of the move that is being made. */
interface Attempt {
  refusal?: Phrase;
  due?: Phrase;
  hasSteps: boolean;
}

const AT_REST: Attempt = { hasSteps: false };

/** In any order. */
function stepsOf({ steps }: Move): string {
  const written = steps.map(({ from, to }) => `${from}-${to}`);
  return written.sort().join();
}

export class Exercise {
  readonly task: Task;
  readonly course: Course;
  readonly phase = signal<Phase>('trying');
  /** What shows why the last try is wrong. */
  readonly refutation = signal<Move[]>([]);
  /** Each new start has another. */
  boardId = '';
  readonly #app: App;
  readonly #engine: Line;
  readonly #turn = signal<Turn>({ position: '', goals: '', movesBefore: 0 });
  readonly #attempt = signal(AT_REST);
  readonly #remark = signal<Sentence | undefined>(undefined);
  /** The board's refusal, until something newer is said. */
  readonly #refusal = signal<Phrase | undefined>(undefined);
  #hintsShown = 0;
  #wasSolved = false;
  /** Another right answer need not have the theme of the one on file. */
  #hasThemesMove = false;

  constructor(app: App, computer: Computer, task: Task, course: Course) {
    this.task = task;
    this.course = course;
    this.#app = app;
    this.#engine = computer.line();
    computer.prepare();
    this.restart();
    const { armies } = lookUp('description', this.picture);
    this.#remark.value = course.opening;
    app.notices.announce([this.remark, ...this.sentences, app.say(armies)].filter(Boolean).join(' '));
  }

  get hasBegun(): boolean {
    return this.#attempt.value.hasSteps || this.#turn.value.movesBefore > 0;
  }

  /** Now or earlier. */
  get isSolvedPuzzle(): boolean {
    return this.task.kind === 'puzzle' && (this.course.isDone || this.#wasSolved);
  }

  get isRefused(): boolean {
    return Boolean(this.#refusal.value);
  }

  /** At the start of this turn. */
  get picture(): Picture {
    return { ...this.#start, position: this.#turn.value.position };
  }

  get idea(): string {
    const { kind, name, question, played } = this.task;
    if (kind === 'own') return question ?? '';
    if (kind === 'lesson') return this.#app.text(`lesson-${name}-idea`);
    if (kind === 'advice') return adviceInWords(this.#app, this.task, 'idea');
    return played ? this.#app.text('mistake-played', { move: moveInBrief(this.#app, played) }) : '';
  }

  /** Follows the demand, and says how a gain is counted. */
  get footnote(): string {
    return this.task.moves && !this.idea && this.task.kind !== 'own' ? this.#app.text('puzzle-gain-note') : '';
  }

  /** All that sets the task, in order. */
  get sentences(): string[] {
    return [this.idea, demandOf(this.#app, this.task), this.footnote].filter(Boolean);
  }

  get remark(): string {
    const phrase = this.#refusal.value || this.#attempt.value.due;
    return (phrase ? this.#app.say(phrase) : this.#remark.value?.()) ?? '';
  }

  get #start(): Picture {
    const { rules, position, dice } = this.task;
    return { rules, position, dice };
  }

  follow(board: BoardState): void {
    const phase = this.phase.value;
    if (phase === 'judging' || board.mode !== 'task') return;
    if (phase === 'trying' && board.lastMove && board.number > this.#turn.value.movesBefore) {
      void this.#judge(board.lastMove);
      return;
    }
    const attempt = { refusal: board.refusal, due: board.due, hasSteps: Boolean(board.soFar) };
    if (isSameData(attempt, this.#attempt.value)) return;
    this.#attempt.value = attempt;
    this.#refusal.value = attempt.refusal;
  }

  restart(): void {
    const { position, goals, target } = this.task;
    this.#engine.cancel();
    this.#app.send({ coach: { setTask: [this.course.page, this.#start] } });
    this.boardId = this.#app.views.board.value?.id ?? '';
    this.#enter('trying');
    this.#beginTurn({ position, goals, movesBefore: 0 });
    this.#mark('task', target ? [{ kind: 'star', at: target }] : []);
  }

  /** First the piece, and then the move. */
  async hint(): Promise<void> {
    if (this.phase.value !== 'trying') return;
    if (this.#attempt.value.hasSteps) this.restart();
    const app = this.#app;
    const { goals, movesBefore } = this.#turn.value;
    const shown = this.#hintsShown++;
    if (shown < 2) this.course.record({ hints: 1 });
    const move = movesBefore ? (await this.#ask('solutions', this.picture, goals))?.[0][0] : this.task.answer;
    if (!move) return;
    const clue = await this.#ask('clue', this.picture, move);
    if (clue === undefined) return;
    if (shown === 0 && clue) {
      this.#mark('hint', [{ kind: 'ring', at: clue }]);
      this.#say(() => app.text('hint-piece', { place: placeInWords(app, clue) }));
    } else {
      this.#mark('hint', arrowsOf(move));
      this.#say(() => this.#hintOfMove(move, movesBefore ? '' : this.#theme()));
    }
  }

  close(): void {
    this.#engine.cancel();
    this.#mark('task', []);
    this.#mark('hint', []);
  }

  /** If the engine fails, the task begins again. */
  readonly #ask: Line['ask'] = (method, ...values) =>
    this.#engine.ask(method, ...values).catch(() => {
      this.restart();
      this.#say(() => this.#app.text('hint-failed'));
      return undefined;
    });

  #enter(phase: Phase): void {
    this.phase.value = phase;
    this.#attempt.value = AT_REST;
    this.#remark.value = undefined;
    this.#refusal.value = undefined;
  }

  #beginTurn(turn: Turn): void {
    this.#turn.value = turn;
    this.#hintsShown = 0;
    this.#mark('hint', []);
  }

  async #judge(move: Move): Promise<void> {
    const { answer } = this.task;
    const { goals, movesBefore } = this.#turn.value;
    this.phase.value = 'judging';
    const judgement = await this.#ask('judge', this.picture, goals, move);
    if (!judgement) return;
    const { fault, reply, left } = judgement;
    if (!movesBefore) this.#hasThemesMove = answer !== undefined && stepsOf(move) === stepsOf(answer);
    // At once, since the wait for a comment gives a miss away.
    if (fault) this.course.record({ done: false, tries: 1 });
    const comment = fault ? await this.#commentOn(move, reply) : () => '';
    if (!comment) return;
    if (reply) this.#app.send({ coach: { reply: [reply, Boolean(left)] } });
    if (left) this.#goOn(left, movesBefore + 2);
    else if (fault) this.#fail(move, fault, comment);
    else this.#succeed();
  }

  /** In a race, the throw that punishes a wrong try, or how it compares with the best. Nothing if it was called off. */
  async #commentOn(move: Move, reply: Move | undefined): Promise<Sentence | undefined> {
    const app = this.#app;
    if (reply?.roll.length) {
      const dice = reply.roll.map(String);
      return () => app.text('task-reply', { roll: listInWords(app, dice), reply: moveInBrief(app, reply) });
    }
    if (this.task.kind !== 'puzzle' || this.task.dice.length === 0) return () => '';
    const weighed = await this.#ask('compare', this.#start, move);
    if (!weighed) return undefined;
    const { standing, loss } = weighed;
    // Two chances must not look the same where they differ.
    const digits = loss < 10 ? 1 : 0;
    const chance = (thousandths: number): string => percent(app, thousandths / 1000, digits);
    return () => app.text('puzzle-chances', { own: chance(standing), best: chance(standing + loss) });
  }

  #goOn(goals: string, movesBefore: number): void {
    const position = this.#app.views.board.value?.position ?? '';
    this.#enter('trying');
    this.#beginTurn({ position, goals, movesBefore });
    this.#say(() => this.#app.text('task-go-on'));
  }

  #fail(move: Move, fault: Fact, comment: Sentence): void {
    const app = this.#app;
    // What the best play would have done is not shown, as it is yet to be found.
    this.refutation.value = fault.line.length > 1 ? fault.line : [];
    this.#enter('wrong');
    this.#mark('hint', []);
    this.#say(() => `${app.text('task-wrong')} ${factInWords(app, fault, 'light', move)} ${comment()}`.trim());
  }

  #succeed(): void {
    this.#wasSolved = true;
    this.#enter('solved');
    this.#mark('hint', []);
    this.#mark('task', []);
    this.course.record({ done: true, tries: 1 });
    this.#say(() => `${this.#app.text('task-right')} ${this.#praise()}`);
    if (this.task.kind === 'lesson' && this.task.showsDangers) void this.#showDangers();
  }

  #praise(): string {
    if (this.task.kind === 'lesson') return this.#app.text(`lesson-${this.task.name}-done`);
    if (isAboutAdvice(this.task)) return adviceInWords(this.#app, this.task, 'done');
    return this.#hasThemesMove ? this.#theme() : '';
  }

  /** A phone has no room for a sentence about each die, and the theme as well. */
  #hintOfMove(move: Move, theme: string): string {
    const app = this.#app;
    if (!theme || move.steps.length === 1) return `${moveInFull(app, move)} ${theme}`;
    return `${app.text('hint-one-way', { move: moveInBrief(app, move) })} ${theme}`;
  }

  #theme(): string {
    const { text } = this.#app;
    const theme = this.task.themes.at(0);
    return theme ? text('theme-named', { name: text(`theme-${theme}`), idea: text(`theme-${theme}-idea`) }) : '';
  }

  async #showDangers(): Promise<void> {
    const board = this.#app.views.board.value;
    if (!board) return;
    const { rules, position, dice, turn } = board;
    const found = await this.#ask('dangers', { rules, position, dice });
    if (!found) return;
    const own = found.filter(({ side }) => side !== turn);
    const marks = own.map(({ place }): Annotation => ({ kind: 'danger', at: place }));
    this.#mark('task', marks);
  }

  #mark(layer: 'task' | 'hint', marks: Annotation[]): void {
    this.#app.send({ coach: { annotate: [layer, marks] } });
  }

  #say(remark: Sentence): void {
    this.#remark.value = remark;
    this.#refusal.value = undefined;
    this.#app.notices.announce(remark());
  }
}
