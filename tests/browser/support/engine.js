// The engine in the page's own worker, for tests and the benchmark.

import { readFileSync, readdirSync } from 'node:fs';
import { NETS } from '../../../xtask/js/site/assemble.js';

/**
 * Borrows the worker that the page starts for each game, and gives a function that asks them a list of commands.
 * Each goes to the first worker that took the last rules. That of the races comes first, and has the nets.
 */
export async function borrowEngine(page, site) {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.engines = [];
    Worker.prototype.postMessage = function (message) {
      if (!window.engines.includes(this)) window.engines.push(this);
      postMessage.call(this, message);
    };
    Worker.prototype.terminate = () => {};
  });
  const hasMoved = () => document.querySelector('lusoria-game').state?.moves.length;
  await page.goto(`${site}?rules=scripta&position=1:15 20:15 light&light=1&dark=human&storage=none`);
  await page.waitForFunction(hasMoved);
  for (const file of readdirSync(NETS)) {
    const install = ([name, bytes]) =>
      window.engines[0].postMessage({ id: -1, method: 'installNet', values: [name, new Uint8Array(bytes)] });
    await page.evaluate(install, [file.replace('.bin', ''), [...readFileSync(`${NETS}/${file}`)]]);
  }
  await page.evaluate(() => {
    const game = document.querySelector('lusoria-game');
    game.removeAttribute('position');
    game.setAttribute('rules', 'latrunculi');
  });
  await page.waitForFunction(() => document.querySelector('lusoria-game').state?.rules === 'latrunculi');
  await page.waitForFunction(hasMoved);
  return (commands) =>
    page.evaluate(async (lines) => {
      const ask = (engine, line) =>
        new Promise((resolve) => {
          engine.onmessage = ({ data }) => data.id >= 0 && 'answer' in data && resolve(data.answer);
          engine.postMessage({ id: 1, method: 'commands', values: [[line]] });
        });
      async function setRules(line) {
        let reply;
        for (const engine of window.engines) {
          reply = await ask(engine, line);
          if (reply !== 'ok') continue;
          window.engine = engine;
          break;
        }
        return reply;
      }
      window.engine ??= window.engines[1];
      const answers = [];
      for (const line of lines)
        answers.push(await (line.startsWith('rules') ? setRules(line) : ask(window.engine, line)));
      return answers;
    }, commands);
}

/** Runs the script of `lusoria bench`, and gives the figures of each search. */
export async function benchSearches(ask) {
  const searches = [];
  let name;
  for (const line of readFileSync('cli/src/bench/script.txt', 'utf8').split(/\r?\n/)) {
    if (line.endsWith(':')) name = line.slice(0, -1);
    else if (/^[a-z]/.test(line)) {
      const figures = [...(await ask([line]))[0].matchAll(/(nodes|depth|ms)=(\d+)/g)];
      if (figures.length > 0)
        searches.push({ name, ...Object.fromEntries(figures.map(([, key, value]) => [key, Number(value)])) });
    }
  }
  return searches;
}
