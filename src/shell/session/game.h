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
    bool owes_word_of_help;
    GameId reviewed; // another game, which text commands study until the next move; or 0
    uint8_t score_before_ending;
    bool draw_offered; // by the one of two people who is to move
    bool ticking;      // the mover's clock has run since `ticked_at`
    uint32_t ticked_at;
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
bool game_awaits_link(const Game *game); // the move is that of a player on another device
void game_tell_result(const Game *game, Buffer *out);
void game_tell_streak(Archive *archive, const GameType *type, Buffer *out);

// These change the game and settle it. `move` is legal, and is told in `words`; in real time it is
// one turn's keys. False if the record is full, or there is nothing to undo or redo.
bool game_play(Game *game, uint16_t move, Buffer *words);
bool game_undo(Game *game); // of a game that did not end on the board, takes back just its ending
bool game_redo(Game *game);
void game_resign(Game *game);
void game_name_resigner(const Game *game, Buffer *out); // adds nothing for the one player

// The computer answers at once. Between two people, the second call accepts.
void game_offer_draw(Game *game, Buffer *answer);

// Whether the move that is due counts against a clock.
bool game_is_on_the_clock(const Game *game);
// Charges the time since the last call, if that let the clock run. `now` is in milliseconds.
void game_tick(Game *game, uint32_t now, bool lets_run);
// False unless the mover's time is up. That ends the game, unless the move was made in another
// copy: then this one catches up, and owes the player GAME_WENT_ON.
bool game_flag_falls(Game *game);
#define GAME_WENT_ON "This game has gone on elsewhere. Here it is as it stands now."
// Whether the computer has had its share of its clock.
bool game_must_hurry(const Game *game);

// A game in which the player has had help is not rated.
void game_note_help(Game *game);
const char *game_word_of_help(Game *game); // once, for the player; and otherwise NULL

// Stores it; but one that runs in real time waits for its end, or for game_save().
void game_settle(Game *game);
void game_save(Game *game);

uint16_t game_choose(const Game *game);
uint16_t game_hint(Game *game);

#endif
