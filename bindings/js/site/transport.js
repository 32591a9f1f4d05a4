// The page's transport on the static site: the library and the engine, each in a worker.
//
// It takes the place of `engine/web/transport.js`, which says what the three exports do.

import { Engine } from '../dist/engine.js';
import { Thread } from '../dist/thread.js';

/** @type {Promise<Thread> | undefined} */
let library;

// Without a service worker, as over plain HTTP or with storage off, the site works but not offline.
addEventListener('load', async () => {
  try {
    await navigator.serviceWorker.register('offline.js');
  } catch (error) {
    console.warn('The site will not work offline:', error);
  }
});

/**
 * @param {(line: string) => void} onLine
 * @param {(error: Error) => void} onLost
 */
export async function openEngine(onLine, onLost) {
  const engine = await Engine.create();
  const stopListening = engine.listen(onLine, (reason) => onLost(passing(reason)));
  return {
    send: (/** @type {string} */ line) => engine.send(line),
    close() {
      stopListening();
      engine.close();
    },
  };
}

/**
 * @param {string} request
 * @returns {Promise<string>}
 */
export async function ask(request) {
  return (await openLibrary()).ask({ kind: 'ask', request });
}

/**
 * @param {ArrayBuffer} bytes
 * @returns {Promise<string>}
 */
export async function give(bytes) {
  return (await openLibrary()).ask({ kind: 'give', bytes }, { transfer: [bytes] });
}

/** A worker that has failed, or has failed to start, is replaced at the next request. */
function openLibrary() {
  const forget = () => (library = undefined);
  library ??= Thread.start().then(
    (thread) => Object.assign(thread, { onEnd: forget }),
    (error) => {
      forget();
      throw error;
    },
  );
  return library;
}

/**
 * Marks a failure as one after which the page tries again.
 * @param {Error} error
 */
function passing(error) {
  return new DOMException(error.message, 'NetworkError');
}
