// The cards about the game as a whole: who played it, where it is from, and where it can go.

import { alongside } from '../activity.js';
import { button, html, iconButton } from '../dom.js';
import { editDetails } from '../game/details.js';
import { copy, gameLink, positionLink, saveGame, tmnOf } from '../game/share.js';
import { go, href } from '../router.js';

/**
 * @import { KeptGame } from '../game/kept.js'
 * @import { GameNode } from '../game/node.js'
 */

export class About {
  heading = html('section', { class: 'card stack about origin' });
  #game;
  #tags = html('dl', { class: 'tags' });
  #buttons;
  #onEdit;
  #node;
  #position;

  /**
   * @param {KeptGame} game
   * @param {() => void} onEdit Called when the user has changed the name or the tags.
   */
  constructor(game, onEdit) {
    this.#game = game;
    this.#onEdit = onEdit;
    this.#node = game.tree.root;
    this.#position = game.tree.start;
    this.#buttons = Object.fromEntries(
      Object.entries(this.#actions).map(([label, act]) => [
        label,
        button({}, () => alongside(Promise.resolve(act())), label),
      ]),
    );
    this.element = html(
      'section',
      { class: 'card stack about' },
      html('div', { class: 'ways' }, ...Object.values(this.#buttons)),
      html('details', {}, html('summary', {}, 'Tags'), this.#tags),
    );
    this.draw();
  }

  /** Follows a change to the game. */
  draw() {
    const game = this.#game;
    const { tree } = game;
    const edit = iconButton('edit', 'Name and tags', () => editDetails(game, this.#onEdit));
    const facts = [tree.tag('Event'), tree.tag('Date')].filter(Boolean);
    this.heading.replaceChildren(
      html('div', { class: 'row title' }, html('h2', {}, game.title), edit),
      ...(facts.length > 0 ? [html('p', { class: 'muted' }, facts.join(' · '))] : []),
      html('p', { class: 'row source' }, ...links(game)),
    );
    this.#tags.replaceChildren(
      ...[...tree.tags].flatMap(([name, value]) => [html('dt', {}, name), html('dd', {}, value)]),
    );
    this.#buttons['Link with review'].hidden = !tree.mainLine().some(({ score }) => score);
  }

  /**
   * @param {GameNode} node
   * @param {{text: string, ending: unknown}} scene Its position.
   */
  show(node, { text, ending }) {
    this.#node = node;
    this.#position = text;
    this.#buttons['Play from here'].hidden = Boolean(ending);
  }

  /** @returns {Record<string, () => unknown>} */
  get #actions() {
    const { tree } = this.#game;
    const { rules } = tree;
    const from = (/** @type {string} */ view) =>
      go(href(view, [], { position: this.#position, rules }));
    const link = async (/** @type {boolean} */ whole) =>
      copy('The link', await gameLink(tree, this.#node, { whole }));
    return {
      'Save as file': () => saveGame(this.#game),
      'Open or paste': () => go(href('open')),
      'Copy game': async () => copy('The game', await tmnOf(tree)),
      'Copy position': () => copy('The position', this.#position),
      'Link to game': () => link(false),
      'Link to position': () => copy('The link', positionLink(this.#position, rules)),
      'Link with review': () => link(true),
      'Play from here': () => from('new'),
      'Edit position': () => from('editor'),
      'New analysis': () => go(href('analyse', ['new'])),
    };
  }
}

/** @param {KeptGame} game */
function links({ id, terms, source, isCopy }) {
  /** @type {[string | undefined, string][]} */
  const all = [
    [source?.href, `${isCopy ? 'A copy of ' : ''}${source?.label}`],
    [source?.previous, 'Previous game'],
    [source?.next, 'Next game'],
    [terms && href('play', [id]), 'Back to the game'],
  ];
  // A backup can bring any address, and only those of the page are followed.
  return all.flatMap(([to, words]) => (to?.startsWith('#') ? html('a', { href: to }, words) : []));
}
