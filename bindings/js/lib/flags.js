// One-way flags that a busy worker can read, with no shared memory.
//
// A worker gets no message while it searches. In a browser a flag is therefore a blob URL: the
// page raises it by revoking it, and the worker learns of that from a synchronous request that
// fails. In Node the worker can take messages off a port without yielding, so flags are sent there.

import { threads } from './node.js';

/** @typedef {import('node:worker_threads').MessagePort} Port */

/** A request costs a browser's worker up to a millisecond, so it makes one only this often. */
const REQUEST_INTERVAL_MS = 40;

/** The end that makes flags and raises them. */
export class FlagRaiser {
  #channel = threads && new threads.MessageChannel();
  #made = 0;

  /** What the worker's `FlagReader` needs. */
  get port() {
    return this.#channel?.port2;
  }

  make() {
    return this.#channel ? String(this.#made++) : URL.createObjectURL(new Blob());
  }

  /** @param {string} flag */
  raise(flag) {
    if (this.#channel) this.#channel.port1.postMessage(flag);
    else URL.revokeObjectURL(flag);
  }

  /**
   * Frees a flag that nobody will read again.
   * @param {string} flag
   */
  discard(flag) {
    if (!this.#channel) URL.revokeObjectURL(flag);
  }

  close() {
    this.#channel?.port1.close();
  }
}

/** The worker's end. */
export class FlagReader {
  #port;
  /** @type {Set<string>} */
  #raised = new Set();
  /**
   * The flags that are watched, each with the time at which it was last read.
   * @type {Map<string, number>}
   */
  #watched = new Map();

  /** @param {Port} [port] */
  constructor(port) {
    this.#port = port;
  }

  /**
   * Turns to these flags, and forgets the earlier ones that are not among them.
   * @param {string[]} flags
   */
  watch(flags) {
    this.#drain();
    for (const flag of this.#watched.keys()) if (!flags.includes(flag)) this.#raised.delete(flag);
    this.#watched = new Map(flags.map((flag) => [flag, performance.now()]));
  }

  /** @param {string} flag */
  isRaised(flag) {
    if (this.#port) {
      this.#drain();
    } else if (performance.now() - (this.#watched.get(flag) ?? 0) >= REQUEST_INTERVAL_MS) {
      if (!canRequest(flag)) this.#raised.add(flag);
      this.#watched.set(flag, performance.now());
    }
    return this.#raised.has(flag);
  }

  #drain() {
    for (let got; this.#port && (got = threads?.receiveMessageOnPort(this.#port));) {
      this.#raised.add(got.message);
    }
  }
}

/** Throws if every flag would look raised, which would cut every search short. */
export function requireReadableFlags() {
  if (threads) return;
  const flag = URL.createObjectURL(new Blob());
  const isReadable = canRequest(flag);
  URL.revokeObjectURL(flag);
  if (!isReadable) {
    throw new Error(
      'the engine cannot be stopped: the Content-Security-Policy must allow blob: in connect-src',
    );
  }
}

/** @param {string} address */
function canRequest(address) {
  try {
    const request = new XMLHttpRequest();
    request.open('GET', address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}
