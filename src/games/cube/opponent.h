// The computer's moves in the cube. Each is a pure function of its arguments, and needs an empty
// cell. The move number is the count of marks, so the board tells it.
#ifndef GAMES_CUBE_OPPONENT_H
#define GAMES_CUBE_OPPONENT_H

#include "games/cube/rules.h"

// Blocking comes before completing a line of its own, as it did in the original.
typedef enum {
    CUBE_TAKE_CENTRE,
    CUBE_BLOCK,
    CUBE_COMPLETE,
    CUBE_BUILD,
    CUBE_TAKE_FAVOURITE,
    CUBE_TAKE_ANY
} CubeStage;

typedef struct {
    uint8_t cell;
    uint8_t stages; // of the strategy that were tried: a pause each
    uint8_t misses; // those that found nothing: a dot each
    uint8_t stage;  // that decided, at levels 1 to 3
    uint8_t line;   // that it found; or CUBE_LINES
} CubeChoice;

// `choose` reads the game's cells, seed and level, and moves for X.
typedef struct {
    uint8_t levels; // that the menu offers
    void (*choose)(void *context, const Cube *game, CubeChoice *choice);
    void *context;
} CubeOpponent;

extern const CubeOpponent cube_original_opponent; // levels 1 to 3
extern const CubeOpponent cube_compact_opponent;  // and a level 4 that suits a Z80

// The face centres and corners, in the order in which levels 2 and 3 fall back on them.
#define CUBE_FAVOURITES 14
extern const uint8_t cube_favourites[CUBE_FAVOURITES];

// Levels 1 to 3, for X.
void cube_choose_original(const uint8_t *cells, uint8_t level, uint16_t seed, CubeChoice *choice);

// The same, scanning the lines in that order; with NULL, in the order of cube_lines.
void cube_choose_in_order(const uint8_t *cells, uint8_t level, uint16_t seed, const uint8_t *order,
                          CubeChoice *choice);

// Level 4 for a Z80, for either side: it pairs cells, and plays the last nine exactly. It never
// loses a game that it has played from the start.
uint8_t cube_choose_compact(const uint8_t *cells, uint8_t side, uint16_t seed);

#endif
