// Finds and orders the rows of an archive.

/** @import { Listed } from './archive.js' */

/** @typedef {'number' | 'white' | 'black' | 'result' | 'length' | 'event' | 'date'} Column */

/** Words that find a result. A side's name alone would be taken for a player's. */
const RESULT_WORDS = new Map([
  ['1/2-1/2', 'draws drawn ½-½'],
  ['*', 'unfinished'],
]);

const NATURAL_ORDER = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });

/**
 * The rows that hold every word of a search. A number alone is the game with that number, and in
 * quotes it is text like any other.
 * @param {Listed[]} rows
 * @param {string} search
 */
export function matching(rows, search) {
  const [, digits] = /^\s*#?(\d+)\s*$/.exec(search) ?? [];
  const numbered = digits && rows[Number(digits) - 1];
  if (numbered) return [numbered];
  const words = [...plain(search).matchAll(/"([^"]*)"|\S+/g)].map(([word, inner]) => inner ?? word);
  if (words.length === 0) return rows;
  return rows.filter((row) => {
    const text = textOf(row);
    return words.every((word) => text.includes(word));
  });
}

/**
 * @param {Listed[]} rows
 * @param {Column} column
 * @param {boolean} isDescending
 */
export function sorted(rows, column, isDescending) {
  const sign = isDescending ? -1 : 1;
  return rows.toSorted(({ [column]: one }, { [column]: other }) => {
    if (typeof one === 'number') return sign * (one - Number(other));
    return sign * NATURAL_ORDER.compare(one, String(other));
  });
}

/** @param {Listed} row */
function textOf({ white, black, event, date, result, fault }) {
  const outcome = fault ? `broken ${fault}` : `${result} ${RESULT_WORDS.get(result) ?? ''}`;
  return plain([white, black, event, date, outcome].join('\n'));
}

/**
 * Without capitals or accents.
 * @param {string} text
 */
function plain(text) {
  return text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
}
