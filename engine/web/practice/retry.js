// The user looks for a better turn than a mistake, and the reviewer judges each try.

import { COLOR_NAMES } from '../board/places.js';
import { button } from '../dom.js';
import { ask, purposeOf } from '../engine/library.js';
import { keepExercise, retireExercise } from './exercises.js';

/**
 * @import { Trail } from '../board/arrows.js'
 * @import { Table } from '../board/table.js'
 * @import { Exercise } from './exercises.js'
 */

/**
 * @typedef {object} Retrial
 * @property {Table} table
 * @property {Exercise} exercise
 * @property {() => void} showAnswer
 * @property {HTMLElement[]} onward The buttons for when it is put right.
 */

/**
 * One that is not put right at the first try is kept for another day.
 * @param {Retrial} retrial
 * @param {AbortSignal} signal
 */
export async function retry({ table, exercise, showAnswer, onward }, signal) {
  const { line } = exercise;
  const played = await ask({ ask: 'resolve', line, text: exercise.played }, signal);
  const { side, text: position } = await table.look(line, signal);
  const giveUp = () => {
    keepExercise(position, exercise);
    showAnswer();
  };
  const buttons = [button({}, giveUp, 'Show the answer')];
  /** @type {Miss} */
  let miss = { detail: `The game went: ${table.describe(played)}.`, trails: [] };
  for (let isFirstTry = true; ; isFirstTry = false) {
    table.suggest(isFirstTry ? [{ steps: played.steps, tone: 'bad' }] : miss.trails);
    table.say(`Find a better turn for ${COLOR_NAMES[side]}`, {
      detail: miss.detail,
      tone: side,
      buttons,
    });
    const turn = await table.askTurn(signal);
    const judged = await judge(table, exercise, turn, signal);
    if (!judged) {
      if (isFirstTry) retireExercise(position);
      const detail = await purposeOf(line, [turn.text], signal);
      return table.say('Good turn', { tone: 'good', detail, buttons: onward });
    }
    miss = judged;
    keepExercise(position, exercise);
    await table.look(line, signal);
  }
}

/**
 * Shows the better turn, and why the one that was played is worse.
 * @param {Table} table
 * @param {Exercise} exercise
 * @param {HTMLElement[]} buttons
 * @param {AbortSignal} signal
 */
export async function answer(table, { line, played, better, reason }, buttons, signal) {
  const turn = better && (await ask({ ask: 'resolve', line, text: better }, signal));
  await table.look(line, signal);
  if (turn) table.suggest([{ steps: turn.steps, tone: 'better' }]);
  const detail = `The game went ${played}. ${reason} ${turn ? `Better: ${table.describe(turn)}.` : ''}`;
  table.say('Kept for another day', { detail, buttons });
}

/** @typedef {{detail: string, trails: Trail[]}} Miss What is said and drawn of a wrong try. */

/**
 * @param {Table} table
 * @param {Exercise} exercise
 * @param {import('../engine/types.js').Turn} turn
 * @param {AbortSignal} signal
 * @returns {Promise<Miss | undefined>}
 */
async function judge(table, { line, played, better }, { text, steps }, signal) {
  /** @type {Trail[]} */
  const trails = [{ steps, tone: 'last' }];
  if (text === played) return { detail: 'That is what was played. Try another.', trails };
  const tried = { ...line, turns: [...line.turns, text] };
  await table.look(tried, signal);
  table.say('Checking…');
  const objection = text !== better && (await ask({ ask: 'judge', line: tried }, signal));
  if (!objection) return undefined;
  if (objection.reply) trails.push({ steps: objection.reply.steps, tone: 'threat' });
  return { detail: `${text} is a mistake too. ${objection.reason}`, trails };
}
