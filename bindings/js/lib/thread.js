// A worker, seen from outside: requests go in, and are answered in order.

import { FlagRaiser } from './flags.js';
import { compiled } from './load.js';
import { threads } from './node.js';

/**
 * What a worker sends back. `answer` and `error` each settle the oldest open request.
 * @typedef {{answer: any} | {error: string} | {lost: string} | {said: string} | {info: string}} News
 */

/**
 * @typedef {object} Asker
 * @property {(answer: any) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {(info: string) => void} [onInfo]
 */

export class Thread {
  flags = new FlagRaiser();
  /** @type {(text: string) => void} */
  onSaid = () => {};
  /** @type {(error: Error) => void} */
  onEnd = () => {};

  #worker = startWorker(
    (news) => this.#receive(news),
    (reason) => this.end(new Error(`the engine's worker failed: ${reason}`)),
  );
  /** @type {Asker[]} */
  #askers = [];
  /** @type {Error | undefined} */
  #ending;

  /**
   * A worker that has the library loaded.
   * @param {Promise<WebAssembly.Module>} [compiling]
   */
  static async start(compiling = compiled()) {
    const module = await compiling;
    const thread = new Thread();
    const { port } = thread.flags;
    try {
      await thread.ask({ kind: 'start', module, port }, { transfer: port ? [port] : [] });
    } catch (error) {
      thread.end(/** @type {Error} */ (error));
      throw error;
    }
    return thread;
  }

  /** Throws if the worker has ended. */
  requireAlive() {
    if (this.#ending) throw this.#ending;
  }

  /**
   * @param {import('./worker.js').Request} request
   * @param {{transfer?: any[], onInfo?: (info: string) => void}} [options]
   * @returns {Promise<any>}
   */
  ask(request, { transfer = [], onInfo } = {}) {
    return new Promise((resolve, reject) => {
      this.requireAlive();
      this.#worker.postMessage(request, transfer);
      this.#askers.push({ resolve, reject, onInfo });
    });
  }

  /**
   * Ends the worker. Open and later requests fail with `reason`.
   * @param {Error} reason
   */
  end(reason) {
    if (this.#ending) return;
    this.#ending = reason;
    this.#worker.terminate();
    this.flags.close();
    for (const { reject } of this.#askers.splice(0)) reject(reason);
    this.onEnd(reason);
  }

  /** @param {News} news */
  #receive(news) {
    if (this.#ending) return;
    if ('said' in news) this.onSaid(news.said);
    else if ('info' in news) this.#askers[0].onInfo?.(news.info);
    else if ('lost' in news) this.end(new Error(`the engine failed: ${news.lost}`));
    else if ('error' in news) this.#askers.shift()?.reject(new Error(news.error));
    else this.#askers.shift()?.resolve(news.answer);
  }
}

/**
 * @param {(news: News) => void} onNews
 * @param {(reason: string) => void} onFailure
 * @returns {{postMessage(request: object, transfer: any[]): void, terminate(): unknown}}
 */
function startWorker(onNews, onFailure) {
  if (threads) {
    // Held in a variable, so that a bundler does not copy the file as an asset too.
    const file = './worker.js';
    // Flags such as `--input-type` are for the main program, and a worker would refuse them.
    const worker = new threads.Worker(new URL(file, import.meta.url), { execArgv: [] });
    return worker.on('message', onNews).on('error', (error) => onFailure(error.message));
  }
  // Bundlers know a worker by exactly this form.
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  worker.onmessage = (event) => onNews(event.data);
  worker.onerror = (event) => onFailure(event.message ?? 'its script could not be loaded');
  return worker;
}
