// A summary of every stored game, in memory: by id, and newest first.
#ifndef SHELL_ARCHIVE_CATALOGUE_H
#define SHELL_ARCHIVE_CATALOGUE_H

#include "shell/archive/block.h"
#include "shell/archive/storage.h"
#include "shell/record/summary.h"

typedef struct {
    Summary summary;
    Stamp stamp;             // of its file; STAMP_NONE once that is gone
    bool listed;             // the latest look at the folder found it
    bool counts;             // in the scores
    uint32_t intake, copies; // which intake last met this game, and how many times more
} Entry;

typedef struct {
    Block entries;
    Block slots; // a hash table of places in `entries`, counted from 1
    Block order;
    bool order_is_stale, scores_are_stale;
} Catalogue;

// Those that are gone too.
#define EACH_CATALOGUED(entry, catalogue)                                                          \
    for (Entry * (entry) = BLOCK_ITEMS(&(catalogue)->entries, Entry);                              \
         (entry) && (entry) < BLOCK_ITEMS(&(catalogue)->entries, Entry) +                          \
                                  BLOCK_COUNT(&(catalogue)->entries, Entry);                       \
         (entry)++)

void catalogue_open(Catalogue *catalogue, const ArchiveServices *services);
void catalogue_free(Catalogue *catalogue);

// NULL if there is none. An entry is good until the next is added.
Entry *catalogue_find(const Catalogue *catalogue, GameId id);

// Adds or replaces one. For want of memory it may be left out.
void catalogue_note(Catalogue *catalogue, const Summary *summary, Stamp stamp);
void catalogue_drop(Catalogue *catalogue, Entry *entry);

// By the day on which they began, and then by when they were last played. NULL past the last.
const Entry *catalogue_at(Catalogue *catalogue, int place);

// Whether its result, or its points so far, could go into the scores.
bool entry_may_count(const Entry *entry);

#endif
