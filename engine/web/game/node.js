// One turn in a game's tree, with all that is said about it.

import { commandIn, withCommand } from './comments.js';

/**
 * @import { Evaluation } from '../engine/types.js'
 * @import { Outcome } from '../board/words.js'
 */

const NOTED_RESULT = /^(1-0|0-1|1\/2-1\/2)(?: (.+))?$/;

/** The position after a turn, or the start. */
export class GameNode {
  /** The number of turns from the start. */
  depth = 0;
  /** @type {GameNode[]} The first carries the line on, and the others are its variations. */
  children = [];
  /** Whether the line ends here, so that even the first child is a variation. */
  endsLine = false;
  /** @type {string[]} */
  marks = [];
  /** @type {string[]} The comments that open the variation which starts here. */
  before = [];
  /** @type {string[]} */
  comments = [];
  /** @type {Evaluation | undefined} From the side of the turn's player. */
  score;
  /** Whether a review added the turn. */
  isSuggested = false;

  /**
   * @param {GameNode | undefined} parent
   * @param {string} turn
   */
  constructor(parent, turn) {
    this.parent = parent;
    this.turn = turn;
    if (parent) this.depth = parent.depth + 1;
    parent?.children.push(this);
  }

  /** @returns {GameNode | undefined} The next turn of the same line. */
  get next() {
    return this.endsLine ? undefined : this.children[0];
  }

  /**
   * How the game ended, when the main line last ended here. It is kept in a comment, as
   * `[%result 0-1 resignation]`, so that it goes wherever the game does.
   * @returns {Outcome | undefined}
   */
  get outcome() {
    const [, result, reason] = NOTED_RESULT.exec(commandIn(this.comments, 'result') ?? '') ?? [];
    return result ? { result, reason } : undefined;
  }

  set outcome(outcome) {
    const words = outcome && `${outcome.result} ${outcome.reason ?? ''}`.trim();
    this.comments = withCommand(this.comments, 'result', words);
  }

  get startsVariation() {
    return this.parent !== undefined && this.parent.next !== this;
  }

  /** The turns from the start to here. */
  get path() {
    /** @type {GameNode[]} */
    const path = [];
    for (let node = /** @type {GameNode} */ (this); node.parent; node = node.parent)
      path.push(node);
    return path.reverse();
  }

  /** The last turn of this one's line. */
  get end() {
    let node = /** @type {GameNode} */ (this);
    while (node.next) node = node.next;
    return node;
  }
}
