// A screen of character cells for terminals: 80x24, less two rows for the host's own use. The codes
// alone make a complete plain ASCII picture. The styles say what each cell means, so that a better
// terminal can add colour and chess glyphs.
#ifndef MACHINE_CONSOLE_H
#define MACHINE_CONSOLE_H

#include <stdint.h>

#define CONSOLE_COLUMNS 80
#define CONSOLE_ROWS    22

// A style is a role, and for the board's two roles the shades of the cell's upper and lower half.
#define CONSOLE_ROLE(style)  ((style)&0xC0)
#define CONSOLE_UPPER(style) ((style) >> 3 & 7)
#define CONSOLE_LOWER(style) ((style)&7)

// Text. The rest of the style is one of the tones below.
#define CONSOLE_TEXT 0x00
// Part of a square, or the seam between two where the halves differ (a half block). CONSOLE_FILL
// stands for shade and is left out where there is colour; any other code is a mark to print.
#define CONSOLE_BOARD 0x40
// A piece on a square: one of KQRBNP, in small letters for Black.
#define CONSOLE_PIECE 0x80

#define CONSOLE_FILL ':'

enum { CONSOLE_PLAIN, CONSOLE_STRONG, CONSOLE_FAINT, CONSOLE_ALERT };

enum {
    CONSOLE_OFF_BOARD, // the terminal's own background
    CONSOLE_LIGHT,
    CONSOLE_DARK,
    CONSOLE_LIGHT_TRAIL, // the two squares of the last move
    CONSOLE_DARK_TRAIL,
    CONSOLE_CHOSEN, // selected, under the cursor, or blinking
    CONSOLE_DANGER  // under a king in check
};

typedef struct {
    char code;
    uint8_t style;
} ConsoleCell;

extern ConsoleCell console_screen[CONSOLE_ROWS * CONSOLE_COLUMNS];

#endif
