// Keeps the address and the program in step: "#NAME" is that game, "#NAME&..." a link to open, and
// anything else the front page. A game always lies one step after the front page in the history, so
// Back returns there.
import { ACTION, INPUT, textInput } from "./types.js";

/** @typedef {import("./types.js").Frame} Frame */

// A step of the history that has a state was written here, so any link in it is only for copying.
const AFTER_FRONT = "after front";
const ELSEWHERE = "elsewhere";

export class Route {
  #send;
  /** @type {import("./types.js").Card[]} */
  #cards = [];
  #game = -1;
  #hash = "#";

  /** @param {import("./types.js").Send} send */
  constructor(send) {
    this.#send = send;
    addEventListener("hashchange", () => this.#followAddress());
  }

  /** @param {Frame} frame */
  show({ cards, game, link }) {
    const first = this.#cards.length === 0;
    const hash = link || `#${cards[game]?.name ?? ""}`;
    this.#cards = cards;
    if (hash === this.#hash && !first) return;
    [this.#game, this.#hash] = [game, hash];
    document.title = game < 0 ? "Zedcade" : `${cards[game].title} - Zedcade`;
    if (first) this.#arrive();
    else this.#writeAddress();
  }

  #writeAddress() {
    if (this.#addressed() < 0) {
      if (this.#game >= 0) history.pushState(AFTER_FRONT, "", this.#hash);
    } else if (this.#game >= 0) {
      history.replaceState(history.state ?? ELSEWHERE, "", this.#hash);
    } else if (history.state === AFTER_FRONT) {
      history.back();
    } else {
      history.replaceState(null, "", "#");
    }
  }

  #addressed() {
    const [start] = location.hash.toLowerCase().split("&");
    return this.#cards.findIndex(({ name }) => `#${name}` === start);
  }

  #hasNewLink() {
    return history.state === null && /^#[a-z]+&/i.test(location.hash);
  }

  #arrive() {
    const { hash } = location;
    if (this.#addressed() >= 0 && history.state === null && !this.#hasNewLink()) {
      history.replaceState(null, "", "#");
      history.pushState(AFTER_FRONT, "", hash);
    }
    this.#followAddress();
  }

  #followAddress() {
    const game = this.#addressed();
    if (this.#hasNewLink()) {
      const { hash } = location;
      history.replaceState(this.#game < 0 ? null : ELSEWHERE, "", this.#hash);
      this.#send(textInput(INPUT.open, hash));
    } else if (game !== this.#game) {
      this.#send({ kind: INPUT.choice, code: game < 0 ? ACTION.launcher : this.#cards[game].enter });
    } else if (game >= 0) {
      this.#writeAddress();
    }
  }
}
