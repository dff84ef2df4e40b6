// Small helpers for the page's elements. Text only ever goes in as text.
import { pressWithSecondFinger } from "./taps.js";
import { INPUT } from "./types.js";

/** @typedef {import("./types.js").Choice} Choice */

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [parent]
 * @returns {T}
 */
export function find(selector, type, parent = document) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page lacks ${selector}`);
  return element;
}

/** @param {string} selector @param {ParentNode} [parent] */
export function part(selector, parent) {
  return find(selector, HTMLElement, parent);
}

/** @param {string} id of a template */
export function stamp(id) {
  const { content } = find(`#${id}`, HTMLTemplateElement);
  return /** @type {HTMLElement} */ (part("*", content).cloneNode(true));
}

/** Leaves the same text alone, so that selections and screen readers are not disturbed.
 * @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Element} element @param {string} name @param {string | undefined} value */
export function setAttribute(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** @param {HTMLElement} element @param {import("./types.js").Box} box within its container */
export function place(element, box) {
  if (element.dataset.box === String(box)) return;
  element.dataset.box = String(box);
  const [left, top, width, height] = box.map((share) => `${share / 1000}%`);
  Object.assign(element.style, { left, top, width, height });
}

/** Shows a paragraph for each line, and a term with its meaning for each line that has a tab.
 * @param {HTMLElement} element @param {string} text */
export function setProse(element, text) {
  if (element.dataset.text === text) return;
  element.dataset.text = text;
  element.replaceChildren(...text.split("\n").filter((line) => line !== "").map((line) => {
    const paragraph = document.createElement("p");
    const tab = line.indexOf("\t");
    if (tab >= 0) {
      paragraph.className = "term";
      paragraph.appendChild(document.createElement("b")).textContent = line.slice(0, tab);
    }
    paragraph.appendChild(document.createElement("span")).textContent = line.slice(tab + 1);
    return paragraph;
  }));
}

/** A button for each choice. Buttons are kept from frame to frame, and with them the focus. */
export class ChoiceButtons {
  #parent;
  #shown = "";

  /** @param {HTMLElement} parent @param {import("./types.js").Send} send */
  constructor(parent, send) {
    this.#parent = parent;
    /** @param {number} kind @returns {(event: Event) => void} */
    const sendAction = (kind) => ({ target }) => {
      const button = /** @type {Element} */ (target).closest("button");
      if (button && !button.disabled) send({ kind, code: Number(button.value) });
    };
    parent.addEventListener("click", sendAction(INPUT.choice));
    pressWithSecondFinger(parent, (button) => button.click());
    parent.addEventListener("focusin", sendAction(INPUT.hover));
    parent.addEventListener("pointermove", sendAction(INPUT.hover));
  }

  /** @param {Choice[]} choices @returns {boolean} whether anything changed */
  show(choices) {
    const shown = JSON.stringify(choices);
    if (shown === this.#shown) return false;
    this.#shown = shown;
    const buttons = this.#parent.children;
    while (buttons.length > choices.length) buttons[choices.length].remove();
    while (buttons.length < choices.length) this.#parent.append(stamp("choice"));
    choices.forEach((choice, index) => {
      const button = /** @type {HTMLButtonElement} */ (buttons[index]);
      button.value = String(choice.action);
      button.disabled = choice.disabled;
      button.classList.toggle("focused", choice.focused);
      button.classList.toggle("primary", choice.primary);
      button.classList.toggle("row", choice.lead !== "");
      setText(part(".lead", button), choice.lead);
      setText(part(".label", button), choice.label);
      setText(part(".value", button), choice.value);
      setText(part("kbd", button), choice.key);
    });
    return true;
  }

  /** Gives the browser's focus to the button that has the program's. */
  focus() {
    /** @type {HTMLElement | null} */ (this.#parent.querySelector(".focused"))?.focus();
  }
}
