// Trunk's WebAssembly modules with their glue, less what is only ballast in a download.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

const IMPORT_SECTION = 2;

/** @type {(number: number) => number[]} */
const leb128 = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...leb128(number >> 7)]);

/**
 * Gives each imported function a short name. Theirs end in hashes, which cannot be compressed.
 * @param {Buffer} wasm
 */
function shortenImports(wasm) {
  let at = 8;
  const number = () => {
    let [value, shift] = [0, 0];
    do value |= (wasm[at] & 127) << (7 * shift++);
    while (wasm[at++] & 128);
    return value;
  };
  const text = () => {
    const length = number();
    return wasm.toString('utf8', at, (at += length));
  };
  while (wasm[at] !== IMPORT_SECTION) {
    at++;
    const length = number();
    at += length;
  }
  const before = wasm.subarray(0, ++at);
  number();
  /** @type {Map<string, string>} */
  const names = new Map();
  const count = number();
  const section = leb128(count);
  /** @param {string} name */
  const written = (name) => [...leb128(name.length), ...Buffer.from(name)];
  for (let index = 0; index < count; index++) {
    const [module, name, kind, type] = [text(), text(), number(), number()];
    if (kind !== 0) throw new Error(`the import ${name} is not a function`);
    names.set(name, `$${index.toString(36)}`);
    section.push(...written(module), ...written(names.get(name) ?? ''), kind, ...leb128(type));
  }
  return {
    names,
    wasm: Buffer.concat([before, Buffer.from([...leb128(section.length), ...section]), wasm.subarray(at)]),
  };
}

/**
 * @param {string} folder
 * @param {string} name
 */
export async function readModule(folder, name) {
  const { names, wasm } = shortenImports(await readFile(join(folder, `lusoria-${name}_bg.wasm`)));
  const glue = (await readFile(join(folder, `lusoria-${name}.js`), 'utf8'))
    .replace(/\b__wb\w+/g, (word) => names.get(word) ?? word)
    // The loader always passes the module in, and a host's bundler would look for this file.
    .replace(/new URL\('[^']+\.wasm', import\.meta\.url\)/, 'undefined');
  return { wasm, glue };
}
