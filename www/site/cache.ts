// The service worker's copy of the site. Anything on the origin may clear it at any time.

import { extras, main, needed, paths, version } from 'built:release';
import { fetchPublished } from '../element/sources/published.js';
import type { Outcome } from '../ui/offline-copy.ts';
import { ENGINES, ownEngines } from '../ui/simd.ts';

/** Two copies of the site may share an origin. */
const PREFIX = `lusoria ${new URL('.', location.href).pathname} `;
const CACHE = PREFIX + version;
/** Stored last, so a cache that has it was filled. */
const PAGE = 'index.html';
const TO_STORE = neededHere();

export class NotStored extends Error {
  readonly outcome: Outcome;

  constructor(outcome: Outcome) {
    super(Object.values(outcome).join(': '));
    this.outcome = outcome;
  }
}

/** All that playing needs, without the engines that are for other browsers. */
function neededHere(): string[] {
  // The plugin makes one of its two engines from the other.
  if (!paths[ENGINES.plain.module]) return Object.keys(needed);
  const own = Object.values(ownEngines());
  const otherEngines = Object.values(ENGINES).filter((engine) => !own.includes(engine));
  const unused = otherEngines.map((engine) => paths[engine.module]);
  return Object.keys(needed).filter((name) => !unused.includes(name));
}

export const isNamedByContents = (name: string): boolean => name.startsWith('files/') || name.startsWith('site-');

async function otherCaches(): Promise<string[]> {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

async function findIn(name: string, cacheNames: string[]): Promise<Response | undefined> {
  for (const cacheName of cacheNames) {
    const kept = await caches.match(name, { cacheName });
    if (kept) return kept;
  }
  return undefined;
}

/** A tab of another version may still ask for its own files. */
export async function find(name: string): Promise<Response | undefined> {
  try {
    const own = await findIn(name, [CACHE]);
    if (own || !isNamedByContents(name)) return own;
    return await findInOtherVersions(name);
  } catch {
    // Broken storage must not stop a game that is online.
    return undefined;
  }
}

export async function findInOtherVersions(name: string): Promise<Response | undefined> {
  return findIn(name, await otherCaches());
}

export const hasOtherVersion = async (): Promise<boolean> => Boolean(await findInOtherVersions(PAGE));

/** `isSafe` is asked once they are listed, since a newer version may come meanwhile. */
export async function dropOtherVersions(isSafe: () => boolean): Promise<void> {
  const names = await otherCaches();
  if (isSafe()) await Promise.all(names.map((name) => caches.delete(name)));
}

async function missing(names: string[]): Promise<string[]> {
  const kept = await Promise.all(names.map((name) => findIn(name, [CACHE])));
  return names.filter((_, index) => !kept[index]);
}

/** Hosts add their own lines to pages, so a page has no checksum. */
async function isOfThisVersion(name: string, body: ArrayBuffer): Promise<boolean> {
  if (name === PAGE) return new TextDecoder().decode(body).includes(main);
  if (!needed[name]) return true;
  const sum = new Uint8Array(await crypto.subtle.digest('SHA-256', body));
  return btoa(String.fromCharCode(...sum)) === needed[name];
}

function unreachable(): never {
  throw new NotStored({ state: 'unreachable' });
}

async function download(name: string, cache: RequestCache): Promise<Response> {
  const response = await fetchPublished(name, { cache }).catch(unreachable);
  const body = await response.arrayBuffer().catch(unreachable);
  if (response.status >= 500) unreachable();
  if (!response.ok || !(await isOfThisVersion(name, body))) throw new NotStored({ state: 'failed', name });
  // A copy, since the answer to a redirect may not be used for a page.
  const headers = new Headers(response.headers);
  for (const header of ['content-encoding', 'content-length', 'vary']) headers.delete(header);
  return new Response(body, { headers });
}

async function obtain(name: string): Promise<Response> {
  if (!isNamedByContents(name)) return download(name, 'reload');
  // The page has just fetched some of these. The browser may also remember a faulty answer.
  return (await find(name)) ?? download(name, 'default').catch(() => download(name, 'reload'));
}

/** Several tabs may ask at once. */
function inTurn(work: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve();
  return () => {
    last = last.then(work, work);
    return last;
  };
}

/** Fetches whatever playing needs and the cache lacks, and stores all of that or none. */
export const storeNeeded = inTurn(async () => {
  const names = await missing(TO_STORE);
  if (!names.length) return;
  const responses = await Promise.all(names.map(obtain));
  const cache = await caches.open(CACHE);
  const put = (name: string): Promise<void> => cache.put(name, responses[names.indexOf(name)]);
  await Promise.all(names.filter((name) => name !== PAGE).map(put));
  if (names.includes(PAGE)) await put(PAGE);
  if ((await missing(TO_STORE)).length) unreachable();
});

/** Stores as many as it can of the files that playing does not need. */
export const storeExtras = inTurn(async () => {
  const cache = await caches.open(CACHE);
  const names = await missing(extras);
  await Promise.allSettled(names.map(async (name) => cache.put(name, await obtain(name))));
});
