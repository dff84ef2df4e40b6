// A game as its options, seed and moves. Saving, resuming, undoing and replaying are all done on
// this one thing, and every state on a screen can be rebuilt from it.
#ifndef SHELL_RECORD_RECORD_H
#define SHELL_RECORD_RECORD_H

#include "shell/record/facts.h"
#include "shell/record/game_type.h"

enum {
    RECORD_MAX_MOVES = 32768,
    RECORD_MAX_TURNS = 500000,
    RECORD_START_SIZE = 72,
    RECORD_SOURCE_SIZE = 1 << 20,
    RECORD_STUDY_SIZE = 160 << 10,
    PLAYER_NAME_SIZE = 64
};

// A move is what the game's flow reports. In real time it is a run of turns with the same keys
// down.
#define RUN_KEYS(move)   ((move)&7)
#define RUN_TURNS(move)  ((move) >> 3)
#define RUN(keys, turns) ((uint16_t)((turns) << 3 | (keys)))
enum { RUN_MAX_TURNS = 8191 };

// Large, though little of it is ever touched: copy one with record_copy().
struct Record {
    const GameType *type;
    Options options;
    uint16_t seed;
    GameFacts facts;
    uint64_t fingerprint; // of its entry in the archive, as this copy last read or wrote that
    uint32_t points;      // where it stands, in a game that has them
    bool set_up;          // it begins at `start`, which holds a position in the game's own form
    uint8_t start[RECORD_START_SIZE];
    int played;     // moves[0 ... played - 1] are the game
    int length;     // and those from there to here were undone; they are not stored
    uint32_t turns; // in all the moves of a game in real time

    // What a standard format held that Zedcade does not make itself.
    char players[2][PLAYER_NAME_SIZE]; // both empty if they are the usual ones
    char title[PLAYER_NAME_SIZE];      // for a game that names nobody; or empty
    uint64_t notes;                    // a hash of its names, tags, comments and variations, or 0
    size_t source_length;

    // Of these, only as much as is in use is copied.
    uint16_t moves[RECORD_MAX_MOVES];
    uint32_t clocks[RECORD_MAX_MOVES]; // its player's milliseconds after each move; 0 if not known
    char study[RECORD_STUDY_SIZE];     // its review and variations, in words of the game's own
    char source[RECORD_SOURCE_SIZE]; // the game as it was read, to be written back around the moves
};

// With no `options`, it has the game's defaults.
void record_start(Record *record, const GameType *type, const Options *options, uint16_t seed);

void record_copy(Record *to, const Record *from);

void record_set_study(Record *record, const char *study);

// Each word of a study stands alone, so two are merged by adding the words that one lacks. Returns
// whether any was added.
bool record_merge_study(Record *record, const char *study);

// Moves `*study` to its next word, if it is not at one, and gives that word's length; 0 at the end.
size_t study_next_word(const char **study);

// Makes it a new game of the player's that has these moves, and does not count.
void record_make_practice(Record *record);

// Whether it has a move, a position or a result to keep.
bool record_has_begun(const Record *record);

// Takes the points, and any result by the rules, from the state after its moves.
void record_conclude(Record *record, const GameState *state);

int record_players_side(const Record *record);

GameState record_state_at(const Record *record, int moves);

bool record_is_for_two(const Record *record);

// The side that is played here, if the other is played by link; or NO_SIDE.
int record_seat(const Record *record);

// Whether its score bears a name, which the player may still change after the end.
bool record_is_signed(const Record *record);

// Adds a move after those played. Undone moves are forgotten, unless this is the next of them.
// False if the record is full.
bool record_add(Record *record, uint16_t move);

// Reads a move, adds it and plays it on the record's state. Returns NULL, or why it cannot.
const char *record_take_move(Record *record, GameState *state, const char *text);

// Adds one turn of a game in real time, with the HELD_ keys that were down.
bool record_add_turn(Record *record, uint8_t keys);

// Makes the state after the moves played. Returns whether any of them can be undone.
bool record_rebuild(const Record *record, GameState *state);

// Go back, or on again, to the nearest point at which a player is to move (or on to the last move),
// and rebuild `state` there. False, with the record unchanged, if there is none.
bool record_undo(Record *record, GameState *state);
bool record_redo(Record *record, GameState *state);

// Why the Original cannot show it; or NULL.
const char *record_needs_today(const Record *record);

bool record_is_puzzle(const Record *record);

#endif
