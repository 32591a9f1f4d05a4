// What a review says in words: how each side did, and a row for each mistake.

import { COLOR_NAMES, COLORS } from '../board/places.js';
import { button, html } from '../dom.js';
import { proseOf } from '../game/comments.js';
import { isFaulted, verdictOf } from '../game/marks.js';
import { counted } from '../wording.js';

/** @import { GameNode, GameTree } from '../game/tree.js' */

/** @param {GameTree} tree */
export function mistakesOf(tree) {
  return tree.mainLine().filter(({ marks }) => isFaulted(marks));
}

/**
 * Counts the marks themselves, which stay true when the user changes the game.
 * @param {GameTree} tree
 */
export function summary(tree) {
  const mistakes = mistakesOf(tree);
  return COLORS.map((color) => {
    const own = mistakes.filter((node) => tree.moverOf(node) === color);
    const counts = ['mistake', 'blunder'].map((tone) => {
      const { length } = own.filter(({ marks }) => verdictOf(marks)?.tone === tone);
      return html('span', { class: length > 0 ? `mark-${tone}` : 'muted' }, counted(length, tone));
    });
    return html(
      'p',
      { class: color },
      html('strong', {}, tree.tag(COLOR_NAMES[color]) ?? COLOR_NAMES[color]),
      ...counts,
    );
  });
}

/**
 * @param {GameTree} tree
 * @param {GameNode} node
 * @param {{onShow: () => void, onRetry: () => void}} actions
 */
export function mistakeRow(tree, node, { onShow, onRetry }) {
  const verdict = verdictOf(node.marks);
  const name = `${tree.numberOf(node)} ${node.turn}`;
  const show = button(
    { class: 'quiet' },
    onShow,
    html(
      'span',
      { class: 'mono' },
      name,
      html('b', { class: `mark-${verdict?.tone}` }, ` ${verdict?.sign}`),
    ),
    html('small', { class: 'muted' }, proseOf(node.comments) || `${verdict?.words}.`),
  );
  return html('li', {}, show, button({ 'aria-label': `Try again: ${name}` }, onRetry, 'Try again'));
}
