// The page's end of the worker.

import { workerScript } from 'built:texts';
import { loadEngine } from './loader.js';

/**
 * @typedef {object} Pending
 * @property {number} id
 * @property {(answer: string | null) => void} resolve
 * @property {(error: unknown) => void} reject
 */

/** @type {string | undefined} */
let scriptAddress;

export class Computer {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {Pending | undefined} */
  #pending;
  #lastId = 0;

  /**
   * Sends commands in place of any earlier ones.
   * @param {string[]} commands
   * @returns {Promise<string | null>} the last one's answer, or `null` if it is no longer wanted
   */
  ask(commands) {
    this.#take()?.resolve(null);
    this.#worker ??= this.#startWorker();
    return new Promise((resolve, reject) => {
      this.#pending = { id: this.#send(commands), resolve, reject };
    });
  }

  cancel() {
    if (this.#pending) this.#send([]);
    this.#take()?.resolve(null);
  }

  /** Frees the worker. The next question starts another. */
  close() {
    this.#take()?.resolve(null);
    this.#worker?.then((worker) => worker.terminate()).catch(() => {});
    this.#worker = undefined;
  }

  /** @param {string[]} commands */
  #send(commands) {
    const id = ++this.#lastId;
    this.#worker?.then((worker) => worker.postMessage({ id, commands })).catch((error) => this.#fail(error));
    return id;
  }

  #take() {
    const pending = this.#pending;
    this.#pending = undefined;
    return pending;
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#take()?.reject(error);
    this.close();
  }

  /** Only a classic worker made from a Blob starts from a file, another origin or a sandbox. */
  async #startWorker() {
    const engine = await loadEngine();
    scriptAddress ??= URL.createObjectURL(new Blob([workerScript], { type: 'text/javascript' }));
    const worker = new Worker(scriptAddress);
    worker.onerror = (event) => this.#fail(new Error(event.message));
    worker.onmessage = ({ data }) => {
      if (data.id === this.#pending?.id) this.#take()?.resolve(data.answer);
    };
    worker.postMessage(engine);
    return worker;
  }
}
