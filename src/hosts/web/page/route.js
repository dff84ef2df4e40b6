// Keeps the address and the program in step: "#NAME" is that game, and anything else the front
// page. A game always lies one step after the front page in the history, so Back returns there.
import { ACTION, INPUT } from "./types.js";

/** @typedef {import("./types.js").Frame} Frame */

export class Route {
  #send;
  /** @type {import("./types.js").Card[]} */
  #cards = [];
  #game = -1;

  /** @param {import("./types.js").Send} send */
  constructor(send) {
    this.#send = send;
    addEventListener("hashchange", () => this.#followAddress());
  }

  /** @param {Frame} frame */
  show({ cards, game }) {
    const first = this.#cards.length === 0;
    this.#cards = cards;
    if (game === this.#game && !first) return;
    this.#game = game;
    document.title = game < 0 ? "Zedcade" : `${cards[game].title} - Zedcade`;
    if (first) {
      this.#arrive();
      return;
    }

    const addressed = this.#addressed();
    if (game === addressed) return;
    if (addressed < 0) history.pushState("after front", "", `#${cards[game].name}`);
    else if (game >= 0) history.replaceState(history.state, "", `#${cards[game].name}`);
    else if (history.state === "after front") history.back();
    else history.replaceState(null, "", "#");
  }

  #addressed() {
    return this.#cards.findIndex(({ name }) => `#${name}` === location.hash.toLowerCase());
  }

  #arrive() {
    const { hash } = location;
    if (this.#addressed() >= 0 && history.state === null) {
      history.replaceState(null, "", "#");
      history.pushState("after front", "", hash);
    }
    this.#followAddress();
  }

  #followAddress() {
    const game = this.#addressed();
    if (game === this.#game) return;
    this.#send({ kind: INPUT.choice, code: game < 0 ? ACTION.launcher : this.#cards[game].enter });
  }
}
