// What every view with a pitch is built on: the pitch, the prompt, the entry of turns, and the
// places round them for the view's own panels.

import { unlessAborted } from '../activity.js';
import { button, html, iconButton, onKeys } from '../dom.js';
import { ask } from '../engine/library.js';
import { isCutOff } from '../engine/retry.js';
import { announce } from '../notice.js';
import { linkRules } from '../router.js';
import { settings } from '../store/settings.js';
import { advice, adviceButtons } from './advice.js';
import { aids } from './aids.js';
import { Past } from './past.js';
import { pictureOf } from './picture.js';
import { Pitch } from './pitch.js';
import { COLOR_NAMES, FACING_NAMES, opponent } from './places.js';
import { Prompt } from './prompt.js';
import { Question } from './question.js';
import { Strip } from './strip.js';
import { outcomeWords, turnWords } from './words.js';

/**
 * @import { Color, Line, Scene, Spot, Turn } from '../engine/types.js'
 * @import { Visit } from '../router.js'
 * @import { Trail } from './arrows.js'
 * @import { Entry } from './entry.js'
 * @import { Remarks } from './prompt.js'
 * @import { Walk } from './strip.js'
 */

export class Table {
  /** Holds the pitch, and whatever a view sets right beside it. */
  stage = html('div', { class: 'stage' });
  /** For buttons that must stay in view. */
  tools = html('div', { class: 'tools' });
  side = html('div', { class: 'side' });
  extra = html('div', { class: 'extra' });
  /** @type {(nearSide: Color) => void} */
  onFlip = () => {};
  pitch;
  past;
  #prompt = new Prompt();
  #strip = new Strip();
  /** @type {Walk | undefined} */
  #guided;
  /** @type {[headline: string, Remarks]} The view's words, which wait while the user looks back. */
  #said = ['Loading…', {}];
  #aids = aids(
    () => this.#draw(),
    (text, clear) => this.#whenAsking((question) => question.type(text, clear)),
  );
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
    this.pitch = new Pitch({ nearSide });
    this.past = new Past(() => this.#showPast(), signal);
    this.stage.append(this.pitch.element);
    this.stage.dataset.near = this.nearSide;
    this.#aids.hidden = true;
    const flip = iconButton('flip', 'Flip the pitch', () => this.#flip());
    const bar = html('div', { class: 'bar' }, this.tools, flip);
    const inView = [this.stage, this.#prompt.element, this.#strip.element, bar];
    const parts = [...inView, this.side, this.#aids, this.extra];
    main.append(html('h1', { class: 'unseen' }, title), html('div', { class: 'table' }, ...parts));
    this.#listen(signal);
  }

  /** The position on show. */
  get scene() {
    return this.#shown?.scene;
  }

  get nearSide() {
    return this.pitch.geometry.nearSide;
  }

  /** @param {HTMLElement[]} seats The players, to stand at their ends of the pitch. */
  seat(seats) {
    this.stage.after(...seats);
  }

  /** @param {Walk | undefined} walk The strip's turns, in place of those of the line on show. */
  guide(walk) {
    this.#guided = walk;
    this.past.leave();
    this.#strip.show(walk ?? this.past.walk);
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
    this.past.follow(line, scene);
    if (!this.#guided) this.#strip.show(this.past.walk);
    linkRules(line.rules);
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
    this.#said = [headline, remarks];
    if (this.past.depth === undefined) this.#keepingFocus(() => this.#prompt.say(...this.#said));
    this.#advise();
  }

  /** @param {Trail[]} trails Arrows to lay over the position, until the next is shown. */
  suggest(trails) {
    this.#suggestions = trails;
    this.past.leave();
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

  /** @param {Turn} turn */
  describe(turn) {
    return turnWords(turn, this.pitch.geometry);
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    const { pitch } = this;
    pitch.onSpot = (spot) => this.#whenAsking((question) => question.click(spot));
    pitch.onChoice = (name) => this.#open?.choose(name);
    pitch.canDrag = (spot) => this.#open?.canLift(spot) ?? false;
    pitch.onLift = (spot) => this.#open?.lift(spot);
    pitch.onDrop = (_from, to) => this.#open?.drop(to);
    const facings = Object.keys(FACING_NAMES).map((name) => [name, () => this.#open?.choose(name)]);
    const own = { f: () => this.#flip(), Escape: () => this.#open?.back() };
    onKeys({ ...this.#strip.keys, ...own, ...Object.fromEntries(facings) }, signal);
  }

  /** The question that can be answered now. */
  get #open() {
    return this.past.depth === undefined ? this.#question : undefined;
  }

  #flip() {
    this.viewFrom(opponent(this.nearSide));
    this.onFlip(this.nearSide);
  }

  /** @param {(question: Question) => void} act */
  #whenAsking(act) {
    if (this.#open) return act(this.#open);
    const [reason = 'No turn is asked for just now'] = [
      this.past.depth !== undefined && 'You are looking back: go to the end to play',
      this.scene?.ending && 'The game is over',
      isCutOff() && 'The engine cannot be reached, so the game waits',
      this.#said[1].refusal,
    ].filter((each) => typeof each === 'string');
    this.#prompt.advise(reason, { isRefusal: true });
  }

  #showPast() {
    const { past } = this;
    const back = button({ class: 'primary' }, () => past.leave(), 'Back to the game');
    const [headline, remarks] =
      past.depth === undefined
        ? this.#said
        : ['Looking back', { detail: past.words, buttons: [back] }];
    this.#keepingFocus(() => this.#prompt.say(headline, remarks));
    if (!this.#guided) this.#strip.show(past.walk);
    this.#draw();
  }

  #draw() {
    if (!this.#shown) return;
    const aidsShown = { ...settings(), ...this.#forced };
    const present = { suggestions: this.#suggestions, highlights: this.#highlights };
    const picture = this.past.scene
      ? pictureOf(this.past.scene, aidsShown)
      : pictureOf(this.#shown.scene, { ...aidsShown, ...present, question: this.#open });
    this.pitch.show(picture);
    this.#advise();
  }

  #advise() {
    const question = this.#open;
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
