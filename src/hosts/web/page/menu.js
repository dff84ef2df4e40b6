// The program's menus, help and messages, in a dialog over whatever else is showing.
import { ChoiceButtons, find, part, setProse, setText } from "./dom.js";
import { Form, isSetting } from "./form.js";
import { FIELD_SIZE, INPUT, KEY, textInput } from "./types.js";

/** In a dialog Tab goes from button to button, so it cannot also close it.
 * @param {import("./types.js").Choice} choice */
function withoutTab(choice) {
  return choice.key === "Tab" ? { ...choice, key: "Esc" } : choice;
}

/** @param {number[]} figures */
function showGraph(figures) {
  const graph = part("#graph");
  graph.hidden = figures.length === 0;
  if (graph.hidden) return;
  const [most, least] = [Math.max(...figures), Math.min(...figures)];
  const points = figures.map((figure, i) => [i / (figures.length - 1), (most - figure) / (most - least || 1)]);
  graph.querySelector("polyline")?.setAttribute("points", points.join(" "));
  graph.querySelectorAll("span").forEach((end, i) => setText(end, String([most, least][i])));
  graph.setAttribute("aria-label", `A graph: ${figures.join(", ")}`);
}

export class Menu {
  #dialog = find("#menu", HTMLDialogElement);
  #field = find("#field input", HTMLInputElement);
  #choices;
  #form;

  /** @param {import("./types.js").Send} send */
  constructor(send) {
    this.#choices = new ChoiceButtons(part(".choices", this.#dialog), send);
    this.#form = new Form(part(".form", this.#dialog), send);
    part(".form", this.#dialog).onkeydown = (event) => {
      if (event.key !== "Enter" || /** @type {Element} */ (event.target).matches("select")) return;
      event.preventDefault();
      part(".primary", this.#dialog).click();
    };
    // Only the program closes the dialog; the browser's ways of doing so ask it to.
    const dismiss = () => send({ kind: INPUT.key, code: KEY.escape });
    part(".close", this.#dialog).onclick = dismiss;
    this.#field.oninput = () => {
      const input = textInput(INPUT.field, this.#field.value);
      // What has grown too long for the program's field is opened whole, and not cut.
      send((input.bytes?.length ?? 0) < FIELD_SIZE ? input : { ...input, kind: INPUT.paste });
    };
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
  show({ panel }) {
    if (!panel.menu) {
      this.#dialog.close();
      return;
    }
    const opening = !this.#dialog.open;
    const turning = part("h2", this.#dialog).textContent !== panel.title;
    setText(part("h2", this.#dialog), panel.title);
    this.#dialog.classList.toggle("paused", panel.choices[0]?.label === "Continue");
    showGraph(panel.graph);
    setProse(part(".prose", this.#dialog), panel.text);
    setText(part(".status", this.#dialog), panel.remark);
    part("#field").hidden = panel.fieldLabel === "";
    setText(part("#field span"), panel.fieldLabel);
    const typing = document.activeElement === this.#field && !opening && !turning;
    if (!typing || this.#field.value.trimStart() !== panel.field) this.#field.value = panel.field;
    this.#form.show(panel.choices.filter(isSetting));
    const changed = this.#choices.show(panel.choices.filter((each) => !isSetting(each)).map(withoutTab));
    if (opening) this.#dialog.showModal();
    if ((opening || changed) && !typing) this.#choices.focus();
    // A dialog that only asks for a line.
    if (opening && panel.fieldLabel !== "" && panel.choices.length === 1 && panel.choices[0].primary) {
      this.#field.focus();
      this.#field.select();
    }
    this.#form.focus();
    if (opening || turning) this.#dialog.scrollTop = 0;
  }
}
