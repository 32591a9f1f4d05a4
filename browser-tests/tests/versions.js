// Publishing a new version of the static site over one that a browser has cached.

import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Selects the body of the new version alone. */
export const NEW_VERSION = 'body.new-version';

/**
 * @param {string} site
 * @param {import('node:test').TestContext} context The copy lasts as long as this test.
 */
export function copyOfSite(site, context) {
  const folder = mkdtempSync(join(tmpdir(), 'taka-site-'));
  context.after(() => rmSync(folder, { recursive: true }));
  cpSync(site, folder, { recursive: true });
  return folder;
}

/**
 * Changes the page, and with it the version that its service worker names.
 * @param {string} folder
 */
export function publishAgain(folder) {
  const changes = [
    ['index.html', '<body>', '<body class="new-version">'],
    ['offline.js', '"version":"', '"version":"new'],
  ];
  for (const [name, old, changed] of changes) {
    const path = join(folder, name);
    writeFileSync(path, readFileSync(path, 'utf8').replace(old, changed));
  }
}

/**
 * Runs in the page. Browsers look for a new version in their own time, so this hurries them.
 */
export async function isNewVersionFetched() {
  const registration = await navigator.serviceWorker.ready;
  if (!registration.installing && !registration.waiting) await registration.update();
  return registration.waiting !== null;
}
