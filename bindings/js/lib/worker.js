// The worker: it runs the library for a `Thread`, one request at a time.

import { FlagReader, requireReadableFlags } from './flags.js';
import { threads } from './node.js';
import instantiate, * as wasm from './wasm/taka.js';

/**
 * The flags that may end a request's work early.
 * @typedef {object} Watch
 * @property {string} next Raised when another request has been sent.
 * @property {string} stop Raised when the protocol's `stop` or `quit` has been sent.
 * @property {string} [abort] Raised by a search's signal.
 */

/** @typedef {{fen: string, rules: string, turns: string[]}} SentGame */

/**
 * @typedef {{game: SentGame} & ({kind: 'search', limits: string, isEndless: boolean}
 *   | {kind: 'solve', within: number}
 *   | {kind: 'review', nodes?: number})} Study
 */

/**
 * @typedef {{kind: 'lines', lines: string}
 *   | {kind: 'configure', options: string, weights?: Uint8Array}
 *   | {kind: 'clear'}
 *   | Study} EngineRequest
 */

/**
 * @typedef {{kind: 'start', module: WebAssembly.Module, port?: import('./flags.js').Port}
 *   | {kind: 'ask', request: string}
 *   | {kind: 'give', bytes: ArrayBuffer}
 *   | EngineRequest & {watch: Watch}} Request
 */

const parent = threads?.parentPort ?? globalThis;

/** @type {FlagReader} */
let flags;
/** @type {wasm.Engine | undefined} */
let engine;
/** @type {wasm.Page | undefined} */
let page;

/** @param {import('./thread.js').News} news */
function tell(news) {
  parent.postMessage(news);
}

/** @param {Request} request */
function serve(request) {
  switch (request.kind) {
    case 'start':
      flags = new FlagReader(request.port);
      requireReadableFlags();
      return instantiate({ module_or_path: request.module }).then(() => undefined);
    case 'ask':
      return (page ??= new wasm.Page()).answer(request.request);
    case 'give':
      return (page ??= new wasm.Page()).open(new Uint8Array(request.bytes));
    default:
      host(request.watch, request.kind === 'search' && request.isEndless);
      return serveEngine((engine ??= new wasm.Engine()), request);
  }
}

/**
 * @param {wasm.Engine} instance
 * @param {EngineRequest} request
 */
function serveEngine(instance, request) {
  if (request.kind === 'lines') return instance.handle_lines(request.lines);
  // Only an endless `go` can still be in hand, and as in the protocol other work ends it.
  instance.handle_lines('stop');
  if (request.kind === 'configure') return instance.configure(request.options, request.weights);
  return request.kind === 'clear' ? instance.clear() : study(instance, request);
}

/**
 * @param {wasm.Engine} instance
 * @param {Study} request
 */
function study(instance, request) {
  const { fen, rules, turns } = request.game;
  const game = new wasm.Game(fen, rules);
  try {
    for (const turn of turns) game.push(turn);
    if (request.kind === 'solve') return instance.solve(game, request.within);
    if (request.kind === 'review') return instance.review(game, request.nodes);
    return instance.search(game, request.limits);
  } finally {
    game.free();
  }
}

/**
 * Sets up the functions that `src/engine.rs` calls while it works on a request.
 * @param {Watch} watch
 * @param {boolean} isEndless
 */
function host({ next, stop, abort }, isEndless) {
  flags.watch(abort ? [next, stop, abort] : [next, stop]);
  const takaHost = {
    isLineWaiting: (/** @type {boolean} */ stopOnly) => flags.isRaised(stopOnly ? stop : next),
    isSearchOver: () => (!!abort && flags.isRaised(abort)) || (isEndless && flags.isRaised(next)),
    say: (/** @type {string} */ said) => tell({ said }),
    inform: (/** @type {string} */ info) => tell({ info }),
  };
  Object.assign(globalThis, { takaHost });
}

/** @param {unknown} thrown */
function fail(thrown) {
  const { message } = /** @type {Error} */ (thrown);
  // After a trap the module's memory cannot be trusted.
  const isTrap = thrown instanceof WebAssembly.RuntimeError || thrown instanceof RangeError;
  tell(isTrap ? { lost: message } : { error: message });
}

parent.addEventListener('message', async (event) => {
  try {
    const answer = serve(/** @type {MessageEvent<Request>} */ (event).data);
    tell({ answer: answer instanceof Promise ? await answer : answer });
  } catch (thrown) {
    fail(thrown);
  }
});
