// Comments hold prose for people, and commands such as `[%eval cp 20]` for programs.

const COMMAND = /\[%[^[\]]*\]/g;

/** @param {string[]} comments */
export function proseOf(comments) {
  const prose = comments.map((comment) => comment.replace(COMMAND, '').trim());
  return prose.filter(Boolean).join(' ');
}

/**
 * The comments with other prose, and the same commands.
 * @param {string[]} comments
 * @param {string} prose
 */
export function withProse(comments, prose) {
  const commands = comments.flatMap((comment) => comment.match(COMMAND) ?? []);
  return [commands.join(' '), prose.trim()].filter(Boolean);
}
