// The page does one thing at a time. Starting the next aborts the last, so that a late answer
// from the engine can never be drawn over a newer position.

import { complain } from './widgets/notice.js';

let current = new AbortController();

/** @param {(signal: AbortSignal) => Promise<void>} work */
export function begin(work) {
  current.abort();
  current = new AbortController();
  alongside(work(current.signal));
}

/**
 * Lets work run on its own, and reports it if it fails.
 * @param {Promise<unknown>} work
 */
export function alongside(work) {
  work.catch((error) => {
    if (error.name !== 'AbortError') complain(error.message);
  });
}

/**
 * Settles as `promise` does, unless the signal comes first.
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
export function unlessAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/**
 * Runs one part of an activity. Whatever it started with the signal that it is given ends with it.
 * @template T
 * @param {AbortSignal} signal
 * @param {(signal: AbortSignal) => Promise<T>} work
 */
export async function scoped(signal, work) {
  const scope = new AbortController();
  try {
    return await work(AbortSignal.any([signal, scope.signal]));
  } finally {
    scope.abort();
  }
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
export function pause(milliseconds, signal) {
  return unlessAborted(new Promise((resolve) => setTimeout(resolve, milliseconds)), signal);
}
