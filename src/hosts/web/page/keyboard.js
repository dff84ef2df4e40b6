// Keys. Whatever has Control, Alt or Command stays the browser's, as do F5, F11 and F12.
import { INPUT, KEY, textInput } from "./types.js";

const NAMED_KEYS = new Map([
  ["Backspace", KEY.backspace],
  ["Delete", KEY.backspace],
  ["Tab", KEY.tab],
  ["Enter", KEY.enter],
  ["Escape", KEY.escape],
  ...["Up", "Down", "Left", "Right"].map((way, i) => pair(`Arrow${way}`, KEY.up + i)),
  ...[1, 2, 3, 4, 6, 7, 8, 9, 10].map((number) => pair(`F${number}`, KEY.f1 + number - 1)),
]);

/** @param {string} name @param {number} code @returns {[string, number]} */
function pair(name, code) {
  return [name, code];
}

/** On a layout with other letters, a key counts as the Latin one at its place.
 * @param {KeyboardEvent} event */
function codeOf({ key, code, shiftKey }) {
  if (/^[ -~]$/.test(key)) return key.charCodeAt(0);
  if ([...key].length > 1) return NAMED_KEYS.get(key);
  const latin = /^\p{Script=Latin}/u.test(key) ? "" : /^Key(.)$/.exec(code)?.[1] ?? "";
  return (shiftKey ? latin : latin.toLowerCase()).charCodeAt(0) || 0;
}

/** Tab is the menu's key on an original screen, and all through an action game. Shift-Tab always
 * moves the focus.
 * @param {KeyboardEvent} event */
function isForBrowser(event) {
  const target = /** @type {Element} */ (event.target);
  const shortcut = event.ctrlKey || event.altKey || event.metaKey;
  if (shortcut && !event.getModifierState("AltGraph")) return true;
  if (target.matches("input, select")) return true;
  if (event.key === "Tab") {
    return event.shiftKey || !target.matches("#screen, .steering canvas, .steering .paused *");
  }
  return target.matches("button, a") && (event.key === "Enter" || event.key === " ");
}

/** @param {import("./types.js").Send} send */
export function listenToKeys(send) {
  addEventListener("keydown", (event) => {
    const code = codeOf(event);
    if (code === undefined || isForBrowser(event)) return;
    const onBoard = /** @type {Element} */ (event.target).matches("[role=gridcell]");
    const typed = /^[^ -~]$/u.test(event.key) ? event.key : "";
    event.preventDefault();
    // The next Enter belongs with this key, and not to a button that was chosen before.
    /** @type {HTMLElement | null} */ (document.querySelector("main button:focus"))?.blur();
    send({ ...textInput(INPUT.key, typed), code, repeated: event.repeat, onBoard });
  });
  addEventListener("keyup", (event) => {
    const code = codeOf(event);
    if (code !== undefined) send({ kind: INPUT.key, code, released: true });
  });
}
