// The one history of edits: every change of the user's to a game, the list of games or the editor.
//
// A step holds the stored text of the records that it changed, before and after. So whatever is
// written through `edits.make` can be undone, with no code for its own inverse. Each tab has its
// own history, which outlasts a reload.

import { keepStorage } from './persistence.js';
import { store } from './store.js';

/**
 * @typedef {'before' | 'after'} Moment
 * @typedef {{key: string, before?: string, after?: string}} Change
 *
 * @typedef {object} Step
 * @property {string} label What was done, as in `Delete 2. h4-h7`.
 * @property {Change[]} changes
 * @property {Record<Moment, string>} address Where each state is on show.
 * @property {string} [group]
 * @property {Record<Moment, () => Promise<unknown>>} [effects] For what is outside the store.
 */

const MAX_STEPS = 200;
const SESSION_KEY = 'taka:1:edits';

/** @type {{done: Step[], undone: Step[]}} The next step to take is the last of each. */
const { done, undone } = reloaded();
/** @type {Set<() => void>} */
const listeners = new Set();

export const edits = {
  /**
   * Writes records as one step. The address is noted now, and again once the caller is done.
   * @param {string} label
   * @param {Record<string, unknown>} records By their keys. `undefined` removes one.
   * @param {{from?: string} & Pick<Step, 'group' | 'effects'>} [how] Steps of one group that follow
   *   each other, as keystrokes do, become one. `from` is for an address that must not come back.
   */
  make(label, records, { from = location.hash, group, effects } = {}) {
    const changes = Object.entries(records).map(([key, value]) => write(key, value));
    const last = done.at(-1);
    const isJoined = group && last?.group === group && changes.every((each) => extend(last, each));
    const step = { label, changes, address: { before: from, after: from }, group, effects };
    if (!isJoined) done.push(step);
    setTimeout(() => (step.address.after = location.hash));
    done.splice(0, done.length - MAX_STEPS);
    undone.length = 0;
    keepStorage();
    tell();
  },

  /**
   * Writes what follows by itself from the last step on a record, such as a bot's answer.
   * @param {string} key
   * @param {unknown} value
   */
  follow(key, value) {
    const change = write(key, value);
    const cause = done.findLast((step) => touches(step, key));
    if (cause) extend(cause, change);
    if (undone.some((step) => touches(step, key))) undone.length = 0;
    keepStorage();
    tell();
  },

  /** The labels of the steps that would be undone and redone. */
  get next() {
    return { undo: done.at(-1)?.label, redo: undone.at(-1)?.label };
  },

  undo: () => travel(done, undone, 'before'),
  redo: () => travel(undone, done, 'after'),

  /** @param {() => void} onChange */
  listen(onChange) {
    listeners.add(onChange);
  },
};

/**
 * @param {Step[]} from
 * @param {Step[]} to
 * @param {Moment} moment
 * @returns {Promise<{label: string, address: string} | undefined>} Nothing if there is no step.
 */
async function travel(from, to, moment) {
  const step = from.pop();
  if (!step) return undefined;
  const present = moment === 'before' ? 'after' : 'before';
  const isCurrent = step.changes.every((change) => store.text(change.key) === change[present]);
  if (isCurrent) {
    for (const change of step.changes) store.setText(change.key, change[moment]);
    to.push(step);
  }
  tell();
  if (!isCurrent) throw new Error(`“${step.label}” stands: another tab has changed that since`);
  await step.effects?.[moment]();
  return { label: step.label, address: step.address[moment] };
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {Change}
 */
function write(key, value) {
  const change = { key, before: store.text(key), after: JSON.stringify(value) };
  store.setText(key, change.after);
  return change;
}

/**
 * Makes a change part of a step, if it begins where the step left that record.
 * @param {Step} step
 * @param {Change} change
 */
function extend({ changes }, { key, before, after }) {
  const own = changes.find((change) => change.key === key && change.after === before);
  if (own) own.after = after;
  return own !== undefined;
}

/**
 * @param {Step} step
 * @param {string} key
 */
function touches({ changes }, key) {
  return changes.some((change) => change.key === key);
}

function tell() {
  for (const listener of listeners) listener();
}

/** @returns {{done: Step[], undone: Step[]}} */
function reloaded() {
  try {
    return JSON.parse(sessionStorage[SESSION_KEY]);
  } catch {
    return { done: [], undone: [] };
  }
}

// As many of the latest steps as the browser has room for.
addEventListener('pagehide', () => {
  const plain = (/** @type {Step[]} */ steps) => steps.filter(({ effects }) => !effects);
  for (let count = MAX_STEPS; count > 0; count >>= 1) {
    try {
      const kept = { done: plain(done).slice(-count), undone: plain(undone).slice(-count) };
      return sessionStorage.setItem(SESSION_KEY, JSON.stringify(kept));
    } catch {
      // Fewer may fit.
    }
  }
});
