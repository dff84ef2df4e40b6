// Keys. Whatever has Control, Alt or Command stays the browser's, as do F5, F7, F11 and F12.
import { INPUT, KEY } from "./types.js";

const NAMED_KEYS = new Map([
  ["Backspace", KEY.backspace],
  ["Delete", KEY.backspace],
  ["Tab", KEY.tab],
  ["Enter", KEY.enter],
  ["Escape", KEY.escape],
  ...["Up", "Down", "Left", "Right"].map((way, i) => pair(`Arrow${way}`, KEY.up + i)),
  ...[1, 2, 3, 4, 6, 8, 9, 10].map((number) => pair(`F${number}`, KEY.f1 + number - 1)),
]);

/** @param {string} name @param {number} code @returns {[string, number]} */
function pair(name, code) {
  return [name, code];
}

/** @param {KeyboardEvent} event */
function codeOf({ key }) {
  return /^[ -~]$/.test(key) ? key.charCodeAt(0) : NAMED_KEYS.get(key);
}

/** Tab is the menu's key only on the game's screen, and Shift-Tab always leads away from there.
 * @param {KeyboardEvent} event */
function isForBrowser(event) {
  const target = /** @type {Element} */ (event.target);
  const shortcut = event.ctrlKey || event.altKey || event.metaKey;
  if (shortcut && !event.getModifierState("AltGraph")) return true;
  if (target.matches("input")) return true;
  if (event.key === "Tab") return event.shiftKey || !target.matches("#screen");
  return target.matches("button, a") && (event.key === "Enter" || event.key === " ");
}

/** @param {import("./types.js").Send} send */
export function listenToKeys(send) {
  addEventListener("keydown", (event) => {
    const code = codeOf(event);
    if (code === undefined || isForBrowser(event)) return;
    event.preventDefault();
    // The next Enter belongs with this key, and not to a button that was chosen before.
    /** @type {HTMLElement | null} */ (document.querySelector("main button:focus"))?.blur();
    send({ kind: INPUT.key, code });
  });
  addEventListener("keyup", (event) => {
    const code = codeOf(event);
    if (code !== undefined) send({ kind: INPUT.key, code, released: true });
  });
}
