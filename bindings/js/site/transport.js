// The page's transport on the static site: the library and the engine, each in a worker.
//
// It takes the place of `engine/web/transport.js`, which says what the three exports do.

import { Engine } from '../dist/engine.js';
import { Thread } from '../dist/thread.js';
import { rulesModule, wholeModule } from './modules.js';

/** The requests that need no weights. They have a worker of their own, which no review holds up. */
const OF_THE_RULES = /^\{"ask":"(catalogue|look|preview|why|resolve|rules|setup|puzzles)"/;

const rules = opener(rulesModule);
const library = opener(wholeModule);

// Without a service worker, as over plain HTTP or with storage off, the site works but not offline.
addEventListener('load', async () => {
  try {
    const { waiting } = await navigator.serviceWorker.register('offline.js');
    if (!waiting) return;
    // An earlier visit has fetched a new version of the site.
    navigator.serviceWorker.addEventListener('message', () => location.reload());
    waiting.postMessage('take over');
  } catch (error) {
    console.warn('The site will not work offline:', error);
  }
});

/**
 * @param {(line: string) => void} onLine
 * @param {(error: Error) => void} onLost
 */
export async function openEngine(onLine, onLost) {
  await wholeModule();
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
  return (await (OF_THE_RULES.test(request) ? rules() : library())).ask({ kind: 'ask', request });
}

/**
 * @param {ArrayBuffer} bytes
 * @returns {Promise<string>}
 */
export async function give(bytes) {
  return (await library()).ask({ kind: 'give', bytes }, { transfer: [bytes] });
}

/**
 * A worker that has failed, or has failed to start, is replaced at the next request.
 * @param {() => Promise<WebAssembly.Module>} module
 */
function opener(module) {
  /** @type {Promise<Thread> | undefined} */
  let opening;
  const forget = () => (opening = undefined);
  return () =>
    (opening ??= Thread.start(module()).then(
      (thread) => Object.assign(thread, { onEnd: forget }),
      (error) => {
        forget();
        throw error;
      },
    ));
}

/**
 * Marks a failure as one after which the page tries again.
 * @param {Error} error
 */
function passing(error) {
  return new DOMException(error.message, 'NetworkError');
}
