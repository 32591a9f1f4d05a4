// All that the page remembers, as JSON in `localStorage`.
//
// Each record has a key of its own, so two tabs meet only when they change the same thing. Keys
// begin with the version of the stored form: a later form copies these records and leaves them be.

import { warn } from '../notice.js';

const VERSION = 1;
const PREFIX = `taka:${VERSION}:`;

const FULL =
  'This browser’s storage is full, so new work lasts only while this tab is open. ' +
  'Save it as a file, or delete some of your games.';
const OFF =
  'This browser’s storage is off, so your work lasts only while this tab is open. ' +
  'Save what you want to keep as a file.';

/**
 * The records that the browser would not take, which this tab goes on using.
 * @type {Map<string, string>}
 */
const unsaved = new Map();
/** @type {(() => void) | undefined} */
let retractWarning;

export const store = {
  /**
   * @param {string} key
   * @returns {any} Undefined if there is no such record, or it is damaged.
   */
  read(key) {
    return attempt(() => JSON.parse(store.text(key) ?? ''));
  },

  /**
   * @param {string} key
   * @returns {string | undefined} The record as JSON.
   */
  text(key) {
    return unsaved.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined;
  },

  /**
   * @param {string} key
   * @param {string | undefined} text What `text` gave.
   */
  setText(key, text) {
    if (text === undefined) return store.remove(key);
    unsaved.set(key, text);
    flush();
  },

  /**
   * @param {string} key
   * @param {unknown} value
   */
  write(key, value) {
    store.setText(key, JSON.stringify(value));
  },

  /**
   * Changes a record as it is now, whatever other tabs have done to it.
   * @param {string} key
   * @param {(old: any) => unknown} change
   */
  update(key, change) {
    store.write(key, change(store.read(key)));
  },

  /** @param {string} key */
  remove(key) {
    unsaved.delete(key);
    attempt(() => localStorage.removeItem(PREFIX + key));
    flush();
  },

  /** @param {string} prefix */
  keys(prefix) {
    const own = (attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    return [...new Set([...own, ...unsaved.keys()])].filter((key) => key.startsWith(prefix));
  },

  /**
   * Listens for another tab's changes to the records whose keys begin with `prefix`.
   * @param {string} prefix
   * @param {(key: string) => void} onChange
   * @param {AbortSignal} [signal]
   */
  watch(prefix, onChange, signal) {
    const onStorage = (/** @type {StorageEvent} */ { key }) => {
      if (key?.startsWith(PREFIX + prefix)) onChange(key.slice(PREFIX.length));
    };
    addEventListener('storage', onStorage, { signal });
  },

  /**
   * The text that the page kept under `key` before its store had a version.
   * @param {string} key
   */
  legacy(key) {
    return attempt(() => localStorage.getItem(key) ?? sessionStorage.getItem(key)) ?? undefined;
  },
};

/** Tries every unsaved record, as room may have been made since it failed. */
function flush() {
  /** @type {unknown} */
  let failure;
  for (const [key, text] of unsaved) {
    try {
      localStorage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    } catch (error) {
      failure = error;
    }
  }
  if (failure) {
    const isFull = failure instanceof DOMException && failure.name === 'QuotaExceededError';
    retractWarning ??= warn(isFull ? FULL : OFF);
  } else {
    retractWarning?.();
    retractWarning = undefined;
  }
}

/**
 * Even reading throws where site data is blocked.
 * @template T
 * @param {() => T} access
 */
function attempt(access) {
  try {
    return access();
  } catch {
    return undefined;
  }
}
