// Gamepads, and the pad on the screen that steers with one finger while another fires.
import { INPUT, PAD } from "./types.js";

/** @typedef {import("./types.js").Send} Send */

// The buttons of the standard layout, in the order of PAD.
const GAMEPAD_BUTTONS = [12, 13, 14, 15, 0, 1, 2, 3, 9, 8];
const STICK_THRESHOLD = 0.5;

/** Returns a function that is told which buttons are down, and sends the changes.
 * @param {Send} send */
function padTracker(send) {
  /** @type {number[]} */
  let before = [];
  return (/** @type {number[]} */ held) => {
    for (const code of Object.values(PAD)) {
      const down = held.includes(code);
      if (down !== before.includes(code)) send({ kind: INPUT.pad, code, released: !down });
    }
    before = held;
  };
}

/** Of a pad with any other layout, nothing is known but that the first stick and button are such.
 * @param {Gamepad} gamepad */
function heldOn({ mapping, buttons, axes: [x = 0, y = 0] }) {
  const places = mapping === "standard" ? GAMEPAD_BUTTONS : Object.assign([], { [PAD.a]: 0 });
  const leaning = [-y, y, -x, x];
  return Object.values(PAD).filter(
    (code) => buttons[places[code]]?.pressed || leaning[code] > STICK_THRESHOLD);
}

/** Browsers tell of a gamepad's buttons only when asked, so this asks while there is one.
 * @param {Send} send */
export function listenToGamepads(send) {
  const track = padTracker(send);
  let request = 0;
  function poll() {
    const gamepads = navigator.getGamepads().filter((gamepad) => gamepad !== null);
    document.body.classList.toggle("gamepad", gamepads.length > 0);
    track(gamepads.flatMap(heldOn));
    cancelAnimationFrame(request);
    if (gamepads.length > 0) request = requestAnimationFrame(poll);
  }
  addEventListener("gamepadconnected", poll);
}

/** A finger may slide from one button to the next.
 * @param {HTMLElement} pad @param {Send} send */
export function listenToSteering(pad, send) {
  const track = padTracker(send);
  const buttons = [...pad.querySelectorAll("button")];
  /** @type {Map<number, Element | null>} what each finger is on */
  const fingers = new Map();

  function update() {
    const touched = [...fingers.values()];
    for (const button of buttons) button.classList.toggle("held", touched.includes(button));
    track(buttons.filter((button) => touched.includes(button)).map(({ value }) => Number(value)));
  }
  /** @param {PointerEvent} event */
  function follow({ pointerId, clientX, clientY }) {
    fingers.set(pointerId, document.elementFromPoint(clientX, clientY));
    update();
  }
  /** @param {PointerEvent} event */
  function lift({ pointerId }) {
    if (fingers.delete(pointerId)) update();
  }

  pad.addEventListener("pointerdown", follow);
  addEventListener("pointermove", (event) => fingers.has(event.pointerId) && follow(event));
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
  pad.addEventListener("contextmenu", (event) => event.preventDefault());
  for (const button of buttons) {
    // A keyboard or a screen reader clicks without a pointer.
    button.addEventListener("click", ({ detail }) => {
      if (detail !== 0 || fingers.size > 0) return;
      track([Number(button.value)]);
      track([]);
    });
  }
}
