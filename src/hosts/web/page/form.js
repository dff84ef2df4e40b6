// The settings of a dialog: a field for a name, radio buttons for a few words, a list for many.
import { INPUT, textInput } from "./types.js";

/** @typedef {import("./types.js").Choice} Choice */

const MOST_RADIO_BUTTONS = 4;
const MOST_LETTERS_ON_A_PHONE = 20;
const roomy = matchMedia("(min-width: 37.5em) and (min-height: 30em)");

/** @param {Choice} choice */
export function isSetting({ words, editable }) {
  return editable || words.length > 0;
}

/** @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent @param {Tag} tag @param {object} properties */
function append(parent, tag, properties = {}) {
  return Object.assign(parent.appendChild(document.createElement(tag)), properties);
}

export class Form {
  #root;
  #send;
  /** @type {Map<string, HTMLElement>} by all that a row shows but its value */
  #rows = new Map();

  /** @param {HTMLElement} root @param {import("./types.js").Send} send */
  constructor(root, send) {
    this.#root = root;
    this.#send = send;
  }

  /** @param {Choice[]} choices */
  show(choices) {
    const keys = choices.map(({ action, label, words }) => JSON.stringify([action, label, words, roomy.matches]));
    for (const [key, row] of this.#rows) {
      if (!keys.includes(key) && this.#rows.delete(key)) row.remove();
    }
    choices.forEach((choice, i) => {
      const row = this.#rows.get(keys[i]) ?? this.#makeRow(choice);
      this.#rows.set(keys[i], row);
      if (this.#root.children[i] !== row) this.#root.insertBefore(row, this.#root.children[i]);
      row.classList.toggle("focused", choice.focused);
      const word = choice.words.indexOf(choice.value);
      const controls = row.querySelectorAll("input");
      const list = row.querySelector("select");
      if (list) list.selectedIndex = word;
      else if (!choice.editable) controls[word].checked = true;
      else if (controls[0].value.trimStart() !== choice.value) controls[0].value = choice.value;
    });
  }

  /** Gives the browser's focus to the row that has the program's, unless it is there. */
  focus() {
    const row = this.#root.querySelector(".focused:not(:focus-within)");
    /** @type {HTMLElement | null | undefined} */
    const control = row?.querySelector("select, input:checked, input[type=text]");
    control?.focus();
  }

  /** @param {Choice} choice */
  #makeRow({ action, label, words, editable }) {
    const fits = roomy.matches || words.join("").length <= MOST_LETTERS_ON_A_PHONE;
    const asButtons = !editable && words.length <= MOST_RADIO_BUTTONS && fits;
    const row = document.createElement(asButtons ? "div" : "label");
    /** @param {number} word */
    const choose = (word) => this.#send({ kind: INPUT.choice, code: action | ((word + 1) << 24) });
    append(row, "span", { textContent: label });
    row.addEventListener("focusin", () => this.#send({ kind: INPUT.hover, code: action }));
    if (editable) {
      const field = append(row, "input", { type: "text", autocomplete: "off", spellcheck: false });
      field.oninput = () => this.#send({ ...textInput(INPUT.field, field.value), code: action });
    } else if (asButtons) {
      const group = append(row, "div");
      group.setAttribute("role", "radiogroup");
      group.setAttribute("aria-label", label);
      words.forEach((word, index) => {
        const button = append(group, "label");
        append(button, "input", { type: "radio", name: action, onchange: () => choose(index) });
        button.append(word);
      });
    } else {
      const list = append(row, "select", { onchange: () => choose(list.selectedIndex) });
      list.setAttribute("aria-label", label);
      for (const word of words) append(list, "option", { textContent: word });
    }
    return row;
  }
}
