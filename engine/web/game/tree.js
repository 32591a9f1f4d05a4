// A game with its variations, comments and marks. Playing, analysing and replaying all use it.

import { opponent } from '../board/places.js';
import { moveNumber } from '../board/words.js';
import { GameNode } from './node.js';

/**
 * @import { Color, Line, Tree } from '../engine/types.js'
 * @import { Outcome } from '../board/words.js'
 */

const UNFINISHED = '*';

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
    // The tags alone have the main line's result.
    for (const node of this.mainLine()) if (node.outcome) node.outcome = undefined;
  }

  /** @returns {Tree} */
  toData() {
    const order = [this.root];
    const nodes = [];
    for (const [parent, { children, endsLine }] of order.entries()) {
      for (const child of children) {
        order.push(child);
        const { turn, marks, before, comments, score, isSuggested } = child;
        const notes = { marks, before, comments, score, isSuggested, aside: endsLine };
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
    return moveNumber(this.firstPly + node.depth - 1);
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
   * Adds a turn to the main line. What followed it before a take-back stays a variation.
   * @param {string} turn
   */
  play(turn) {
    const node = this.add(this.root.end, turn);
    lead(node);
    return Object.assign(node, { endsLine: node.children.length > 0, outcome: undefined });
  }

  /**
   * Ends the main line at `node`, without a result. The turns after it stay, as a variation.
   * @param {GameNode} node
   */
  takeBackTo(node) {
    node.endsLine = true;
    this.outcome = undefined;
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
   * The node that some turns lead to, or the nearest on the way to it.
   * @param {string[]} turns
   */
  nodeAfter(turns) {
    let node = this.root;
    for (const turn of turns) {
      const child = node.children.find((each) => each.turn === turn);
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
    // The start keeps none: a game that ended there has no line to bring its result back.
    if (oldEnd.parent) oldEnd.outcome = this.outcome;
    this.outcome = newEnd.outcome;
    newEnd.outcome = undefined;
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
