// Shows one of the program's pictures on a canvas of any size. The canvas holds a whole multiple
// of the picture, and the browser only ever shrinks that a little: so pixels are sharp and even.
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
  height: 524,
  pieces: [
    { from: [128, 0, 384, 384], to: [0, 0] },
    { from: [0, 0, 124, 132], to: [2, 392] },
    { from: [0, 132, 124, 132], to: [130, 392] },
    { from: [0, 264, 124, 120], to: [258, 392] },
  ],
};

const MAX_SCALE = 6;

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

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
  #scale = 1;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    new ResizeObserver(() => this.#fit()).observe(canvas);
  }

  /** @param {ImageData} image */
  paint(image) {
    canvasOf(image, this.#source);
    this.#draw();
  }

  /** @param {Arrangement} arrangement */
  arrange(arrangement) {
    if (arrangement === this.#arrangement) return;
    this.#arrangement = arrangement;
    this.#canvas.style.setProperty("--shape", String(arrangement.width / arrangement.height));
    this.#fit();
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

  #fit() {
    const { width, height } = this.#arrangement;
    const wanted = Math.ceil((this.#canvas.clientWidth * devicePixelRatio) / width);
    this.#scale = Math.min(Math.max(wanted, 1), MAX_SCALE);
    Object.assign(this.#canvas, { width: width * this.#scale, height: height * this.#scale });
    this.#draw();
  }

  #draw() {
    const context = contextOf(this.#canvas);
    context.imageSmoothingEnabled = false;
    context.setTransform(this.#scale, 0, 0, this.#scale, 0, 0);
    for (const { from, to } of this.#arrangement.pieces) {
      context.drawImage(this.#source, ...from, ...to, from[2], from[3]);
    }
  }
}
