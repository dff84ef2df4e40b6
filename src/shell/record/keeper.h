// What is kept in a host's storage, and when. Nothing here fails: trouble becomes a notice for the
// player, and play goes on from memory.
//
// The invariant is that a file is replaced only when this copy of the program knows what is in it.
// Settings and scores are read again and merged, under the lock. A saved game is overwritten only
// if it is, byte for byte, what this copy last wrote or resumed; any other moves down a short pile
// of unfinished games. What cannot be understood is renamed, never replaced.
#ifndef SHELL_RECORD_KEEPER_H
#define SHELL_RECORD_KEEPER_H

#include "shell/record/record_text.h"
#include "shell/record/scores.h"
#include "shell/record/settings.h"
#include "shell/record/storage.h"

enum { KEEPER_PILE = 9, KEEPER_NOTICE_SIZE = 640, KEEPER_MAX_NOTICES = 8 };

// About 3 MB: give it static storage.
typedef struct {
    Settings settings; // change them freely, then call keeper_save_settings()
    Scores scores;
    RecordWorkspace workspace; // these two are free for the caller's own use between calls
    char text[RECORD_TEXT_SIZE];

    // The rest is the keeper's own.
    const Storage *storage;
    Settings saved_settings;
    Scores unsaved_scores;
    uint64_t own_save[GAME_COUNT]; // a fingerprint, or 0
    bool failing;                  // and the player has been told
    Record spare;
    char notices[KEEPER_MAX_NOTICES][KEEPER_NOTICE_SIZE];
    unsigned notices_made, notices_given;
} Keeper;

// Reads the settings and scores. With no storage, nothing is kept and nothing is said about it.
void keeper_open(Keeper *keeper, const Storage *storage);

// The next thing to tell the player, once; or NULL. Ask after each of the calls below.
const char *keeper_notice(Keeper *keeper);

// Stores the settings that changed since the last call or keeper_open().
void keeper_save_settings(Keeper *keeper);

// Takes the settings as they now stand for already stored, so that a flag holds for one run only.
void keeper_override_settings(Keeper *keeper);

// The latest unfinished game, or NULL. It is good until the next call of the keeper.
const Record *keeper_saved_game(Keeper *keeper, GameId game);

// Copies the latest that this copy is not already playing to `record`, and lets later saves replace
// it. False if there is none.
bool keeper_resume(Keeper *keeper, GameId game, Record *record);

// A new or loaded game starts. Its options become those of a quick game, and the unfinished game of
// its kind that this copy was playing becomes the last game.
void keeper_begin(Keeper *keeper, const Record *record);

// The same, but the settings stay as they are.
void keeper_put_away(Keeper *keeper, GameId game);

// After every move, undo and redo of a game that is not over. One with neither a move nor a set-up
// position is not kept.
void keeper_save(Keeper *keeper, const Record *record);

// The game is over: counts it, once, and keeps it as the last game instead of one to resume. A
// board game that was given up has OUTCOME_NONE. `score` is for Invaders, which has no outcome.
void keeper_finish(Keeper *keeper, Record *record, Outcome outcome, uint32_t score);

// The last game that was finished or given up, to watch again; or NULL. As for keeper_saved_game().
const Record *keeper_last_game(Keeper *keeper, GameId game);

#endif
