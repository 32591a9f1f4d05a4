// Starts a server and a browser, and gives each test a fresh profile with one blank tab.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { chromium, firefox } from 'playwright-core';
import { SITE, startServer } from './servers.js';

/** @import { BrowserContextOptions, Page } from 'playwright-core' */
/** @import { Server } from './servers.js' */

export { SITE, taka } from './servers.js';

/** Only a hang takes this long, however busy the machine is. */
const TIMEOUT_MS = Number(process.env.TIMEOUT_MS ?? 120_000);

export const { FIREFOX } = process.env;
export const LAPTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: !FIREFOX };

/** @type {Server | undefined} */
let server = await startServer(0);
const { address } = server;

const browser = await (FIREFOX
  ? firefox.launch({ channel: 'moz-firefox', executablePath: FIREFOX, timeout: TIMEOUT_MS })
  : chromium.launch({
      executablePath: process.env.CHROMIUM ?? assert.fail('CHROMIUM is not set'),
      args: ['--disable-gpu', '--disable-quic'],
      timeout: TIMEOUT_MS,
    }));

after(async () => {
  await browser.close();
  await server?.stop();
});

/** What a test is given. */
export class Gui {
  address = address;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {string} [view] Such as `#learn`. */
  async open(view = '') {
    await this.page.goto(address + view);
  }

  /** Another tab of the same profile, still blank. */
  async newTab() {
    return new Gui(await this.page.context().newPage());
  }

  async stopServer() {
    await server?.stop();
    server = undefined;
  }

  /** Starts the server again at the same address. */
  async restartServer() {
    await this.stopServer();
    server = await startServer(Number(new URL(address).port));
  }
}

/**
 * A test that fails too if a tab throws or asks for anything from outside. If it fails and SHOTS
 * names a folder, a screenshot is left there.
 * @param {string} name
 * @param {(gui: Gui) => Promise<void>} body
 * @param {BrowserContextOptions} [device]
 */
export function pageTest(name, body, device = LAPTOP) {
  test(name, async () => {
    const context = await browser.newContext({ reducedMotion: 'reduce', ...device });
    /** @type {string[]} */
    const faults = [];
    context.setDefaultTimeout(TIMEOUT_MS);
    // A headless browser refuses to keep storage, and the page would say so in every test.
    await context.addInitScript(() => {
      if (navigator.storage) StorageManager.prototype.persist = async () => true;
    });
    context.on('weberror', (event) => faults.push(String(event.error().stack)));
    context.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(address).origin) faults.push(request.url());
    });
    const gui = new Gui(await context.newPage());
    try {
      await body(gui);
    } catch (error) {
      await screenshot(gui.page, `failed ${name}`).catch(() => {});
      if (faults.length === 0) throw error;
    } finally {
      await context.close();
      if (!server) await gui.restartServer();
    }
    assert.deepEqual(faults, []);
  });
}

/**
 * A `pageTest` of what only `taka gui` has, such as a server that can be lost.
 * @type {typeof pageTest}
 */
export function serverTest(name, body, device) {
  if (SITE) test.skip(name);
  else pageTest(name, body, device);
}

/**
 * A `pageTest` that leans on the way to the engine or the library, so that the site's check runs it
 * too.
 * @type {typeof pageTest}
 */
export function transportTest(name, body, device) {
  pageTest(`${name} (transport)`, body, device);
}

/**
 * Saves a picture of the page, if SHOTS names a folder for them.
 * @param {Page} page
 * @param {string} name
 */
export async function screenshot(page, name) {
  const { SHOTS } = process.env;
  if (SHOTS) await page.screenshot({ path: `${SHOTS}/${name.replace(/\W+/g, '-')}.png` });
}
