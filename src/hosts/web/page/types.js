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
 * @property {boolean} primary
 * @property {boolean} editable its value is typed
 * @property {string[]} words if it is a setting, the values that it can have
 *
 * @typedef {[number, number, number, number]} Box left, top, width and height, in thousandths of a percent
 *
 * @typedef {object} Board
 * @property {number} columns
 * @property {number} cursor a cell
 * @property {boolean} steered the keys have moved the cursor
 * @property {string} files their names, for a screen that lacks them
 * @property {string} ranks
 * @property {{cell: number, name: string, box?: Box}[]} cells in reading order
 *
 * @typedef {object} Area a part of Today's drawing
 * @property {string} name
 * @property {number} action 0 if it is only to be read
 * @property {boolean} disabled
 * @property {boolean} [pressed]
 * @property {Box} box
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
 * @property {number} enter the action that resumes or starts it in the look last used
 * @property {number} today the same, in that look
 * @property {number} original
 * @property {boolean} saved
 * @property {boolean} picked
 *
 * @typedef {object} Panel
 * @property {boolean} menu
 * @property {string} title
 * @property {string} text
 * @property {string} remark
 * @property {string} fieldLabel empty if it has no line to type in
 * @property {string} field
 * @property {number[]} graph
 * @property {Choice[]} choices
 *
 * @typedef {object} Frame
 * @property {number} game the index of its card, or -1 on the front page
 * @property {string} border the colour around the screen
 * @property {boolean} today
 * @property {boolean} dark
 * @property {boolean} moving
 * @property {number} cuts how many texts did not fit
 * @property {Board} board
 * @property {Area[]} areas
 * @property {string} typed of a name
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
 * @property {string} link what the address should end in, if not just the game's name
 * @property {Panel} panel
 * @property {Card[]} cards
 *
 * @typedef {object} Input
 * @property {number} kind
 * @property {number} [code]
 * @property {boolean} [released]
 * @property {boolean} [repeated]
 * @property {boolean} [finger]
 * @property {boolean} [onBoard]
 * @property {number} [distance]
 * @property {number} [x]
 * @property {number} [y]
 * @property {Uint8Array} [bytes]
 *
 * @typedef {(input: Input) => void} Send
 */

export const INPUT = {
  key: 0, pad: 1, point: 2, click: 3, hover: 4, choice: 5, open: 6, focusLost: 7, resize: 8,
  paste: 10, field: 11, refresh: 12, scroll: 13, cursor: 14, cancel: 15,
};
export const STATUS = { done: 0, missing: 1, changed: 2, pending: 4, failed: 5 };
export const STAMP = { none: 0, any: 0xffffffff };
export const PAD = { up: 0, down: 1, left: 2, right: 3, a: 4, b: 5, x: 6, y: 7, start: 8, back: 9 };
export const KEY = { backspace: 8, tab: 9, enter: 13, escape: 27, up: 0x80, f1: 0x84, f8: 0x8b };

export const SHAPE = { box: 0, glow: 1, polygon: 2, figure: 3, text: 4, clip: 5 };
export const ACTION = { launcher: 1, look: 4, fullscreen: 5, cell: 7, backUp: 9 };

export const FIELD_SIZE = 512;
export const GAME_PICTURE = 8;
export const SCREEN_WIDTH = 512;
export const SCREEN_HEIGHT = 384;

/** @param {number} kind @param {string} text @returns {Input} */
export function textInput(kind, text) {
  return { kind, bytes: new TextEncoder().encode(text) };
}
