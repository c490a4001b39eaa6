// Takes Rust's questions to the computer player's worker, and brings the answers back.

import type { GameKind, Question } from 'built:page';
import type { App } from '../ui/app.ts';
import type { Line } from '../ui/computer.ts';
import { WorkerComputer } from './worker/computer.ts';

/** Where nobody is there to press "Try again". */
const RETRY_MS = 3000;

export class Opponent {
  readonly #app: App;
  /** Each game has a worker of its own, and only the last one is kept. */
  #player: { game: GameKind; computer: WorkerComputer; line: Line } | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(app: App) {
    this.#app = app;
  }

  async ask(question: Question): Promise<void> {
    const { send, views } = this.#app;
    clearTimeout(this.#retry);
    let reply: string | undefined;
    try {
      reply = await this.#lineFor(views.frame.value.gameAtHand).ask('commands', question);
      if (reply === undefined) return;
    } catch {
      if (views.frame.value.idleSeconds) {
        this.#retry = setTimeout(() => void this.ask(question), RETRY_MS);
        return;
      }
    }
    send({ game: { computerAnswered: [question, reply] } });
  }

  cancel(): void {
    clearTimeout(this.#retry);
    this.#player?.line.cancel();
  }

  close(): void {
    this.cancel();
    this.#player?.computer.close();
  }

  #lineFor(game: GameKind): Line {
    if (this.#player?.game !== game) {
      this.close();
      const computer = new WorkerComputer(game);
      this.#player = { game, computer, line: computer.line() };
    }
    return this.#player.line;
  }
}
