// Asks the browser to keep the page's storage, which it may otherwise evict when it needs room.

import { inform } from '../notice.js';
import { changeSettings, settings } from './settings.js';

export const MAY_BE_EVICTED =
  'This browser has not agreed to keep your work for good. Save what matters as a file.';

/** @type {Promise<boolean> | undefined} */
let request;

/**
 * Call this when there is work to keep. Some browsers put the question to the user, so it is asked
 * once in a visit, and a refusal is told once.
 */
export async function keepStorage() {
  if (request) return;
  // There is no `navigator.storage` over plain HTTP.
  request = navigator.storage?.persist().catch(() => false) ?? Promise.resolve(false);
  if ((await request) || settings().isEvictionKnown) return;
  changeSettings({ isEvictionKnown: true });
  inform(MAY_BE_EVICTED);
}

/** Whether the browser has agreed. */
export async function isStorageKept() {
  return (await (request ?? navigator.storage?.persisted().catch(() => false))) ?? false;
}
