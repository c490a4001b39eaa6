// An unattended screen: it warns an idle visitor, forgets them, and plays by itself until touched.

import { signal } from '@preact/signals';
import type { App } from '../../ui/app.ts';
import type { VisitCounter } from '../../ui/exhibit.ts';
import { keepAwake } from '../../ui/keep-awake.ts';

const WARNING_SECONDS = 20;
const BETWEEN_DEMOS_MS = 5000;
const SIGNS_OF_LIFE = ['pointerdown', 'pointermove', 'touchmove', 'keydown', 'wheel', 'input'];
/** Long presses, Safari's pinch, and dropped files, which the browser would open. */
const WAYS_OUT = ['contextmenu', 'gesturestart', 'dragstart', 'dragover', 'drop', 'auxclick'];

/** Both forget everything first. */
interface KioskScreen {
  /** Shows what the attributes lead to. */
  restart(): void;
  /** Has the computer play itself. */
  demonstrate(round: number): Promise<void>;
}

export class Kiosk {
  readonly seconds: number;
  readonly phase = signal<'attended' | 'warning' | 'resting'>('attended');
  /** It is at rest, and its game is on the screen in the kiosk's own language. */
  readonly isShowingOff = signal(false);
  readonly secondsLeft = signal(0);
  readonly counter: VisitCounter | undefined;
  readonly #app: App;
  readonly #screen: KioskScreen;
  readonly #listening = new AbortController();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #demos = 0;
  #letSleep = keepAwake();
  /** Whether the touch that lifted the cover may still send its click. */
  #awaitsClick = false;

  constructor(app: App, seconds: number, screen: KioskScreen) {
    this.#app = app;
    this.seconds = seconds;
    this.#screen = screen;
    this.#listen(app.host.element, this.#listening.signal);
    this.wake();
    this.counter = app.exhibit?.count(app, this.#listening.signal);
  }

  wake(): void {
    const wasResting = this.phase.value === 'resting';
    this.phase.value = 'attended';
    this.isShowingOff.value = false;
    this.#awaitIdleness();
    if (wasResting) this.#screen.restart();
  }

  /** The game that it plays by itself is over. */
  demoEnded(): void {
    this.#after(BETWEEN_DEMOS_MS, () => void this.#rest());
  }

  /** The cover stays until a touch has ended, or the rest of that would land on the game. */
  endTouch(event: Event): void {
    this.#awaitsClick = event.type === 'pointerup';
    // Safari grants a wake lock only after a touch.
    this.#letSleep();
    this.#letSleep = keepAwake();
    this.wake();
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#listening.abort();
    this.#letSleep();
  }

  #listen(element: HTMLElement, signal: AbortSignal): void {
    for (const name of SIGNS_OF_LIFE) {
      document.addEventListener(name, () => this.#hear(name), { signal, capture: true, passive: true });
    }
    for (const name of WAYS_OUT) element.addEventListener(name, (event) => event.preventDefault(), { signal });
    element.addEventListener('click', (event) => this.#swallowClick(event), { signal, capture: true });
    const stopPinch = (event: WheelEvent): void => {
      if (event.ctrlKey) event.preventDefault();
    };
    element.addEventListener('wheel', stopPinch, { signal, passive: false });
  }

  /** A touch's click goes to whatever is under the finger by then. A key's has no `detail`. */
  #swallowClick(event: MouseEvent): void {
    if (this.#awaitsClick && event.detail > 0) {
      event.preventDefault();
      event.stopPropagation();
    }
    this.#awaitsClick = false;
  }

  #hear(sign: string): void {
    if (sign === 'pointerdown') this.#awaitsClick = false;
    if (this.phase.value === 'attended' || sign === 'keydown' || sign === 'wheel') this.wake();
    else if (this.phase.value === 'warning' && sign !== 'pointermove') this.#awaitIdleness();
  }

  #awaitIdleness(): void {
    this.#after(this.seconds * 1000, () => this.#warn(WARNING_SECONDS));
  }

  #warn(seconds: number): void {
    if (seconds === 0) return void this.#rest();
    this.phase.value = 'warning';
    this.secondsLeft.value = seconds;
    this.#after(1000, () => this.#warn(seconds - 1));
  }

  async #rest(): Promise<void> {
    this.phase.value = 'resting';
    this.counter?.endVisit();
    await this.#screen.demonstrate(this.#demos++);
    this.isShowingOff.value = this.phase.value === 'resting';
    this.#app.core.noteChange();
  }

  #after(milliseconds: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, milliseconds);
  }
}
