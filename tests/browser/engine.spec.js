// The wasm build, asked through the page's own worker.

import { readFileSync } from 'node:fs';
import { expect, test } from './support/game.js';

/** Borrows the worker that the page starts, and gives a function that asks it a list of commands. */
async function engineOf(game) {
  await game.page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      window.engine = this;
      postMessage.call(this, message);
    };
  });
  await game.open({ rules: 'latrunculi', light: 1, dark: 'human' });
  await game.moves().toHaveLength(1);
  return (commands) =>
    game.page.evaluate(async (lines) => {
      const answers = [];
      for (const line of lines) {
        const answered = new Promise((resolve) => (window.engine.onmessage = ({ data }) => resolve(data.answer)));
        window.engine.postMessage({ id: answers.length, commands: [line] });
        answers.push(await answered);
      }
      return answers;
    }, commands);
}

function readCases(file) {
  const lines = readFileSync(`tests/data/${file}`, 'utf8').split(/\r?\n/);
  return lines.filter((line) => line.includes(' => ')).map((line) => line.split(' => '));
}

function asInTheCases(command, answer) {
  if (answer.startsWith('error: ')) return 'error';
  if (command.startsWith('go')) return answer.replace(/ ms=\d+/, '');
  if (command.startsWith('moves')) return String(answer === 'none' ? 0 : answer.split(', ').length);
  return answer;
}

for (const file of ['rule-cases.txt', 'engine-cases.txt']) {
  test(`the wasm engine gives every answer in ${file}`, async ({ game }) => {
    const cases = readCases(file);
    expect(cases.length).toBeGreaterThan(10);
    const answers = await (await engineOf(game))(cases.map(([command]) => command));
    expect(cases.map(([command], index) => [command, asInTheCases(command, answers[index])])).toEqual(cases);
  });
}

test('neither module uses externref, which old Safari gets wrong', () => {
  const EXTERNREF = 0x6f;
  for (const name of ['lusoria.wasm', 'engine.wasm']) {
    const bytes = readFileSync(`dist/site/${name}`);
    const tables = WebAssembly.Module.exports(new WebAssembly.Module(bytes)).filter(({ kind }) => kind === 'table');
    expect(tables.filter((table) => /externref/.test(table.name))).toEqual([]);
    // The types come first, after the header, and begin with their length.
    let [at, length, shift] = [9, 0, 0];
    do length |= (bytes[at] & 0x7f) << (7 * shift++);
    while (bytes[at++] & 0x80);
    expect(bytes[8]).toBe(1);
    expect(bytes.subarray(at + 2, at + length).includes(EXTERNREF)).toBe(false);
  }
});
