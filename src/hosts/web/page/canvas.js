// Paints the program's shapes on a canvas, at the display's own resolution.
import { SHAPE } from "./types.js";

const FONT = "system-ui, sans-serif";
const MEASURED_SIZE = 100;
const MOST_MEASURED = 4000;
// As shares of a text's size, and of a figure's side.
const HALF_CAPITAL = 0.36;
const SLOPE = [0.3, 0.25, 0.8, 0.6];

/**
 * @typedef {object} Shape see shell/draw/drawing.h
 * @property {number} kind
 * @property {ArrayLike<number>} bounds
 * @property {number} size
 * @property {number} line
 * @property {number} fill
 * @property {number} stroke
 * @property {number} shade
 * @property {string} text
 * @property {ArrayLike<number>} points
 * @property {boolean} bold
 */

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

const ruler = contextOf(document.createElement("canvas"));
/** @type {Map<string, number>} */
const widths = new Map();
/** @type {Map<string, Path2D>} */
const figures = new Map();

/** @param {number} size @param {boolean} bold */
function fontOf(size, bold) {
  return `${bold ? 600 : 400} ${size}px ${FONT}`;
}

/** Its width at size 1.
 * @param {string} text @param {boolean} bold */
export function measureText(text, bold) {
  const key = Number(bold) + text;
  if (widths.size > MOST_MEASURED) widths.clear();
  if (!widths.has(key)) {
    ruler.font = fontOf(MEASURED_SIZE, bold);
    widths.set(key, ruler.measureText(text).width / MEASURED_SIZE);
  }
  return widths.get(key);
}

/** @param {number} rgba */
function colourOf(rgba) {
  return `#${(rgba >>> 0).toString(16).padStart(8, "0")}`;
}

export class Painter {
  #canvas;
  #context;
  #scale = 1;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#context = contextOf(canvas);
  }

  /** Clears the canvas for a drawing of so many units.
   * @param {number} width @param {number} height */
  begin(width, height) {
    const canvas = this.#canvas;
    const across = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
    const down = Math.round((across * height) / width);
    if (canvas.width !== across || canvas.height !== down) {
      Object.assign(canvas, { width: across, height: down });
    }
    this.#scale = across / width;
    this.#context.restore();
    this.#context.resetTransform();
    this.#context.clearRect(0, 0, across, down);
    Object.assign(this.#context, { lineCap: "round", lineJoin: "round" });
    this.#context.save();
  }

  /** @param {Shape} shape */
  add(shape) {
    const [context, scale] = [this.#context, this.#scale];
    const [x, y, width, height] = Array.from(shape.bounds, (length) => length * scale);
    const path = new Path2D();
    context.fillStyle = colourOf(shape.fill);
    if (shape.kind === SHAPE.text) {
      context.font = fontOf(shape.size * scale, shape.bold);
      context.fillText(shape.text, x, y + height / 2 + HALF_CAPITAL * shape.size * scale, width);
    } else if (shape.kind === SHAPE.figure) {
      this.#addFigure(shape, x, y, width);
    } else if (shape.kind === SHAPE.polygon) {
      for (let i = 0; i < shape.points.length; i += 2) {
        path.lineTo(shape.points[i] * scale, shape.points[i + 1] * scale);
      }
      if (shape.fill) path.closePath();
      this.#paint(path, shape, scale);
    } else {
      this.#addBox(shape, [x, y, width, height]);
    }
  }

  /** Straight edges go on whole pixels, to be sharp.
   * @param {Shape} shape @param {number[]} bounds */
  #addBox(shape, [x, y, width, height]) {
    const [context, radius, path] = [this.#context, shape.size * this.#scale, new Path2D()];
    const snap = 2 * radius >= Math.max(width, height) - 0.01 ? Number : Math.round;
    path.roundRect(snap(x), snap(y), snap(x + width) - snap(x), snap(y + height) - snap(y), Math.max(0, radius));
    if (shape.kind === SHAPE.clip) {
      context.restore();
      context.save();
      context.clip(path);
      return;
    }
    if (shape.kind === SHAPE.glow) {
      const [across, down] = [x + width / 2, y + height / 2];
      const fading = context.createRadialGradient(across, down, 0, across, down, width / 2);
      fading.addColorStop(0, colourOf(shape.fill));
      fading.addColorStop(1, colourOf(shape.fill & ~0xff));
      context.fillStyle = fading;
    }
    this.#paint(path, shape, this.#scale);
  }

  /** @param {Shape} shape @param {number} x @param {number} y @param {number} side */
  #addFigure(shape, x, y, side) {
    const context = this.#context;
    const path = figures.get(shape.text) ?? new Path2D(shape.text);
    figures.set(shape.text, path);
    context.setTransform(side / shape.size, 0, 0, side / shape.size, x, y);
    if (shape.shade) {
      const [left, top, right, bottom] = SLOPE.map((share) => share * shape.size);
      const slope = context.createLinearGradient(left, top, right, bottom);
      slope.addColorStop(0, colourOf(shape.fill));
      slope.addColorStop(1, colourOf(shape.shade));
      context.fillStyle = slope;
    }
    this.#paint(path, shape, 1);
    context.resetTransform();
  }

  /** @param {Path2D} path @param {Shape} shape @param {number} scale */
  #paint(path, { fill, stroke, line }, scale) {
    if (fill) this.#context.fill(path);
    if (!stroke) return;
    Object.assign(this.#context, { strokeStyle: colourOf(stroke), lineWidth: line * scale });
    this.#context.stroke(path);
  }
}
