// Finds and orders the rows of an archive.
//
// A search matches whole words, whole results and whole parts of a date, and never pieces of them.

/** @import { Listed } from './archive.js' */

/**
 * @typedef {'number' | 'white' | 'black' | 'result' | 'length' | 'event' | 'date'} Column
 * @typedef {(row: Listed) => boolean} Test
 */

/** The words for each result. A side's name alone would be taken for a player's. */
const RESULT_WORDS = {
  '1-0': ['1-0'],
  '0-1': ['0-1'],
  '1/2-1/2': ['1/2-1/2', '1/2', '½-½', '½', 'draw', 'draws', 'drawn'],
  '*': ['*', 'unfinished'],
  broken: ['broken'],
};

/** @type {Map<string | undefined, ('white' | 'black' | 'event' | 'fault')[]>} By a term's prefix. */
const TEXT_FIELDS = new Map([
  [undefined, ['white', 'black', 'event', 'fault']],
  ['player', ['white', 'black']],
  ['white', ['white']],
  ['black', ['black']],
  ['event', ['event']],
]);

const TERM = /(?:(player|white|black|event|date|result):\s*)?(?:"([^"]*)"?|(\S+))/g;
/** In a script without spaces, each sign is a word. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;
const WORD = /\p{L}+|\p{N}+/gu;
const NATURAL_ORDER = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });

/**
 * The rows that match every term of a search. A number alone is the game with that number.
 * @param {Listed[]} rows
 * @param {string} search
 */
export function matching(rows, search) {
  const [, digits] = /^\s*#?(\d+)\s*$/.exec(search) ?? [];
  const numbered = digits && rows[Number(digits) - 1];
  if (numbered) return [numbered];
  const tests = [...plain(search).matchAll(TERM)].map(([, field, quoted, bare]) =>
    testOf(field, quoted ?? bare, quoted !== undefined),
  );
  return rows.filter((row) => tests.every((test) => test(row)));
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

/**
 * @param {string | undefined} field
 * @param {string} term
 * @param {boolean} isQuoted In quotes, the word for a result is text like any other.
 * @returns {Test}
 */
function testOf(field, term, isQuoted) {
  const [result] = Object.entries(RESULT_WORDS).find(([, own]) => own.includes(term)) ?? [];
  if (field === 'result' || (result && !field && !isQuoted)) {
    return (row) => (row.fault ? 'broken' : row.result) === result;
  }
  const words = spaced(term);
  if (!words.trim()) return () => true;
  // A star lets the last word go on.
  const sought = term.endsWith('*') ? words.trimEnd() : words;
  const isDated = remembered((date) => spaced(date).startsWith(sought));
  const hasWords = remembered((text) => spaced(plain(text)).includes(sought));
  const fields = TEXT_FIELDS.get(field) ?? [];
  return (row) =>
    fields.some((name) => hasWords(row[name] ?? '')) ||
    ((!field || field === 'date') && isDated(row.date));
}

/**
 * A large archive has the same few names in thousands of rows.
 * @param {(text: string) => boolean} test
 * @returns {typeof test}
 */
function remembered(test) {
  const known = new Map();
  return (text) => known.get(text) ?? known.set(text, test(text)).get(text);
}

/**
 * The words alone, with a space on either side of each.
 * @param {string} text
 */
function spaced(text) {
  return ` ${(text.replace(UNSPACED, ' $& ').match(WORD) ?? []).join(' ')} `;
}

/**
 * Without capitals, accents or typographer's signs.
 * @param {string} text
 */
function plain(text) {
  const bare = text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
  return bare.replace(/[“”„«»]/g, '"').replace(/[\p{Pd}−]/gu, '-');
}
