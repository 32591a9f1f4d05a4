// Starts `taka gui` and Chromium, and gives each test a fresh page.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { after, test } from 'node:test';
import { chromium } from 'playwright-core';
import { Gui } from './gui.js';

/** @import { BrowserContextOptions } from 'playwright-core' */

/** Only a hang takes this long, however busy the machine is. */
const PATIENCE_MS = 120_000;
const LAPTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** @param {string} name */
function setting(name) {
  return process.env[name] ?? assert.fail(`${name} is not set: use browser-tests/run`);
}

/**
 * Runs the program to its end, and gives what it printed.
 * @param {string[]} args
 * @param {string} [input]
 */
export function taka(args, input = '') {
  return execFileSync(setting('TAKA'), args, {
    input,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: Infinity,
  });
}

const server = spawn(setting('TAKA'), ['gui', '--port', '0', '--no-open'], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
process.on('exit', () => server.kill());
const [address] = await once(createInterface(server.stdout), 'line');
const browser = await chromium.launch({
  executablePath: setting('CHROMIUM'),
  args: ['--disable-gpu', '--disable-quic'],
  timeout: PATIENCE_MS,
});

after(async () => {
  await browser.close();
  server.kill();
});

/**
 * A test on a page of its own. It fails too if the page throws or asks for anything from outside.
 * @param {string} name
 * @param {(gui: Gui) => Promise<void>} body
 * @param {BrowserContextOptions} [device]
 */
export function pageTest(name, body, device = LAPTOP) {
  test(name, async () => {
    const page = await browser.newPage({ ...device, reducedMotion: 'reduce' });
    /** @type {string[]} */
    const faults = [];
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(address).origin) faults.push(request.url());
    });
    try {
      await page.goto(address);
      const gui = new Gui(page);
      await gui.waitForStatus('Your turn');
      await body(gui);
      assert.deepEqual(faults, []);
      assert.equal(await page.locator('#notice:visible').allInnerTexts().then(String), '');
    } finally {
      await page.close();
    }
  });
}
