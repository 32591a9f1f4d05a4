// Retries requests while the server or a worker restarts.

import { pause } from '../activity.js';
import { warn } from '../notice.js';

const RETRY_MS = 1000;

let waiting = 0;
/** @type {(() => void) | undefined} */
let retractWarning;

/** Whether some work is waiting for the server or a worker to come back. */
export function isCutOff() {
  return waiting > 0;
}

/**
 * Tries until the transport lets the work through, and says so while it does not.
 * @template T
 * @param {(onReached: () => void) => Promise<T>} work If long, it says when it has got through.
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
export async function persistently(work, signal) {
  let hasFailed = false;
  const stopWaiting = () => {
    if (hasFailed && --waiting === 0) retractWarning?.();
    hasFailed = false;
  };
  try {
    for (;;) {
      try {
        return await work(stopWaiting);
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
    stopWaiting();
  }
}
