// A game in the Original look: its screen, and the controls that it needs just now.
import { ChoiceButtons, find, part, setText } from "./dom.js";
import { Grid } from "./grid.js";
import { FOLDED, Monitor, WHOLE } from "./monitor.js";
import { listenToSteering } from "./pads.js";
import { isRightClick, pressWithSecondFinger, taps } from "./taps.js";
import { ACTION, INPUT, KEY, textInput } from "./types.js";

export class Stage {
  #send;
  #root = part("#stage");
  #screen = find("#screen", HTMLCanvasElement);
  #monitor = new Monitor(this.#screen);
  #upright = matchMedia("(orientation: portrait) and (max-width: 37.5em)");
  #answers;
  #bar;
  #name = find("#name input", HTMLInputElement);
  #grid;

  /** @param {import("./types.js").Send} send */
  constructor(send) {
    this.#send = send;
    this.#answers = new ChoiceButtons(part("#answers"), send);
    this.#bar = new ChoiceButtons(part("#bar"), send);
    part("#leave").onclick = () => send({ kind: INPUT.choice, code: ACTION.launcher });
    part("#sound").onclick = () => send({ kind: INPUT.key, code: KEY.f8 });
    part("#look").onclick = () => send({ kind: INPUT.choice, code: ACTION.look });
    part("#fullscreen").onclick = () => send({ kind: INPUT.choice, code: ACTION.fullscreen });
    part("#fullscreen").hidden = !document.fullscreenEnabled;
    pressWithSecondFinger(part("header", this.#root), (button) => button.click());
    this.#grid = new Grid(part("[role=grid]", this.#root), send);
    // After a click, Space and Enter must reach the game and not that button again.
    this.#root.addEventListener("click", ({ detail, target }) => {
      if (detail > 0 && !(/** @type {Element} */ (target).closest("form"))) this.focus();
    });
    this.#listenToPointer();
    this.#listenToName();
    listenToSteering(part("#steering"), send);
  }

  /** @param {ImageData} image */
  paint(image) {
    this.#monitor.paint(image);
  }

  focus() {
    this.#screen.focus({ preventScroll: true });
  }

  /** @param {import("./types.js").Frame} frame */
  show(frame) {
    this.#root.hidden = frame.game < 0 || frame.today;
    if (this.#root.hidden) return;
    const { name, title, accent, keypad } = frame.cards[frame.game];
    if (this.#root.dataset.game !== name) {
      this.#root.dataset.game = name;
      this.#root.style.setProperty("--accent", accent);
      this.#makeKeypad(keypad);
      setText(part("h1", this.#root), title);
      this.#screen.setAttribute("aria-label", `The screen of ${title}`);
    }
    this.#root.style.setProperty("--border", frame.border);
    this.#root.classList.toggle("thinking", frame.thinking);
    this.#root.classList.toggle("tall", frame.tall);
    part("#sound").setAttribute("aria-pressed", String(!frame.muted));
    this.#monitor.arrange(frame.squareBoard && this.#upright.matches ? FOLDED : WHOLE);
    this.#grid.show(frame.board, (box) => this.#monitor.arranged(box));

    setText(part(".status", this.#root), frame.status);
    this.#answers.show(frame.answers);
    this.#bar.show(frame.bar.filter(({ action }) => ![ACTION.launcher, ACTION.look].includes(action)));
    part("#steering").hidden = !frame.steering;
    part("#keypad").hidden = keypad.length === 0 || frame.answers.length > 0;
    part("#name").hidden = !frame.wantsText;
    if (this.#name.value.trimStart() !== frame.typed) this.#name.value = frame.typed;
  }

  #listenToPointer() {
    /** @param {number} kind @param {boolean} released @returns {(event: PointerEvent) => void} */
    const sendPlace = (kind, released) => (event) => {
      const place = this.#monitor.locate(event);
      if (place && event.isPrimary && event.button <= 0) {
        this.#send({ kind, released, repeated: taps.repeated, ...place });
      }
    };
    const point = sendPlace(INPUT.point, false);
    const glass = part("#glass");
    glass.onpointerdown = sendPlace(INPUT.click, false);
    glass.onpointermove = (event) => (isRightClick(event) ? this.#send({ kind: INPUT.cancel }) : point(event));
    glass.onpointerup = sendPlace(INPUT.click, true);
    glass.oncontextmenu = (event) => event.buttons & 1 && event.preventDefault();
  }

  #listenToName() {
    this.#name.oninput = () => this.#send(textInput(INPUT.field, this.#name.value));
    part("#name").onsubmit = (event) => {
      event.preventDefault();
      this.#send({ kind: INPUT.key, code: KEY.enter });
    };
  }

  /** For cells that are smaller than a finger: each also gets a button with its name.
   * @param {string[]} keypad */
  #makeKeypad([groups = "", keys = ""]) {
    part("#keypad").replaceChildren();
    let cells = 0;
    for (const group of groups) {
      const grid = part("#keypad").appendChild(document.createElement("div"));
      for (const key of keys) {
        const button = grid.appendChild(document.createElement("button"));
        button.textContent = group + key;
        const code = ACTION.cell | (cells++ << 8);
        button.onclick = () => this.#send({ kind: INPUT.choice, code, repeated: taps.repeated });
      }
    }
  }
}
