// 3D noughts and crosses: 27 cells and 49 lines. The sides fill the cube in turn, and the one with
// more lines wins. Options, seed and moves together fix the whole state.
#ifndef GAMES_CUBE_RULES_H
#define GAMES_CUBE_RULES_H

#include <stdbool.h>
#include <stdint.h>

// Cells count from 0: A1 to A9, B1 to B9, C1 to C9. A move is a cell.
#define CUBE_CELLS   27
#define CUBE_LINES   49
#define CUBE_CENTRE  13
#define CUBE_NO_CELL 0xFF

#define CUBE_LETTER(cell) ((char)('A' + (cell) / 9))
#define CUBE_DIGIT(cell)  ((char)('1' + (cell) % 9))

// The two sides, and what a cell holds. With these values a line's sum tells what is on it. The
// computer is X and the player O.
enum { CUBE_EMPTY = 0, CUBE_X = 1, CUBE_O = 4 };

#define CUBE_OTHER(side) ((uint8_t)(CUBE_X + CUBE_O - (side)))

enum { CUBE_ORIGINAL_LEVELS = 3, CUBE_PERFECT_LEVEL = 4 };

typedef enum {
    CUBE_AT_INSTRUCTIONS, // any key
    CUBE_AT_LEVEL,        // a digit
    CUBE_AT_FIRST,        // Y or N
    CUBE_AT_MOVE,
    CUBE_AT_THINKING,
    CUBE_AT_END // Y or N
} CubeAsking;

typedef struct {
    uint8_t level; // 1 to CUBE_PERFECT_LEVEL
    bool human_first;
} CubeOptions;

typedef struct {
    CubeOptions options;
    uint16_t seed;
    uint8_t cells[CUBE_CELLS];
    uint8_t side; // to move
    uint8_t filled;
    uint8_t last;   // the latest move, or CUBE_NO_CELL
    uint8_t asking; // a CubeAsking
} Cube;

// In the order in which the computer scans them and the blips sound.
extern const uint8_t cube_lines[CUBE_LINES][3];

// An empty cube, at the instructions.
void cube_init(Cube *game);

// Starts a game with the options as they are.
void cube_begin(Cube *game, uint16_t seed);

// False, with nothing changed, if the move is not legal.
bool cube_apply(Cube *game, uint16_t move);

uint8_t cube_line_sum(const uint8_t *cells, uint8_t line);

// The side that has completed the line, or CUBE_EMPTY.
uint8_t cube_line_owner(const uint8_t *cells, uint8_t line);

// The side's complete lines.
uint8_t cube_score(const uint8_t *cells, uint8_t side);

// How many cells hold `mark`, which may be CUBE_EMPTY.
uint8_t cube_count(const uint8_t *cells, uint8_t mark);

#endif
