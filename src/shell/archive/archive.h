// The player's games, scores and settings. Nothing here fails: trouble becomes a notice, and play
// goes on from memory. Only the player removes a game, and the scores are worked out from the
// games, so none is counted twice.
#ifndef SHELL_ARCHIVE_ARCHIVE_H
#define SHELL_ARCHIVE_ARCHIVE_H

#include "shell/archive/entries.h"
#include "shell/archive/settings_file.h"
#include "shell/archive/totals.h"
#include "shell/archive/track_record.h"

// About 7 MB, little of it ever touched. It must be all zero at first.
typedef struct {
    const Registry *registry;
    Settings settings;       // change them freely, then call archive_save_settings()
    char site[ADDRESS_SIZE]; // of the latest link opened, for a program that is no page. Not stored

    // The rest is for this folder's own files.
    Scores scores;
    TrackRecord tracks[MAX_GAMES];
    SafeFiles files;
    SettingsFile settings_file;
    Totals totals;
    Entries entries;
} Archive;

// With no storage, nothing lasts and nothing is said about it.
void archive_open(Archive *archive, const Registry *registry, const Storage *storage,
                  const ArchiveServices *services);

// Makes a last try at what is not stored yet, and frees its memory. Notices can still be had.
void archive_close(Archive *archive);

// The next thing to tell the player, once; or NULL. Ask after each of the calls below.
const char *archive_notice(Archive *archive);

// The scores as the games now stand, and whether one of those is among them.
const Scores *archive_scores(Archive *archive);
bool archive_counts(Archive *archive, const Entry *entry);
const TrackRecord *archive_track_record(Archive *archive, const GameType *type);

// Takes on what other copies have stored.
void archive_refresh(Archive *archive);

// Whether all is stored (STORAGE_DONE), is on its way, or cannot be; and another try at the last.
StorageStatus archive_progress(const Archive *archive);
void archive_catch_up(Archive *archive);

// Stores the settings that changed since the last call or archive_open().
void archive_save_settings(Archive *archive);

// Takes the settings as they now stand for already stored, so that a flag holds for one run only.
void archive_override_settings(Archive *archive);

// Room for reading records, and a record as it would be stored. Both are good until the next call
// of the archive.
RecordWorkspace *archive_workspace(Archive *archive);
Buffer archive_text_of(Archive *archive, const Record *record);
Buffer archive_text_room(Archive *archive); // the same memory, empty

// Gives a new game of the player's its id and its date.
void archive_name_game(Archive *archive, Record *record);

// After every change to a game of the player's. One with nothing in it yet is not kept.
void archive_save(Archive *archive, Record *record);

// The game is left for a new one, and becomes the last game.
void archive_leave(Archive *archive, const Record *record);

// For a stored game that is not on the board: takes on the moves that another copy has added to it.
// False if it has been removed.
bool archive_follow(Archive *archive, Record *record);

// For a record from a file: marks it as opened, unless it is one of the player's stored games. One
// that is played by link is the player's, is yet to be stored, and is brought up to date.
void archive_recognise(Archive *archive, Record *record);

// Stores an opened game as it is.
void archive_add(Archive *archive, Record *record);

// Stores the record's study with its game, and changes nothing else. A game from a file is added.
void archive_keep_study(Archive *archive, Record *record);
void archive_fetch_study(Archive *archive, Record *record); // as it is stored now

// These three are false if there is no such game. Only one that is removed can be erased.
bool archive_load(Archive *archive, GameId id, Record *record);
bool archive_set_removed(Archive *archive, GameId id, bool removed);
bool archive_erase(Archive *archive, GameId id);

// These give NULL for none, and otherwise what is good until the archive next changes.
const Entry *archive_find(const Archive *archive, GameId id);
const Entry *archive_at(Archive *archive, int place); // newest first, removed or not

// Of the player's own, the one that was played last; with no `type`, of any kind. With the id of an
// unfinished one, it is the next older instead, and after the oldest the latest again.
const Summary *archive_unfinished(const Archive *archive, const GameType *type, GameId after);
const Summary *archive_finished(const Archive *archive, const GameType *type);

#endif
