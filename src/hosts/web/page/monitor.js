// Shows one of the program's pictures on a canvas of any size. The canvas holds a whole multiple
// of the picture, and the browser only ever shrinks that a little: so pixels are sharp and even.
import { contextOf } from "./canvas.js";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "./types.js";

/** @typedef {{from: [number, number, number, number], to: [number, number]}} Piece */
/** @typedef {{width: number, height: number, pieces: Piece[]}} Arrangement */

/** @type {Arrangement} */
export const WHOLE = {
  width: SCREEN_WIDTH,
  height: SCREEN_HEIGHT,
  pieces: [{ from: [0, 0, SCREEN_WIDTH, SCREEN_HEIGHT], to: [0, 0] }],
};

/** For an upright phone: a square board at full width, over its column of text cut in three.
 * @type {Arrangement} */
export const FOLDED = {
  width: 384,
  height: 532,
  pieces: [
    { from: [128, 0, 384, 384], to: [0, 0] },
    { from: [0, 0, 124, 132], to: [2, 400] },
    { from: [0, 132, 124, 132], to: [130, 400] },
    { from: [0, 264, 124, 120], to: [258, 400] },
  ],
};

const MAX_SCALE = 6;

/** @param {ImageData} image @param {HTMLCanvasElement} [canvas] */
export function canvasOf(image, canvas = document.createElement("canvas")) {
  const { width, height } = image;
  if (canvas.width !== width) Object.assign(canvas, { width, height });
  contextOf(canvas).putImageData(image, 0, 0);
  return canvas;
}

export class Monitor {
  #canvas;
  #source = document.createElement("canvas");
  #arrangement = WHOLE;
  #shown = false;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    new ResizeObserver(() => this.#draw()).observe(canvas);
  }

  /** @param {ImageData} image */
  paint(image) {
    canvasOf(image, this.#source);
    this.#shown = true;
    this.#draw();
  }

  /** Leaves the canvas to someone else, until the next picture. */
  release() {
    this.#shown = false;
  }

  /** @param {Arrangement} arrangement */
  arrange(arrangement) {
    if (arrangement === this.#arrangement) return;
    this.#arrangement = arrangement;
    this.#canvas.parentElement?.style.setProperty("--shape", String(arrangement.width / arrangement.height));
    this.#draw();
  }

  /** Where a part of the picture lies on the canvas.
   * @param {import("./types.js").Box} box @returns {import("./types.js").Box} */
  arranged([x, y, across, down]) {
    const { width, height, pieces: [{ from }] } = this.#arrangement;
    const [wide, tall] = [SCREEN_WIDTH / width, SCREEN_HEIGHT / height];
    return [x * wide - (from[0] / width) * 100_000, y * tall, across * wide, down * tall];
  }

  /** The picture's pixel under the pointer, or null.
   * @param {PointerEvent} event */
  locate({ clientX, clientY }) {
    const box = this.#canvas.getBoundingClientRect();
    const x = Math.floor(((clientX - box.left) / box.width) * this.#arrangement.width);
    const y = Math.floor(((clientY - box.top) / box.height) * this.#arrangement.height);
    for (const { from: [left, top, width, height], to } of this.#arrangement.pieces) {
      const [across, down] = [x - to[0], y - to[1]];
      if (across >= 0 && across < width && down >= 0 && down < height) {
        return { x: left + across, y: top + down };
      }
    }
    return null;
  }

  #draw() {
    if (!this.#shown) return;
    const [canvas, { width, height, pieces }] = [this.#canvas, this.#arrangement];
    const wanted = Math.ceil((canvas.clientWidth * devicePixelRatio) / width);
    const scale = Math.min(Math.max(wanted, 1), MAX_SCALE);
    if (canvas.width !== width * scale || canvas.height !== height * scale) {
      Object.assign(canvas, { width: width * scale, height: height * scale });
    }
    const context = contextOf(canvas);
    context.imageSmoothingEnabled = false;
    context.setTransform(scale, 0, 0, scale, 0, 0);
    for (const { from, to } of pieces) context.drawImage(this.#source, ...from, ...to, from[2], from[3]);
  }
}
