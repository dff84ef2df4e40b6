// The folder of games, a file for each. The invariant is that a file is replaced only by a later
// state of the same game, or by the copy of the program that last read or wrote it. Any other state
// of that game goes into a file of its own, as a branch.
#ifndef SHELL_ARCHIVE_ENTRIES_H
#define SHELL_ARCHIVE_ENTRIES_H

#include "shell/archive/catalogue.h"
#include "shell/archive/safe_file.h"
#include "shell/record/record_text.h"

#define ENTRIES_FOLDER "games/"

// Large, though little of it is ever touched.
typedef struct {
    const Registry *registry;
    SafeFiles *files;
    Catalogue catalogue;
    Moment latest;   // given by entries_tick()
    uint32_t intake; // see entries_take()
    int unindexed;   // files that were read or taken in since the index was written
    bool told_of_newer, has_new_strays;
    RecordWorkspace workspace;
    Record stored;  // the one last read from the folder
    Record passing; // free for any who take games in
    char text[RECORD_TEXT_SIZE];
} Entries;

enum {
    PUT_WAITS = 1,    // in memory if need be, and so cannot fail
    PUT_RESTORES = 2, // the game, if it had been removed
    PUT_AS_OPENED = 4 // for entries_take()
};

typedef enum { PUT_NEW, PUT_CHANGED, PUT_KNOWN, PUT_FAILED } PutResult;

void entries_open(Entries *entries, const Registry *registry, SafeFiles *files);

// Brings the catalogue up to date with the folder, and takes in any file there that is no entry.
void entries_scan(Entries *entries);

// Writes the index, if enough has changed to make that worth while.
void entries_index(Entries *entries);

FileName entries_name(const GameType *type, GameId id);

// The time, and later at each call.
Moment entries_tick(Entries *entries);

// The text is good until the next call of any of these.
Buffer entries_text_of(Entries *entries, const Record *record);

// So is this, which is NULL if there is no such game.
Record *entries_load(Entries *entries, const GameType *type, GameId id);

// Stores a record that has an id. It gets another if it has to branch.
PutResult entries_put(Entries *entries, Record *record, unsigned manner);

// The same text gives the same id, in whatever order its tags are, so a file can be taken in twice
// without harm. A game that is stored under the id of its untidied text keeps that.
GameId entries_id_by_content(Entries *entries, const Record *record);

// Stores a record from elsewhere, with an id by content if it has none. Games that are alike count
// as several until `intake` is next changed. It was last played at `played_at`.
PutResult entries_take(Entries *entries, Record *record, Moment played_at, unsigned manner);

// Takes every game of the file last read. False, with the first fault, if any cannot be read.
bool entries_take_file(Entries *entries, Moment played_at, ReadError *error);

// Deletes the record's file, if that is as this copy last read or wrote it.
bool entries_erase(Entries *entries, const Record *record);

#endif
