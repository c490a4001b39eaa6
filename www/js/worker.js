// The worker. It answers the latest request only, and looks for a newer one between slices.

import { Engine, initSync } from 'built:engine';

/** @typedef {{ id: number, commands: string[] }} Request */

/** @type {Engine} */
let engine;
/** @type {Request | undefined} */
let current;

// A message to oneself gives way to others as a timer does, without the timer's delay.
const nextSlice = new MessageChannel();
nextSlice.port1.onmessage = ({ data: id }) => {
  if (current?.id === id) report(id, engine.resume());
};

/**
 * @param {number} id
 * @param {string | undefined} answer `undefined` while the search goes on
 */
function report(id, answer) {
  if (answer === undefined) nextSlice.port2.postMessage(id);
  else self.postMessage({ id, answer });
}

/** @param {MessageEvent<WebAssembly.Module | Request>} event */
self.onmessage = ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    initSync({ module: data });
    engine = Engine.start();
    return;
  }
  current = /** @type {Request} */ (data);
  const answers = current.commands.map((command) => engine.begin(command));
  if (answers.length > 0) report(current.id, answers.at(-1));
};
