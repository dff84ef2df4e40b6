// A game being played: its screen, and the controls that it needs just now.
import { ChoiceButtons, find, part, setText } from "./dom.js";
import { FOLDED, Monitor, WHOLE } from "./monitor.js";
import { listenToSteering } from "./pads.js";
import { ACTION_LAUNCHER, INPUT, KEY } from "./types.js";

export class Stage {
  #send;
  #root = part("#stage");
  #screen = find("#screen", HTMLCanvasElement);
  #monitor = new Monitor(this.#screen);
  #upright = matchMedia("(orientation: portrait) and (max-width: 600px)");
  #squareBoard = false;
  #answers;
  #bar;
  #name = find("#name input", HTMLInputElement);
  #nameSent = "";

  /** @param {import("./types.js").Send} send */
  constructor(send) {
    this.#send = send;
    this.#answers = new ChoiceButtons(part("#answers"), send);
    this.#bar = new ChoiceButtons(part("#bar"), send);
    part("#leave").onclick = () => send({ kind: INPUT.choice, code: ACTION_LAUNCHER });
    part("#sound").onclick = () => send({ kind: INPUT.key, code: KEY.f8 });
    this.#upright.onchange = () => this.#arrange();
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
    this.#root.hidden = frame.game < 0;
    if (frame.game < 0) return;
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
    this.#squareBoard = frame.squareBoard;
    this.#arrange();

    setText(part(".status", this.#root), frame.status);
    this.#answers.show(frame.answers);
    this.#bar.show(frame.bar.filter(({ action }) => action !== ACTION_LAUNCHER));
    part("#steering").hidden = !frame.steering;
    part("#keypad").hidden = keypad.length === 0 || frame.answers.length > 0;
    part("#name").hidden = !frame.wantsText;
    const focused = document.activeElement;
    const adrift = focused === document.body || focused?.closest("[hidden]");
    if (adrift && !frame.panel.menu) this.focus();
  }

  #arrange() {
    this.#monitor.arrange(this.#squareBoard && this.#upright.matches ? FOLDED : WHOLE);
  }

  #listenToPointer() {
    /** @param {number} kind @param {boolean} released @returns {(event: PointerEvent) => void} */
    const sendPlace = (kind, released) => (event) => {
      const place = this.#monitor.locate(event);
      if (place && event.isPrimary && event.button <= 0) this.#send({ kind, released, ...place });
    };
    this.#screen.onpointermove = sendPlace(INPUT.point, false);
    this.#screen.onpointerdown = sendPlace(INPUT.click, false);
    this.#screen.onpointerup = sendPlace(INPUT.click, true);
  }

  /** @param {string} text */
  #type(text) {
    for (const letter of text) this.#send({ kind: INPUT.key, code: letter.charCodeAt(0) });
  }

  // A phone's keyboard changes a field's text without sending keys, so the change is typed for it.
  #listenToName() {
    this.#name.oninput = () => {
      const wanted = this.#name.value.normalize("NFD").replace(/[^ -~]/g, "");
      let kept = 0;
      while (kept < wanted.length && wanted[kept] === this.#nameSent[kept]) kept++;
      this.#type("\b".repeat(this.#nameSent.length - kept) + wanted.slice(kept));
      this.#nameSent = wanted;
    };
    const forget = () => (this.#name.value = this.#nameSent = "");
    for (const selector of ["#answers", "#leave"]) part(selector).addEventListener("click", forget);
    part("#name").onsubmit = (event) => {
      event.preventDefault();
      forget();
      this.#send({ kind: INPUT.key, code: KEY.enter });
    };
  }

  /** For cells that are smaller than a finger: each also gets a button that types its name.
   * @param {string[]} keypad */
  #makeKeypad([groups = "", keys = ""]) {
    part("#keypad").replaceChildren();
    for (const group of groups) {
      const grid = part("#keypad").appendChild(document.createElement("div"));
      for (const key of keys) {
        const button = grid.appendChild(document.createElement("button"));
        button.textContent = group + key;
        button.onclick = () => this.#type(group + key);
      }
    }
  }
}
