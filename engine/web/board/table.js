// What every view with a pitch is built on: the pitch, the prompt, the entry of turns, and the
// places round them for the view's own panels.

import { unlessAborted } from '../activity.js';
import { html, iconButton, isTyping } from '../dom.js';
import { ask } from '../engine/library.js';
import { announce } from '../notice.js';
import { settings } from '../store/settings.js';
import { advice, adviceButtons } from './advice.js';
import { aids } from './aids.js';
import { Pitch } from './pitch.js';
import { COLOR_NAMES, FACING_NAMES, opponent } from './places.js';
import { Prompt } from './prompt.js';
import { Question } from './question.js';
import { outcomeWords, turnWords } from './words.js';

/**
 * @import { Color, Line, Scene, Spot, Turn } from '../engine/types.js'
 * @import { Visit } from '../router.js'
 * @import { Trail } from './arrows.js'
 * @import { Entry } from './entry.js'
 * @import { Remarks } from './prompt.js'
 */

/** More arrows than this would hide the pieces. */
const MAX_THREATS = 4;

export class Table {
  /** Holds the pitch, and whatever a view sets right beside it. */
  stage = html('div', { class: 'stage' });
  /** For a line that must stay in view, such as the clocks. */
  heading = html('div', { class: 'heading' });
  /** For buttons that must stay in view. */
  tools = html('div', { class: 'tools' });
  side = html('div', { class: 'side' });
  extra = html('div', { class: 'extra' });
  /** @type {(nearSide: Color) => void} */
  onFlip = () => {};
  pitch;
  #prompt = new Prompt();
  #aids = aids(
    () => this.#draw(),
    (text, clear) => (this.#question ? this.#question.type(text, clear) : this.#explainWait()),
  );
  #signal;
  /** @type {{line: Line, scene: Scene} | undefined} */
  #shown;
  /** @type {Question | undefined} */
  #question;
  /** @type {Entry | undefined} The entry that the prompt has buttons for. */
  #advised;
  /** @type {Trail[]} */
  #suggestions = [];
  /** @type {Spot[]} */
  #highlights = [];
  /** @type {{offside?: boolean, threats?: boolean}} */
  #forced = {};

  /**
   * @param {Visit} visit
   * @param {{title: string, nearSide?: Color}} options
   */
  constructor({ main, signal }, { title, nearSide }) {
    signal.throwIfAborted();
    this.#signal = signal;
    this.pitch = new Pitch({ nearSide });
    this.stage.append(this.pitch.element);
    this.stage.dataset.near = this.nearSide;
    this.#aids.hidden = true;
    const flip = iconButton('flip', 'Flip the pitch', () => this.#flip());
    const bar = html('div', { class: 'bar' }, this.tools, flip);
    const parts = [
      this.heading,
      this.stage,
      this.#prompt.element,
      bar,
      this.side,
      this.#aids,
      this.extra,
    ];
    main.append(html('h1', { class: 'unseen' }, title), html('div', { class: 'table' }, ...parts));
    this.#listen();
  }

  /** The position on show. */
  get scene() {
    return this.#shown?.scene;
  }

  get nearSide() {
    return this.pitch.geometry.nearSide;
  }

  /** @param {Color} nearSide */
  viewFrom(nearSide) {
    this.pitch.viewFrom(nearSide);
    this.stage.dataset.near = nearSide;
    this.#advised = undefined;
    this.#draw();
  }

  /**
   * Shows the position at the end of a line.
   * @param {Line} line
   * @param {AbortSignal} signal
   */
  async look(line, signal) {
    const scene = await ask({ ask: 'look', line }, signal);
    const { last, side, ending, text } = scene;
    if (last && text !== this.#shown?.scene.text) {
      announce(`${COLOR_NAMES[opponent(side)]}: ${this.describe(last)}.`);
    }
    this.#shown = { line, scene };
    this.#suggestions = [];
    this.#highlights = [];
    this.#aids.hidden = false;
    const words = ending ? outcomeWords(ending) : undefined;
    this.say(words?.headline ?? `${COLOR_NAMES[side]} to play`, words ?? { tone: side });
    this.#draw();
    return scene;
  }

  /**
   * Lets the user enter a turn in the position on show.
   * @param {AbortSignal} signal
   * @returns {Promise<Turn>}
   */
  async askTurn(signal) {
    signal.throwIfAborted();
    if (!this.#shown) throw new Error('no position is on show');
    const { line, scene } = this.#shown;
    const over = new AbortController();
    const whileAsked = AbortSignal.any([signal, over.signal]);
    /** @type {Promise<Turn>} */
    const answered = new Promise((onAnswer) => {
      const listener = { onChange: () => this.#draw(), onAnswer };
      this.#question = new Question(line, scene, listener, whileAsked);
    });
    const question = this.#question;
    this.#draw();
    try {
      return await unlessAborted(answered, signal);
    } finally {
      over.abort();
      if (this.#question === question) this.#question = undefined;
      this.#draw();
    }
  }

  /**
   * @param {string} headline
   * @param {Remarks} [remarks]
   */
  say(headline, remarks = {}) {
    this.#keepingFocus(() => this.#prompt.say(headline, remarks));
    this.#advise();
  }

  /** @param {Trail[]} trails Arrows to lay over the position, until the next is shown. */
  suggest(trails) {
    this.#suggestions = trails;
    this.#draw();
  }

  /** @param {Spot[]} spots Spots to tint, until the next position is shown. */
  highlight(spots) {
    this.#highlights = spots;
    this.#draw();
  }

  /** @param {{offside?: boolean, threats?: boolean}} aidsShown Overrides the user's settings. */
  force(aidsShown) {
    this.#forced = aidsShown;
    this.#draw();
  }

  /** @param {Record<string, () => void>} actions By the names of their keys. */
  keys(actions) {
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      const isModified = event.altKey || event.ctrlKey || event.metaKey;
      if (isModified || event.defaultPrevented || isTyping(event)) return;
      if (!Object.hasOwn(actions, event.key)) return;
      if (event.key !== 'Escape') event.preventDefault();
      actions[event.key]();
    };
    addEventListener('keydown', onKey, { signal: this.#signal });
  }

  /** @param {Turn} turn */
  describe(turn) {
    return turnWords(turn, this.pitch.geometry);
  }

  #listen() {
    const { pitch } = this;
    pitch.onSpot = (spot) => (this.#question ? this.#question.click(spot) : this.#explainWait());
    pitch.onChoice = (name) => this.#question?.choose(name);
    pitch.canDrag = (spot) => this.#question?.canLift(spot) ?? false;
    pitch.onLift = (spot) => this.#question?.lift(spot);
    pitch.onDrop = (_from, to) => this.#question?.drop(to);
    this.keys({ f: () => this.#flip(), Escape: () => this.#question?.back() });
    for (const facing of Object.keys(FACING_NAMES)) {
      this.keys({ [facing]: () => this.#question?.choose(facing) });
    }
  }

  #flip() {
    this.viewFrom(opponent(this.nearSide));
    this.onFlip(this.nearSide);
  }

  #explainWait() {
    const reason = this.#shown?.scene.ending ? 'The game is over' : 'It is not your turn';
    this.#prompt.advise(reason, { isRefusal: true });
  }

  #draw() {
    if (!this.#shown) return;
    const { scene } = this.#shown;
    const { offside, threats } = { ...settings(), ...this.#forced };
    const { entry, preview } = this.#question ?? {};
    const { focus, lit, steps = [] } = entry ?? {};
    const board = preview ?? scene;
    const ofFocus = board.offsides.filter(({ kicker }) => kicker === focus);
    /** @type {Trail} */
    const last = { steps: steps.length > 0 ? steps : (scene.last?.steps ?? []), tone: 'last' };
    this.pitch.show({
      board,
      trails: [last, ...this.#suggestions, ...(threats ? threatTrails(scene.threats) : [])],
      highlights: this.#highlights,
      offsides: !offside || scene.ending ? [] : ofFocus.length > 0 ? ofFocus : board.offsides,
      lit,
      focus,
      menu: entry && menuOf(entry),
    });
    this.#advise();
  }

  #advise() {
    const question = this.#question;
    const { entry, refusal } = question ?? {};
    const isWorthSaying = entry && (entry.previous || !this.#prompt.hasDetail);
    const text = refusal || (isWorthSaying ? advice(entry) : '');
    /** @type {HTMLElement[] | undefined} */
    let buttons = question ? undefined : [];
    if (entry && entry !== this.#advised) {
      buttons = adviceButtons(entry, this.pitch.geometry, (next) => question?.goTo(next));
    }
    this.#advised = entry;
    this.#keepingFocus(() => this.#prompt.advise(text, { isRefusal: Boolean(refusal), buttons }));
  }

  /**
   * When the button that has the keyboard goes away, the pitch takes over.
   * @param {() => void} change
   */
  #keepingFocus(change) {
    const focused = document.activeElement;
    const byKeyboard = focused?.matches(':focus-visible');
    change();
    if (byKeyboard && !focused?.isConnected) this.pitch.focus();
  }
}

/** @param {Entry} entry */
function menuOf(entry) {
  if (!entry.isAtMenu || !entry.focus) return undefined;
  const manners = entry.offered('manner');
  return { at: entry.focus, facings: manners.length > 0 ? [] : entry.facings, manners };
}

/**
 * @param {Turn[]} threats
 * @returns {Trail[]}
 */
function threatTrails(threats) {
  const plainestFirst = threats.toSorted((one, other) => one.steps.length - other.steps.length);
  return plainestFirst.slice(0, MAX_THREATS).map(({ steps }) => ({ steps, tone: 'threat' }));
}
