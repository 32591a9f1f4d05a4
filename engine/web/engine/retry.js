// Carries work over a restart of whatever the page talks to.

import { pause } from '../activity.js';
import { warn } from '../notice.js';

const RETRY_MS = 1000;

let waiting = 0;
/** @type {(() => void) | undefined} */
let retractWarning;

/**
 * Tries until the transport lets the work through, and says so while it does not.
 * @template T
 * @param {() => Promise<T>} work
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
export async function persistently(work, signal) {
  let hasFailed = false;
  try {
    for (;;) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof DOMException && error.name === 'NetworkError')) throw error;
        if (!hasFailed && waiting++ === 0) {
          retractWarning = warn(`${error.message} Your work is safe, and the page keeps trying.`);
        }
        hasFailed = true;
      }
      await pause(RETRY_MS, signal);
    }
  } finally {
    if (hasFailed && --waiting === 0) retractWarning?.();
  }
}
