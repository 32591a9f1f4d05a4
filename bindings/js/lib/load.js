// Fetches and compiles the WebAssembly module, once.

import { node } from './node.js';
import instantiate from './wasm/taka.js';

/** The least module that uses SIMD: one function type, whose result is a vector. */
const SIMD_PROBE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b];

const NO_SIMD =
  'Taka needs WebAssembly with SIMD, which this browser lacks or has turned off. ' +
  'Chrome 123, Firefox 125, Safari 17.5 and their later versions can run it.';

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;
/** @type {Promise<unknown> | undefined} */
let instantiating;
let isReady = false;

/**
 * Loads the library. Await it once, before any game or archive is made.
 * @param {{wasm?: string | URL}} [options] Where `taka_bg.wasm` is, if it has been moved.
 * @returns {Promise<void>}
 */
export async function init({ wasm } = {}) {
  const module = await compiled(wasm);
  await (instantiating ??= instantiate({ module_or_path: module }));
  isReady = true;
}

export function requireInit() {
  if (!isReady) throw new Error('taka-engine is not loaded yet: await init() first');
}

/**
 * The module, which workers are given too. After a failure the next call tries again.
 * @param {string | URL | Uint8Array<ArrayBuffer>} [address] Or its bytes.
 */
export function compiled(address = new URL('./wasm/taka_bg.wasm', import.meta.url)) {
  compiling ??= compile(address).catch((error) => {
    compiling = undefined;
    throw error;
  });
  return compiling;
}

/** @param {string | URL | Uint8Array<ArrayBuffer>} address */
export async function compile(address) {
  if (!globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE))) throw new Error(NO_SIMD);
  // Not compiled as a stream, which fails on a host that sends the wrong media type.
  return WebAssembly.compile(address instanceof Uint8Array ? address : await bytesAt(address));
}

/**
 * @param {string | URL} address
 * @returns {Promise<Uint8Array<ArrayBuffer> | ArrayBuffer>}
 */
export async function bytesAt(address) {
  if (node) return node.getBuiltinModule('node:fs/promises').readFile(address);
  const response = await fetch(address);
  if (!response.ok) throw new Error(`cannot load ${address}: status ${response.status}`);
  return response.arrayBuffer();
}
