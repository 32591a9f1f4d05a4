// Dragging from one spot to another, with a mouse, a pen or a finger.

import { svg } from '../dom.js';
import { dataOf } from './controls.js';
import { translation } from './geometry.js';

/** @import { Spot } from '../engine/types.js' */

/**
 * @typedef {object} DragListener
 * @property {(spot: Spot) => boolean} canDrag
 * @property {(spot: Spot) => void} onLift
 * @property {(from: Spot, to: Spot) => void} onDrop
 */

/** A tap that slips by fewer pixels than this is still a tap. */
const SLACK = 8;

/**
 * @param {SVGSVGElement} pitch
 * @param {DragListener} listener
 */
export function allowDragging(pitch, listener) {
  pitch.addEventListener('pointerdown', (event) => {
    const { spot } = dataOf(event.target);
    if (spot && event.isPrimary && event.button === 0 && listener.canDrag(spot)) {
      follow(pitch, event, spot, listener);
    }
  });
  // A finger on a piece drags it. Anywhere else it scrolls the page.
  const holdStill = (/** @type {Event} */ event) => {
    if (pitch.classList.contains('held') && event.cancelable) event.preventDefault();
  };
  pitch.addEventListener('touchmove', holdStill, { passive: false });
}

/**
 * @param {SVGSVGElement} pitch
 * @param {PointerEvent} press
 * @param {Spot} from
 * @param {DragListener} listener
 */
function follow(pitch, press, from, listener) {
  const held = new AbortController();
  const ghost = ghostOf(pitch, from);

  const move = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    if (!ghost.isConnected) {
      if (Math.hypot(clientX - press.clientX, clientY - press.clientY) < SLACK) return;
      pitch.append(ghost);
      listener.onLift(from);
    }
    const point = new DOMPoint(clientX, clientY).matrixTransform(pitch.getScreenCTM()?.inverse());
    ghost.setAttribute('transform', translation(point));
  };
  const release = (/** @type {PointerEvent} */ { type, clientX, clientY }) => {
    const { spot: to } = dataOf(document.elementFromPoint(clientX, clientY));
    if (ghost.isConnected) swallowClick();
    if (ghost.isConnected && type === 'pointerup' && to && to !== from) listener.onDrop(from, to);
    ghost.remove();
    pitch.classList.remove('held');
    held.abort();
  };

  pitch.classList.add('held');
  addEventListener('pointermove', move, { signal: held.signal });
  addEventListener('pointerup', release, { signal: held.signal });
  addEventListener('pointercancel', release, { signal: held.signal });
}

/**
 * What follows the pointer: the ball on a spot, or else the piece.
 * @param {SVGSVGElement} pitch
 * @param {Spot} spot
 */
function ghostOf(pitch, spot) {
  const token = [...pitch.querySelectorAll(`[data-on="${spot}"]`)].at(-1);
  const [href, kind] = ['href', 'class'].map((name) => token?.getAttribute(name) ?? '');
  return svg('use', { href, class: `${kind} ghost` });
}

/** A drag that ends where it began is followed by a click, which would undo the lift. */
function swallowClick() {
  const swallow = (/** @type {Event} */ event) => event.stopPropagation();
  addEventListener('click', swallow, { capture: true });
  setTimeout(() => removeEventListener('click', swallow, { capture: true }));
}
