// What a review says in words: how each side did, and a row for each mistake.

import { COLOR_NAMES, COLORS } from '../board/places.js';
import { button, html } from '../dom.js';
import { proseOf } from '../game/comments.js';
import { betterThan, isFaulted, verdictOf } from '../game/marks.js';
import { playerName } from '../game/titles.js';
import { counted } from '../wording.js';

/**
 * @import { KeptGame } from '../game/kept.js'
 * @import { GameNode } from '../game/node.js'
 * @import { GameTree } from '../game/tree.js'
 */

/** @param {GameTree} tree */
export function mistakesOf(tree) {
  return tree.mainLine().filter(({ marks }) => isFaulted(marks));
}

/**
 * The mistakes of the people who played a game here, or all of any other game's.
 * @param {KeptGame} game
 */
export function ownMistakes({ tree, terms }) {
  return mistakesOf(tree).filter((node) => !terms?.bots[tree.moverOf(node)]);
}

/**
 * @param {GameTree} tree
 * @param {GameNode} mistake
 * @returns {import('../practice/exercises.js').Exercise}
 */
export function exerciseOf(tree, mistake) {
  const { parent, turn: played, comments } = mistake;
  const [line, better] = [tree.lineTo(parent ?? mistake), betterThan(mistake)?.turn];
  return { line, played, better, reason: proseOf(comments) };
}

/**
 * Counts the marks themselves, which stay true when the user changes the game.
 * @param {KeptGame} game
 */
export function summary(game) {
  const { tree } = game;
  const mistakes = mistakesOf(tree);
  return COLORS.map((color) => {
    const own = mistakes.filter((node) => tree.moverOf(node) === color);
    const counts = ['mistake', 'blunder'].map((tone) => {
      const { length } = own.filter(({ marks }) => verdictOf(marks)?.tone === tone);
      return html('span', { class: length > 0 ? `mark-${tone}` : 'muted' }, counted(length, tone));
    });
    const accuracy = tree.tag(`${COLOR_NAMES[color]}Accuracy`);
    if (accuracy) counts.unshift(html('span', {}, `Accuracy ${accuracy}`));
    return html('p', { class: color }, html('strong', {}, playerName(game, color)), ...counts);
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
