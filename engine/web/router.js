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
  return withQuery(`#${[name, ...path].map(encodeURIComponent).join('/')}`, query);
}

/**
 * @param {string} address
 * @param {Record<string, string | number | undefined>} changes `undefined` takes a name out.
 */
export function withQuery(address, changes) {
  const [path, old] = address.split('?');
  const query = new URLSearchParams(old);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) query.delete(name);
    else query.set(name, String(value));
  }
  return query.size > 0 ? `${path}?${query}` : path;
}

/** @param {string} address */
export function viewOf(address) {
  return /^#\/?([^/?]*)/.exec(address)?.[1] || HOME;
}

/**
 * @param {string} address
 * @param {{replace?: boolean}} [how] `replace` leaves no way Back to the present address.
 */
export function go(address, { replace = false } = {}) {
  note(address, { push: !replace });
  refresh();
}

/**
 * Makes the address say where the present view has got to.
 * @param {string} address
 * @param {{push?: boolean}} [how] `push` leaves a way Back to the present address.
 */
export function note(address, { push = false } = {}) {
  if (address === location.hash) return;
  try {
    history[push ? 'pushState' : 'replaceState'](null, '', address);
    markView();
  } catch {
    // Browsers refuse a flood of changes, as when a key is held down. The next one catches up.
  }
}

/** Shows the view of the present address afresh. */
export function refresh() {
  visits.begin(async (signal) => {
    const [, address = '', search] = /^#\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
    const [, ...path] = address.split('/');
    const main = cleared();
    try {
      const view = views.get(viewOf(location.hash));
      if (!view) throw new Error('this address leads nowhere');
      const query = new URLSearchParams(search);
      await view({ main, path: path.map(decodeURIComponent), query, signal });
    } catch (error) {
      if (signal.aborted || main.hasChildNodes()) throw error;
      main.append(deadEnd(/** @type {Error} */ (error)));
    }
  });
}

/**
 * Has the header's link to the rules lead to those of the position on show.
 * @param {string} [rules]
 */
export function linkRules(rules) {
  byId('rules-link', HTMLAnchorElement).href = href('rules', [], { rules });
}

function cleared() {
  const main = byId('view', HTMLElement);
  const hadFocus = main.contains(document.activeElement);
  main.replaceChildren();
  if (hadFocus) main.focus({ preventScroll: true });
  clearNotices();
  scrollTo(0, 0);
  linkRules();
  markView();
  return main;
}

function markView() {
  document.title = 'Taka';
  for (const link of document.querySelectorAll('#top nav > a')) {
    const isHere = viewOf(link.getAttribute('href') ?? '') === viewOf(location.hash);
    link.ariaCurrent = isHere ? 'page' : null;
    if (isHere) document.title = `${link.textContent} · Taka`;
  }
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
