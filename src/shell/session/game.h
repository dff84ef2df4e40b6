// A game in progress, for all who drive it: a flow on a screen, or lines of text. Moves, undo,
// results and saving are done here alone. The record is the truth, and the state is always what it
// comes to.
#ifndef SHELL_SESSION_GAME_H
#define SHELL_SESSION_GAME_H

#include "shell/archive/archive.h"

typedef struct {
    Archive *archive;
    Opponent opponent;
    Record record;
    GameState state;
    bool can_undo;
    bool taken_up;
    bool unsaved;
    uint8_t score_before_resigning;
} Game;

// `opponent` has the memory of the whole registry's engines. The record is left without moves.
void game_init(Game *game, const GameType *type, Archive *archive, Opponent opponent);

// Takes up a copy of the record, and stores nothing yet. An opened game stays as it is: a change
// makes a new game of it.
void game_take_up(Game *game, const Record *record);

// Takes up the next older of the stored unfinished games, or the latest. False if there is none.
bool game_resume(Game *game);

// For a game that has been left: catches up with what other copies have done to it.
void game_follow(Game *game);

// Whether it is the player's own, has something in it, and is not over.
bool game_is_resumable(const Game *game);

Turn game_turn(const Game *game);
void game_tell_result(const Game *game, Buffer *out);

// These change the game and settle it. `move` is legal, and is told in `words`; in real time it is
// one turn's keys. False if the record is full, or there is nothing to undo or redo.
bool game_play(Game *game, uint16_t move, Buffer *words);
bool game_undo(Game *game); // of a game that did not end on the board, takes back just its ending
bool game_redo(Game *game);
void game_resign(Game *game);

// Stores it; but one that runs in real time waits for its end, or for game_save().
void game_settle(Game *game);
void game_save(Game *game);

uint16_t game_choose(const Game *game);
uint16_t game_hint(const Game *game);

#endif
