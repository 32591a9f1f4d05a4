// What the page tells the user apart from the view: notices, and words for screen readers.

import { button, byId, html, iconButton } from './dom.js';

/** @typedef {{label: string, run: () => void}} Offer */

const READING_TIME_MS = 6000;
const MAX_NOTICES = 3;
const MAX_ANNOUNCEMENTS = 10;

/**
 * Reports a failure, until it is closed or the view changes.
 * @param {string} text
 */
export function complain(text) {
  post('complaint', sentence(text));
}

/**
 * Reports a state that lasts, until it is closed.
 * @param {string} text
 * @returns {() => void} Takes the warning down.
 */
export function warn(text) {
  const notice = post('warning', text);
  return () => notice.remove();
}

/**
 * Says what was done, for a while.
 * @param {string} text
 * @param {Offer} [offer]
 * @returns {() => void} Takes the notice down.
 */
export function inform(text, offer) {
  const notice = post('news', text, offer);
  setTimeout(() => notice.remove(), READING_TIME_MS);
  return () => notice.remove();
}

/** Takes down the notices that were about the last view. */
export function clearNotices() {
  for (const notice of document.querySelectorAll('.notice:not(.warning)')) notice.remove();
}

/**
 * Has a screen reader say something that others can see on the pitch.
 * @param {string} text
 */
export function announce(text) {
  const log = byId('announcements', HTMLElement);
  log.append(html('p', {}, text));
  if (log.children.length > MAX_ANNOUNCEMENTS) log.firstChild?.remove();
}

/**
 * Makes a sentence of the library's words, which come without a capital or a full stop.
 * @param {string} text
 */
export function sentence(text) {
  const startsWithWord = /^[a-z]+[ ,]/.test(text);
  const capitalised = startsWithWord ? text[0].toUpperCase() + text.slice(1) : text;
  return /[.!?…]$/.test(text) ? capitalised : `${capitalised}.`;
}

/**
 * @param {'complaint' | 'warning' | 'news'} kind
 * @param {string} text
 * @param {Offer} [offer]
 */
function post(kind, text, offer) {
  const notices = byId('notices', HTMLElement);
  for (const old of [...notices.children]) if (old.firstChild?.textContent === text) old.remove();
  const passing = notices.querySelectorAll('.notice:not(.warning)');
  if (passing.length >= MAX_NOTICES) passing[0].remove();

  const notice = html('div', { class: `notice ${kind}` }, html('p', {}, text));
  const close = () => notice.remove();
  if (offer) {
    const accept = () => {
      close();
      offer.run();
    };
    notice.append(button({}, accept, offer.label));
  }
  notice.append(iconButton('close', 'Close', close));
  return notices.appendChild(notice);
}
