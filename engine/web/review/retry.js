// “Try again”: the user looks for a better turn than a mistake, and the reviewer judges each try.

import { COLOR_NAMES } from '../board/places.js';
import { button } from '../dom.js';
import { ask } from '../engine/library.js';

/**
 * @import { Table } from '../board/table.js'
 * @import { GameNode } from '../game/node.js'
 * @import { GameTree } from '../game/tree.js'
 */

/**
 * @typedef {object} Retrial
 * @property {GameTree} tree
 * @property {Table} table
 * @property {GameNode} mistake
 * @property {() => void} leave Shows the mistake again, with the better turn.
 * @property {(() => void) | undefined} next Goes on to the next mistake, if there is one.
 */

/**
 * @param {Retrial} retrial
 * @param {AbortSignal} signal
 */
export async function retry({ tree, table, mistake, leave, next }, signal) {
  // The list of turns would give the answer away.
  table.side.classList.add('veiled');
  signal.addEventListener('abort', () => table.side.classList.remove('veiled'));
  const line = tree.lineTo(mistake.parent ?? mistake);
  const played = await ask({ ask: 'resolve', line, text: mistake.turn }, signal);
  const side = tree.moverOf(mistake);
  const giveUp = button({}, leave, 'Show the answer');
  let detail = `The game went: ${table.describe(played)}.`;
  for (;;) {
    await table.look(line, signal);
    table.suggest([{ steps: played.steps, tone: 'bad' }]);
    table.say(`Find a better turn for ${COLOR_NAMES[side]}`, {
      detail,
      tone: side,
      buttons: [giveUp],
    });
    const turn = await table.askTurn(signal);
    const tried = { ...line, turns: [...line.turns, turn.text] };
    await table.look(tried, signal);
    table.say('Checking…');
    const isRepeat = turn.text === played.text;
    if (!isRepeat && !(await ask({ ask: 'judge', line: tried }, signal)).flawed) break;
    detail = isRepeat
      ? 'That is what was played. Try another.'
      : `${turn.text} is a mistake too. Try another.`;
  }
  const onward = next ? [button({ class: 'primary' }, next, 'Next mistake')] : [];
  table.say('Good turn', {
    tone: 'good',
    detail: 'The review finds no fault with it.',
    buttons: [...onward, button({}, leave, 'Back to the game')],
  });
}
