// Keeps the browser's history in step with the route. Back closes a dialog, or else returns to the place before,
// as far scrolled as it was.

import type { ElementApp } from '../element/element-app.ts';
import { isSameData } from '../ui/variants.ts';
import { DIALOG, type Stop, kindOf, trailTo } from './trail.ts';

const SCROLLER = '.page-scroller:not(:empty), .library, .home';
/** Safari allows only a hundred writes in half a minute. */
const WRITE_AFTER_MS = 400;

const storedTrail = (): Stop[] => (Array.isArray(history.state?.lusoria) ? history.state.lusoria : []);

class BackButton {
  readonly #app: ElementApp;
  #trail = storedTrail();
  /** Each stop as it was left, by its depth: it may have changed since it was last written. */
  #latest: Stop[] = [];
  #isGoingBack = false;
  /** The screen that is being returned to has yet to be drawn, and scrolled. */
  #owesScroll = true;
  #writing: ReturnType<typeof setTimeout> | undefined;

  constructor(app: ElementApp) {
    this.#app = app;
  }

  listen(): void {
    const { core, host } = this.#app;
    addEventListener('popstate', () => this.#arrive());
    // Scrolling is told only with the next frame, which a tap may come before.
    for (const name of ['scroll', 'click']) host.root.addEventListener(name, () => this.#noteScroll(), true);
    addEventListener('pagehide', () => this.#writing && this.#write());
    // Browsers pass over an entry that was made without a touch.
    addEventListener('pointerup', () => this.#app.kiosk && this.#follow());
    core.onChange(() => this.#follow());
    this.#follow();
  }

  get #lastStop(): Stop | undefined {
    return this.#trail.filter(({ kind }) => kind !== DIALOG).at(-1);
  }

  get #scroller(): Element | null {
    return this.#app.host.root.querySelector(SCROLLER);
  }

  #write(): void {
    clearTimeout(this.#writing);
    this.#writing = undefined;
    if (!this.#isGoingBack) history.replaceState({ lusoria: this.#trail }, '');
  }

  #writeSoon(): void {
    this.#writing ??= setTimeout(() => this.#write(), WRITE_AFTER_MS);
  }

  #noteScroll(): void {
    const stop = this.#lastStop;
    const scroll = this.#scroller?.scrollTop;
    if (!stop || this.#owesScroll || this.#isGoingBack || scroll === undefined || scroll === (stop.scroll ?? 0)) return;
    stop.scroll = scroll;
    this.#writeSoon();
  }

  #scrollBack(): void {
    const scroller = this.#scroller;
    if (!this.#owesScroll || (!scroller && !this.#app.views.play.value)) return;
    this.#owesScroll = false;
    scroller?.scrollTo(0, this.#lastStop?.scroll ?? 0);
  }

  #follow(): void {
    if (this.#isGoingBack || !this.#app.core.isRunning.value) return;
    const trail = this.#trail;
    const next = trailTo(this.#app.views.route.value, trail, Boolean(this.#app.kiosk));
    const differs = trail.findIndex(({ kind }, index) => kind !== next[index]?.kind);
    // The last entry that stays, if only to be written over.
    const kept = differs < 0 ? trail.length - 1 : Math.min(differs, next.length - 1);
    if (kept < trail.length - 1) {
      this.#write();
      this.#isGoingBack = true;
      return history.go(kept + 1 - trail.length);
    }
    const length = Math.max(1, kept + 1);
    this.#trail = next.slice(0, length);
    if (!isSameData(this.#trail, trail)) this.#writeSoon();
    if (differs >= 0 || next.length > length || kept < 0) this.#write();
    for (const stop of next.slice(length)) {
      this.#trail = [...this.#trail, stop];
      history.pushState({ lusoria: this.#trail }, '');
    }
    queueMicrotask(() => this.#scrollBack());
  }

  #arrive(): void {
    const { views, router, kiosk } = this.#app;
    const left = this.#lastStop;
    const isByPlayer = !this.#isGoingBack;
    clearTimeout(this.#writing);
    this.#writing = undefined;
    this.#isGoingBack = false;
    const latest = Object.assign(this.#latest, this.#trail);
    this.#trail = storedTrail().map((stop, depth) => (latest[depth]?.kind === stop.kind ? latest[depth] : stop));
    if (this.#trail.length === 0) this.#latest = [];
    const arrived = this.#lastStop;
    const isElsewhere = arrived?.kind !== left?.kind;
    this.#owesScroll ||= isElsewhere;
    // Opening a link comes through here too, with no trail.
    if (isByPlayer && arrived?.location && isElsewhere && !kiosk) this.#return();
    else if (isByPlayer && arrived && views.route.value.hasDialog) router.perform({ go: 'closeDialog' });
    this.#follow();
  }

  /** A game in which nothing was played is gone, and gives way to the stop before it. */
  #return(): void {
    const { send, views } = this.#app;
    for (const { kind, location } of [...this.#trail].reverse()) {
      if (!location) continue;
      // From the analysis board it does as Close does, so that a solved task stays solved.
      const opener = views.route.value.location.analysis?.openedFrom?.[0];
      const isExplored = typeof opener === 'object' && 'task' in opener && isSameData(opener, location.screen);
      if (isExplored && views.route.value.hasDialog) send({ go: 'closeDialog' });
      send({ go: isExplored ? 'leave' : { back: location } });
      if (kindOf(views.route.value.location.screen) === kind) return;
    }
  }
}

export const followBackButton = (app: ElementApp): void => new BackButton(app).listen();
