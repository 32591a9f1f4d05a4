// The turns of a game in play, and looking back at them while the game and its clocks go on.

import { button } from '../dom.js';
import { TurnList } from '../game/turn-list.js';

/**
 * @import { Activity } from '../activity.js'
 * @import { Table } from '../board/table.js'
 * @import { GameNode, GameTree } from '../game/tree.js'
 */

export class Past {
  #list = new TurnList((node) => this.#goTo(node), { isBare: true });
  element = this.#list.element;
  #tree;
  #table;
  #showing;
  #onReturn;

  /**
   * @param {GameTree} tree
   * @param {Table} table
   * @param {Activity} showing Whatever has the pitch.
   * @param {() => void} onReturn Called when the user is back at the end of the game.
   */
  constructor(tree, table, showing, onReturn) {
    this.#tree = tree;
    this.#table = table;
    this.#showing = showing;
    this.#onReturn = onReturn;
    /** The position on show. */
    this.node = tree.root.end;
    table.keys({
      Home: () => this.#goTo(tree.root),
      ArrowLeft: () => this.#goTo(this.node.parent),
      ArrowRight: () => this.#goTo(this.node.next),
      End: () => this.#goTo(tree.root.end),
    });
  }

  /** Lists the game as it stands now. */
  catchUp() {
    this.node = this.#tree.root.end;
    this.#list.draw(this.#tree);
    this.#list.select(this.node);
  }

  /** @param {GameNode | undefined} node */
  #goTo(node) {
    if (!node || node === this.node) return;
    const tree = this.#tree;
    this.node = node;
    this.#list.select(node);
    if (node === tree.root.end) return this.#onReturn();
    this.#showing.begin(async (signal) => {
      await this.#table.look(tree.lineTo(node), signal);
      const detail = node.parent ? `After ${tree.numberOf(node)} ${node.turn}` : 'The start';
      const back = button({ class: 'primary' }, this.#onReturn, 'Back to the game');
      this.#table.say('Looking back', { detail, buttons: [back] });
    });
  }
}
