// Puzzles: force a goal in a given number of turns. The engine's solver judges each try, so
// any turn that works is accepted.

import { begin, pause } from '../activity.js';
import { button, byId, wire } from '../dom.js';
import { extended } from '../engine/connection.js';
import { COLOR_NAMES, unpackPosition } from '../position.js';
import { stepsOf } from '../steps.js';
import { showAdvice, showBanner, showStatus } from '../widgets/status.js';
import { TurnList } from '../widgets/turn-list.js';

/**
 * @import { Line } from '../engine/connection.js'
 * @import { View } from '../engine/referee.js'
 * @import { Desk } from '../main.js'
 * @import { RecordedGame } from '../server.js'
 */

const SOLVED_KEY = 'taka-solved-puzzles';
const DEFENCE_LIMIT = 'depth 4 movetime 1000';
const REPLY_DELAY_MS = 600;
const WRONG_TURN_SHOWN_MS = 1200;

/** @param {RecordedGame} puzzle */
function lengthOf({ turns }) {
  return Math.ceil(turns.length / 2);
}

/** @returns {string[]} The set-ups of the puzzles solved in this browser. */
function solvedSoFar() {
  return localStorage.getItem(SOLVED_KEY)?.split('\n') ?? [];
}

export class Puzzles {
  keys = {};
  #desk;
  #puzzles;
  #turnList = new TurnList('puzzle-turns');
  #hintButton = wire('puzzle-hint', () => this.#carryOn({ hint: true }));
  #index = 0;
  /** @type {Line} The right turns so far, with their answers. */
  #line = { start: null, turns: [] };

  /**
   * @param {Desk} desk
   * @param {RecordedGame[]} puzzles
   */
  constructor(desk, puzzles) {
    this.#desk = desk;
    this.#puzzles = puzzles;
    const solved = solvedSoFar();
    this.#index = Math.max(
      0,
      puzzles.findIndex(({ start }) => !solved.includes(start)),
    );
    wire('puzzle-again', () => this.enter());
    wire('puzzle-next', () => this.#pick(this.#index + 1));
    wire('puzzle-analyse', () => desk.open('analyse', this.#line));
  }

  enter() {
    this.#pick(this.#index);
  }

  get #puzzle() {
    return this.#puzzles[this.#index];
  }

  get #turnsLeft() {
    return lengthOf(this.#puzzle) - this.#line.turns.length / 2;
  }

  /** @param {number} index */
  #pick(index) {
    this.#index = index % this.#puzzles.length;
    this.#line = { start: this.#puzzle.start, turns: [] };
    this.#desk.board.viewFrom(unpackPosition(this.#puzzle.start).side);
    this.#showSet();
    this.#carryOn();
  }

  #showSet() {
    const solved = solvedSoFar();
    const buttons = this.#puzzles.map((puzzle, index) => {
      const attributes = {
        class: solved.includes(puzzle.start) ? 'solved' : '',
        title: `Goal in ${lengthOf(puzzle)}`,
        'aria-current': String(index === this.#index),
      };
      return button(attributes, () => this.#pick(index), String(index + 1));
    });
    byId('puzzle-set', HTMLElement).replaceChildren(...buttons);
  }

  /** @param {{hint?: boolean, missed?: boolean}} [circumstances] */
  #carryOn({ hint = false, missed = false } = {}) {
    begin(async (signal) => {
      const view = await this.#show(this.#line, signal);
      const { side } = view.position;
      const task = `${COLOR_NAMES[side]} scores in ${this.#turnsLeft}`;
      showStatus(missed ? `Try again: ${task}` : task, side);
      if (hint) await this.#suggest(view, signal);
      this.#hintButton.disabled = hint;
      const turn = await this.#desk.board.askTurn(view, signal);
      await this.#judge(turn, view, signal);
    });
  }

  /**
   * @param {Line} line
   * @param {AbortSignal} signal
   */
  async #show(line, signal) {
    const view = await this.#desk.referee.look(line, signal);
    this.#desk.board.show(view);
    this.#hintButton.disabled = true;
    this.#turnList.show(view.start, line.turns, line.turns.length);
    return view;
  }

  /**
   * @param {View} view
   * @param {AbortSignal} signal
   */
  async #suggest({ position }, signal) {
    const { turn } = await this.#desk.thinker.search(
      { line: this.#line, limit: `mate ${this.#turnsLeft}` },
      signal,
    );
    this.#desk.board.suggest([{ steps: stepsOf(turn, position), tone: 'best' }]);
    showStatus(`Try ${turn}`, position.side);
  }

  /**
   * @param {string} turn
   * @param {View} before
   * @param {AbortSignal} signal
   */
  async #judge(turn, { position: { side } }, signal) {
    const tried = extended(this.#line, turn);
    const { ending } = await this.#show(tried, signal);
    if (ending?.winner === side) return this.#celebrate(tried, signal);
    const reply = ending ? undefined : await this.#bestDefence(turn, signal);
    showStatus(reply ? 'That works' : 'Not that one', side);
    showAdvice(reply ? '' : 'The defence holds.', []);
    await pause(reply ? REPLY_DELAY_MS : WRONG_TURN_SHOWN_MS, signal);
    if (reply) this.#line = extended(tried, reply);
    this.#carryOn({ missed: !reply });
  }

  /**
   * The answer to a turn that still forces the goal in time. Any other turn gets none.
   * @param {string} turn
   * @param {AbortSignal} signal
   */
  async #bestDefence(turn, signal) {
    const { thinker } = this.#desk;
    const left = this.#turnsLeft;
    const { best } = await thinker.search(
      { line: this.#line, limit: `mate ${left} searchmoves ${turn}` },
      signal,
    );
    const forced = best?.score.unit === 'mate' && best.score.value > 0 && best.score.value <= left;
    if (!forced) return undefined;
    return (
      best.turns[1] ??
      (await thinker.search({ line: extended(this.#line, turn), limit: DEFENCE_LIMIT }, signal))
        .turn
    );
  }

  /**
   * @param {Line} solution
   * @param {AbortSignal} signal
   */
  #celebrate(solution, signal) {
    this.#line = solution;
    localStorage.setItem(
      SOLVED_KEY,
      [...new Set([...solvedSoFar(), this.#puzzle.start])].join('\n'),
    );
    this.#showSet();
    showStatus('Solved');
    const next = button({ class: 'primary' }, () => this.#pick(this.#index + 1), 'Next puzzle');
    showBanner(['Goal!', `Puzzle ${this.#index + 1} is solved`], next, signal);
  }
}
