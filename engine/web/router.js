// Turns the address, `#view/a/b?x=y`, into a view. All going about is done by changing the
// address, so the browser's Back, reloads and bookmarks work without more ado.

import { Activity } from './activity.js';
import { byId, html } from './dom.js';
import { clearNotices, sentence } from './notice.js';

/**
 * @typedef {object} Visit One showing of a view.
 * @property {HTMLElement} main Empty, and the view's to fill.
 * @property {string[]} path What follows the view's name.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborts when the user leaves.
 *
 * @typedef {(visit: Visit) => Promise<void> | void} View
 */

const HOME = 'play';

const visits = new Activity(new AbortController().signal);
/** @type {Map<string, View>} */
let views = new Map();

/** @param {Record<string, View>} named */
export function route(named) {
  views = new Map(Object.entries(named));
  addEventListener('hashchange', refresh);
  refresh();
}

/**
 * @param {string} name
 * @param {(string | number)[]} [path]
 * @param {Record<string, string | number | undefined>} [query]
 */
export function href(name, path = [], query = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = String(new URLSearchParams(given.map(([key, value]) => [key, String(value)])));
  return `#${[name, ...path].map(encodeURIComponent).join('/')}${search && `?${search}`}`;
}

/**
 * @param {string} address
 * @param {{replace?: boolean}} [how] `replace` leaves no way Back to the present address.
 */
export function go(address, { replace = false } = {}) {
  if (replace || address === location.hash) note(address);
  else history.pushState(null, '', address);
  refresh();
}

/**
 * Makes the address say where the present view has got to.
 * @param {string} address
 */
export function note(address) {
  if (address === location.hash) return;
  try {
    history.replaceState(null, '', address);
  } catch {
    // Browsers refuse a flood of changes, as when a key is held down. The next one catches up.
  }
}

/** Shows the view of the present address afresh. */
export function refresh() {
  visits.begin(async (signal) => {
    const [, address = '', search] = /^#\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
    const [first, ...path] = address.split('/');
    const name = first || HOME;
    const main = cleared(name);
    try {
      const view = views.get(name);
      if (!view) throw new Error('this address leads nowhere');
      const query = new URLSearchParams(search);
      await view({ main, path: path.map(decodeURIComponent), query, signal });
    } catch (error) {
      if (signal.aborted || main.hasChildNodes()) throw error;
      main.append(deadEnd(/** @type {Error} */ (error)));
    }
  });
}

/** @param {string} name */
function cleared(name) {
  const main = byId('view', HTMLElement);
  const hadFocus = main.contains(document.activeElement);
  main.replaceChildren();
  if (hadFocus) main.focus({ preventScroll: true });
  clearNotices();
  scrollTo(0, 0);
  document.title = 'Taka';
  for (const link of document.querySelectorAll('#top nav > a')) {
    const isHere = link.getAttribute('href') === href(name);
    link.ariaCurrent = isHere ? 'page' : null;
    if (isHere) document.title = `${link.textContent} · Taka`;
  }
  return main;
}

/** @param {Error} error */
function deadEnd({ message }) {
  return html(
    'div',
    { class: 'sheet' },
    html('h1', {}, 'This cannot be shown'),
    html('p', { role: 'alert' }, sentence(message)),
    html('p', {}, html('a', { href: href('games') }, 'See your games')),
  );
}
