// Files that are packed into the page itself. `DecompressionStream` needs Safari 16.4.

import { inflateSync } from 'fflate';

export const site = location.href.replace(/[?#].*/, '');
export const isSingleFile = true;

/** @param {string} name */
export async function readFile(name) {
  const letters = atob(document.querySelector(`script[data-file="${name}"]`)?.textContent ?? '');
  const packed = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) packed[index] = letters.charCodeAt(index);
  return inflateSync(packed).slice().buffer;
}

/** @param {string} name */
export async function importFile(name) {
  return import(URL.createObjectURL(new Blob([await readFile(name)], { type: 'text/javascript' })));
}
