// Cuts a turn that the engine printed into the places it touches, for arrows and clicks.
// Nothing is judged here, and no text from a user or a file comes this way.

/** @import { Facing, Position, Spot } from './position.js' */

/**
 * @typedef {'move' | 'dribble' | 'face' | 'pass' | 'kick' | 'shot' | 'collect' | 'tackle'} Action
 * @typedef {{action: Action, from: Spot, to: Spot, facing?: Facing}} Step
 */

const STEP = /^(G[wb]|[a-j]\d+)(<-|[-~>*x@^]|)([a-j]\d+)?(?::([nsew]))?(#)?$/;

/** @type {Record<string, Action>} */
const ACTIONS = {
  '': 'face',
  '-': 'move',
  '@': 'move',
  '~': 'dribble',
  '>': 'pass',
  '*': 'kick',
  '<-': 'collect',
  x: 'tackle',
};

/**
 * @param {string} turn
 * @param {Position} position The one that the turn is played in.
 * @returns {Step[]}
 */
export function stepsOf(turn, position) {
  return turn.split(',').map((text) => {
    const [, from, operator, to = from, facing, goal] = STEP.exec(text) ?? [];
    if (operator === '^') return { action: 'move', from: goalieSpot(position), to };
    const action = goal ? 'shot' : ACTIONS[operator];
    return { action, from, to, facing: /** @type {Facing | undefined} */ (facing) };
  });
}

/**
 * A turn's first step without its facing, as `preview` takes it.
 * @param {string} turn
 */
export function openingOf(turn) {
  return turn.split(/[,:]/)[0];
}

/** @param {Position} position */
function goalieSpot({ pieces, side }) {
  return pieces.filter(({ goalie, color }) => goalie && color === side)[0].spot;
}
