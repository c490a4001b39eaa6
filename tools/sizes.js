// Prints the size of each file that a player downloads, plain and with Brotli.

import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';

const site = process.argv[2];
const names = readdirSync(site, { recursive: true, encoding: 'utf8' })
  .filter((name) => statSync(join(site, name)).isFile() && !name.startsWith('LICENSE'))
  .sort();

/**
 * @param {string} name
 * @param {(number | string)[]} columns
 */
function print(name, ...columns) {
  const cells = columns.map((cell) => (typeof cell === 'number' ? (cell / 1000).toFixed(1) : cell));
  console.log(name.padEnd(16) + cells.map((cell) => cell.padStart(11)).join(''));
}

print(site, 'KB', 'Brotli KB');
let [plain, compressed] = [0, 0];
for (const name of names) {
  const bytes = readFileSync(join(site, name));
  const small = brotliCompressSync(bytes).length;
  print(name, bytes.length, small);
  // A browser fetches one build of the engine.
  if (name === 'engine.wasm') continue;
  plain += bytes.length;
  compressed += small;
}
print('one visit', plain, compressed);
