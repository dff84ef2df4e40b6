// Invaders: the state of a game and the turn that changes it. What a cell shows decides every
// collision, so the state holds a whole screen. Options, seed and the keys of each turn fix it all.
#ifndef GAMES_INVADERS_RULES_H
#define GAMES_INVADERS_RULES_H

#include <stdbool.h>
#include <stdint.h>

#include "machine/blocks.h"

#define INVADERS_COUNT       24
#define INVADERS_PER_ROW     8
#define INVADERS_KILL_POINTS 10
#define INVADERS_NOWHERE     0xFFFFU // the place of a dead invader, or of no shot or bomb

// What the screen shows.
enum {
    INVADERS_BLANK = ' ',
    INVADERS_SHOT = '!',
    INVADERS_BOMB = 0x99,
    INVADERS_LEFT_HALF = 0x9E,
    INVADERS_RIGHT_HALF = 0xAD,
    INVADERS_BASE_WING = 0xBC,
    INVADERS_BASE_MIDDLE = 0xBF
};

typedef enum { INVADERS_AT_START, INVADERS_AT_PLAY, INVADERS_AT_END } InvadersAsking;

typedef struct {
    bool waves; // a cleared sky fills again, and faster
} InvadersOptions;

// A place is an index into `screen`.
typedef struct {
    InvadersOptions options;
    uint16_t seed;
    uint16_t turns; // played so far; it wraps
    uint16_t score; // as shown: it wraps from 9990 to 0
    uint8_t lives;
    uint8_t wave; // from 1; it stops counting at 255
    uint8_t living;
    uint8_t turns_to_march;
    bool heading_left;
    uint8_t base_column; // of its left cell
    uint16_t shot;
    uint16_t bomb;
    uint8_t asking;                  // an InvadersAsking
    uint16_t places[INVADERS_COUNT]; // of each one's left cell
    uint8_t screen[TRS80_ROWS * BLOCK_COLUMNS];
} Invaders;

// The default options, waiting for the space bar.
void invaders_init(Invaders *game);

// Starts play with the options as they are. The time spent waiting is already in the seed.
void invaders_begin(Invaders *game, uint16_t seed);

// Plays a turn. A move is the keys held: HELD_LEFT, HELD_RIGHT and HELD_FIRE of machine.h. False,
// with nothing changed, if it holds anything else or the game is not in play.
bool invaders_apply(Invaders *game, uint16_t move);

// The turns from one step of the march to the next, and whether it has reached that side.
uint8_t invaders_march_period(const Invaders *game);
bool invaders_at_edge(const Invaders *game, bool left);

// Ends the game, as a win, if no invader is left. The original runs on over its empty sky for ever.
void invaders_end_if_cleared(Invaders *game);

// The turn that invaders_apply() plays, given the number from 0 to 127 that picks a bomber.
void invaders_turn(Invaders *game, uint8_t keys, uint8_t chance);

#endif
