// What is kept in a host's storage, and when. Nothing here fails: trouble becomes a notice for the
// player, and play goes on from memory.
//
// The invariant is that a file is replaced only when this copy of the program knows what is in it.
// Settings and scores are read again and merged, under the lock. A saved game is overwritten only
// if it is, byte for byte, what this copy last wrote or resumed; any other moves down a short pile
// of unfinished games. What cannot be understood is renamed, never replaced.
#ifndef SHELL_ARCHIVE_ARCHIVE_H
#define SHELL_ARCHIVE_ARCHIVE_H

#include "shell/archive/safe_file.h"
#include "shell/archive/scores.h"
#include "shell/archive/settings.h"

enum { ARCHIVE_PILE = 9 };

// About 3 MB: give it static storage.
typedef struct {
    const Registry *registry;
    Settings settings; // change them freely, then call archive_save_settings()
    Scores scores;
    RecordWorkspace workspace; // free for the caller's own use between calls

    // The rest is the archive's own.
    SafeFiles files;
    Settings saved_settings;
    Scores unsaved_scores;
    uint64_t own_save[MAX_GAMES]; // a fingerprint, or 0
    Record spare;
} Archive;

// Reads the settings and scores. With no storage, nothing is kept and nothing is said about it.
void archive_open(Archive *archive, const Registry *registry, const Storage *storage);

// The next thing to tell the player, once; or NULL. Ask after each of the calls below.
const char *archive_notice(Archive *archive);

// A record as it would be stored. The text is good until the next call of the archive.
Buffer archive_text_of(Archive *archive, const Record *record);

// Stores the settings that changed since the last call or archive_open().
void archive_save_settings(Archive *archive);

// Takes the settings as they now stand for already stored, so that a flag holds for one run only.
void archive_override_settings(Archive *archive);

// The latest unfinished game, or NULL. It is good until the next call of the archive.
const Record *archive_saved_game(Archive *archive, const GameType *type);

// Copies the latest that this copy is not already playing to `record`, and lets later saves replace
// it. False if there is none.
bool archive_resume(Archive *archive, const GameType *type, Record *record);

// A game is taken up. Any other of its kind that this copy was playing becomes the last game.
void archive_begin(Archive *archive, const Record *record);

// After every move, undo and redo of a game that is not over. One with neither a move nor a set-up
// position is not kept.
void archive_save(Archive *archive, const Record *record);

// The game ended at `state`, or was given up there. This counts it, once and only if it ended, and
// keeps it as the last game instead of one to resume.
void archive_finish(Archive *archive, Record *record, const GameState *state);

// The last game that was finished or given up, to watch again; or NULL. As for
// archive_saved_game().
const Record *archive_last_game(Archive *archive, const GameType *type);

#endif
