// A game with its variations, comments and marks. Playing, analysing and replaying all use it.

import { opponent } from '../board/places.js';

/**
 * @import { Color, Line, Tree, Evaluation } from '../engine/types.js'
 * @import { Outcome } from '../board/words.js'
 */

const UNFINISHED = '*';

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
  /** @type {Outcome | undefined} How the game ended, when the main line last ended here. */
  outcome;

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

export class GameTree {
  root = new GameNode(undefined, '');
  /** Whether the main line is a game in play, to which only `play` may add. */
  isPlayed = false;

  /** @param {Tree} data */
  constructor({ tags, start, rules, firstPly, comments, nodes }) {
    this.tags = new Map(tags);
    this.start = start;
    this.rules = rules;
    this.firstPly = firstPly;
    this.root.comments = comments;
    const made = [this.root];
    for (const { parent, turn, aside, ...notes } of nodes) {
      if (aside && made[parent].children.length === 0) made[parent].endsLine = true;
      made.push(Object.assign(new GameNode(made[parent], turn), notes));
    }
  }

  /** @returns {Tree} */
  toData() {
    const order = [this.root];
    const nodes = [];
    for (const [parent, { children, endsLine }] of order.entries()) {
      for (const child of children) {
        order.push(child);
        const { turn, marks, before, comments, score, outcome } = child;
        const notes = { marks, before, comments, score, outcome, aside: endsLine };
        nodes.push({ parent, turn, ...withoutBlanks(notes) });
      }
    }
    const { start, rules, firstPly, root } = this;
    const data = { tags: [...this.tags], start, rules, firstPly, comments: root.comments, nodes };
    return /** @type {Tree} */ (data);
  }

  /** @param {string} name */
  tag(name) {
    const value = this.tags.get(name);
    return value && !/^[?.-]+$/.test(value) ? value : undefined;
  }

  /** @returns {Outcome | undefined} How the main line ends, by the tags. */
  get outcome() {
    const result = this.tag('Result') ?? UNFINISHED;
    return result === UNFINISHED ? undefined : { result, reason: this.tag('Termination') };
  }

  set outcome(outcome) {
    this.tags.set('Result', outcome?.result ?? UNFINISHED);
    if (outcome?.reason) this.tags.set('Termination', outcome.reason);
    else this.tags.delete('Termination');
  }

  mainLine() {
    return this.root.end.path;
  }

  /**
   * @param {GameNode} node
   * @returns {Line}
   */
  lineTo(node) {
    return { start: this.start, rules: this.rules, turns: node.path.map(({ turn }) => turn) };
  }

  /**
   * The side that played the node's turn.
   * @param {GameNode} node
   * @returns {Color}
   */
  moverOf(node) {
    return (this.firstPly + node.depth) % 2 === 1 ? 'white' : 'black';
  }

  /** @param {GameNode} node */
  sideToPlayAt(node) {
    return opponent(this.moverOf(node));
  }

  /**
   * As in `12.` for White's turn, and `12…` for Black's.
   * @param {GameNode} node
   */
  numberOf(node) {
    const number = Math.ceil((this.firstPly + node.depth) / 2);
    return `${number}${this.moverOf(node) === 'white' ? '.' : '…'}`;
  }

  /**
   * Finds or makes the node of a turn. A game that is finished or in play only gains a variation.
   * @param {GameNode} parent
   * @param {string} turn
   */
  add(parent, turn) {
    if ((this.isPlayed || this.outcome) && parent === this.root.end) parent.endsLine = true;
    return parent.children.find((child) => child.turn === turn) ?? new GameNode(parent, turn);
  }

  /**
   * Adds a turn to the main line.
   * @param {string} turn
   */
  play(turn) {
    const node = this.add(this.root.end, turn);
    lead(node);
    return node;
  }

  /**
   * Ends the main line at `node`. The turns after it stay, as a variation.
   * @param {GameNode} node
   */
  takeBackTo(node) {
    this.#reshape(() => (node.endsLine = true));
  }

  /**
   * Makes the variation that `node` is in change places with the line that it left.
   * @param {GameNode} node
   */
  promote(node) {
    const first = node.path.findLast((each) => each.startsVariation);
    if (first) this.#reshape(() => lead(first));
  }

  /** @param {GameNode} node */
  makeMainLine(node) {
    this.#reshape(() => node.path.forEach(lead));
  }

  /**
   * Deletes a turn and all that follows it.
   * @param {GameNode} node
   */
  remove(node) {
    const siblings = node.parent?.children ?? [];
    this.#reshape(() => siblings.splice(siblings.indexOf(node), 1));
  }

  /**
   * Names a node by its depth and the forks taken, as `12` or `12_5-1`.
   * @param {GameNode} node
   */
  placeOf(node) {
    const forks = node.path.flatMap((each) => {
      const index = each.parent?.children.indexOf(each);
      return index ? `${each.depth}-${index}` : [];
    });
    return [node.depth, ...forks].join('_');
  }

  /**
   * The node at a place, or the nearest on the way to it.
   * @param {string} place
   */
  nodeAt(place) {
    const [depth, ...forks] = place.split('_');
    const indices = new Map(forks.map((fork) => /** @type {[string, string]} */ (fork.split('-'))));
    let node = this.root;
    while (node.depth < Number(depth)) {
      const child = node.children[Number(indices.get(String(node.depth + 1)) ?? 0)];
      if (!child) break;
      node = child;
    }
    return node;
  }

  /**
   * The result belongs to the end of the main line, and stays with that turn if the end moves.
   * @param {() => unknown} change
   */
  #reshape(change) {
    const oldEnd = this.root.end;
    change();
    const newEnd = this.root.end;
    if (newEnd === oldEnd) return;
    oldEnd.outcome = this.outcome;
    this.outcome = newEnd.outcome;
  }
}

/**
 * Makes a node the one that carries on its parent's line.
 * @param {GameNode} node
 */
function lead(node) {
  const { parent } = node;
  if (!parent) return;
  parent.children = [node, ...parent.children.filter((child) => child !== node)];
  parent.endsLine = false;
}

/**
 * Most turns have no notes, and storage is small.
 * @param {Record<string, unknown>} notes
 */
function withoutBlanks(notes) {
  const isBlank = (/** @type {unknown} */ note) => !note || (Array.isArray(note) && !note.length);
  return Object.fromEntries(Object.entries(notes).filter(([, note]) => !isBlank(note)));
}
