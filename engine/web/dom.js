// Builds and finds elements. Strings become text nodes here, never markup.

import { ICONS } from './icons.js';

/** @typedef {Record<string, string | number>} Attributes */

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
const DOWNLOAD_TIMEOUT_MS = 60_000;

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS(SVG_NAMESPACE, tag), attributes, children);
}

/**
 * @param {Attributes} attributes
 * @param {() => void} onClick
 * @param {(Node | string)[]} children
 */
export function button(attributes, onClick, ...children) {
  const element = html('button', { type: 'button', ...attributes }, ...children);
  element.addEventListener('click', onClick);
  return element;
}

/**
 * @template {Element} E
 * @param {string} id
 * @param {new () => E} type
 * @returns {E}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} called ${id}`);
  return element;
}

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const attributes = { class: 'glyph', viewBox: '0 0 24 24', 'aria-hidden': 'true' };
  return svg('svg', attributes, svg('path', { d: ICONS[name] }));
}

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => void} onClick
 */
export function iconButton(name, label, onClick) {
  return button({ class: 'icon', 'aria-label': label, title: label }, onClick, icon(name));
}

/**
 * Lets every click on a button count, however quick: a double click is otherwise one action.
 * @param {HTMLButtonElement} element
 */
export function repeatable(element) {
  element.dataset.repeatable = '';
  return element;
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function checkbox(label, checked, onChange) {
  const input = Object.assign(html('input', { type: 'checkbox' }), { checked });
  input.addEventListener('change', () => onChange(input.checked));
  return html('label', { class: 'check' }, input, label);
}

/**
 * @param {[value: string, words: string][]} options
 * @param {string} chosen
 */
export function select(options, chosen) {
  const element = html('select');
  for (const [value, words] of options) element.add(new Option(words, value));
  element.selectedIndex = Math.max(0, options.map(([value]) => value).indexOf(chosen));
  return element;
}

/**
 * A control with its label above it.
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return html('label', { class: 'field' }, html('span', {}, label), control);
}

/**
 * Whether an event belongs to a control that takes text or keys of its own.
 * @param {Event} event
 */
export function isTyping({ target }) {
  const controls = 'input:not([type=checkbox]), textarea, select, dialog';
  return target instanceof Element && target.closest(controls) !== null;
}

/**
 * Takes keys that are pressed alone, and outside any control that has a use for them.
 * @param {Record<string, () => void>} actions By the names of their keys.
 * @param {AbortSignal} signal
 */
export function onKeys(actions, signal) {
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const isModified = event.altKey || event.ctrlKey || event.metaKey;
    if (isModified || event.defaultPrevented || isTyping(event)) return;
    if (!Object.hasOwn(actions, event.key)) return;
    if (event.key !== 'Escape') event.preventDefault();
    actions[event.key]();
  };
  addEventListener('keydown', onKey, { signal });
}

/**
 * Shows a dialog, until it is closed, one of its buttons is pressed, or the view changes.
 * @param {string} title
 * @param {HTMLElement[]} body
 * @param {HTMLElement[]} [buttons] One that sends a form leaves the closing to it.
 * @param {string} [closing] The words on the button that does nothing else.
 */
export function showDialog(title, body, buttons = [], closing = 'Close') {
  const row = html('div', { class: 'row' }, ...buttons, html('button', {}, closing));
  const content = html('div', { class: 'stack' }, html('h2', {}, title), ...body, row);
  const dialog = html('dialog', { 'aria-label': title }, content);
  for (const each of row.querySelectorAll('button:not([form])')) {
    each.addEventListener('click', () => dialog.close());
  }
  dialog.addEventListener('close', () => dialog.remove());
  byId('view', HTMLElement).appendChild(dialog).showModal();
}

/**
 * Has the browser save a text as a file.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  html('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIMEOUT_MS);
}

/**
 * Scrolls a list, and not the page around it, until one of its rows shows.
 * @param {HTMLElement} list
 * @param {Element} row
 */
export function reveal(list, row) {
  const outer = list.getBoundingClientRect();
  const inner = row.getBoundingClientRect();
  list.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
}
