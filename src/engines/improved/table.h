// The transposition table: what earlier visits found out about a position. All threads share it
// without locks: an entry is two words, the key stored XORed with the data, so one that is half
// written fits no key. Two positions may still be taken for each other, so a stored move is played
// only if it is legal.
#ifndef ENGINES_IMPROVED_TABLE_H
#define ENGINES_IMPROVED_TABLE_H

#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>

#include "games/sargon/chess.h"

typedef enum { BOUND_NONE, BOUND_LOWER, BOUND_UPPER, BOUND_EXACT } Bound;

typedef struct {
    Move move;
    int score;
    int evaluation; // evaluate()'s, or -INFINITE_SCORE if there is none
    Bound bound;    // BOUND_NONE if the score means nothing
    int depth;
} ImprovedEntryData;

typedef struct {
    _Atomic uint64_t check;
    _Atomic uint64_t data; // in which a mate counts from this position, not from the root
} ImprovedEntry;

enum { ENTRIES_PER_BUCKET = 4 };

// One cache line.
typedef struct {
    ImprovedEntry entries[ENTRIES_PER_BUCKET];
} ImprovedBucket;

typedef struct {
    ImprovedBucket *buckets;
    uint32_t size;  // at least 1
    uint8_t search; // counts the searches, so that old entries give way first
} ImprovedTable;

// How many buckets a table of `bytes` has.
uint32_t table_buckets(size_t bytes);

static inline ImprovedBucket *table_bucket(const ImprovedTable *table, uint64_t key)
{
    return &table->buckets[(key >> 32) * table->size >> 32];
}

void table_clear(ImprovedTable *table);
ImprovedEntryData table_probe(const ImprovedTable *table, uint64_t key, int ply);
void table_save(const ImprovedTable *table, uint64_t key, int ply, ImprovedEntryData data);

#endif
