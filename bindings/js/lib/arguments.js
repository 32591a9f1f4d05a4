// Checks of what callers pass, since WebAssembly would misread a value of the wrong type.

/**
 * @param {unknown} value
 * @param {string} name
 */
export function text(value, name) {
  if (typeof value !== 'string') throw new TypeError(`${name} must be a string`);
  return value;
}

/**
 * A whole number within bounds, if there is one.
 * @param {number | undefined} value
 * @param {string} name
 */
export function count(value, name, min = 0, max = Infinity) {
  if (value !== undefined && !(Number.isSafeInteger(value) && value >= min && value <= max)) {
    const range = `from ${min} ${max === Infinity ? 'up' : `to ${max}`}`;
    throw new RangeError(`${name} must be a whole number ${range}, not ${String(value)}`);
  }
  return value;
}

/**
 * @param {unknown} value
 * @param {string} name
 */
export function bytes(value, name) {
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (!ArrayBuffer.isView(value)) throw new TypeError(`${name} must be bytes`);
  return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
}

/**
 * A mistyped limit would otherwise start a search that never ends, and a position string given in
 * place of the options would be passed over.
 * @param {unknown} options
 * @param {string[]} known
 */
export function refuseUnknown(options, known) {
  const choices = `the options are ${known.join(', ')}`;
  if (typeof options !== 'object' || options === null) {
    throw new TypeError(`expected an object of options: ${choices}`);
  }
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown !== undefined) throw new TypeError(`unknown option ${unknown}: ${choices}`);
}
