// The turns of a game: the main line in two columns, with comments and variations between.

import { outcomeWords } from '../board/words.js';
import { button, html, reveal } from '../dom.js';
import { afterTurn, scoreText } from '../engine/score.js';
import { proseOf } from './comments.js';
import { markOf, verdictOf } from './marks.js';

/**
 * @import { GameNode } from './node.js'
 * @import { GameTree } from './tree.js'
 */

export class TurnList {
  element = html('section', { class: 'card turn-list', 'aria-label': 'Turns' });
  /** @type {Map<GameNode, HTMLElement>} */
  #buttons = new Map();
  /** @type {HTMLElement | undefined} */
  #current;
  #onPick;
  #isBare;

  /**
   * @param {(node: GameNode) => void} onPick
   * @param {{isBare?: boolean}} [options] A bare list has only the main line's turns.
   */
  constructor(onPick, { isBare = false } = {}) {
    this.#onPick = onPick;
    this.#isBare = isBare;
    // A panel that opens takes room from the list, which could hide the current turn.
    new ResizeObserver(() => this.#current && reveal(this.element, this.#current)).observe(
      this.element,
    );
  }

  /** @param {GameTree} tree */
  draw(tree) {
    const hadFocus = this.element.contains(document.activeElement);
    const { scrollTop } = this.element;
    const rows = document.createDocumentFragment();
    this.#buttons.clear();
    rows.append(...this.#notes(tree, tree.root, []));
    let isMidRow = false;
    for (const node of tree.mainLine()) {
      const isWhites = tree.moverOf(node) === 'white';
      if (!isMidRow) rows.append(html('span', { class: 'number' }, tree.numberOf(node)));
      rows.append(this.#turn(tree, node, isWhites ? 'white' : 'black'));
      const notes = this.#notes(tree, node, node.parent?.children.slice(1) ?? []);
      for (const note of notes) rows.append(note);
      isMidRow = isWhites && notes.length === 0;
    }
    this.element.replaceChildren(rows, ...closing(tree));
    this.element.scrollTop = scrollTop;
    if (hadFocus) this.#buttons.get(tree.root.end)?.focus({ preventScroll: true });
  }

  /** @param {GameNode} node */
  select(node) {
    // Only one turn is a stop for the Tab key, and the arrow keys reach the rest.
    const stop = this.#buttons.get(node) ?? this.#buttons.values().next().value;
    this.#current?.removeAttribute('aria-current');
    this.#current?.setAttribute('tabindex', '-1');
    this.#current = stop;
    if (!stop) return;
    stop.tabIndex = 0;
    if (node.parent) stop.ariaCurrent = 'step';
    if (this.element.contains(document.activeElement)) stop.focus({ preventScroll: true });
    reveal(this.element, stop);
  }

  /**
   * What stands after a turn: its comment, the turns that rival it, and any past the line's end.
   * @param {GameTree} tree
   * @param {GameNode} node
   * @param {GameNode[]} rivals
   * @returns {HTMLElement[]}
   */
  #notes(tree, node, rivals) {
    if (this.#isBare) return [];
    const firsts = [...rivals, ...(node.endsLine ? node.children : [])];
    return [...comment(node.comments), ...firsts.map((first) => this.#variation(tree, first))];
  }

  /**
   * @param {GameTree} tree
   * @param {GameNode} first
   */
  #variation(tree, first) {
    const block = html('div', { class: 'variation' }, ...comment(first.before));
    let needsNumber = true;
    for (let node = /** @type {GameNode | undefined} */ (first); node; node = node.next) {
      const turn = this.#turn(tree, node, 'inline');
      if (needsNumber || tree.moverOf(node) === 'white') {
        turn.prepend(html('span', { class: 'number' }, tree.numberOf(node)));
      }
      const rivals = node === first ? [] : (node.parent?.children.slice(1) ?? []);
      const notes = this.#notes(tree, node, rivals);
      block.append(turn, ...notes);
      needsNumber = notes.length > 0;
    }
    return block;
  }

  /**
   * @param {GameTree} tree
   * @param {GameNode} node
   * @param {string} column
   */
  #turn(tree, node, column) {
    const marks = this.#isBare ? [] : node.marks;
    const signs = marks.map(markOf).map(({ sign, words }) => html('b', { title: words }, sign));
    const tone = verdictOf(marks)?.tone ?? 'plain';
    const text = html('span', { class: `text mark-${tone}` }, node.turn, ...signs);
    const turn = button({ class: `turn ${column}`, tabindex: -1 }, () => this.#onPick(node), text);
    if (node.score && !this.#isBare) {
      const score = scoreText(afterTurn(node.score, tree.moverOf(node)));
      turn.append(html('span', { class: 'score' }, score));
    }
    this.#buttons.set(node, turn);
    return turn;
  }
}

/** @param {string[]} comments */
function comment(comments) {
  const prose = proseOf(comments);
  return prose ? [html('p', { class: 'comment' }, prose)] : [];
}

/** @param {GameTree} tree */
function closing({ outcome, root }) {
  if (outcome) {
    const { headline, detail } = outcomeWords(outcome);
    const result = html('strong', {}, outcome.result.replaceAll('1/2', '½'));
    return [html('p', { class: 'closing' }, result, ` ${headline}. ${detail}`)];
  }
  return root.children.length > 0 ? [] : [html('p', { class: 'closing' }, 'No turns yet.')];
}
