// Files as text, to lie inside a page or a script. `CompressionStream` needs Safari 16.4.

import { deflateSync, inflateSync, strFromU8 } from 'fflate';

/** The single file without its contents. With it, a browser that has the site can make that file. */
export const SHELL = 'single-file.txt';
/** The museums' guide, inside the builder's single file. */
export const CARRIED_GUIDE = 'museums.html';

/** @param {Uint8Array} bytes */
export const pack = (bytes) => btoa(strFromU8(deflateSync(bytes), true));

/** @param {string} text */
export function unpack(text) {
  const letters = atob(text);
  const packed = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) packed[index] = letters.charCodeAt(index);
  return inflateSync(packed).slice().buffer;
}

/**
 * @param {string} shell
 * @param {(name: string) => Promise<Uint8Array>} read
 */
export async function fillShell(shell, read) {
  const parts = shell.split(/(data-file="[\w.-]+">)/);
  const filled = parts.map(async (part, index) => (index % 2 ? part + pack(await read(part.split('"')[1])) : part));
  return (await Promise.all(filled)).join('');
}
