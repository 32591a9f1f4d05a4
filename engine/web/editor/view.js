// The position editor: `#editor`, or `#editor?position=…&rules=…` to begin from a position.

import { Activity, alongside } from '../activity.js';
import { COLOR_NAMES, COLORS } from '../board/places.js';
import { Table } from '../board/table.js';
import { button, field, html, select } from '../dom.js';
import { ask, catalogue, Refusal } from '../engine/library.js';
import { openLine } from '../game/open.js';
import { rulesChoice } from '../game/rule-set.js';
import { copy, positionLink } from '../game/share.js';
import { sentence } from '../notice.js';
import { go, href, note } from '../router.js';
import { edits } from '../store/edits.js';
import { store } from '../store/store.js';
import { cleared, moved, upgraded } from './draft.js';
import { palette } from './palette.js';

/**
 * @import { Catalogue, Setup } from '../engine/types.js'
 * @import { Visit } from '../router.js'
 */

/** @typedef {Setup & {text?: string}} Draft A string that was given keeps its counters. */

const KEY = 'editor';
const MAX_DRAFTS = 50;
const HELP =
  'Choose a tool and click a square, or drag what is there. With the ball, more clicks on a ' +
  'carrier turn it.';

/** @param {Visit} visit */
export async function show(visit) {
  const { query, signal } = visit;
  const offered = await catalogue();
  const { drafts = [], rules = offered.rules } = store.read(KEY) ?? {};
  const ruleSet = await ask({ ask: 'rules', text: query.get('rules') ?? rules }, signal);
  const start = query.get('position') ?? (drafts.length > 0 ? undefined : offered.start);
  const given = start ? await draftOf(start, signal) : undefined;
  // A reload goes on with the draft, and does not begin from that position again.
  note(href('editor'));
  const all = [...drafts.map(upgraded), ...(given ? [given] : [])].slice(-MAX_DRAFTS);
  const record = { drafts: all, rules: ruleSet.name };
  if (drafts.length === 0) store.write(KEY, record);
  else if (given) edits.make('Edit another position', { [KEY]: record });
  new Editor(visit, offered, ruleSet.name, all);
}

/**
 * @param {string} start
 * @param {AbortSignal} signal
 * @returns {Promise<Draft>}
 */
async function draftOf(start, signal) {
  const line = { start: start.trim(), rules: (await catalogue()).standard, turns: [] };
  const { side, pieces, balls, text } = await ask({ ask: 'look', line }, signal);
  return { side, pieces, balls, text };
}

class Editor {
  #table;
  #drafts;
  #rules;
  #activity;
  #side = select(
    COLORS.map((color) => [color, COLOR_NAMES[color]]),
    'white',
  );
  #text = html('textarea', { class: 'mono', rows: 3, spellcheck: 'false', autocapitalize: 'off' });
  #earlier = button({}, () => this.#keep(this.#drafts.slice(0, -1)), 'Earlier draft');

  /**
   * @param {Visit} visit
   * @param {Catalogue} offered
   * @param {string} rules
   * @param {Draft[]} drafts The last is the present one, and the others made way for it.
   */
  constructor(visit, offered, rules, drafts) {
    this.#table = new Table(visit, { title: 'Position editor' });
    this.#drafts = drafts;
    this.#rules = rulesChoice(offered, rules);
    this.#activity = new Activity(visit.signal);
    const wholesale = [
      button({}, () => this.#read(offered.start), 'Start position'),
      button({}, () => this.#change(cleared(this.#draft.side)), 'Clear'),
    ];
    this.#table.side.append(
      html(
        'section',
        { class: 'card stack editor', 'aria-label': 'Set-up' },
        html('p', { class: 'muted' }, HELP),
        html('div', { class: 'row spread' }, ...wholesale, this.#earlier),
        field('Side to play', this.#side),
        field('Position string', this.#text),
        this.#rules.element,
      ),
    );
    this.#listen();
    this.#update();
  }

  get #draft() {
    return this.#drafts[this.#drafts.length - 1];
  }

  #listen() {
    const { pitch, tools } = this.#table;
    const { buttons, use } = palette();
    tools.append(...buttons);
    pitch.onSpot = (spot, isRepeat) => this.#change(use(this.#draft, spot, isRepeat));
    pitch.canDrag = (spot) =>
      [...this.#draft.pieces, ...this.#draft.balls].some((it) => it.square === spot);
    pitch.onDrop = (from, to) => this.#change(moved(this.#draft, from, to));
    this.#side.addEventListener('change', () => {
      this.#change({ ...this.#draft, side: COLORS[this.#side.selectedIndex], text: undefined });
    });
    this.#text.addEventListener('input', () => this.#read(this.#text.value));
    this.#rules.element.addEventListener('change', () => this.#keep(this.#drafts));
  }

  /** @param {Draft} draft */
  #change(draft) {
    if (draft !== this.#draft) this.#keep([...this.#drafts.slice(0, -1), draft]);
  }

  /** @param {Draft[]} drafts */
  #keep(drafts) {
    this.#drafts = drafts;
    edits.make('Change the position', { [KEY]: { drafts, rules: this.#rules.value() } });
    this.#update();
  }

  /** @param {string} text */
  #read(text) {
    this.#judging(async (signal) => this.#change(await draftOf(text, signal)));
  }

  #update() {
    const setup = this.#draft;
    this.#table.pitch.show({ board: setup });
    this.#side.value = setup.side;
    this.#earlier.hidden = this.#drafts.length === 1;
    // What is being typed is left as it is.
    const write = (/** @type {string} */ text) =>
      this.#text.matches(':focus') || (this.#text.value = text);
    write('');
    this.#judging(async (signal) => {
      const position =
        setup.text ?? (await ask({ ask: 'setup', side: setup.side, layout: setup }, signal));
      write(position);
      const remarks = { tone: setup.side, buttons: this.#waysOut(position) };
      this.#table.say(`${COLOR_NAMES[setup.side]} to play`, remarks);
    });
  }

  /**
   * Shows the library's reason, if it refuses the position.
   * @param {(signal: AbortSignal) => Promise<unknown>} work
   */
  #judging(work) {
    this.#activity.begin((signal) =>
      work(signal).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        this.#table.say('Not a position yet', { tone: 'bad', detail: sentence(error.message) });
      }),
    );
  }

  /** @param {string} position */
  #waysOut(position) {
    const rules = this.#rules.value;
    const analyse = () => alongside(openLine({ start: position, rules: rules(), turns: [] }));
    return [
      button({ class: 'primary' }, analyse, 'Analyse'),
      button({}, () => go(href('new', [], { position, rules: rules() })), 'Play from here'),
      button({}, () => alongside(copy('The link', positionLink(position, rules()))), 'Copy link'),
    ];
  }
}
