// A game as its options, seed and moves. Saving, resuming, undoing and replaying are all done on
// this one thing, and every state on a screen can be rebuilt from it.
#ifndef SHELL_RECORD_RECORD_H
#define SHELL_RECORD_RECORD_H

#include "shell/record/game_type.h"

enum { RECORD_MAX_MOVES = 32768, RECORD_MAX_TURNS = 500000, RECORD_START_SIZE = 72 };

// A move is what the game's flow reports. In real time it is a run of turns with the same keys
// down.
#define RUN_KEYS(move)   ((move)&7)
#define RUN_TURNS(move)  ((move) >> 3)
#define RUN(keys, turns) ((uint16_t)((turns) << 3 | (keys)))
enum { RUN_MAX_TURNS = 8191 };

struct Record {
    const GameType *type;
    Options options;
    uint16_t seed;
    bool counted; // its result is in the scores, and must not count again after an undo
    bool set_up;  // it begins at `start`, which holds a position in the game's own form
    uint8_t start[RECORD_START_SIZE];
    int played;     // moves[0 ... played - 1] are the game
    int length;     // and those from there to here were undone; they are not stored
    uint32_t turns; // in all the moves of a game in real time
    uint16_t moves[RECORD_MAX_MOVES];
};

// With no `options`, it has the game's defaults.
void record_start(Record *record, const GameType *type, const Options *options, uint16_t seed);

// Adds a move after those played. Undone moves are forgotten, unless this is the next of them.
// False if the record is full.
bool record_add(Record *record, uint16_t move);

// Adds one turn of a game in real time, with the HELD_ keys that were down.
bool record_add_turn(Record *record, uint8_t keys);

// Makes the state after the moves played. Returns whether any of them can be undone.
bool record_rebuild(const Record *record, GameState *state);

// Go back, or on again, to the nearest point at which a player is to move (or on to the last move),
// and rebuild `state` there. False, with the record unchanged, if there is none.
bool record_undo(Record *record, GameState *state);
bool record_redo(Record *record, GameState *state);

#endif
