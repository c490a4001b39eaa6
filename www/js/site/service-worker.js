// Keeps one whole version of the site, and answers from that alone. A newer one gets a cache of its
// own, and waits until it is asked to take over or every tab is closed.

import { files, main, version } from 'built:release';

/** The DOM's types and a service worker's cannot be used together. */
const worker = /** @type {any} */ (self);
const scope = new URL(worker.registration.scope);
/** Two copies of the site may share an origin. */
const PREFIX = `lusoria ${scope.pathname} `;
const CACHE = PREFIX + version;
/** Large, and not needed for playing, so it must not hold up the rest. */
const DOWNLOAD = 'lusoria.html';

/** @param {string} name */
const isNamedByContents = (name) => name.startsWith('files/') || name.startsWith('site-');
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** @param {string} name */
async function fromAnyVersion(name) {
  for (const cacheName of await ownCaches()) {
    const kept = await caches.match(name, { cacheName });
    if (kept) return kept;
  }
  return undefined;
}

/**
 * Fails if the server is half-way through an upload.
 * @param {string} name
 */
async function fetchChecked(name) {
  // The page has just fetched some of these, and their names cannot be stale.
  const cache = isNamedByContents(name) ? 'default' : 'reload';
  const response = await fetch(name, { cache, integrity: files[name] });
  const body = await response.blob();
  if (!response.ok || (name === 'index.html' && !(await body.text()).includes(main)))
    throw new Error(`${name} is not of this version`);
  // A copy, since the answer to a redirect may not be used for a page.
  const headers = new Headers(response.headers);
  ['content-encoding', 'content-length', 'vary'].forEach((header) => headers.delete(header));
  return new Response(body, { headers });
}

async function install() {
  const get = async (/** @type {string} */ name) =>
    (isNamedByContents(name) && (await fromAnyVersion(name))) || fetchChecked(name);
  const names = Object.keys(files);
  const responses = await Promise.all(names.map(get));
  const cache = await caches.open(CACHE);
  await Promise.all(names.map((name, index) => cache.put(name, responses[index])));
}

/** Drops older versions once no tab can be using one, and fetches the single file. */
async function tidy() {
  const tabs = await worker.clients.matchAll();
  const names = await ownCaches();
  if (tabs.length <= 1)
    await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
  const cache = await caches.open(CACHE);
  if (!(await cache.match(DOWNLOAD))) await cache.put(DOWNLOAD, await fetchChecked(DOWNLOAD));
}

/**
 * @param {string} name
 * @param {Request} request
 */
async function answer(name, request) {
  const kept = isNamedByContents(name) ? fromAnyVersion(name) : caches.match(name, { cacheName: CACHE });
  return (await kept) ?? fetch(request);
}

worker.addEventListener('install', (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener('activate', (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener('message', (/** @type {any} */ event) => {
  event.waitUntil(event.data === 'take-over' ? worker.skipWaiting() : tidy().catch(() => {}));
});
worker.addEventListener('fetch', (/** @type {any} */ event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== 'GET' || origin !== scope.origin || !pathname.startsWith(scope.pathname)) return;
  const name = pathname.slice(scope.pathname.length) || 'index.html';
  if (Object.hasOwn(files, name) || name === DOWNLOAD || isNamedByContents(name))
    event.respondWith(answer(name, event.request));
});
