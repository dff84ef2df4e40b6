// 3D noughts and crosses on the Spectrum's screen. Positions are in 8x8 cells.
#ifndef GAMES_CUBE_VIEW_H
#define GAMES_CUBE_VIEW_H

#include "games/cube/rules.h"

// Where a cell's mark is. Its slanted box reaches one column further on either side.
#define CUBE_CELL_ROW(cell)    ((uint8_t)(1 + 7 * ((cell) / 9) + 2 * ((cell) % 9 / 3)))
#define CUBE_CELL_COLUMN(cell) ((uint8_t)(12 + 3 * ((cell) % 3) - 2 * ((cell) % 9 / 3)))

// From this column on, the rows above CUBE_MOVE_ROW are blank, and free for a host's overlays.
#define CUBE_FREE_COLUMN 22

#define CUBE_MOVE_ROW   21
#define CUBE_PROMPT_ROW 22

// Level n answers to the key '0' + n.
#define CUBE_LEVEL_ROW(level) ((uint8_t)(7 + 2 * (level)))
#define CUBE_LEVEL_COLUMN     8
#define CUBE_LEVEL_WIDTH      16

// Both questions end in "(Y/N)", with the letters in these columns of CUBE_PROMPT_ROW.
#define CUBE_YES_COLUMN 27
#define CUBE_NO_COLUMN  29

// Draws the whole screen for any state. `levels` is how many the menu offers.
void cube_draw(const Cube *game, uint8_t levels);

// The parts, for redrawing only what has changed.
void cube_draw_move(const Cube *game); // the latest mark and its name
void cube_draw_prompt(const Cube *game);

// Additions to the prompt that pass, and are no part of the state.
void cube_echo(uint8_t keys_before, char key);
void cube_add_dot(uint8_t dots_before);
void cube_say_taken(uint8_t cell);

#endif
