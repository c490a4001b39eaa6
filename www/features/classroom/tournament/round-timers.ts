// Keeps time for each tournament that this tab has opened, so that the bell rings whichever page is shown.

import { type Signal, signal } from '@preact/signals';
import type { App } from '../../../ui/app.ts';
import { chime } from '../../../ui/chime.ts';
import type { School } from '../model/documents.ts';
import { setClock } from '../model/tournament/arbiter.ts';
import { type Clock, Countdown } from '../model/tournament/clock.ts';
import { currentRound, readTournament } from '../model/tournament/tournament.ts';

const TICK_MS = 200;
const BELL = [1320, 1320, 1320, 990];
const BELL_SECONDS = 0.6;

class RoundTimer {
  readonly secondsLeft: Signal<number> = signal(0);
  readonly #app: App;
  readonly #school: School;
  readonly #tournamentId: string;
  #roundId = '';
  #countdown: Countdown | undefined;
  #ticking: ReturnType<typeof setInterval> | undefined;

  constructor(app: App, school: School, tournamentId: string) {
    this.#app = app;
    this.#school = school;
    this.#tournamentId = tournamentId;
    this.follow();
  }

  get isRunning(): boolean {
    return Boolean(this.#countdown?.isRunning) && this.secondsLeft.value > 0;
  }

  /** Takes up what is stored, if this or another tab has changed it. */
  follow(): void {
    const tournament = readTournament(this.#school, this.#tournamentId);
    const round = tournament && currentRound(tournament);
    const known = this.#countdown?.clock;
    if (round?.id === this.#roundId && round.clock.left === known?.left && round.clock.at === known.at) return;
    this.close();
    this.#roundId = round?.id ?? '';
    this.#countdown =
      round && new Countdown(round.clock, { now: () => this.#school.now(), steady: () => performance.now() });
    this.#show();
    // A round that ran out while the page was closed rings no bell now.
    if (this.#countdown?.isRunning && this.#countdown.left > 0)
      this.#ticking = setInterval(() => this.#tick(), TICK_MS);
  }

  set(isRunning: boolean, extra = 0): void {
    this.follow();
    if (this.#countdown) this.#store(this.#countdown.changed(isRunning, extra));
  }

  close(): void {
    clearInterval(this.#ticking);
  }

  #show(): void {
    this.secondsLeft.value = Math.ceil((this.#countdown?.left ?? 0) / 1000);
  }

  #store(clock: Clock): void {
    setClock(this.#school, this.#tournamentId, this.#roundId, clock);
    this.follow();
  }

  #tick(): void {
    const countdown = this.#countdown;
    this.#show();
    const hasRunOut = countdown?.left === 0;
    if (!hasRunOut && !countdown?.needsCheckpoint) return;
    // Another tab may just have stopped it, or added a minute.
    this.follow();
    if (countdown !== this.#countdown) return;
    this.#store(countdown.changed(!hasRunOut));
    if (hasRunOut) this.#ring();
  }

  #ring(): void {
    const { views, notices, text } = this.#app;
    if (views.settings.value.hasSound) chime(BELL, BELL_SECONDS);
    notices.announce(text('round-time'));
  }
}

export class RoundTimers {
  readonly #timers = new Map<string, RoundTimer>();
  readonly #app: App;
  readonly #school: School;

  constructor(app: App, school: School) {
    this.#app = app;
    this.#school = school;
  }

  of(tournamentId: string): RoundTimer {
    const timer = this.#timers.get(tournamentId) ?? new RoundTimer(this.#app, this.#school, tournamentId);
    this.#timers.set(tournamentId, timer);
    return timer;
  }

  follow(): void {
    for (const timer of this.#timers.values()) timer.follow();
  }

  close(): void {
    for (const timer of this.#timers.values()) timer.close();
  }
}
