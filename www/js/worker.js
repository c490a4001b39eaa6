// The worker. It is bundled once for each build of the engine, whose module is its first message.

import { Engine, initSync } from 'built:engine';
import { think } from './thinking.js';

self.onmessage = ({ data: module }) => {
  initSync({ module });
  const { postMessage } = think(Engine.start(), (reply) => self.postMessage(reply));
  self.onmessage = ({ data }) => postMessage(data);
};
