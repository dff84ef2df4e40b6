// The board as a grid of named cells, which lies over its picture in either look. The program has
// the cursor, and the browser's focus follows it.
import { place, setAttribute } from "./dom.js";
import { ACTION, INPUT } from "./types.js";
import { isPointersClick } from "./taps.js";

/** @typedef {import("./types.js").Box} Box */

export class Grid {
  #root;
  /** @type {HTMLElement[]} */
  #cells = [];
  #moving = false;

  /** @param {HTMLElement} root @param {import("./types.js").Send} send */
  constructor(root, send) {
    this.#root = root;
    /** @param {Event} event */
    const cellOf = ({ target }) => Number(/** @type {HTMLElement} */ (target).dataset.cell);
    root.addEventListener("focusin", (event) => {
      if (!this.#moving) send({ kind: INPUT.cursor, code: cellOf(event) });
    });
    // A pointer is followed by its place. A screen reader may click without one.
    root.addEventListener("mousedown", (event) => event.preventDefault());
    root.addEventListener("click", (event) => {
      if (isPointersClick(event)) return;
      send({ kind: INPUT.choice, code: ACTION.cell | (cellOf(event) << 8) });
    });
  }

  get hasFocus() {
    return this.#root.contains(document.activeElement);
  }

  /** @returns {boolean} whether there is a board */
  focus() {
    this.#moving = true;
    this.#cells.find((cell) => cell.tabIndex === 0)?.focus({ preventScroll: true });
    this.#moving = false;
    return this.#cells.length > 0;
  }

  /** @param {import("./types.js").Board} board @param {(box: Box) => Box} arrange */
  show({ cells, columns, cursor, steered, files, ranks }, arrange = (box) => box) {
    if (cells.length !== this.#cells.length) this.#build(cells.length, columns);
    this.#root.classList.toggle("steered", steered);
    cells.forEach(({ cell, name, box }, index) => {
      const element = this.#cells[index];
      const [column, row] = [index % columns, Math.floor(index / columns)];
      setAttribute(element, "aria-label", name);
      setAttribute(element, "data-cell", String(cell));
      setAttribute(element, "tabindex", cell === cursor ? "0" : "-1");
      setAttribute(element, "data-rank", column === 0 ? ranks[row] : undefined);
      setAttribute(element, "data-file", index + columns >= cells.length ? files[column] : undefined);
      place(element, box ? arrange(box) : [0, 0, 0, 0]);
    });
    if (this.hasFocus || (steered && document.activeElement?.matches("canvas"))) this.focus();
  }

  /** @param {number} count @param {number} columns */
  #build(count, columns) {
    this.#root.replaceChildren();
    this.#root.hidden = count === 0;
    this.#cells = [];
    while (this.#cells.length < count) {
      const row = this.#root.appendChild(document.createElement("div"));
      row.setAttribute("role", "row");
      for (let column = 0; column < columns; column++) {
        const cell = row.appendChild(document.createElement("div"));
        cell.setAttribute("role", "gridcell");
        this.#cells.push(cell);
      }
    }
  }
}
