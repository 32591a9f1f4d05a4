// Cancellable work, so that a late answer is never drawn over a newer position.

import { complain } from './notice.js';

/** Does one thing at a time: beginning the next aborts the last. */
export class Activity {
  #outer;
  #current = new AbortController();

  /** @param {AbortSignal} outer Ends whatever is begun. */
  constructor(outer) {
    this.#outer = outer;
  }

  /** @param {(signal: AbortSignal) => Promise<unknown>} work */
  begin(work) {
    this.stop();
    this.#current = new AbortController();
    if (this.#outer.aborted) return;
    alongside(work(AbortSignal.any([this.#outer, this.#current.signal])));
  }

  stop() {
    this.#current.abort();
  }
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
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
export function pause(milliseconds, signal) {
  return unlessAborted(new Promise((resolve) => setTimeout(resolve, milliseconds)), signal);
}
