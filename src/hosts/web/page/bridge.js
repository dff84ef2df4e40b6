// The functions that the program imports, as hosts/web/page.h declares them. program.js adds
// those for time and memory, and storage.js its own.
import { chooseFile, copyText, download, pasteClipboard } from "./files.js";
import { canvasOf } from "./monitor.js";
import { keepPlace } from "./place.js";
import { Beeper } from "./sound.js";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "./types.js";

/**
 * @typedef {object} View
 * @property {(place: number, image: ImageData) => void} paint
 * @property {(frame: import("./types.js").Frame) => void} show
 * @property {(message: string) => void} warn
 */

/** @param {View["warn"]} warn */
export async function toggleFullscreen(warn) {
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

  /** @param {number} address */
  function imageAt(address) {
    const { buffer, length } = program.bytes(address, SCREEN_WIDTH * SCREEN_HEIGHT * 4);
    return new ImageData(new Uint8ClampedArray(buffer, address, length), SCREEN_WIDTH);
  }

  return {
    page_paint: (place, picture) => view.paint(place, imageAt(picture)),
    page_show: (json) => view.show(JSON.parse(text(json))),
    page_tone: (note, milliseconds) => beeper.play(note, milliseconds),
    page_fullscreen: () => toggleFullscreen(view.warn),
    page_copy: (contents) => copyText(text(contents), view.warn),
    page_save_file: (name, contents) => download(text(name), new Blob([text(contents)])),
    page_save_picture(name, picture) {
      const fileName = text(name);
      canvasOf(imageAt(picture)).toBlob((png) => png && download(fileName, png));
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
