// Asks the library, which alone knows the rules and the notation.

import { unlessAborted } from '../activity.js';
import * as transport from '../transport.js';
import { persistently } from './retry.js';

/** @import { Answers, Catalogue, Line } from './types.js' */

const NEVER = new AbortController().signal;

/** @type {Promise<Catalogue> | undefined} */
let choices;

/** The library's no, in words for the user. */
export class Refusal extends Error {
  /** @param {{error: string, isNotOpen?: boolean}} answer */
  constructor({ error, isNotOpen = false }) {
    super(error);
    /** Whether the request named an archive that must be given again. */
    this.isNotOpen = isNotOpen;
  }
}

/**
 * @template {keyof Answers} Name
 * @param {{ask: Name} & Record<string, unknown>} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answers[Name]>}
 */
export function ask(request, signal = NEVER) {
  const text = JSON.stringify(request, wellFormed);
  return exchange(() => transport.ask(text), signal);
}

/**
 * Hands over an archive, and gives the name by which requests know it.
 * @param {ArrayBuffer} bytes
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
export function give(bytes, signal = NEVER) {
  // The transport keeps what it is given, and another try needs the bytes again.
  return exchange(() => transport.give(bytes.slice(0)), signal);
}

/**
 * What some turns at the end of a line do for the side that begins them, in a sentence.
 * @param {Line} line
 * @param {string[]} turns
 * @param {AbortSignal} signal
 */
export function purposeOf(line, turns, signal) {
  const whole = { ...line, turns: [...line.turns, ...turns] };
  return ask({ ask: 'purpose', line: whole, from: line.turns.length }, signal);
}

/** The levels and the rule switches. */
export function catalogue() {
  return (choices ??= ask({ ask: 'catalogue' }));
}

/**
 * @param {() => Promise<string>} send
 * @param {AbortSignal} signal
 */
async function exchange(send, signal) {
  const answer = JSON.parse(await persistently(() => unlessAborted(send(), signal), signal));
  signal.throwIfAborted();
  if ('error' in answer) throw new Refusal(answer);
  return answer.ok;
}

/**
 * Half of a surrogate pair, as a cut emoji leaves, would make the whole request unreadable.
 * @param {string} _key
 * @param {unknown} value
 */
function wellFormed(_key, value) {
  return typeof value === 'string' ? value.replace(/\p{Surrogate}/gu, '\uFFFD') : value;
}
