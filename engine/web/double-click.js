// A double click on a control is one action, whatever has slid under the pointer after the first.

const CONTROLS = 'button, a, tr';
/** Some phones count no taps, so a second one is known by its time and its place. */
const DOUBLE_TAP = { milliseconds: 300, pixels: 16 };

export function ignoreSecondClicks() {
  let isTouch = false;
  /** @type {MouseEvent | undefined} */
  let last;
  /** @type {Element | null} */
  let first = null;
  const onClick = (/** @type {MouseEvent} */ event) => {
    if (!event.isTrusted || event.detail === 0) return;
    const isSecond = event.detail > 1 || (isTouch && last && isDoubleTap(last, event));
    last = event;
    if (!isSecond) {
      first = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
    } else if (first && !first.matches('[data-repeatable]')) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  };
  addEventListener('pointerdown', ({ pointerType }) => (isTouch = pointerType === 'touch'), true);
  addEventListener('click', onClick, true);
}

/**
 * @param {MouseEvent} one
 * @param {MouseEvent} other
 */
function isDoubleTap(one, other) {
  const distance = Math.hypot(other.clientX - one.clientX, other.clientY - one.clientY);
  return other.timeStamp - one.timeStamp < DOUBLE_TAP.milliseconds && distance < DOUBLE_TAP.pixels;
}
