// The wasm build, asked through the page's own worker.

import { readFileSync, readdirSync } from 'node:fs';
import { plainName } from '../../xtask/js/sizes.js';
import { benchSearches, borrowEngine } from './support/engine.js';
import { expect, test } from './support/game.js';

function readCases(file) {
  const lines = readFileSync(`tests/data/${file}`, 'utf8').split(/\r?\n/);
  return lines.filter((line) => line.includes(' => ')).map((line) => line.split(' => '));
}

function asInTheCases(command, answer) {
  if (answer.startsWith('error: ')) return 'error';
  if (/^(go|analyse)/.test(command)) return answer.replace(/ ms=\d+/, '');
  if (command.startsWith('moves')) return String(answer === 'none' ? 0 : answer.split(', ').length);
  return answer;
}

const builtFile = (name) =>
  `dist/site/files/${readdirSync('dist/site/files').find((file) => plainName(file) === name)}`;

const PLAYERS = ['player-scripta.wasm', 'player-latrunculi.wasm'];

/** What makes the page's opponent use each engine, and the modules that the page then asks for. */
const ENGINES = {
  'each game’s player': { asksFor: PLAYERS },
  'the engine with SIMD': {
    asksFor: PLAYERS,
    async prepare(page) {
      await page.route('**/player-*.wasm', (route) => route.fulfill({ path: builtFile('engine-simd.wasm') }));
      await page.route('**/player-*.js', (route) => route.fulfill({ path: builtFile('engine-worker.js') }));
    },
  },
  'the engine without SIMD': {
    asksFor: ['engine.wasm'],
    prepare: (page) => page.addInitScript(() => (WebAssembly.validate = () => false)),
  },
};

for (const [name, { asksFor, prepare }] of Object.entries(ENGINES))
  test(`${name} gives every recorded answer, and the benchmark’s checksum`, async ({ page, site }) => {
    await prepare?.(page);
    const fetched = [];
    page.on('request', (request) => fetched.push(plainName(request.url())));
    const ask = await borrowEngine(page, site);
    expect(fetched.filter((file) => /(engine|player).*wasm/.test(file))).toEqual(asksFor);
    for (const cases of ['rule-cases.txt', 'ruleset-cases.txt', 'engine-cases.txt'].map(readCases)) {
      expect(cases.length).toBeGreaterThan(10);
      const answers = await ask(cases.map(([command]) => command));
      expect(cases.map(([command], index) => [command, asInTheCases(command, answers[index])])).toEqual(cases);
    }
    const checksum = (await benchSearches(ask)).reduce((sum, { nodes }) => sum + nodes, 0);
    expect(`checksum ${checksum}\n`).toBe(readFileSync('tests/data/bench-checksum.txt', 'utf8'));
  });

test('no module uses externref, which old Safari gets wrong', () => {
  const EXTERNREF = 0x6f;
  const modules = readdirSync('dist/site/files').filter((name) => name.endsWith('.wasm'));
  expect(modules).toHaveLength(5);
  for (const name of modules) {
    const bytes = readFileSync(`dist/site/files/${name}`);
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
