// Comments hold prose for people, and commands such as `[%eval cp 20]` for programs.

const COMMAND = /\[%[^[\]]*\]/g;
/** The commands that the page shows in a way of its own. Any other is the user's to edit. */
const OWN_COMMAND = /\[%(eval|clk|result) ([^[\]]*)\]/g;

/** @typedef {'eval' | 'clk' | 'result'} Command */

/** @param {string[]} comments */
export function proseOf(comments) {
  return without(comments, COMMAND).join(' ');
}

/**
 * What the user may edit of some comments.
 * @param {string[]} comments
 */
export function textOf(comments) {
  return without(comments, OWN_COMMAND).join(' ');
}

/**
 * The comments with another text. The page's commands stay, but for any that the text has anew.
 * @param {string[]} comments
 * @param {string} text
 */
export function withText(comments, text) {
  const commands = comments.flatMap((comment) => [...comment.matchAll(OWN_COMMAND)]);
  const kept = commands.filter(([, name]) => !text.includes(`[%${name} `));
  return [...kept.map(([whole]) => whole), text.trim()].filter(Boolean);
}

/**
 * What follows a command's name, if the comments have it.
 * @param {string[]} comments
 * @param {Command} name
 */
export function commandIn(comments, name) {
  return [...comments.join(' ').matchAll(OWN_COMMAND)].find(([, own]) => own === name)?.[2];
}

/**
 * @param {string[]} comments
 * @param {Command} name
 * @param {string | undefined} value Without one, the command goes.
 */
export function withCommand(comments, name, value) {
  const others = without(comments, new RegExp(`\\[%${name} [^[\\]]*\\]`, 'g'));
  return value ? [...others, `[%${name} ${value.replace(/[[\]]/g, '')}]`] : others;
}

/**
 * @param {string[]} comments
 * @param {RegExp} pattern
 */
function without(comments, pattern) {
  return comments.map((comment) => comment.replace(pattern, '').trim()).filter(Boolean);
}
