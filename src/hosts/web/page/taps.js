// Tells the second tap of a double one, wherever the first fell, and whether the player last used
// a pointer or a key.
const DOUBLE_MILLISECONDS = 400;
const DOUBLE_DISTANCE = 16;
const CLICK_MILLISECONDS = 100;

let liftedAt = -Infinity;

// Until a key is pressed, a touch screen is taken to be played by finger.
export const taps = { repeated: false, byPointer: matchMedia("(hover: none)").matches };

export function watchTaps() {
  let last = { x: 0, y: 0, timeStamp: -Infinity };
  addEventListener("pointerdown", ({ clientX: x, clientY: y, timeStamp }) => {
    const near = Math.hypot(x - last.x, y - last.y) <= DOUBLE_DISTANCE;
    taps.repeated = near && timeStamp - last.timeStamp < DOUBLE_MILLISECONDS;
    taps.byPointer = true;
    last = { x, y, timeStamp };
  }, { capture: true });
  addEventListener("pointerup", ({ timeStamp }) => (liftedAt = timeStamp), { capture: true });
  addEventListener("keydown", () => (taps.repeated = taps.byPointer = false), { capture: true });
}

/** A key or a screen reader clicks too, with no pointer lifted just before.
 * @param {Event} click */
export function isPointersClick({ timeStamp }) {
  return taps.byPointer && timeStamp - liftedAt < CLICK_MILLISECONDS;
}

/** A browser tells of a second button as a move of the pointer.
 * @param {PointerEvent} event */
export function isRightClick({ button, buttons }) {
  return button === 2 && (buttons & 2) !== 0;
}

/** While one finger is down, a browser makes no click of another's tap.
 * @param {HTMLElement} element
 * @param {(button: HTMLButtonElement) => void} press */
export function pressWithSecondFinger(element, press) {
  element.addEventListener("pointerup", ({ isPrimary, target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (button && !isPrimary) press(button);
  });
}
