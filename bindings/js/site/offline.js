// The site's service worker: after one visit, every file comes from a cache.
//
// `scripts/site.js` writes the list of files into it, with a hash of them all. So a new site is a
// new worker with a cache of its own, which takes over once no tab is in the midst of the old site.

/** @type {{version: string, files: string[]}} */
const SITE = JSON.parse('SITE_JSON');

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));

/** Other sites, and other copies of this one, may share the host and so its caches. */
const PREFIX = `taka ${worker.registration.scope} `;
const CACHE = PREFIX + SITE.version;

worker.addEventListener('install', (event) => event.waitUntil(fillCache()));
worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));
worker.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
worker.addEventListener('message', (event) => event.waitUntil(replaceIfAlone(event.source)));

/**
 * A tab that has only just loaded asks a waiting worker for this, and is told when to load again.
 * The old worker then answers from the new cache. `skipWaiting` can wait minutes for it to fall idle.
 * @param {ExtendableMessageEvent['source']} asker
 */
async function replaceIfAlone(asker) {
  const tabs = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const own = tabs.filter(({ url }) => url.startsWith(worker.registration.scope));
  if (own.length <= 1 && (await deleteOlderCaches())) asker?.postMessage('reload');
}

async function fillCache() {
  const cache = await caches.open(CACHE);
  await cache.addAll(SITE.files.map((file) => new Request(file, { cache: 'no-cache' })));
}

async function takeOver() {
  await deleteOlderCaches();
  await worker.clients.claim();
}

/** Tells whether there were any. Caches are listed in the order in which they were made. */
async function deleteOlderCaches() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const older = names.slice(0, Math.max(names.indexOf(CACHE), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
  return older.length > 0;
}

/**
 * The oldest cache that has the file answers.
 * @param {Request} request
 */
async function answer(request) {
  return (await caches.match(request, { ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}
