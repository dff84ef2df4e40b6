// Today: the program's drawing fills the window, and a real element lies over each part of it that
// has a name. The pointer is passed on by its place, and the elements serve keys and screen readers.
import { Painter } from "./canvas.js";
import { find, part, place, setAttribute, setText } from "./dom.js";
import { Grid } from "./grid.js";
import { isPointersClick, isRightClick, pressWithSecondFinger, taps } from "./taps.js";
import { INPUT } from "./types.js";

const WHEEL_LINE = 20;

export class Table {
  #send;
  #root = part("#table");
  #canvas = find("canvas", HTMLCanvasElement, this.#root);
  #areas = part(".areas", this.#root);
  #grid;
  painter = new Painter(this.#canvas);

  /** @param {import("./types.js").Send} send */
  constructor(send) {
    this.#send = send;
    this.#grid = new Grid(part("[role=grid]", this.#root), send);
    /** @param {HTMLButtonElement} button */
    const press = (button) => send({ kind: INPUT.choice, code: Number(button.value) });
    pressWithSecondFinger(this.#areas, press);
    this.#areas.addEventListener("click", (event) => {
      const button = /** @type {Element} */ (event.target).closest("button");
      if (button && !isPointersClick(event)) press(button);
    });
    this.#listenToPointer();
  }

  focus() {
    if (taps.byPointer || !this.#grid.focus()) this.#canvas.focus({ preventScroll: true });
  }

  /** @param {import("./types.js").Frame} frame */
  show(frame) {
    this.#root.hidden = !frame.today;
    if (!frame.today) return;
    const { title } = frame.cards[frame.game];
    setText(part("h1", this.#root), title);
    setAttribute(this.#canvas, "aria-label", title);
    setAttribute(this.#canvas, "tabindex", frame.board.cells.length > 0 ? "-1" : "0");
    setAttribute(this.#root, "data-cuts", String(frame.cuts));
    this.#grid.show(frame.board);
    this.#showAreas(frame.areas);
  }

  /** An element stays with its action, or else with its place, and so keeps the focus.
   * @param {import("./types.js").Area[]} areas */
  #showAreas(areas) {
    const spare = new Set(/** @type {HTMLButtonElement[]} */ ([...this.#areas.children]));
    /** @param {(element: HTMLButtonElement) => boolean} fits */
    const take = (fits) => [...spare].find((element) => fits(element) && spare.delete(element));
    const elements = areas
      .map(({ action }) => action && take(({ value }) => value === String(action)))
      .map((found, i) => found || this.#reuse(take, areas[i]));
    for (const element of spare) element.remove();
    areas.forEach(({ name, action, disabled, pressed, box }, i) => {
      const element = elements[i];
      setText(element, name);
      setAttribute(element, "value", action ? String(action) : undefined);
      setAttribute(element, "aria-disabled", disabled ? "true" : undefined);
      setAttribute(element, "aria-pressed", pressed?.toString());
      place(element, box);
      if (this.#areas.children[i] !== element) this.#areas.insertBefore(element, this.#areas.children[i]);
    });
  }

  /** @param {(fits: (element: HTMLElement) => boolean) => HTMLElement | undefined} take
   * @param {import("./types.js").Area} area */
  #reuse(take, { action, box }) {
    const tag = action ? "button" : "p";
    const found = take((element) => element.localName === tag && element.dataset.box === String(box));
    return found ?? document.createElement(tag);
  }

  #listenToPointer() {
    const root = this.#root;
    /** @param {MouseEvent} event */
    const placeOf = ({ clientX, clientY }) => {
      const { left, top } = root.getBoundingClientRect();
      return { x: clientX - left, y: clientY - top };
    };
    /** @param {PointerEvent} event @param {import("./types.js").Input} input */
    const pass = (event, input) => {
      if (!event.isPrimary || event.button > 0) return;
      this.#send({ ...placeOf(event), finger: event.pointerType === "touch", ...input });
    };
    root.onpointerdown = (event) => {
      if (!event.isPrimary || event.button > 0) return;
      root.setPointerCapture(event.pointerId);
      pass(event, { kind: INPUT.click, repeated: taps.repeated });
    };
    root.onpointermove = (event) => (isRightClick(event) ? this.#send({ kind: INPUT.cancel }) : pass(event, { kind: INPUT.point }));
    root.onpointerup = (event) => {
      this.focus();
      pass(event, { kind: INPUT.click, released: true });
    };
    root.onpointercancel = ({ isPrimary }) => isPrimary && this.#send({ kind: INPUT.cancel });
    root.onpointerleave = (event) => pass(event, { kind: INPUT.point, x: -1, y: -1 });
    for (const type of ["mousedown", "contextmenu"]) root.addEventListener(type, (event) => event.preventDefault());
    // Or the click that follows a tap would land on whatever the tap has opened.
    root.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    root.addEventListener("wheel", (event) => {
      const distance = (event.deltaY + event.deltaX) * (event.deltaMode ? WHEEL_LINE : 1);
      if (!event.ctrlKey) this.#send({ kind: INPUT.scroll, distance, ...placeOf(event) });
    }, { passive: true });
  }
}
