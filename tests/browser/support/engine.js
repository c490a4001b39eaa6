// The engine in the page's own worker, for tests and the benchmark.

import { readFileSync } from 'node:fs';

export const withoutSimd = (page) => page.addInitScript(() => (WebAssembly.validate = () => false));

/** Borrows the workers that the page starts, and gives a function that asks a list of commands, each of the build that the page would. */
export async function borrowEngine(page, site) {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.engines = {};
    Worker.prototype.postMessage = function (message) {
      const game = /^rules (\w+)/.exec(message.commands?.[0])?.[1];
      if (game) window.engines[game] ??= this;
      postMessage.call(this, message);
    };
  });
  await page.goto(`${site}?rules=latrunculi&light=1&dark=human&storage=none`);
  await page.evaluate(() => {
    const attributes = 'rules="scripta" position="1:15 20:15 light" light="1" dark="human" storage="none"';
    document.body.insertAdjacentHTML('beforeend', `<lusoria-game ${attributes}></lusoria-game>`);
  });
  await page.waitForFunction(() =>
    [...document.querySelectorAll('lusoria-game')].every((game) => game.state?.moves.length),
  );
  return (commands) =>
    page.evaluate(async (lines) => {
      const answers = [];
      for (const line of lines) {
        // Rules that are refused leave the last ones in force.
        const { latrunculi: small, scripta: whole } = window.engines;
        const engine = line.startsWith('rules')
          ? /^rules latrunculi(?!.*board)/.test(line)
            ? small
            : whole
          : (window.engine ?? small);
        const answered = new Promise((resolve) => (engine.onmessage = ({ data }) => resolve(data.answer)));
        engine.postMessage({ id: answers.length, commands: [line] });
        answers.push(await answered);
        if (!answers.at(-1).startsWith('error')) window.engine = engine;
      }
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
