// Asks the engine about the rules. It has a process of its own, since a `position` sent to
// one that is searching would have to wait.

import { unlessAborted } from '../activity.js';
import { carriers, unpackPosition } from '../position.js';
import { stepsOf } from '../steps.js';
import { connect, errorIn, positionCommand, shortened } from './connection.js';

/**
 * @import { Color, Position, Spot } from '../position.js'
 * @import { Step } from '../steps.js'
 * @import { Line } from './connection.js'
 */

/**
 * @typedef {{kicker: Spot, lastOnsideRow: number, teammates: Spot[]}} Offside
 * @typedef {{position: Position, offsides: Offside[]}} Scene
 * @typedef {{reason: string, winner?: Color}} Ending
 *
 * @typedef {object} View All there is to know at the end of a line.
 * @property {Position} start
 * @property {Position} position
 * @property {Offside[]} offsides One for each carrier of the side to play.
 * @property {Step[]} lastSteps
 * @property {string[]} legalTurns
 * @property {Ending} [ending]
 */

/** @type {Record<string, Color | undefined>} */
const WINNERS = { p1win: 'white', p2win: 'black' };

export class Referee {
  /** @type {{replies: string[], done: (replies: string[]) => void}[]} */
  #exchanges = [];
  #connection = connect((reply) => this.#hear(reply));

  /**
   * @param {Line} line
   * @param {AbortSignal} signal
   * @returns {Promise<View>}
   */
  async look(line, signal) {
    const stops = [shortened(line, 0), shortened(line, -1), line];
    const fens = stops.flatMap((stop) => [positionCommand(stop), 'fen']);
    const answers = await this.#ask([...fens, 'moves', 'query reason', 'query result'], signal);
    const [start, before, position] = answers.splice(0, stops.length).map(unpackPosition);
    const [turns, reason, result] = answers;
    const lastTurn = line.turns.at(-1);
    const ending = reason === 'none' ? undefined : { reason, winner: WINNERS[result] };
    return {
      start,
      position,
      offsides: ending ? [] : await this.#offsides(position, signal),
      lastSteps: lastTurn ? stepsOf(lastTurn, before) : [],
      legalTurns: turns.split(' ').filter(Boolean),
      ending,
    };
  }

  /**
   * The board in the middle of a turn.
   * @param {Position} before
   * @param {string} opening
   * @param {AbortSignal} signal
   * @returns {Promise<Scene>}
   */
  async preview(before, opening, signal) {
    const [text] = await this.#ask([`position fen ${before.text}`, `preview ${opening}`], signal);
    const position = unpackPosition(text);
    return { position, offsides: await this.#offsides(position, signal) };
  }

  /**
   * @param {Position} position
   * @param {AbortSignal} signal
   * @returns {Promise<Offside[]>}
   */
  async #offsides(position, signal) {
    const kickers = carriers(position);
    const queries = kickers.map((kicker) => `query offside ${kicker}`);
    const answers = await this.#ask([`position fen ${position.text}`, ...queries], signal);
    return answers.map((answer, index) => {
      const [row, ...teammates] = answer.split(' ');
      return { kicker: kickers[index], lastOnsideRow: Number(row), teammates };
    });
  }

  /**
   * Sends commands, and gives their replies without the first word of each.
   * @param {string[]} commands
   * @param {AbortSignal} signal
   */
  async #ask(commands, signal) {
    const send = await this.#connection;
    /** @type {Promise<string[]>} */
    const answered = new Promise((done) => this.#exchanges.push({ replies: [], done }));
    // `position` is silent when all is well, so only `readyok` tells where the replies end.
    send(...commands, 'isready');
    const replies = await unlessAborted(answered, signal);
    const error = replies.map(errorIn).find(Boolean);
    if (error) throw error;
    return replies.map((reply) => reply.replace(/^\S+ ?/, ''));
  }

  /** @param {string} reply */
  #hear(reply) {
    const [oldest] = this.#exchanges;
    if (reply === 'readyok') this.#exchanges.shift()?.done(oldest.replies);
    else oldest?.replies.push(reply);
  }
}
