// The strip that tells of a failure, until it is dismissed.

import { byId, wire } from '../dom.js';

const notice = byId('notice', HTMLElement);
wire('notice-close', dismiss);

/** @param {string} message */
export function complain(message) {
  byId('notice-text', HTMLElement).textContent = message;
  notice.hidden = false;
}

export function dismiss() {
  notice.hidden = true;
}
