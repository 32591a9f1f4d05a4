// A visit to the built site, for its tests and for the benchmark.

import { join } from 'node:path';
import { PACKAGE } from './support.js';

/** @import { Page } from 'playwright-core' */

export const SITE = join(PACKAGE, 'dist-site');

/**
 * Opens the site, and waits until a piece can be picked.
 * @param {Page} tab
 * @param {string} address
 */
export async function openSite(tab, address) {
  await tab.goto(`${address}#play`);
  await tab.locator('#pitch .for-piece').first().waitFor();
}

/**
 * Plays the first turn of a game, and waits for the engine's reply.
 * @param {Page} tab
 */
export async function playTheEngine(tab) {
  for (const square of ['e3', 'e5']) await tab.locator(`[data-spot="${square}"].lit`).click();
  await tab.locator('.turn-list > .turn').nth(1).waitFor();
}
