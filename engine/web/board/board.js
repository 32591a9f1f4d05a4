// The pitch that all modes share: it shows a position, and can ask the player for a turn.

import { alongside, unlessAborted } from '../activity.js';
import { byId, svg } from '../dom.js';
import { opponent } from '../position.js';
import { showAdvice } from '../widgets/status.js';
import { arrows } from './arrows.js';
import { Controls } from './controls.js';
import { Entry } from './entry.js';
import { Geometry } from './geometry.js';
import { offsideFlags, offsideLine, turf } from './markings.js';
import { Pieces } from './pieces.js';
import { advice, promptButtons } from './prompt.js';

/**
 * @import { Referee, Scene, View } from '../engine/referee.js'
 * @import { Color } from '../position.js'
 * @import { Trail } from './arrows.js'
 */

/**
 * @typedef {object} Question A turn that the player is entering.
 * @property {View} view
 * @property {Entry} entry
 * @property {{opening: string, scene?: Scene}} [preview]
 * @property {(turn: string) => void} answer
 * @property {AbortSignal} signal
 */

export class Board {
  #element = byId('pitch', SVGSVGElement);
  #geometry = new Geometry('white');
  #turf = svg('g');
  #underPieces = svg('g');
  #pieces = new Pieces();
  #overPieces = svg('g');
  #controls = new Controls(
    (spot) => this.#advance((entry) => entry.click(spot)),
    (name) => this.#advance((entry) => entry.choose(name)),
  );
  #referee;
  /** @type {View | undefined} */
  #view;
  /** @type {Trail[]} */
  #suggestions = [];
  /** @type {Question | undefined} */
  #question;

  /** @param {Referee} referee */
  constructor(referee) {
    this.#referee = referee;
    const layers = [this.#turf, this.#underPieces, this.#pieces.element, this.#overPieces];
    this.#element.append(...layers, this.#controls.element);
    this.viewFrom('white');
  }

  get nearSide() {
    return this.#geometry.nearSide;
  }

  /** @param {Color} nearSide */
  viewFrom(nearSide) {
    this.#geometry = new Geometry(nearSide);
    document.body.dataset.near = nearSide;
    this.#turf.replaceChildren(...turf(this.#geometry));
    this.#drawAll();
  }

  flip() {
    this.viewFrom(opponent(this.nearSide));
  }

  /** @param {View} view */
  show(view) {
    this.#view = view;
    this.#suggestions = [];
    this.#draw();
  }

  /** @param {Trail[]} trails Arrows to lay over the position, until the next is shown. */
  suggest(trails) {
    this.#suggestions = trails;
    this.#draw();
  }

  /**
   * Lets the player enter a turn in the position that is on show.
   * @param {View} view
   * @param {AbortSignal} signal
   * @returns {Promise<string>}
   */
  async askTurn(view, signal) {
    const entry = Entry.begin(view.legalTurns, view.position);
    /** @type {Promise<string>} */
    const answered = new Promise((answer) => {
      this.#question = { view, entry, answer, signal };
    });
    this.#drawAll();
    try {
      return await unlessAborted(answered, signal);
    } finally {
      this.#question = undefined;
      this.#drawControls();
    }
  }

  /** Takes back the last click of the turn being entered. */
  back() {
    this.#advance((entry) => entry.previous ?? entry);
  }

  /** @param {(entry: Entry) => Entry} change */
  #advance(change) {
    const question = this.#question;
    if (!question) return;
    const entry = change(question.entry);
    if (entry.turn) return question.answer(entry.turn);
    question.entry = entry;
    if (entry.opening !== question.preview?.opening) alongside(this.#fetchPreview(question));
    this.#drawAll();
  }

  /** @param {Question} question */
  async #fetchPreview(question) {
    const { opening } = question.entry;
    const preview = (question.preview = opening
      ? { opening, scene: question.preview?.scene }
      : undefined);
    if (!preview) return;
    preview.scene = await this.#referee.preview(
      question.view.position,
      preview.opening,
      question.signal,
    );
    this.#draw();
  }

  #drawAll() {
    this.#draw();
    this.#drawControls();
  }

  #drawControls() {
    const entry = this.#question?.entry;
    this.#controls.show(entry, this.#geometry);
    const goTo = (/** @type {Entry} */ next) => this.#advance(() => next);
    showAdvice(entry ? advice(entry) : '', entry ? promptButtons(entry, this.#geometry, goTo) : []);
  }

  #draw() {
    if (!this.#view) return;
    const geometry = this.#geometry;
    const { position, offsides } = this.#question?.preview?.scene ?? this.#view;
    const { focus, steps = [] } = this.#question?.entry ?? {};
    const ofFocus = offsides.filter(({ kicker }) => kicker === focus);
    const shown = ofFocus.length > 0 ? ofFocus : offsides;
    this.#element.dataset.position = position.text;
    this.#pieces.show(position, geometry);
    this.#underPieces.replaceChildren(
      ...shown.flatMap((offside) => offsideLine(offside, position.side, geometry)),
      arrows({ steps: steps.length > 0 ? steps : this.#view.lastSteps, tone: 'last' }, geometry),
    );
    this.#overPieces.replaceChildren(
      ...shown.flatMap((offside) => offsideFlags(offside, geometry)),
      ...this.#suggestions.map((trail) => arrows(trail, geometry)).reverse(),
    );
  }
}
