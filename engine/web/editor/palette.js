// The editor's tools: what a click on the pitch does.

import { COLOR_NAMES, COLORS } from '../board/places.js';
import { button, icon, svg } from '../dom.js';
import { erased, withBall, withPiece } from './draft.js';

/** @import { Setup, Spot } from '../engine/types.js' */

/** @typedef {{name: string, picture: () => Element, use: (setup: Setup, spot: Spot) => Setup}} Tool */

/** @type {Tool[]} */
const TOOLS = [
  ...[false, true].flatMap((goalie) =>
    COLORS.map((color) => {
      const shape = goalie ? 'goalie' : 'piece';
      /** @type {Tool['use']} */
      const use = (setup, spot) => withPiece(setup, spot, { side: color, goalie });
      return { name: `${COLOR_NAMES[color]} ${shape}`, picture: () => token(shape, color), use };
    }),
  ),
  { name: 'Ball', picture: () => token('ball'), use: withBall },
  { name: 'Eraser', picture: () => icon('remove'), use: erased },
];

export function palette() {
  let [chosen] = TOOLS;
  const buttons = TOOLS.map((tool) => {
    const attributes = { class: 'tool', 'aria-label': tool.name, title: tool.name };
    return button(attributes, () => choose(tool), tool.picture());
  });
  const choose = (/** @type {Tool} */ tool) => {
    chosen = tool;
    for (const [index, each] of buttons.entries()) each.ariaPressed = String(TOOLS[index] === tool);
  };
  choose(chosen);
  /**
   * A double click places one piece. Only the ball has a use for more clicks, which turn it.
   * @type {(setup: Setup, spot: Spot, isRepeat: boolean) => Setup}
   */
  const use = (setup, spot, isRepeat) =>
    isRepeat && chosen.use !== withBall ? setup : chosen.use(setup, spot);
  return { buttons, use };
}

/**
 * @param {string} shape
 * @param {string} [color]
 */
function token(shape, color = '') {
  const drawing = svg('use', { href: `#${shape}`, class: `token ${shape} ${color}` });
  return svg('svg', { viewBox: '-44 -42 88 88', 'aria-hidden': 'true' }, drawing);
}
