// The site's service worker: after one visit, every file comes from a cache.
//
// `scripts/site.js` writes the list of files into it, with a hash of them all. So a new site is a
// new worker with a cache of its own, which takes over once the old site's tabs are closed.

/** @type {{version: string, files: string[]}} */
const SITE = JSON.parse('SITE_JSON');

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));

/** Other sites, and other copies of this one, may share the host and so its caches. */
const PREFIX = `taka ${worker.registration.scope} `;
const CACHE = PREFIX + SITE.version;

worker.addEventListener('install', (event) => event.waitUntil(fillCache()));
worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));
worker.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));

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
