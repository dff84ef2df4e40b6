// The transposition table: what earlier visits found out about a position. Two positions may be
// taken for each other, so a stored move is only ever compared with legal ones, never played.
#ifndef ENGINES_IMPROVED_TABLE_H
#define ENGINES_IMPROVED_TABLE_H

#include <stddef.h>
#include <stdint.h>

#include "games/sargon/chess.h"

typedef enum { BOUND_NONE, BOUND_LOWER, BOUND_UPPER, BOUND_EXACT } Bound;

typedef struct {
    Move move;
    int score;
    Bound bound; // BOUND_NONE if nothing is known
    int depth;
} ImprovedEntryData;

typedef struct {
    uint32_t check; // the half of the key that did not choose the bucket
    Move move;
    int16_t score; // a mate counts from this position, not from the root
    uint8_t bound;
    uint8_t depth;
    uint8_t search;
} ImprovedEntry;

enum { ENTRIES_PER_BUCKET = 2 };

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

void table_clear(ImprovedTable *table);
ImprovedEntryData table_probe(const ImprovedTable *table, uint64_t key, int ply);
void table_save(ImprovedTable *table, uint64_t key, int ply, ImprovedEntryData data);

#endif
