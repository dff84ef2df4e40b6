// Arcade, our own game of invaders. The seed and the keys of each turn fix it all, so stored games
// depend on every number in its rules.
//
// The field is a TRS-80's 64x16 cells, with the top row left for the score. Everything stands in
// whole cells but for bombs and shields, whose heights are in dots, three to a row.
#ifndef GAMES_INVADERS_ARCADE_H
#define GAMES_INVADERS_ARCADE_H

#include <stdbool.h>
#include <stdint.h>

#define ARCADE_COLUMNS     64
#define ARCADE_ROWS        16
#define ARCADE_DOTS        3
#define ARCADE_SAUCER_ROW  1
#define ARCADE_SHIELD_ROW  13
#define ARCADE_BASE_ROW    15
#define ARCADE_SHIELD_TOP  (ARCADE_SHIELD_ROW * ARCADE_DOTS)
#define ARCADE_SHIELD_DOTS 4

// The invaders stand in ranks, one to a row, and in files.
#define ARCADE_RANKS         5
#define ARCADE_FILES         8
#define ARCADE_FILE_PITCH    6
#define ARCADE_INVADER_WIDTH 4

// The columns that each takes up on either side of its middle one.
#define ARCADE_BASE_REACH   1
#define ARCADE_SAUCER_REACH 2

#define ARCADE_BOMBS         4
#define ARCADE_BURSTS        4
#define ARCADE_BURST_TURNS   12
#define ARCADE_PAUSE_TURNS   22
#define ARCADE_RELOAD_TURNS  6
#define ARCADE_FIRST_LIVES   3
#define ARCADE_EXTRA_LIFE_AT 1500

// What can be hit. The first three are the kinds of invader, from the top rank down.
typedef enum {
    ARCADE_SEER,
    ARCADE_BAT,
    ARCADE_GRUB,
    ARCADE_SAUCER,
    ARCADE_SHIELD,
    ARCADE_GROUND
} ArcadeTarget;

#define ARCADE_KIND_OF(rank)   (((rank) + 1) / 2)
#define ARCADE_POINTS_OF(kind) (30 - 10 * (kind))

// In all but the first, the invaders stand still. The middle three last ARCADE_PAUSE_TURNS.
typedef enum {
    ARCADE_FIGHTING,
    ARCADE_CLEARED,
    ARCADE_STRUCK,
    ARCADE_LANDED,
    ARCADE_OVER
} ArcadePhase;

// What a turn did, for its sound; the one that matters most comes first.
typedef enum {
    ARCADE_BASE_HIT = 0x001,
    ARCADE_LIFE_WON = 0x002,
    ARCADE_WAVE_WON = 0x004,
    ARCADE_SAUCER_HIT = 0x008,
    ARCADE_INVADER_HIT = 0x010,
    ARCADE_FIRED = 0x020,
    ARCADE_MARCHED = 0x040,
    ARCADE_SAUCER_HUMMED = 0x080,
    ARCADE_SHIELD_HIT = 0x100,
    ARCADE_BOMB_DROPPED = 0x200
} ArcadeEvent;

typedef struct {
    uint8_t column;
    uint8_t height; // in dots from the top; 0 for no bomb
    uint8_t speed;  // in dots a turn: 1, or 2 for one that was aimed
} ArcadeBomb;

// An explosion, which harms nothing.
typedef struct {
    uint8_t column, height;
    uint8_t target; // an ArcadeTarget
    uint8_t turns_left;
} ArcadeBurst;

typedef struct {
    uint16_t seed;
    uint16_t turns; // played so far; it wraps
    uint16_t score;
    uint16_t events; // the ArcadeEvents of the last turn
    uint8_t lives;
    uint8_t wave;  // from 1
    uint8_t phase; // an ArcadePhase
    uint8_t pause; // the turns that are left of it

    uint8_t base; // its middle column
    uint8_t shot_column;
    uint8_t shot_row; // 0 for no shot
    uint8_t turns_to_reload;

    uint8_t ranks[ARCADE_RANKS]; // a bit for each file that lives, the leftmost lowest
    uint8_t living;
    int8_t left;    // the column of the first file, which is off the field only if that is dead
    uint8_t top;    // the row of the first rank
    int8_t heading; // 1 for right, -1 for left
    uint8_t steps;  // taken so far, for the pose and the tune; it wraps
    uint8_t turns_to_march;

    uint8_t saucer;        // its middle, in half columns
    int8_t saucer_heading; // 0 while there is none
    uint16_t saucer_points;
    uint16_t turns_to_saucer;

    uint8_t turns_to_bomb;
    ArcadeBomb bombs[ARCADE_BOMBS];
    uint8_t next_burst;
    ArcadeBurst bursts[ARCADE_BURSTS];
    uint8_t shields[ARCADE_COLUMNS]; // a bit for each dot, from ARCADE_SHIELD_TOP down
} Arcade;

void arcade_begin(Arcade *game, uint16_t seed);

// Plays a turn with the HELD_ keys of machine.h. False, with nothing changed, if the game is over.
bool arcade_turn(Arcade *game, uint8_t keys);

// The turns from one step of the march to the next.
uint8_t arcade_march_period(const Arcade *game);

#endif
