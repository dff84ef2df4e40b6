// The front page: a card for each game, and a tray with the choices of the one that is picked.
import { ChoiceButtons, find, part, setProse, setText, stamp } from "./dom.js";
import { Painter } from "./canvas.js";
import { Monitor } from "./monitor.js";
import { INPUT } from "./types.js";

/** @typedef {import("./types.js").Card} Card */

export class Front {
  #send;
  #root = part("#front");
  #tray = part("#tray");
  #choices;
  /** @type {{element: HTMLElement, monitor: Monitor, painter: Painter}[]} */
  #cards = [];

  /** @param {import("./types.js").Send} send */
  constructor(send) {
    this.#send = send;
    this.#choices = new ChoiceButtons(part(".choices", this.#tray), send);
  }

  /** @param {number} index @param {ImageData} image */
  paint(index, image) {
    this.#card(index).monitor.paint(image);
  }

  /** @param {number} index */
  painter(index) {
    this.#card(index).monitor.release();
    return this.#card(index).painter;
  }

  focus() {
    part(".picked .play", this.#root).focus({ preventScroll: true });
  }

  /** @param {import("./types.js").Frame} frame */
  show({ game, cards, panel, status }) {
    this.#root.hidden = game >= 0;
    if (game >= 0) return;
    cards.forEach((card, index) => this.#showCard(card, this.#card(index).element));
    setText(part(".status", this.#root), status);
    if (panel.menu) return;

    const picked = cards.findIndex((card) => card.picked);
    const { element } = this.#card(picked);
    if (element.nextElementSibling !== this.#tray) {
      element.after(this.#tray);
      this.#tray.style.setProperty("--accent", cards[picked].accent);
      setText(part("h3", this.#tray), cards[picked].title);
      setText(part(".credit", this.#tray), cards[picked].credit);
      setText(part(".history", this.#tray), cards[picked].history);
    }
    setProse(part(".prose", this.#tray), panel.text);
    this.#choices.show(panel.choices);
  }

  /** @param {number} index */
  #card(index) {
    return (this.#cards[index] ??= this.#makeCard());
  }

  #makeCard() {
    const element = part("#cards").appendChild(stamp("card"));
    element.addEventListener("click", ({ target }) => {
      const clicked = /** @type {Element} */ (target);
      const look = clicked.matches(".original") ? "original" : clicked.matches("canvas, .play") && "today";
      // To pick a card that is picked would be to enter it.
      if (look || !element.matches(".picked")) {
        this.#send({ kind: INPUT.choice, code: Number(element.dataset[look || "pick"]) });
      }
      if (!look) this.#tray.scrollIntoView({ block: "nearest" });
      if (clicked.matches(".more")) this.#choices.focus();
    });
    const canvas = find("canvas", HTMLCanvasElement, element);
    return { element, monitor: new Monitor(canvas), painter: new Painter(canvas) };
  }

  /** @param {Card} card @param {HTMLElement} element */
  #showCard(card, element) {
    const shown = JSON.stringify(card);
    if (element.dataset.shown === shown) return;
    Object.assign(element.dataset, { shown, game: card.name, today: card.today, original: card.original, pick: card.pick });
    element.style.setProperty("--border", card.border);
    element.style.setProperty("--accent", card.accent);
    element.classList.toggle("picked", card.picked);
    setText(part("h2", element), card.title);
    setText(part(".credit", element), card.credit);
    setText(part(".history", element), card.history);
    const verb = card.saved ? "Resume" : "Play";
    setText(part(".play", element), verb);
    part(".play", element).setAttribute("aria-label", `${verb} ${card.title}`);
    part(".original", element).setAttribute("aria-label", `Original ${card.title}`);
    part(".more", element).setAttribute("aria-label", `More for ${card.title}`);
    part(".more", element).setAttribute("aria-expanded", String(card.picked));
    part("canvas", element).setAttribute("aria-label", `${card.title}, being played`);
  }
}
