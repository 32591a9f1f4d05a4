// A turn that the user is asked for: the choices so far, the board part-way through it, and why
// the last click was no use.

import { Activity } from '../activity.js';
import { ask, Refusal } from '../engine/library.js';
import { Entry } from './entry.js';

/** @import { Board, Line, Scene, Spot, Turn } from '../engine/types.js' */

export class Question {
  entry;
  /** @type {Board | undefined} The board after the turn's first step. */
  preview;
  refusal = '';
  #line;
  #listener;
  #previewing;
  #explaining;

  /**
   * @param {Line} line
   * @param {Scene} scene
   * @param {{onChange: () => void, onAnswer: (turn: Turn) => void}} listener
   * @param {AbortSignal} signal
   */
  constructor(line, scene, listener, signal) {
    this.entry = new Entry(scene);
    this.#line = line;
    this.#listener = listener;
    this.#previewing = new Activity(signal);
    this.#explaining = new Activity(signal);
  }

  /** @param {Entry} entry */
  goTo(entry) {
    if (entry.turn) return this.#listener.onAnswer(entry.turn);
    this.entry = entry;
    this.refusal = '';
    this.#explaining.stop();
    this.#previewing.stop();
    const { opening: step } = entry;
    if (!step) this.preview = undefined;
    this.#listener.onChange();
    if (!step) return;
    this.#previewing.begin(async (signal) => {
      this.preview = await ask({ ask: 'preview', line: this.#line, step }, signal);
      this.#listener.onChange();
    });
  }

  /** @param {Spot} spot */
  click(spot) {
    const { entry } = this;
    const next = entry.click(spot);
    if (!next) return this.#explain(entry, spot);
    this.goTo(next);
    // A click on a teammate picks it in the carrier's place, but a pass may have been meant.
    const isOtherPiece = next.focus === spot && next.previous === entry.previous && next !== entry;
    if (isOtherPiece && entry.facings.length > 0) {
      this.#explain(entry, spot, `${spot} is picked, as it cannot be passed to: `);
    }
  }

  /** @param {Spot} spot Where a drag ends. */
  drop(spot) {
    if (this.entry.lit.has(spot)) this.goTo(this.entry.choose(spot));
    else this.#explain(this.entry, spot);
  }

  /**
   * A drag may begin on the piece in play, or on any that could be picked instead.
   * @param {Spot} spot
   */
  canLift(spot) {
    return this.#lifted(spot) !== undefined;
  }

  /** @param {Spot} spot */
  lift(spot) {
    this.goTo(this.#lifted(spot) ?? this.entry);
  }

  /** @param {string} name A facing or a manner. Any that is not on offer is passed over. */
  choose(name) {
    const manners = this.entry.offered('manner');
    if ([...this.entry.facings, ...manners].includes(name)) this.goTo(this.entry.choose(name));
  }

  back() {
    this.goTo(this.entry.previous ?? this.entry);
  }

  /**
   * @param {string} text A turn in TMN.
   * @param {() => void} onAccepted
   */
  type(text, onAccepted) {
    this.#explaining.begin(async (signal) => {
      try {
        this.#listener.onAnswer(await ask({ ask: 'resolve', line: this.#line, text }, signal));
        onAccepted();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.#refuse(error.message);
      }
    });
  }

  /** @param {Spot} spot */
  #lifted(spot) {
    const { entry } = this;
    if (spot === entry.focus) return entry;
    const picking = [entry, entry.previous].find((each) => each?.lit.get(spot)?.has('piece'));
    return picking?.choose(spot);
  }

  /**
   * @param {Entry} entry
   * @param {Spot} to
   * @param {string} [preface]
   */
  #explain({ opening: step, focus: from }, to, preface = '') {
    this.#explaining.begin(async (signal) => {
      const reason = await ask({ ask: 'why', line: this.#line, step, from, to }, signal);
      this.#refuse(preface + (reason ?? 'that cannot be chosen now'));
    });
  }

  /** @param {string} reason */
  #refuse(reason) {
    this.refusal = reason;
    this.#listener.onChange();
  }
}
