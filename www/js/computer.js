// The page's end of the engine. It starts afresh after a crash, and where workers are forbidden it
// thinks on the main thread.

import { engineFor, loadEngine, loadWorker } from './loader.js';
import { think } from './thinking.js';

/** @typedef {ReturnType<typeof think>} Thinker */

/**
 * @typedef {object} Pending
 * @property {number} id
 * @property {string[]} commands
 * @property {number} crashes
 * @property {(answer: string | null) => void} resolve
 * @property {(error: unknown) => void} reject
 */

/** A worker that the browser has killed sends no error. It is given up so long after its time. */
const GRACE_MS = 5000;
/** After so many crashes on one question, the main thread has a try. */
const WORKER_TRIES = 2;

let areWorkersForbidden = false;

export class Computer {
  /** @type {Promise<Thinker> | undefined} */
  #thinker;
  #build = '';
  /** @type {Pending | undefined} */
  #pending;
  #lastId = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #watchdog;

  /**
   * Sends commands in place of any earlier ones. The first is `rules`.
   * @param {string[]} commands
   * @param {string} [build] of the engine
   * @returns {Promise<string | null>} the last one's answer, or `null` if it is no longer wanted
   */
  ask(commands, build = engineFor(commands[0])) {
    this.#take()?.resolve(null);
    if (build !== this.#build) this.#stop();
    this.#build = build;
    return new Promise((resolve, reject) => {
      this.#send((this.#pending = { id: ++this.#lastId, commands, crashes: 0, resolve, reject }));
    });
  }

  cancel() {
    const id = ++this.#lastId;
    if (this.#pending) this.#thinker?.then((thinker) => thinker.postMessage({ id, commands: [] })).catch(() => {});
    this.#take()?.resolve(null);
  }

  /** Frees the worker. The next question starts another. */
  close() {
    this.#take()?.resolve(null);
    this.#stop();
  }

  /** @param {Pending} pending */
  async #send(pending) {
    const { id, commands, crashes } = pending;
    const starting = (this.#thinker ??= this.#start(areWorkersForbidden || crashes >= WORKER_TRIES));
    try {
      const thinker = await starting;
      if (this.#pending !== pending || this.#thinker !== starting) return;
      const allowed = Number(/ ms=(\d+)/.exec(commands.join(' '))?.[1] ?? 0);
      this.#watchdog = setTimeout(() => this.#recover(), allowed + GRACE_MS);
      thinker.postMessage({ id, commands });
    } catch (error) {
      if (this.#thinker === starting) this.#fail(error);
    }
  }

  /**
   * @param {boolean} onMainThread
   * @returns {Promise<Thinker>}
   */
  async #start(onMainThread) {
    const build = this.#build;
    /** @param {import('./thinking.js').Reply} reply */
    const hear = ({ id, answer }) => id === this.#pending?.id && this.#take()?.resolve(answer);
    if (!onMainThread) {
      const { module, address } = await loadWorker(build);
      try {
        const worker = new Worker(address);
        worker.onmessage = ({ data }) => hear(data);
        worker.onerror = (event) => {
          event.preventDefault();
          // A crash has a message. A refusal to start has none, or in WebKit is thrown.
          areWorkersForbidden ||= !event.message;
          this.#recover();
        };
        worker.postMessage(module);
        return worker;
      } catch {
        areWorkersForbidden = true;
      }
    }
    const { Engine } = await loadEngine(build);
    return think(Engine.start(), hear, () => this.#fail(new Error('the engine has crashed')));
  }

  #recover() {
    const pending = this.#pending;
    this.#stop();
    if (pending && ++pending.crashes > WORKER_TRIES) this.#fail(new Error('the engine does not answer'));
    else if (pending) this.#send(pending);
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#take()?.reject(error);
    this.#stop();
  }

  #take() {
    const pending = this.#pending;
    this.#pending = undefined;
    clearTimeout(this.#watchdog);
    return pending;
  }

  #stop() {
    clearTimeout(this.#watchdog);
    this.#thinker?.then((thinker) => thinker.terminate()).catch(() => {});
    this.#thinker = undefined;
  }
}
