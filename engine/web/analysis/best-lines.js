// The engine's best lines in the position on show.

import { Activity } from '../activity.js';
import { button, checkbox, html } from '../dom.js';
import { forWhite, scoreText } from '../engine/score.js';
import { search } from '../engine/client.js';
import { changeSettings, settings } from '../store/settings.js';

/**
 * @import { Info } from '../engine/client.js'
 * @import { Color, Line } from '../engine/types.js'
 */

/**
 * @typedef {object} Listener
 * @property {(lines: Info[]) => void} onLines Best first.
 * @property {(turns: string[]) => void} onPick
 */

const LINES = 3;
/** A forgotten tab must not keep a processor busy for good. */
const SPELL_MS = 120_000;

export class BestLines {
  #progress = html('span', { class: 'muted progress' });
  #more = button({ class: 'quiet', hidden: '' }, () => this.#think(), 'Think on');
  #list = html('ol', { class: 'lines' });
  #switch = checkbox('Engine', settings().engine, (engine) => {
    changeSettings({ engine });
    this.#think();
  });
  element = html(
    'section',
    { class: 'card best-lines', 'aria-label': 'The engine’s lines' },
    html('div', { class: 'row' }, this.#switch, this.#progress, this.#more),
    this.#list,
  );
  #listener;
  /** @type {{line: Line, side: Color, activity: Activity} | undefined} */
  #subject;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /**
   * Thinks about a position, until the signal.
   * @param {Line} line
   * @param {Color} side
   * @param {AbortSignal} signal
   */
  follow(line, side, signal) {
    this.#subject = { line, side, activity: new Activity(signal) };
    this.#think();
  }

  clear() {
    this.#subject = undefined;
    this.#think();
  }

  #think() {
    const isOn = this.#switch.querySelector('input')?.checked;
    this.#list.hidden = !isOn;
    this.#list.replaceChildren();
    this.#progress.textContent = '';
    this.#more.hidden = true;
    if (!this.#subject) return;
    const { line, side, activity } = this.#subject;
    activity.stop();
    this.#listener.onLines([]);
    if (isOn) activity.begin((signal) => this.#search(line, side, signal));
  }

  /**
   * @param {Line} line
   * @param {Color} side
   * @param {AbortSignal} signal
   */
  async #search(line, side, signal) {
    /** @type {Info[]} */
    const lines = [];
    const onInfo = (/** @type {Info} */ info) => {
      const index = Math.min(info.rank - 1, lines.length);
      lines[index] = info;
      const row = this.#list.children[index] ?? this.#addRow();
      this.#fill(row, info, side);
      this.#progress.textContent = `Depth ${lines[0].depth}`;
      this.#listener.onLines(lines);
    };
    const options = { MultiPV: LINES };
    await search({ line, limit: `movetime ${SPELL_MS}`, options, onInfo }, signal);
    this.#progress.textContent = `Resting at depth ${lines[0]?.depth ?? 0}`;
    this.#more.hidden = false;
  }

  /** One line at a time is shown whole, the best at first, and its score is what opens it. */
  #addRow() {
    const open = () => {
      for (const each of this.#list.querySelectorAll('.line-score')) {
        each.ariaExpanded = String(each === figure);
      }
    };
    const figure = button({ class: 'line-score', title: 'Show the whole line' }, open);
    figure.ariaExpanded = String(this.#list.children.length === 0);
    return this.#list.appendChild(html('li', {}, figure));
  }

  /**
   * Buttons that still hold stay as they are, so that a new report does not spoil a click.
   * @param {Element} row
   * @param {Info} info
   * @param {Color} side
   */
  #fill(row, { score, turns }, side) {
    const [figure, ...old] = row.children;
    figure.textContent = scoreText(forWhite(score, side));
    const kept = old.findIndex((each, index) => each.textContent !== turns[index]);
    for (const stale of kept < 0 ? [] : old.splice(kept)) stale.remove();
    for (let index = old.length; index < turns.length; index++) {
      const pick = () => this.#listener.onPick(turns.slice(0, index + 1));
      row.append(button({ class: 'turn inline', tabindex: index ? -1 : 0 }, pick, turns[index]));
    }
  }
}
