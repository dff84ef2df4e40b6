// What passes between the program and the page: see shell/draw/frame.h and host.h.

/**
 * @typedef {object} Choice
 * @property {string} lead
 * @property {string} label
 * @property {string} value
 * @property {string} key
 * @property {number} action
 * @property {boolean} disabled
 * @property {boolean} focused
 *
 * @typedef {object} Card
 * @property {string} name
 * @property {string} title
 * @property {string} credit
 * @property {string} history
 * @property {string} border
 * @property {string} accent
 * @property {string[]} keypad none, or the characters that name its cells: the first, and the second
 * @property {number} pick the action that brings its choices up
 * @property {number} enter the action that resumes or starts it
 * @property {boolean} saved
 * @property {boolean} picked
 *
 * @typedef {object} Panel
 * @property {boolean} menu
 * @property {string} title
 * @property {string} text
 * @property {string} fieldLabel empty if it has no line to type in
 * @property {string} field
 * @property {Choice[]} choices
 *
 * @typedef {object} Frame
 * @property {number} game the index of its card, or -1 on the front page
 * @property {string} border the colour around the screen
 * @property {boolean} tall its screen has many rows
 * @property {boolean} squareBoard
 * @property {Choice[]} answers
 * @property {boolean} wantsText
 * @property {boolean} steering
 * @property {boolean} thinking
 * @property {string} status
 * @property {string} announcement
 * @property {number} announcements
 * @property {Choice[]} bar
 * @property {boolean} muted
 * @property {Panel} panel
 * @property {Card[]} cards
 *
 * @typedef {object} Input
 * @property {number} kind
 * @property {number} [code]
 * @property {boolean} [released]
 * @property {number} [x]
 * @property {number} [y]
 * @property {Uint8Array} [bytes]
 *
 * @typedef {(input: Input) => void} Send
 */

export const INPUT = {
  key: 0, pad: 1, point: 2, click: 3, hover: 4, choice: 5, open: 6, focusLost: 7, resize: 8,
  paste: 10, field: 11, refresh: 12,
};
export const STATUS = { done: 0, missing: 1, changed: 2, pending: 4, failed: 5 };
export const STAMP = { none: 0, any: 0xffffffff };
export const PAD = { up: 0, down: 1, left: 2, right: 3, a: 4, b: 5, x: 6, y: 7, start: 8, back: 9 };
export const KEY = { backspace: 8, tab: 9, enter: 13, escape: 27, up: 0x80, f1: 0x84, f8: 0x8b };
export const ACTION_LAUNCHER = 1;

export const GAME_PICTURE = 8;
export const SCREEN_WIDTH = 512;
export const SCREEN_HEIGHT = 384;

/** @param {number} kind @param {string} text @returns {Input} */
export function textInput(kind, text) {
  return { kind, bytes: new TextEncoder().encode(text) };
}
