// Files that lie beside the script. Each has its contents' hash in its name, so that no cache can
// mix two versions.

import { addresses } from 'built:addresses';
import { fetchPublished } from './published.js';

const script = import.meta.url;

export const site = new URL('.', script).href;
export const isSingleFile = false;
export const hasGuides = true;

/** A page that came without its folder's slash is outside the service worker's scope, but not its cache's. */
async function fetchedOrCached(address: string): Promise<Response> {
  try {
    return await fetchPublished(address);
  } catch (error) {
    const cached = await globalThis.caches?.match(address);
    if (!cached) throw error;
    return cached;
  }
}

/** Throws unless the server has it. */
export async function fetchFile(name: string): Promise<Response> {
  const response = await fetchedOrCached(addresses[name]().href);
  if (response.ok) return response;
  // This script may be a stale copy from the browser's cache. The next visit gets the new one.
  if (response.status === 404) fetch(script, { cache: 'reload' }).catch(() => {});
  throw new Error(`${response.url} answered ${response.status}`);
}

export async function readFile(name: string): Promise<ArrayBuffer> {
  const response = await fetchFile(name);
  return response.arrayBuffer();
}

let failures = 0;

export async function importFile(name: string): Promise<unknown> {
  try {
    // Browsers remember a failed import under its address.
    return await import(addresses[name]() + (failures ? `#${failures}` : ''));
  } catch (error) {
    failures++;
    throw error;
  }
}
