// A game as its options, seed and moves. Saving, resuming, undoing and replaying are all done on
// this one thing, and every state on a screen can be rebuilt from it.
#ifndef SHELL_RECORD_RECORD_H
#define SHELL_RECORD_RECORD_H

#include <stdbool.h>
#include <stdint.h>

#include "engines/board/position.h"

typedef enum { GAME_SARGON, GAME_TICTACTOE, GAME_CUBE, GAME_INVADERS, GAME_COUNT } GameId;

// For the player, or for the first of two.
typedef enum { OUTCOME_WIN, OUTCOME_DRAW, OUTCOME_LOSS, OUTCOME_NONE } Outcome;

enum { PLAYER_NAME_SIZE = 13, MAX_LEVEL = 20 };

// Each game looks at its own members; the others keep their defaults.
typedef struct {
    uint8_t level;          // board games: 1 to game_top_level()
    uint8_t computer_first; // board games: 0 or 1. In chess, the computer has White
    uint8_t improved;       // chess: 1 for the Improved style, whose level is its time to think
    uint8_t players;        // tic-tac-toe, as on its menu
    uint8_t points;
    uint8_t seconds;
    uint8_t draws;
    uint8_t waves;                   // Invaders: 0 or 1
    char names[2][PLAYER_NAME_SIZE]; // tic-tac-toe: printable ASCII, or empty
} GameOptions;

enum { RECORD_MAX_MOVES = 32768, RECORD_MAX_TURNS = 500000 };

// A move is what the game's flow reports. In Invaders it is a run of turns with the same keys down.
#define RUN_KEYS(move)   ((move)&7)
#define RUN_TURNS(move)  ((move) >> 3)
#define RUN(keys, turns) ((uint16_t)((turns) << 3 | (keys)))
enum { RUN_MAX_TURNS = 8191 };

typedef struct {
    GameId game;
    GameOptions options;
    uint16_t seed;
    bool counted; // its result is in the tallies, and must not count again after an undo
    bool set_up;  // chess: it begins at `start`, and never uses the book
    Diagram start;
    int played;     // moves[0 ... played - 1] are the game
    int length;     // and those from there to here were undone; they are not stored
    uint32_t turns; // Invaders: in all the moves
    uint16_t moves[RECORD_MAX_MOVES];
} Record;

const char *game_name(GameId game);  // as on the command line: "cube"
const char *game_title(GameId game); // "3D noughts and crosses"
int game_top_level(GameId game);     // 0 for Invaders

// The originals' defaults.
void game_options_default(GameOptions *options, GameId game);

// Takes only the options that `game` looks at.
void record_start(Record *record, GameId game, const GameOptions *options, uint16_t seed);
void record_start_default(Record *record, GameId game);

// Makes a chess record without moves begin at `position`, which is set up unless it is the usual
// one.
void record_set_position(Record *record, const Position *position);

// Adds a move after those played. Undone moves are forgotten, unless this is the next of them.
// False if the record is full.
bool record_add(Record *record, uint16_t move);

// Adds one turn of Invaders, with the HELD_ keys that were down.
bool record_add_turn(Record *record, uint8_t keys);

#endif
