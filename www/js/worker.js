// The worker. It answers the latest request only, and looks for a newer one between slices.

import * as plain from 'built:engine';
import * as withSimd from 'built:engine-simd';

/** @typedef {{ id: number, commands: string[] }} Request */

/** @type {plain.Engine} */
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

/** @param {MessageEvent<{ module: WebAssembly.Module, simd: boolean } | Request>} event */
self.onmessage = ({ data }) => {
  if ('module' in data) {
    const { Engine, initSync } = data.simd ? withSimd : plain;
    initSync({ module: data.module });
    engine = Engine.start();
    return;
  }
  current = data;
  const answers = current.commands.map((command) => engine.begin(command));
  if (answers.length > 0) report(current.id, answers.at(-1));
};
