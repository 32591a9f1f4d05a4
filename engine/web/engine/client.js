// The page's UCI client: runs searches on an engine, through the text protocol.

import { unlessAborted } from '../activity.js';
import { openEngine } from '../transport.js';
import { catalogue } from './library.js';
import { persistently } from './retry.js';

/**
 * @import { Engine } from '../transport.js'
 * @import { Line, Evaluation } from './types.js'
 */

/**
 * @typedef {object} Info One of the best lines so far.
 * @property {number} rank From 1.
 * @property {number} depth
 * @property {number} nodes
 * @property {Evaluation} score From the mover's side.
 * @property {string[]} turns
 *
 * @typedef {object} Request
 * @property {Line} line
 * @property {string} limit What follows `go`.
 * @property {Record<string, string | number | boolean>} [options]
 * @property {(info: Info) => void} [onInfo]
 *
 * @typedef {{onReply: (reply: string) => void, fail: (error: Error) => void}} Listener
 */

const ERROR_PREFIX = 'info string error: ';
const USUAL_OPTIONS = {
  MultiPV: 1,
  DistinctLines: true,
  OwnBook: false,
  UCI_LimitStrength: false,
  UCI_ShowWDL: true,
};

/** One engine, which is started when it is first needed, and again if it is lost. */
export class EngineClient {
  /** @type {Promise<Engine> | undefined} */
  #engine;
  /** @type {Listener | undefined} */
  #listener;
  /** @type {Map<string, unknown>} */
  #optionsSent = new Map();
  /**
   * Settles when the engine has answered every search so far.
   * @type {Promise<unknown>}
   */
  #idle = Promise.resolve();

  /**
   * Searches until the limit is met, after any earlier searches. The signal stops the engine too.
   * @param {Request} request
   * @param {AbortSignal} signal
   * @returns {Promise<string>} The turn to play.
   */
  search(request, signal) {
    const run = () => persistently((onReached) => this.#run(request, onReached, signal), signal);
    const turn = this.#idle.then(run);
    this.#idle = turn.catch(() => {});
    return unlessAborted(turn, signal);
  }

  close() {
    this.#engine?.then(
      (engine) => engine.close(),
      () => {},
    );
    this.#lose(new DOMException('The engine was closed.', 'AbortError'));
  }

  /**
   * @param {Request} request
   * @param {() => void} onReached
   * @param {AbortSignal} signal
   */
  async #run({ line, limit, options, onInfo }, onReached, signal) {
    signal.throwIfAborted();
    const { levels } = await catalogue();
    const engine = await (this.#engine ??= this.#open());
    onReached();
    signal.throwIfAborted();
    const turn = this.#nextBestMove((info) => signal.aborted || onInfo?.(info));
    const wanted = { ...USUAL_OPTIONS, Level: levels.length, Rules: line.rules, ...options };
    const commands = [...this.#optionCommands(wanted), positionCommand(line), `go ${limit}`];
    for (const command of commands) engine.send(command);
    const stop = () => engine.send('stop');
    signal.addEventListener('abort', stop);
    return turn.finally(() => signal.removeEventListener('abort', stop));
  }

  #open() {
    const lose = (/** @type {Error} */ error) => this.#lose(error);
    return openEngine((reply) => this.#listener?.onReply(reply), lose).catch((error) => {
      lose(error);
      throw error;
    });
  }

  /** @param {Error} error */
  #lose(error) {
    this.#engine = undefined;
    this.#optionsSent.clear();
    this.#listener?.fail(error);
  }

  /** @param {Record<string, unknown>} wanted */
  #optionCommands(wanted) {
    const changes = Object.entries(wanted).filter(
      ([name, value]) => this.#optionsSent.get(name) !== value,
    );
    for (const [name, value] of changes) this.#optionsSent.set(name, value);
    const commands = changes.map(([name, value]) => `setoption name ${name} value ${value}`);
    // New rules would be tried on the last game, whose turns they may forbid.
    return changes.some(([name]) => name === 'Rules') ? ['ucinewgame', ...commands] : commands;
  }

  /**
   * @param {(info: Info) => unknown} onInfo
   * @returns {Promise<string>} The turn to play.
   */
  #nextBestMove(onInfo) {
    // The last report of a search may begin with a mere bound. The one before it then stands.
    let isCutShort = false;
    /** @type {Error | undefined} */
    let refusal;
    return new Promise((resolve, fail) => {
      const onReply = (/** @type {string} */ reply) => {
        const words = reply.split(' ');
        if (reply.startsWith(ERROR_PREFIX)) {
          refusal ??= new Error(reply.slice(ERROR_PREFIX.length));
        } else if (words[0] === 'bestmove') {
          if (refusal) fail(refusal);
          else resolve(words[1]);
        } else if (words[1] !== 'string' && words.includes('pv')) {
          isCutShort ||= words.includes('lowerbound');
          if (!isCutShort) onInfo(unpackInfo(words));
        }
      };
      this.#listener = { onReply, fail };
    });
  }
}

const shared = new EngineClient();

/** Searches on the engine that the views share. */
export const search = shared.search.bind(shared);

/** @param {Line} line */
function positionCommand({ start, turns }) {
  return ['position fen', start, ...(turns.length > 0 ? ['moves', ...turns] : [])].join(' ');
}

/**
 * @param {string[]} words
 * @returns {Info}
 */
function unpackInfo(words) {
  /** @type {(name: string, distance?: number) => number} */
  const after = (name, distance = 1) => Number(words[words.indexOf(name) + distance]);
  const isGoal = words.includes('mate');
  const chance = after('wdl') + Math.floor(after('wdl', 2) / 2);
  return {
    rank: after('multipv') || 1,
    depth: after('depth'),
    nodes: after('nodes'),
    score: { unit: isGoal ? 'goal_in' : 'cp', value: after(isGoal ? 'mate' : 'cp'), chance },
    turns: words.slice(words.indexOf('pv') + 1),
  };
}
