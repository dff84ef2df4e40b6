// Someone at the keys of a board game, who goes by the screen and waits to be asked.
import assert from "node:assert/strict";

import { COLUMNS, Machine } from "./trs80.js";

const CURSOR = "\xbf";
const PANEL = 49;
const TAP = 45;
const LONGEST_THOUGHT = 120000;

export class Player extends Machine {
  /** Where the cursor is, if it is shown. */
  cursor;

  start() {
    this.trap("_system_mark", () => {
      const { hl } = this.registers;
      const [column, row, width, height] = this.trs80.memory.subarray(hl, hl + 4);
      this.cursor = { column, row, width, height };
    });
    this.load();
    return this.settle();
  }

  /** Runs until the program has nothing to do but wait for a key. */
  settle() {
    const start = this.milliseconds;
    const isIdle = ({ letter, start: since } = {}) =>
      letter === "k" && this.milliseconds - Math.max(start, since) > TAP;
    while (!isIdle(this.running)) {
      assert.ok(this.milliseconds - start < LONGEST_THOUGHT, "it never asks");
      this.run(5);
    }
    return this;
  }

  /** Presses the keys together, and does not wait. */
  tap(...keys) {
    this.keyboard.hold(...keys);
    this.run(TAP);
    this.keyboard.hold();
    this.run(TAP);
  }

  press(...keys) {
    this.keyboard.hold(...keys);
    this.run(TAP);
    this.keyboard.hold();
    return this.settle();
  }

  type(text) {
    const special = { " ": ["Space"], "\n": ["Enter"], "?": ["Shift", "/"] };
    for (const letter of text) this.press(...(special[letter] ?? [letter]));
    return this;
  }

  /** The row and column of the last place where the words stand. */
  find(words) {
    const place = this.text.replaceAll(CURSOR, " ").lastIndexOf(words);
    assert.ok(place >= 0, `no ${words} in\n${this.text.match(/[^]{64}/g).join("\n")}`);
    return [Math.floor(place / COLUMNS), place % COLUMNS];
  }

  expect(...texts) {
    for (const words of texts) this.find(words);
    return this;
  }

  shows(words) {
    return this.text.includes(words);
  }

  /** Steers the cursor to a place of the screen, and chooses what is there. */
  pick([row, column]) {
    if (!this.cursor) this.press("Up");
    for (let steps = 0; ; steps++) {
      const at = this.cursor;
      assert.ok(steps < 24, `the arrows do not lead to row ${row}, column ${column}`);
      // SARGON's bar stands beside its board, and only left and right lead from one to the other.
      const side = (of) => this.name === "sargon" && of >= PANEL;
      if (side(column) !== side(at.column)) this.press(side(column) ? "Right" : "Left");
      else if (row < at.row) this.press("Up");
      else if (row >= at.row + at.height) this.press("Down");
      else if (column < at.column) this.press("Left");
      else if (column >= at.column + at.width) this.press("Right");
      else return this.press("Enter");
    }
  }

  choose(...labels) {
    for (const label of labels) this.pick(this.find(label));
    return this;
  }
}
