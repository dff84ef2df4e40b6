// From the command line to the game that play opens with.
#ifndef APPS_ZEDCADE_START_H
#define APPS_ZEDCADE_START_H

#include "apps/zedcade/program.h"
#include "shell/archive/archive.h"

typedef enum {
    START_NO_GAME,  // the player is to pick one
    START_NEW_GAME, // of `record.type`; its options are still to be dealt
    START_RECORD,   // `record` comes from a file, a position or the archive
    START_REPLAY    // and is to be watched
} StartKind;

typedef struct {
    StartKind kind;
    Record record;

    // A file of several games, of which none was picked and `record` is the first; or NULL.
    char *collection;
    size_t size;
} Start;

// Reads the record that --game picks from a file, or merges a backup; or says what is wrong.
Status start_load(Start *start, const char *path, const Arguments *arguments, Archive *archive);

// Settles which game it is, and checks that the options suit it.
Status start_find(Start *start, const Arguments *arguments, Archive *archive);

// Whether an option answers one of the game's own first questions.
bool start_has_answers(const Arguments *arguments);

// Gives the options what a row reads from a file, or says what is wrong with it.
Status start_read_option(Options *options, const OptionRow *row, const char *path);

// The mistake of giving --level or --first with no game.
Status start_needs_game(void);

// Makes a new game's record, with the options given and the seed or a fresh one. The other options
// are as `last` played; or with NULL, as for play by text.
Status start_deal(Record *record, const GameType *type, const Options *last,
                  const Arguments *arguments);

#endif
