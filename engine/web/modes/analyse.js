// Analyse: the player moves both sides, and the engine shows its best lines as it finds them.

import { alongside, begin, pause, scoped } from '../activity.js';
import { byId, wire } from '../dom.js';
import { extended, shortened } from '../engine/connection.js';
import { forWhite } from '../score.js';
import { stepsOf } from '../steps.js';
import { BestLines, LINES } from '../widgets/best-lines.js';
import { dismiss } from '../widgets/notice.js';
import { showFinalScore, showScore } from '../widgets/score-bar.js';
import { showStanding } from '../widgets/status.js';
import { stepper, within } from '../widgets/stepper.js';
import { TurnList } from '../widgets/turn-list.js';

/**
 * @import { Line } from '../engine/connection.js'
 * @import { Info } from '../engine/thinker.js'
 * @import { Desk } from '../main.js'
 * @import { Position } from '../position.js'
 */

/** A forgotten tab should not drain a battery. */
const LONGEST_SEARCH_MS = 120_000;

export class Analyse {
  keys = stepper('analyse-stepper', (by) => this.#goTo(this.#ply + by));
  #desk;
  #field = byId('position-text', HTMLInputElement);
  #switch = byId('engine-on', HTMLInputElement);
  #bestLines = new BestLines((turn) => this.#play(turn));
  #turnList = new TurnList('analyse-turns', (ply) => this.#goTo(ply));
  /** @type {Line} */
  #line = { start: null, turns: [] };
  #ply = 0;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    this.#switch.addEventListener('change', () => this.#goTo(this.#ply));
    this.#field.addEventListener('focus', () => this.#field.select());
    byId('position-form', HTMLFormElement).addEventListener('submit', (event) => {
      event.preventDefault();
      alongside(this.#setUp(this.#field.value));
    });
    wire('analyse-reset', () => this.enter({ start: null, turns: [] }));
    wire('analyse-play', () => desk.open('play', this.#played));
  }

  /**
   * @param {Line} [line] A game to look at, in place of the present one.
   * @param {number} [ply] How far into it to start.
   */
  enter(line, ply = line?.turns.length ?? this.#ply) {
    this.#line = line ?? this.#line;
    this.#goTo(ply);
  }

  get #played() {
    return shortened(this.#line, this.#ply);
  }

  /**
   * Sets up a pasted position. One that the engine refuses leaves all as it was.
   * @param {string} text
   */
  async #setUp(text) {
    const start = text.trim().replace(/^(position\s+)?fen\s+/, '');
    // The engine would take this word for the end of the position.
    if (/\bmoves\b/i.test(start)) throw new Error('Paste a position alone, without turns.');
    const { position } = await this.#desk.referee.look(
      { start, turns: [] },
      new AbortController().signal,
    );
    dismiss();
    this.#field.blur();
    this.enter({ start: position.text, turns: [] });
  }

  /** @param {number} ply */
  #goTo(ply) {
    this.#ply = within(ply, this.#line.turns.length);
    begin((signal) => this.#study(signal));
  }

  /** @param {string} turn */
  #play(turn) {
    if (turn !== this.#line.turns[this.#ply]) this.#line = extended(this.#played, turn);
    this.#goTo(this.#ply + 1);
  }

  /** @param {AbortSignal} signal */
  async #study(signal) {
    const { board, referee } = this.#desk;
    this.#bestLines.show([], 'white');
    const view = await referee.look(this.#played, signal);
    board.show(view);
    showStanding(view);
    if (document.activeElement !== this.#field) this.#field.value = view.position.text;
    this.#turnList.show(view.start, this.#line.turns, this.#ply);
    if (view.ending) return showFinalScore(view.ending);
    if (this.#switch.checked)
      alongside(scoped(signal, (scope) => this.#search(view.position, scope)));
    else showScore(undefined);
    this.#play(await board.askTurn(view, signal));
  }

  /**
   * @param {Position} position
   * @param {AbortSignal} signal
   */
  #search(position, signal) {
    /** @type {Info[]} */
    const lines = [];
    const onInfo = (/** @type {Info} */ info) => {
      lines[info.rank - 1] = info;
      this.#showLines(lines, position);
    };
    const request = { line: this.#played, limit: 'infinite', options: { MultiPV: LINES }, onInfo };
    return Promise.race([
      this.#desk.thinker.search(request, signal),
      pause(LONGEST_SEARCH_MS, signal),
    ]);
  }

  /**
   * @param {Info[]} lines
   * @param {Position} position
   */
  #showLines(lines, position) {
    showScore(forWhite(lines[0].score, position.side));
    this.#bestLines.show(lines, position.side);
    this.#desk.board.suggest(
      lines.map(({ rank, turns }) => ({
        steps: stepsOf(turns[0], position),
        tone: rank === 1 ? 'best' : 'other',
      })),
    );
  }
}
