// The page's end of a worker. It starts afresh after a crash, and where workers are forbidden it
// thinks on the main thread.

import type { Computer, Line } from '../../ui/computer.ts';
import type { EngineName } from '../../ui/simd.ts';
import { loadEngine, loadNet, loadWorker } from '../loader.ts';
import { type Reply, type Request, type Thinker, think } from './thinking.ts';

interface Pending {
  request: Request;
  resolve(answer: unknown): void;
  reject(error: unknown): void;
}

/** A worker that the browser has killed sends no error. It is given up after so long a silence. */
const SILENCE_MS = 8000;
/** After so many crashes with no answer between them, the main thread has a try. */
const WORKER_TRIES = 2;

let areWorkersForbidden = false;

export class WorkerComputer implements Computer {
  readonly #engine: EngineName;
  readonly #pending = new Map<number, Pending>();
  #thinker: Promise<Thinker> | undefined;
  #lastId = 0;
  #crashes = 0;
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(engine: EngineName) {
    this.#engine = engine;
  }

  line(): Line {
    let id = 0;
    const cancel = (): void => {
      if (this.#settle(id, undefined)) void this.#send({ id });
    };
    const ask: Line['ask'] = (method, ...values) =>
      new Promise((resolve, reject) => {
        cancel();
        id = ++this.#lastId;
        const request = { id, method, values };
        this.#pending.set(id, { request, resolve, reject });
        void this.#send(request);
      });
    return { ask, cancel };
  }

  load(): Promise<unknown> {
    return loadWorker(this.#engine);
  }

  prepare(): void {
    void this.#send({ id: 0 });
  }

  close(): void {
    for (const id of this.#pending.keys()) this.#settle(id, undefined);
    this.#stop();
  }

  async #send(request: Request): Promise<void> {
    this.#thinker ??= this.#start();
    const starting = this.#thinker;
    try {
      const thinker = await starting;
      const isCalledOff = request.method && !this.#pending.has(request.id);
      if (this.#thinker !== starting || isCalledOff) return;
      this.#watch();
      thinker.postMessage(request);
    } catch (error) {
      if (this.#thinker === starting) this.#fail(error);
    }
  }

  async #start(): Promise<Thinker> {
    const mayUseWorker = !areWorkersForbidden && this.#crashes < WORKER_TRIES;
    const worker = mayUseWorker ? await this.#startWorker() : undefined;
    if (worker) return worker;
    const engine = await loadEngine();
    const fail = (): void => this.#fail(new Error('the engine has crashed'));
    return think(engine, (reply) => this.#hear(reply), fail);
  }

  /** Gives nothing if workers turn out to be forbidden. */
  async #startWorker(): Promise<Worker | undefined> {
    const { module, address } = await loadWorker(this.#engine);
    try {
      const worker = new Worker(address);
      worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#hear(data);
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
      return undefined;
    }
  }

  #hear({ id, answer, net }: Reply): void {
    if (net) {
      void this.#supply(net, id);
      return;
    }
    const wasWanted = answer !== undefined && this.#settle(id, answer);
    if (wasWanted) this.#crashes = 0;
    this.#watch();
  }

  /** Fetches the net that a question needs, and asks again. */
  async #supply(net: string, id: number): Promise<void> {
    // A slow download is no silence of the worker's.
    clearTimeout(this.#watchdog);
    try {
      const bytes = await loadNet(net);
      const thinker = await this.#thinker;
      thinker?.postMessage({ id: 0, method: 'installNet', values: [net, bytes] });
      const pending = this.#pending.get(id);
      if (pending) void this.#send(pending.request);
    } catch (error) {
      this.#fail(error);
    }
  }

  #watch(): void {
    clearTimeout(this.#watchdog);
    if (this.#pending.size) this.#watchdog = setTimeout(() => this.#recover(), SILENCE_MS);
  }

  #recover(): void {
    this.#stop();
    if (!this.#pending.size) return;
    this.#crashes++;
    if (this.#crashes > WORKER_TRIES) return this.#fail(new Error('the engine does not answer'));
    for (const { request } of this.#pending.values()) void this.#send(request);
  }

  #fail(error: unknown): void {
    for (const pending of this.#pending.values()) pending.reject(error);
    this.#pending.clear();
    this.#crashes = 0;
    this.#stop();
  }

  /** Returns whether it was still wanted. */
  #settle(id: number, answer: unknown): boolean {
    this.#pending.get(id)?.resolve(answer);
    return this.#pending.delete(id);
  }

  #stop(): void {
    clearTimeout(this.#watchdog);
    this.#thinker?.then((thinker) => thinker.terminate()).catch(() => {});
    this.#thinker = undefined;
  }
}
