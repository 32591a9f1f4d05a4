// Solving one puzzle. The library's solver judges each try, so any turn that works is accepted.

import { Activity, pause } from '../activity.js';
import { COLOR_NAMES, opponent } from '../board/places.js';
import { button, html } from '../dom.js';
import { ask, purposeOf } from '../engine/library.js';
import { progress } from './progress.js';

/**
 * @import { Table } from '../board/table.js'
 * @import { Defence, Line, Puzzle } from '../engine/types.js'
 */

/** Long enough to see one's own turn before the answer. */
const REPLY_DELAY_MS = 500;

export class Attempt {
  #puzzle;
  #table;
  #onSolved;
  #activity;
  #hinting;
  /** @type {string[]} */
  #turns;
  /** How often a hint was asked for in this position. */
  #hints = 0;
  hintButton = button({}, () => this.#hint(), 'Hint');

  /**
   * @param {Puzzle} puzzle
   * @param {Table} table
   * @param {() => string} onSolved Gives the address of the next puzzle.
   * @param {AbortSignal} signal
   */
  constructor(puzzle, table, onSolved, signal) {
    this.#puzzle = puzzle;
    this.#table = table;
    this.#onSolved = onSolved;
    this.#activity = new Activity(signal);
    this.#hinting = new Activity(signal);
    this.#turns = progress.turnsOf(puzzle.start);
    this.#carryOn();
  }

  /** @returns {Line} The right turns so far, with their answers. */
  get line() {
    return this.#lineWith();
  }

  restart() {
    this.#reach([]);
    this.#carryOn();
  }

  get #turnsLeft() {
    return this.#puzzle.goal_in - this.#turns.length / 2;
  }

  /** @param {string[]} more */
  #lineWith(...more) {
    const { start, rules } = this.#puzzle;
    return { start, rules, turns: [...this.#turns, ...more] };
  }

  /** @param {string[]} turns */
  #reach(turns) {
    this.#turns = turns;
    progress.keepTurns(this.#puzzle.start, turns);
  }

  #carryOn() {
    this.#allowHints(false);
    this.#activity.begin(async (signal) => {
      const { last } = await this.#table.look(this.line, signal);
      this.#setTask(last ? `Right. ${this.#defender} answers: ${this.#table.describe(last)}.` : '');
      this.#allowHints(true);
      const turn = await this.#table.askTurn(signal);
      this.#allowHints(false);
      await this.#judge(turn.text, signal);
    });
  }

  get #defender() {
    return COLOR_NAMES[opponent(this.#puzzle.side)];
  }

  /** @param {string} detail */
  #setTask(detail) {
    const { side } = this.#puzzle;
    this.#table.say(`${COLOR_NAMES[side]} scores in ${this.#turnsLeft}`, { detail, tone: side });
  }

  /**
   * @param {string} turn
   * @param {AbortSignal} signal
   */
  async #judge(turn, signal) {
    const line = this.#lineWith(turn);
    const { ending } = await this.#table.look(line, signal);
    if (ending?.reason === 'goal') return this.#celebrate(line.turns);
    this.#table.say('Checking…');
    const within = this.#turnsLeft - 1;
    /** @type {[Defence | null, unknown]} */
    const [defence] = await Promise.all([
      ask({ ask: 'defend', line, within }, signal),
      pause(REPLY_DELAY_MS, signal),
    ]);
    if (!defence) return this.#refute('Not that one', 'The game ends in a draw.');
    const answered = this.#lineWith(turn, defence.turn.text);
    if (defence.goal_in !== null && defence.goal_in <= within) {
      this.#reach(answered.turns);
      return this.#carryOn();
    }
    await this.#table.look(answered, signal);
    this.#table.suggest([{ steps: defence.turn.steps, tone: 'threat' }]);
    const headline = defence.goal_in
      ? `That scores too, but not in ${this.#turnsLeft}`
      : 'Not that one';
    const answer = `${this.#defender} answers: ${this.#table.describe(defence.turn)}.`;
    this.#refute(headline, `${answer} ${await purposeOf(line, [defence.turn.text], signal)}`);
  }

  /**
   * @param {string} headline
   * @param {string} detail
   */
  #refute(headline, detail) {
    const again = button({ class: 'primary' }, () => this.#carryOn(), 'Try again');
    this.#table.say(headline, { detail, tone: 'bad', buttons: [again] });
  }

  /** @param {string[]} turns */
  #celebrate(turns) {
    this.#turns = turns;
    progress.markSolved(this.#puzzle.start);
    const next = html('a', { class: 'button primary', href: this.#onSolved() }, 'Next puzzle');
    this.#table.say('Goal! Solved', { tone: 'good', buttons: [next] });
  }

  /** @param {boolean} areAllowed */
  #allowHints(areAllowed) {
    this.#hinting.stop();
    this.#hints = 0;
    this.hintButton.ariaDisabled = String(!areAllowed);
  }

  /** The first hint is the piece, and the second the whole turn. */
  #hint() {
    if (this.hintButton.ariaDisabled === 'true') return;
    const isFirst = this.#hints++ === 0;
    this.#hinting.begin(async (signal) => {
      const turn = await ask({ ask: 'hint', line: this.line, within: this.#turnsLeft }, signal);
      if (!turn) throw new Error('the solver finds no goal from here: restart the puzzle');
      const [{ from }] = turn.steps;
      const purpose = await purposeOf(this.line, [turn.text], signal);
      this.#table.highlight([from]);
      this.#table.suggest(isFirst ? [] : [{ steps: turn.steps, tone: 'best' }]);
      this.#setTask(
        isFirst ? `Look at ${from}.` : `Try this: ${this.#table.describe(turn)}. ${purpose}`,
      );
    });
  }
}
