// The functions that the program imports, as hosts/web/page.h declares them. program.js adds
// those for time and memory, and storage.js its own.
import { measureText } from "./canvas.js";
import { find } from "./dom.js";
import { chooseFile, copyText, download, pasteClipboard, sendLink } from "./files.js";
import { canvasOf } from "./monitor.js";
import { keepPlace } from "./place.js";
import { Beeper } from "./sound.js";
import { surroundings } from "./surroundings.js";
import { SCREEN_HEIGHT, SCREEN_WIDTH, SHAPE } from "./types.js";

/**
 * @typedef {object} View
 * @property {(place: number, image: ImageData) => void} paint
 * @property {(place: number) => import("./canvas.js").Painter} painter
 * @property {(frame: import("./types.js").Frame) => void} show
 * @property {(message: string) => void} warn
 */

/** @param {View["warn"]} warn */
async function toggleFullscreen(warn) {
  try {
    if (document.fullscreenElement) await document.exitFullscreen();
    else await document.documentElement.requestFullscreen();
  } catch {
    warn("This browser does not let the page fill the screen.");
  }
}

/**
 * @param {import("./program.js").Program} program
 * @param {View} view
 * @returns {Record<string, (...numbers: number[]) => unknown>}
 */
export function servicesFor(program, view) {
  const beeper = new Beeper();
  const text = program.text.bind(program);
  /** @type {import("./canvas.js").Painter} */
  let painter;

  /** @param {number} address */
  function imageAt(address) {
    const { buffer, length } = program.bytes(address, SCREEN_WIDTH * SCREEN_HEIGHT * 4);
    return new ImageData(new Uint8ClampedArray(buffer, address, length), SCREEN_WIDTH);
  }

  return {
    page_paint: (place, picture) => view.paint(place, imageAt(picture)),
    page_show(json) {
      const frame = JSON.parse(text(json));
      program.moving = frame.moving;
      view.show(frame);
    },
    page_begin: (place, width, height) => (painter = view.painter(place)).begin(width, height),
    page_shape: (kind, bounds, size, line, fill, stroke, shade, data, count, bold) => painter.add({
      kind, size, line, fill, stroke, shade,
      bounds: program.doubles(bounds, 4),
      text: kind === SHAPE.text || kind === SHAPE.figure ? text(data) : "",
      points: kind === SHAPE.polygon ? program.doubles(data, 2 * count) : [],
      bold: bold !== 0,
    }),
    page_measure: (words, bold) => measureText(text(words), bold !== 0),
    page_surroundings(size) {
      const { width, height, flags } = surroundings();
      program.doubles(size, 2).set([width, height]);
      return flags;
    },
    page_sound: (samples, count, rate) =>
      beeper.sound(new Int16Array(program.bytes(0).buffer, samples, count), rate),
    page_tone: (note, milliseconds) => beeper.play(note, milliseconds),
    page_fullscreen: () => toggleFullscreen(view.warn),
    page_copy: (contents) => copyText(text(contents), view.warn),
    page_send: (link) => sendLink(text(link), view.warn),
    page_address(address, size) {
      const [own] = location.href.split("#");
      if (own.length < size) new TextEncoder().encodeInto(own, program.bytes(address, size));
    },
    page_save_file: (name, contents) => download(text(name), new Blob([text(contents)])),
    page_save_picture(name, picture) {
      const fileName = text(name);
      const canvas = picture ? canvasOf(imageAt(picture)) : find("#table canvas", HTMLCanvasElement);
      canvas.toBlob((png) => png && download(fileName, png));
    },
    page_paste: () => pasteClipboard(program.send.bind(program)),
    page_choose_file: chooseFile,
    page_keep_place: (place) => keepPlace(text(place)),
    page_now: Date.now,
    page_local_date(moment) {
      const day = new Date(moment);
      return day.getFullYear() * 10000 + (day.getMonth() + 1) * 100 + day.getDate();
    },
    page_random: () => crypto.getRandomValues(new Uint32Array(1))[0],
  };
}
