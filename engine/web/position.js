// Unpacks the position strings that the engine prints, in order to draw them.

/**
 * @typedef {'white' | 'black'} Color
 * @typedef {'n' | 's' | 'e' | 'w'} Facing
 * @typedef {string} Spot A square such as `e3`, or a circle: `Gw` or `Gb`.
 * @typedef {{spot: Spot, color: Color, goalie: boolean}} Piece
 * @typedef {{spot: Spot, facing?: Facing}} Ball
 * @typedef {{text: string, pieces: Piece[], balls: Ball[], side: Color, move: number}} Position
 */

export const COLUMNS = [...'abcdefghij'];
export const ROWS = 14;
/** @type {Color[]} */
export const COLORS = ['white', 'black'];
export const CIRCLES = { white: 'Gw', black: 'Gb' };
export const COLOR_NAMES = { white: 'White', black: 'Black' };

/**
 * @param {string} text
 * @returns {Position}
 */
export function unpackPosition(text) {
  const [rows, side, balls, , move] = text.split(' ');
  const onBoard = rows.split('/').flatMap(piecesOfRow);
  const inCircles = COLORS.filter(
    (color) => !onBoard.some((piece) => piece.goalie && piece.color === color),
  ).map((color) => ({ spot: CIRCLES[color], color, goalie: true }));
  return {
    text,
    pieces: [...onBoard, ...inCircles],
    balls: balls.split(',').map(unpackBall),
    side: side === 'w' ? 'white' : 'black',
    move: Number(move),
  };
}

/**
 * @param {string} row
 * @param {number} index
 * @returns {Piece[]}
 */
function piecesOfRow(row, index) {
  const squares = [...row.replace(/\d+/g, (run) => '.'.repeat(Number(run)))];
  return squares.flatMap((letter, column) => {
    if (letter === '.') return [];
    const color = 'PG'.includes(letter) ? 'white' : 'black';
    return { spot: `${COLUMNS[column]}${index + 1}`, color, goalie: 'Gg'.includes(letter) };
  });
}

/**
 * @param {string} text
 * @returns {Ball}
 */
function unpackBall(text) {
  const [spot, facing] = text.split(':');
  return { spot, facing: /** @type {Facing | undefined} */ (facing) };
}

/**
 * @param {Color} color
 * @returns {Color}
 */
export function opponent(color) {
  return color === 'white' ? 'black' : 'white';
}

/**
 * The side to play a number of turns after `position`.
 * @param {Position} position
 * @param {number} turns
 */
export function sideAfter(position, turns) {
  return turns % 2 === 0 ? position.side : opponent(position.side);
}

/**
 * The squares on which the side to play holds a ball.
 * @param {Position} position
 */
export function carriers({ pieces, balls, side }) {
  return pieces
    .filter(({ spot, color }) => color === side && balls.some((ball) => ball.spot === spot))
    .map(({ spot }) => spot);
}
