// What only the static site does. Some of the page's own tests run over it too: see `check`.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import {
  copyOfSite,
  isNewVersionFetched,
  NEW_VERSION,
  publishAgain,
} from '../../../browser-tests/tests/versions.js';
import { openSite, playTheEngine, SITE } from './site.js';
import { host, launchBrowser } from './support.js';

const browser = await launchBrowser();
after(() => browser.close());

/**
 * @param {import('node:test').TestContext} context
 * @param {string} [folder]
 */
async function visitor(context, folder = SITE) {
  const [server, profile] = [await host(folder), await browser.newContext()];
  context.after(() => Promise.all([profile.close(), server.close()]));
  profile.setDefaultTimeout(120_000);
  return { server, profile, tab: await profile.newPage() };
}

test('it asks for nothing outside its own folder', async (context) => {
  const { server, profile, tab } = await visitor(context);
  /** @type {string[]} */
  const asked = [];
  profile.on('request', (request) => asked.push(request.url()));
  await openSite(tab, server.address);
  await playTheEngine(tab);
  assert.ok(asked.includes(`${server.address}package/wasm/code.wasm`));
  const strays = asked.filter((url) => !url.startsWith(server.address) && !url.startsWith('blob:'));
  assert.deepEqual(strays, []);
});

test('after one visit it plays with the host gone', async (context) => {
  const { server, profile, tab } = await visitor(context);
  await openSite(tab, server.address);
  await tab.waitForFunction(() => navigator.serviceWorker.controller);
  await tab.close();
  await server.close();
  await assert.rejects(fetch(server.address));
  const later = await profile.newPage();
  await openSite(later, server.address);
  await playTheEngine(later);
});

test('a lesson is done while the weights are still on their way', async (context) => {
  const { server, profile, tab } = await visitor(context);
  await profile.route('**/*.weights', () => {});
  await tab.goto(`${server.address}#learn/moving/1`);
  for (const square of ['e5', 'e8']) await tab.locator(`[data-spot="${square}"].lit`).click();
  await tab.getByText('Well done').waitFor();
});

test('a new version replaces the cached one, and the game goes on in it', async (context) => {
  const folder = copyOfSite(SITE, context);
  const { server, tab } = await visitor(context, folder);
  await openSite(tab, server.address);
  await playTheEngine(tab);
  await tab.waitForFunction(() => navigator.serviceWorker.controller);
  publishAgain(folder);
  while (!(await tab.evaluate(isNewVersionFetched))) await tab.waitForTimeout(100);
  assert.equal(await tab.locator(NEW_VERSION).count(), 0);
  await tab.reload();
  await tab.locator(`${NEW_VERSION} .turn-list > .turn`).nth(1).waitFor();
  assert.equal(await tab.evaluate(async () => (await caches.keys()).length), 1);
});

test('a browser without SIMD is told so', async (context) => {
  const { server, tab } = await visitor(context);
  await tab.addInitScript(() => (WebAssembly.validate = () => false));
  await tab.goto(server.address);
  await tab.getByText('Taka needs WebAssembly with SIMD').first().waitFor();
});
