// Runs searches on an engine process, one at a time.

import { unlessAborted } from '../activity.js';
import { connect, errorIn, positionCommand } from './connection.js';

/**
 * @import { Score } from '../score.js'
 * @import { Line } from './connection.js'
 */

/**
 * @typedef {object} Info One of the best lines so far.
 * @property {number} rank From 1.
 * @property {number} depth
 * @property {number} nodes
 * @property {Score} score From the mover's side.
 * @property {string[]} turns
 *
 * @typedef {{turn: string, best?: Info}} Verdict
 *
 * @typedef {object} Request
 * @property {Line} line
 * @property {string} limit What follows `go`.
 * @property {Record<string, string | number | boolean>} [options]
 * @property {(info: Info) => void} [onInfo]
 */

export class Thinker {
  /**
   * A listener for each `go` that still owes its `bestmove`, oldest first.
   * @type {((reply: string) => void)[]}
   */
  #listeners = [];
  #connection = connect((reply) => this.#hear(reply));
  #usualOptions;
  /** @type {Map<string, unknown>} */
  #optionsSent = new Map();

  /** @param {number} fullLevel */
  constructor(fullLevel) {
    this.#usualOptions = { Level: fullLevel, MultiPV: 1, OwnBook: false };
  }

  /**
   * Searches until the limit is met. The signal stops the engine too.
   * @param {Request} request
   * @param {AbortSignal} signal
   * @returns {Promise<Verdict>}
   */
  async search({ line, limit, options = {}, onInfo }, signal) {
    const send = await this.#connection;
    signal.throwIfAborted();
    const verdict = this.#nextVerdict((info) => {
      if (!signal.aborted) onInfo?.(info);
    });
    const stop = () => send('stop');
    signal.addEventListener('abort', stop);
    send(...this.#optionCommands(options), positionCommand(line), `go ${limit}`);
    try {
      return await unlessAborted(verdict, signal);
    } finally {
      signal.removeEventListener('abort', stop);
    }
  }

  /** @param {Request['options']} options */
  #optionCommands(options) {
    const wanted = Object.entries({ ...this.#usualOptions, ...options });
    const changes = wanted.filter(([name, value]) => this.#optionsSent.get(name) !== value);
    for (const [name, value] of changes) this.#optionsSent.set(name, value);
    return changes.map(([name, value]) => `setoption name ${name} value ${value}`);
  }

  /**
   * @param {(info: Info) => void} onInfo
   * @returns {Promise<Verdict>}
   */
  #nextVerdict(onInfo) {
    /** @type {Info | undefined} */
    let best;
    return new Promise((resolve, reject) => {
      this.#listeners.push((reply) => {
        const words = reply.split(' ');
        const error = errorIn(reply);
        if (error) {
          reject(error);
        } else if (words[0] === 'bestmove') {
          resolve({ turn: words[1], best });
        } else if (words[1] !== 'string' && words.includes('pv')) {
          const info = unpackInfo(words);
          if (info.rank === 1) best = info;
          onInfo(info);
        }
      });
    });
  }

  /** @param {string} reply */
  #hear(reply) {
    this.#listeners[0]?.(reply);
    if (reply.startsWith('bestmove')) this.#listeners.shift();
  }
}

/**
 * @param {string[]} words
 * @returns {Info}
 */
function unpackInfo(words) {
  const numberAfter = (/** @type {string} */ name) => Number(words[words.indexOf(name) + 1]);
  const unit = words.includes('mate') ? 'mate' : 'cp';
  return {
    rank: numberAfter('multipv') || 1,
    depth: numberAfter('depth'),
    nodes: numberAfter('nodes'),
    score: { unit, value: numberAfter(unit) },
    turns: words.slice(words.indexOf('pv') + 1),
  };
}
