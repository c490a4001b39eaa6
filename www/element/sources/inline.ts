// Files that are packed into the page itself.

import { unpack } from '../../ui/single-file.js';

export const site = location.href.replace(/[?#].*/, '');
export const isSingleFile = true;
export const hasGuides = false;

export async function readFile(name: string): Promise<ArrayBuffer> {
  const script = document.querySelector(`script[data-file="${name}"]`);
  return unpack(script?.textContent ?? '');
}

export const fetchFile = async (name: string): Promise<Response> => new Response(await readFile(name));

export async function importFile(name: string): Promise<unknown> {
  const script = new Blob([await readFile(name)], { type: 'text/javascript' });
  return import(URL.createObjectURL(script));
}
