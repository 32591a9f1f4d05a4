// The marks of turns, as signs and in words.

/** @import { GameNode } from './node.js' */

/** @typedef {{sign: string, words: string, tone: string}} Mark */

/** @type {Mark[]} A turn has one of these at most. */
export const VERDICTS = [
  { sign: '!!', words: 'Brilliant', tone: 'good' },
  { sign: '!', words: 'Good', tone: 'good' },
  { sign: '!?', words: 'Interesting', tone: 'interesting' },
  { sign: '?!', words: 'Dubious', tone: 'dubious' },
  { sign: '?', words: 'Mistake', tone: 'mistake' },
  { sign: '??', words: 'Blunder', tone: 'blunder' },
];

const FAULTS = ['dubious', 'mistake', 'blunder'];

/** The numbered marks that have a sign of their own. */
const NUMBERED = new Map([
  ['$7', ['□', 'The only turn']],
  ['$10', ['=', 'Level']],
  ['$13', ['∞', 'Unclear']],
  ['$14', ['+=', 'White is a little better']],
  ['$15', ['=+', 'Black is a little better']],
  ['$16', ['±', 'White is better']],
  ['$17', ['∓', 'Black is better']],
  ['$18', ['+−', 'White is winning']],
  ['$19', ['−+', 'Black is winning']],
]);

/**
 * @param {string} text As TMN has it.
 * @returns {Mark}
 */
export function markOf(text) {
  const [sign, words] = NUMBERED.get(text) ?? ['†', `Mark ${text.slice(1)}`];
  return verdictOf([text]) ?? { sign, words, tone: 'plain' };
}

/** @param {string[]} marks */
export function verdictOf(marks) {
  return VERDICTS.find(({ sign }) => marks.includes(sign));
}

/** @param {string[]} marks */
export function isFaulted(marks) {
  return FAULTS.includes(verdictOf(marks)?.tone ?? '');
}

/**
 * The turn that someone has called better than a faulted one: by a higher score, as a review does,
 * or by praise. A review's line follows the user's own.
 * @param {GameNode} node
 */
export function betterThan(node) {
  if (!isFaulted(node.marks)) return undefined;
  const sound = node.parent?.children.filter(({ marks }) => !isFaulted(marks)) ?? [];
  const others = sound.filter(({ turn }) => turn !== node.turn);
  return (
    others.findLast(({ score }) => score && node.score && score.chance >= node.score.chance) ??
    others.find(({ marks }) => verdictOf(marks)?.tone === 'good')
  );
}

/**
 * The reply that punishes a faulted turn. A review writes it in a variation that repeats the turn.
 * @param {GameNode} node
 */
export function punishmentOf(node) {
  if (!isFaulted(node.marks)) return undefined;
  const twins = node.parent?.children.filter((each) => each !== node && each.turn === node.turn);
  return twins?.findLast(({ score }) => score)?.next;
}

/**
 * Gives the marks that verdict in place of any other, or takes it away if they have it.
 * @param {string[]} marks
 * @param {string} sign
 */
export function toggled(marks, sign) {
  const others = marks.filter((mark) => !verdictOf([mark]));
  return marks.includes(sign) ? others : [sign, ...others];
}
