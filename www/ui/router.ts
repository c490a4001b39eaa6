// Takes the user where they ask to go, and their focus with them. The route itself is Rust's.

import { signal } from '@preact/signals';
import type { Focus, Intent, Page } from 'built:page';
import type { App } from './app.ts';
import type { Feature, Features } from './feature.ts';
import { type Variants, nameOf } from './variants.ts';

/** The feature that opens and draws each page. */
const OWNERS = {
  lessons: 'learn',
  puzzles: 'learn',
  task: 'learn',
  namedLesson: 'learn',
  daily: 'learn',
  practice: 'learn',
  run: 'learn',
  history: 'history',
  comparison: 'history',
  road: 'roads',
  stop: 'roads',
  stopTask: 'roads',
  arrival: 'roads',
  offline: 'offline',
  players: 'players',
  newPlayer: 'players',
  editPlayer: 'players',
  teacher: 'classroom',
  ownTask: 'classroom',
  whoIsThere: 'classroom',
  pupilTasks: 'classroom',
  pupilTask: 'classroom',
  pupilCard: 'classroom',
  table: 'classroom',
  brokenLink: 'classroom',
} satisfies Record<keyof Variants<Page>, keyof Features>;

const FOCUSED: Record<Focus, string> = {
  heading: 'h2[tabindex]',
  board: '[role=gridcell][tabindex="0"]',
  aim: '.welcome .strong',
  replay: '.seeks .watch, .next-slip',
  undoDelete: '.news-bar .undo',
};

export const ownerOf = (page: Page): keyof Features => OWNERS[nameOf(page)];

export class Router {
  /** What the user has asked for before Rust could start. A later tap takes its place. */
  readonly early = signal<(() => void) | undefined>(undefined);
  readonly #app: App;
  /** Counts the user's requests, so that a page which loads slowly gives way to whatever came after. */
  #requests = 0;
  /** The host's page is opening something, and not the user. */
  #isUnasked = false;

  constructor(app: App) {
    this.#app = app;
  }

  /** For the user's own action. If that takes away what had the focus, the route says where it goes. */
  perform(intent: Intent): void {
    this.#whenRunning(() => {
      this.#requests++;
      this.#app.send(intent);
      this.rescueFocus();
    });
  }

  /** For an action that leads to another screen, which takes the focus. */
  arrive(intent: Intent): void {
    this.#whenRunning(() => {
      this.perform(intent);
      this.focus();
    });
  }

  go(page: Page): void {
    this.#whenRunning(() => {
      if (this.#app.views.route.value.hasDialog) this.#app.send({ go: 'closeDialog' });
      void this.open(page);
    });
  }

  showLibrary(): void {
    this.#whenRunning(() => this.#onceLoaded('library', () => this.arrive({ go: 'library' })));
  }

  /** Loads the page's feature, which may show it or put a task on the board. */
  open(page: Page, { isUnasked = false } = {}): Promise<void> {
    return this.#onceLoaded(ownerOf(page), (feature) => {
      this.#isUnasked = isUnasked;
      try {
        if (feature.open) feature.open(page);
        else this.show(page);
      } finally {
        this.#isUnasked = false;
      }
    });
  }

  /** For a feature that must fetch something first. It gives way to whatever the user asks for meanwhile. */
  async onceFetched<T>(fetching: Promise<T>, show: (fetched: T) => void): Promise<void> {
    const request = ++this.#requests;
    const { notices } = this.#app;
    const [result] = await Promise.allSettled([fetching]);
    if (request !== this.#requests) return;
    if (result.status === 'rejected') return notices.reportUnloaded();
    notices.set('unloaded');
    show(result.value);
  }

  /** For a feature, once it has made its page ready. */
  show(page: Page): void {
    const isWatched = this.mayTakeFocus();
    this.#app.send({ go: { page } });
    if (isWatched) this.focus('heading');
  }

  /** Never from the host's own page. */
  mayTakeFocus(): boolean {
    const { isSite, element } = this.#app.host;
    return isSite || (!this.#isUnasked && element.matches(':focus-within, :hover'));
  }

  /** Once the change in progress has been drawn. */
  focus(target?: Focus): void {
    queueMicrotask(() => this.focusNow(target));
  }

  focusNow(target = this.#app.views.route.value.focus): void {
    const preventScroll = target === 'heading';
    const find = (wanted: Focus) => this.#app.host.root.querySelector<HTMLElement>(FOCUSED[wanted]);
    // The board stands in for a replay's buttons until they are loaded.
    (find(target) ?? (target === 'replay' ? find('board') : null))?.focus({ preventScroll });
  }

  rescueFocus(): void {
    queueMicrotask(() => {
      if (!this.#app.host.root.activeElement) this.focusNow();
    });
  }

  /** Once Rust runs. */
  takeEarlyRequest(): void {
    const request = this.early.value;
    this.early.value = undefined;
    request?.();
  }

  #whenRunning(request: () => unknown): void {
    if (this.#app.core.isRunning.value) request();
    else this.early.value = request;
  }

  async #onceLoaded(name: keyof Features, show: (feature: Feature) => void): Promise<void> {
    const request = ++this.#requests;
    const { features } = this.#app;
    const feature = features.get(name) ?? (await features.load(name));
    if (feature && request === this.#requests) show(feature);
  }
}
