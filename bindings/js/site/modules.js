// The WebAssembly module in two parts, so that the lessons need not wait for the weights.
//
// `scripts/site.js` cuts the weights out of the module's data. With zeros in their place it is still
// a whole module, which knows the rules and fails only if it is asked for a score.

import { bytesAt, compile, compiled } from '../dist/load.js';

/** @type {{offset: number, length: number}} Where the weights belong. */
const GAP = JSON.parse('GAP_JSON');

const code = retried(() => bytesAt(new URL('../dist/wasm/code.wasm', import.meta.url)));
const weights = retried(() => bytesAt(new URL('../dist/wasm/standard.weights', import.meta.url)));

export const rulesModule = retried(async () => {
  const bytes = await joined();
  // Whoever needs the weights later hears of a failure then.
  weights().catch(() => {});
  return compile(bytes);
});

/** Once this has loaded, the package's engines use it too. */
export const wholeModule = retried(async () => {
  const [bytes, filling] = await Promise.all([joined(), weights()]);
  if (filling.byteLength !== GAP.length) throw new Error('the site has changed: reload the page');
  bytes.set(new Uint8Array(filling), GAP.offset);
  return compiled(bytes);
});

/** The module's bytes, with zeros for the weights. */
async function joined() {
  const around = new Uint8Array(await code());
  const bytes = new Uint8Array(around.length + GAP.length);
  bytes.set(around.subarray(0, GAP.offset));
  bytes.set(around.subarray(GAP.offset), GAP.offset + GAP.length);
  return bytes;
}

/**
 * Does the work once, or again after a failure.
 * @template T
 * @param {() => Promise<T>} work
 */
function retried(work) {
  /** @type {Promise<T> | undefined} */
  let result;
  return () =>
    (result ??= work().catch((error) => {
      result = undefined;
      throw error;
    }));
}
