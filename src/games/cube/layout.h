// Where the cube's things stand, in the Spectrum's 8x8 cells. The Spectrum and cell views go by it.
#ifndef GAMES_CUBE_LAYOUT_H
#define GAMES_CUBE_LAYOUT_H

#include <stdint.h>

#define CUBE_TITLE_ROW        1
#define CUBE_CREDIT_ROW       3
#define CUBE_INSTRUCTIONS_ROW 5

// Level n answers to the key '0' + n.
#define CUBE_LEVEL_ROW(level) ((uint8_t)(7 + 2 * (level)))
#define CUBE_LEVEL_COLUMN     8
#define CUBE_LEVEL_WIDTH      16

// Where a cell's mark is. Its slanted box reaches one column further on either side.
#define CUBE_CELL_ROW(cell)    ((uint8_t)(1 + 7 * ((cell) / 9) + 2 * ((cell) % 9 / 3)))
#define CUBE_CELL_COLUMN(cell) ((uint8_t)(12 + 3 * ((cell) % 3) - 2 * ((cell) % 9 / 3)))
#define CUBE_BOX_WIDTH         3

#define CUBE_LETTER_COLUMN 3

#define CUBE_MOVE_ROW   21
#define CUBE_PROMPT_ROW 22

// Both questions end in "(Y/N)", with the letters in these columns of CUBE_PROMPT_ROW.
#define CUBE_YES_COLUMN 27
#define CUBE_NO_COLUMN  29

#define CUBE_GRID_ROWS  7
#define CUBE_GRID_WIDTH 11

// One layer, with each row a column further left than the last. A slanted line crosses a row as a
// foot and then a head: ',' and '`' by themselves, and 'f' and 'h' on a rule.
extern const char cube_grid[CUBE_GRID_ROWS][CUBE_GRID_WIDTH + 1];

#endif
