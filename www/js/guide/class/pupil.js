// A pupil's way through the tasks that a teacher has set.

import { languages } from 'built:texts';
import { button, labelled, make } from '../../dom.js';
import { setTask } from '../set-task.js';
import { carefulButton, onEnter, page, row, table, taskEntry } from '../widgets.js';
import { LONGEST_NAME, keptJson, planLink, randomNumber, readPlan, resultLink, tidyName } from './links.js';
import { linkBox, qrCode } from './share.js';

/** @typedef {import('../index.js').Guide} Guide */

/**
 * What is stored, so that a reload loses nothing.
 * @typedef {object} Run
 * @property {string} link of the plan
 * @property {string} pupil
 * @property {string} nickname empty until the pupil has begun
 * @property {number} at the task that is next
 * @property {number[]} done
 * @property {number} tries
 * @property {number} hints
 * @property {Record<number, string>} games the id of each game that was begun
 */

/** @type {(link: string) => Run} */
const freshRun = (link) => ({
  link,
  pupil: randomNumber(),
  nickname: '',
  at: 0,
  done: [],
  tries: 0,
  hints: 0,
  games: {},
});

/** @type {(guide: Guide, address: string) => void} */
export function readClassLink(guide, address) {
  const { text, tasks, pupil } = guide;
  try {
    pupil.join(readPlan(address, tasks));
  } catch (error) {
    guide.show(() =>
      page(text('class-title'), make('p.problem', { role: 'alert' }, text(/** @type {Error} */ (error).message))),
    );
  }
}

export class Pupil {
  /** @type {{ run: Run, plan: import('./links.js').Plan } | undefined} */
  #class;
  /** @type {import('../index.js').Activity | undefined} */
  #activity;
  #shownAs = '';
  #guide;

  /** @param {Guide} guide */
  constructor(guide) {
    this.#guide = guide;
    const stored = keptJson(guide.player, 'class');
    try {
      this.#class = { plan: readPlan(stored.link, guide.tasks), run: { ...freshRun(stored.link), ...stored } };
    } catch {
      // There is none, or it is from a newer version.
    }
  }

  /** @param {import('./links.js').Plan} plan */
  join(plan) {
    const link = planLink(plan);
    if (this.#class?.run.link !== link) this.#class = { plan, run: freshRun(link) };
    this.#save();
    this.#speak();
    this.#showTasks();
  }

  /** After a reload. Any game that is open stays so. */
  resume() {
    if (!this.#class) return;
    this.#speak();
    if (this.#guide.player.screen() === 'home') this.#showTasks();
  }

  /** @param {import('built:page').Glance | null} glance */
  follow(glance) {
    const { host, player, text, wording } = this.#guide;
    const { run, plan } = this.#class ?? {};
    // A game of the class keeps the teacher's limits, however it is opened.
    const begun = Object.entries(run?.games ?? {}).find(([, id]) => id === glance?.id);
    if (begun && !this.#guide.activity) this.#work(Number(begun[0]), true);
    const limits = this.#activity && this.#activity === this.#guide.activity ? plan : undefined;
    const isAway = plan !== undefined && player.screen() === 'home';
    const shownAs = [limits?.hints, limits?.undo, isAway, wording].join();
    if (shownAs === this.#shownAs) return;
    this.#shownAs = shownAs;
    this.#guide.allowsHints = limits?.hints ?? true;
    player.allowUndo(limits?.undo ?? true);
    const app = host.root.querySelector('.app');
    app?.toggleAttribute('data-class', limits !== undefined);
    app?.toggleAttribute('data-no-hints', limits?.hints === false);
    host.notify(
      'class',
      isAway ? text('class-away') : '',
      button(text('class-return'), () => this.#showTasks()),
    );
  }

  close() {
    this.#guide.host.notify('class');
  }

  #save() {
    this.#guide.player.keep('class', this.#class ? JSON.stringify(this.#class.run) : '');
  }

  #speak() {
    const language = this.#class?.plan.language ?? '';
    if (Object.keys(languages).includes(language)) this.#guide.host.speak(language).catch(() => {});
  }

  /**
   * @param {number} index
   * @param {boolean} [isOnBoard]
   */
  #work(index, isOnBoard = false) {
    if (!this.#class) return;
    const [{ run, plan }, { player, tasks }] = [this.#class, this.#guide];
    run.at = index;
    const task = tasks[plan.tasks[index]];
    if (!task) return this.#showCard();
    if (!isOnBoard && run.games[index] && !run.done.includes(index)) {
      player.resume(run.games[index]);
      isOnBoard = player.glance()?.id === run.games[index];
    }
    setTask(this.#guide, task, {
      number: index + 1,
      count: plan.tasks.length,
      seed: plan.seed ? String(Number(plan.seed) + index) : undefined,
      isOnBoard,
      next: () => this.#work(index + 1),
      leave: () => this.#showTasks(),
      record: ({ done, tries = 0, hints = 0 }) => {
        // Going over a task that is done costs nothing.
        if (run.done.includes(index)) return;
        Object.assign(run, {
          tries: run.tries + tries,
          hints: run.hints + hints,
          done: done ? [...run.done, index] : run.done,
        });
        this.#save();
      },
    });
    this.#activity = this.#guide.activity;
    if (task.opponent !== undefined) run.games[index] = this.#activity?.id ?? '';
    this.#save();
  }

  #showTasks() {
    this.#guide.show(() => {
      const [guide, { run, plan } = { run: freshRun(''), plan: undefined }] = [this.#guide, this.#class];
      const { text, words, tasks } = guide;
      const entry = (/** @type {string} */ name, /** @type {number} */ index) =>
        taskEntry(guide, words.title(tasks[name]), run.done.includes(index), () => this.#work(index));
      const underWay = () => [
        button(text('class-go-on', { name: run.nickname }), () => this.#work(run.at), '.strong.lead'),
        make('ol.lessons', {}, plan?.tasks.map(entry)),
        button(text('class-finish'), () => this.#showCard()),
      ];
      return page(
        plan?.title || text('class-title'),
        run.nickname ? underWay() : this.#askForName(run),
        this.#exits(run),
      );
    });
  }

  /** @param {Run} run */
  #askForName(run) {
    const { text } = this.#guide;
    /** @type {HTMLInputElement} */
    const field = make('input', {
      maxlength: LONGEST_NAME,
      required: true,
      autocomplete: 'off',
      'aria-describedby': 'nickname-hint',
    });
    const start = () => {
      run.nickname = field.value = tidyName(field.value);
      if (field.reportValidity()) this.#work(0);
    };
    onEnter(field, start);
    return [
      labelled(text('class-nickname'), field),
      make('p.hint', { id: 'nickname-hint' }, text('class-nickname-hint')),
      button(text('class-start'), start, '.strong.lead'),
    ];
  }

  /** @param {Run} run */
  #exits(run) {
    const { text, player } = this.#guide;
    const renew = () => {
      if (this.#class) this.#class.run = freshRun(run.link);
      this.#save();
      this.#showTasks();
    };
    const leave = () => {
      this.#class = undefined;
      this.#save();
      player.goHome();
    };
    const sure = text('class-new-pupil-sure');
    return make(
      'div.row.exits',
      {},
      run.nickname
        ? [carefulButton(text('class-new-pupil'), sure, renew), carefulButton(text('class-leave'), sure, leave)]
        : button(text('class-leave'), leave),
    );
  }

  #showCard() {
    if (!this.#class) return;
    const [guide, { run, plan }] = [this.#guide, this.#class];
    const { text, host } = guide;
    const { nickname, tries, hints } = run;
    const [done, count] = [run.done.length, plan.tasks.length];
    const address = host.site + resultLink({ ...run, title: plan.title, tasks: count, done });
    this.#save();
    guide.show(() =>
      page(
        text('class-card', { name: nickname }),
        make(
          'div.pupil-card',
          {},
          table(
            ['class-done', 'class-tries', 'class-hints'].map((id) => text(id)),
            [[text('task-number', { number: done, count }), String(tries), String(hints)]],
          ),
          qrCode(address, text('class-card-code')),
          make('p', {}, text('class-card-hint')),
        ),
        make('details', {}, make('summary', {}, text('class-card-link')), linkBox(guide, address, text('share-link'))),
        row(button(text('class-return'), () => this.#showTasks())),
        this.#exits(run),
      ),
    );
  }
}
