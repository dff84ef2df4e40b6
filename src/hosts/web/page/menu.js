// The program's menus, help and messages, in a dialog over whatever else is showing.
import { ChoiceButtons, find, part, setProse, setText } from "./dom.js";
import { INPUT, KEY, textInput } from "./types.js";

/** In a dialog Tab goes from button to button, so it cannot also close it.
 * @param {import("./types.js").Choice} choice */
function withoutTab(choice) {
  return choice.key === "Tab" ? { ...choice, key: "Esc" } : choice;
}

export class Menu {
  #dialog = find("#menu", HTMLDialogElement);
  #field = find("#field input", HTMLInputElement);
  #choices;

  /** @param {import("./types.js").Send} send */
  constructor(send) {
    this.#choices = new ChoiceButtons(part(".choices", this.#dialog), send);
    // Only the program closes the dialog; the browser's ways of doing so ask it to.
    const dismiss = () => send({ kind: INPUT.key, code: KEY.escape });
    part(".close", this.#dialog).onclick = dismiss;
    this.#field.oninput = () => send(textInput(INPUT.field, this.#field.value));
    this.#field.onkeydown = ({ key }) => {
      if (key === "Enter") send({ kind: INPUT.key, code: KEY.enter });
      if (key === "ArrowDown") this.#choices.focus();
    };
    this.#dialog.oncancel = (event) => {
      event.preventDefault();
      dismiss();
    };
  }

  /** @param {import("./types.js").Frame} frame */
  show({ panel, status }) {
    if (!panel.menu) {
      this.#dialog.close();
      return;
    }
    const opening = !this.#dialog.open;
    const turning = part("h2", this.#dialog).textContent !== panel.title;
    setText(part("h2", this.#dialog), panel.title);
    setProse(part(".prose", this.#dialog), panel.text);
    setText(part(".status", this.#dialog), status);
    part("#field").hidden = panel.fieldLabel === "";
    setText(part("#field span"), panel.fieldLabel);
    const typing = document.activeElement === this.#field && !opening && !turning;
    if (!typing) this.#field.value = panel.field;
    const changed = this.#choices.show(panel.choices.map(withoutTab));
    if (opening) this.#dialog.showModal();
    if ((opening || changed) && !typing) this.#choices.focus();
    if (opening || turning) this.#dialog.scrollTop = 0;
  }
}
