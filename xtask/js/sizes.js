// Prints what a player downloads, plain and with Brotli, and fails if that is over the budget.

import { readFileSync, readdirSync, statSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';

/** The files of every first game in English. A browser test holds these and the next to what is really fetched. */
export const FIRST_GAME = [
  'index.html',
  'site.css',
  'start.js',
  'site.js',
  'icon.svg',
  'manifest.json',
  'manifest-here.json',
  'lusoria.wasm',
  'cinzel.bin',
  'en-play.txt',
];
const RACE_PLAYER = ['player-scripta.wasm', 'player-scripta-worker.js'];
/** What the computer needs besides, to play each. */
export const TO_PLAY = {
  latrunculi: ['player-latrunculi.wasm', 'player-latrunculi-worker.js'],
  scripta: [...RACE_PLAYER, 'net-scripta.bin'],
  short: [...RACE_PLAYER, 'net-short.bin'],
  ostia: [...RACE_PLAYER, 'net-ostia.bin'],
  tabula: [...RACE_PLAYER, 'net-tabula.bin'],
};
/** Fetched once the page is playable. A first game does not wait for them. */
export const DIALOGS = ['setup.js', 'play-dialogs.js', 'en-dialogs.txt'];
/** Fetched for an opponent's portrait, which is a plain disc until then. */
const FACES = 'faces.js';
const LATER = ['engine-simd.wasm', 'engine.wasm', 'lusoria.js', 'coach.js', 'learn.js', 'classroom.js', 'en-guide.txt'];
/** In bytes. PHP takes no upload above two megabytes unless it is told to. */
const BUDGETS = { firstGame: 630_000, singleFile: 3_000_000, plugin: 2_000_000 };

/** @param {string} path */
export const plainName = (path) => path.replace(/.*[/\\]/, '').replace(/-[0-9a-f]{8}\./, '.');

/**
 * @param {string} name
 * @param {(number | string)[]} columns
 */
function print(name, ...columns) {
  const cells = columns.map((cell) => (typeof cell === 'number' ? (cell / 1000).toFixed(1) : cell));
  console.log(name.padEnd(28) + cells.map((cell) => cell.padStart(11)).join(''));
}

function report() {
  const paths = readdirSync('dist/site', { recursive: true, encoding: 'utf8' });
  /** @type {Record<string, number>} */
  const sizes = {};
  print('', 'KB', 'Brotli KB', 'budget');
  for (const name of new Set([...FIRST_GAME, ...Object.values(TO_PLAY).flat(), ...DIALOGS, FACES, ...LATER])) {
    const bytes = readFileSync(`dist/site/${paths.find((path) => plainName(path) === name)}`);
    sizes[name] = brotliCompressSync(bytes).length;
    print(name, bytes.length, sizes[name]);
  }
  let firstGame = 0;
  for (const [game, names] of Object.entries(TO_PLAY)) {
    const size = [...FIRST_GAME, ...names].reduce((sum, name) => sum + sizes[name], 0);
    print(`a first game of ${game}`, '', size, BUDGETS.firstGame);
    firstGame = Math.max(firstGame, size);
  }
  const singleFile = statSync('dist/lusoria.html').size;
  const plugin = statSync('dist/lusoria-wordpress.zip').size;
  print('lusoria.html', singleFile, '', BUDGETS.singleFile);
  print('lusoria-wordpress.zip', plugin, '', BUDGETS.plugin);
  if (plugin > BUDGETS.plugin || firstGame > BUDGETS.firstGame || singleFile > BUDGETS.singleFile)
    throw new Error('a download is over its budget');
}

if (process.argv[1] === import.meta.filename) report();
