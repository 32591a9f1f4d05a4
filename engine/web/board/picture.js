// What the pitch is to draw of a position, and of a turn that is being entered in it.

/**
 * @import { Scene, Spot, Turn } from '../engine/types.js'
 * @import { Trail } from './arrows.js'
 * @import { Entry } from './entry.js'
 * @import { Picture } from './pitch.js'
 * @import { Question } from './question.js'
 */

/**
 * @typedef {object} Additions
 * @property {boolean} [offside]
 * @property {boolean} [threats]
 * @property {Question} [question]
 * @property {Trail[]} [suggestions]
 * @property {Spot[]} [highlights]
 */

/** More arrows than this would hide the pieces. */
const MAX_THREATS = 4;

/**
 * @param {Scene} scene
 * @param {Additions} additions
 * @returns {Picture}
 */
export function pictureOf(scene, { offside, threats, question, suggestions = [], highlights }) {
  const { entry, preview } = question ?? {};
  const { focus, lit, steps = [] } = entry ?? {};
  const board = preview ?? scene;
  const ofFocus = board.offsides.filter(({ kicker }) => kicker === focus);
  /** @type {Trail} */
  const last = { steps: steps.length > 0 ? steps : (scene.last?.steps ?? []), tone: 'last' };
  return {
    board,
    trails: [last, ...suggestions, ...(threats ? threatTrails(scene.threats) : [])],
    highlights,
    offsides: !offside || scene.ending ? [] : ofFocus.length > 0 ? ofFocus : board.offsides,
    goal: scene.last?.steps.find(({ action }) => action === 'shot')?.to,
    lit,
    focus,
    menu: entry && menuOf(entry),
  };
}

/** @param {Entry} entry */
function menuOf(entry) {
  if (!entry.isAtMenu || !entry.focus) return undefined;
  const manners = entry.offered('manner');
  return { at: entry.focus, facings: manners.length > 0 ? [] : entry.facings, manners };
}

/**
 * @param {Turn[]} threats
 * @returns {Trail[]}
 */
function threatTrails(threats) {
  const plainestFirst = threats.toSorted((one, other) => one.steps.length - other.steps.length);
  return plainestFirst.slice(0, MAX_THREATS).map(({ steps }) => ({ steps, tone: 'threat' }));
}
