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
worker.addEventListener('message', (event) => event.waitUntil(replaceIfAlone()));

/** A tab that has only just loaded asks for this, and then loads again. */
async function replaceIfAlone() {
  const tabs = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const own = tabs.filter(({ url }) => url.startsWith(worker.registration.scope));
  if (own.length <= 1) await worker.skipWaiting();
}

async function fillCache() {
  const cache = await caches.open(CACHE);
  await cache.addAll(SITE.files.map((file) => new Request(file, { cache: 'no-cache' })));
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(request, options)) ?? fetch(request);
}
