// The transposition table, shared by all threads without locks: an entry is two words, the key
// stored XORed with the data, so one that is half written fits no key.
//
// A value serves only the same node at the same ply of the same pass, since it is relative to the
// root and a deeper value may not stand in for a shallower one. The move is a hint for any pass.
#ifndef ENGINES_EXACT_TABLE_H
#define ENGINES_EXACT_TABLE_H

#include <stdatomic.h>

#include "engines/board/hash.h"
#include "engines/exact/node.h"

typedef union {
    uint64_t word;
    struct {
        Move move;
        int8_t least;
        int8_t most;
        uint8_t depth;
        uint8_t favoured; // the side that was given the benefit of a doubt, or NOBODY
        uint16_t search;  // older searches' entries are free to take
    };
    struct {
        uint8_t royal_queen[2]; // for a faithful node, in place of the move: POSQ on leaving it
    };
} ExactEntryData;

enum { NOBODY = 2, BUCKET_ENTRIES = 4 };

typedef struct {
    _Atomic uint64_t check;
    _Atomic uint64_t data;
} ExactEntry;

typedef struct {
    ExactEntry entries[BUCKET_ENTRIES];
} ExactBucket;

typedef struct {
    ExactBucket *buckets;
    uint64_t bucket_count;
    uint64_t search; // counts the searches, and is part of every key
} ExactTable;

#define READ(atomic)         atomic_load_explicit(&(atomic), memory_order_relaxed)
#define WRITE(atomic, value) atomic_store_explicit(&(atomic), value, memory_order_relaxed)

// The en-passant square counts only where a pawn could take there.
INLINE uint64_t node_key(const ExactTable *table, const ExactNode *node, int ply)
{
    const Position *position = &node->position;
    Bitboard takers = pawn_attacks(!position->side, square_set(position->en_passant)) &
                      pieces_of(position, position->side, PAWN);
    uint64_t state = (uint64_t)(takers ? position->en_passant : 0) |
                     (uint64_t)position->royal_queen[WHITE] << 6 |
                     (uint64_t)position->royal_queen[BLACK] << 13 |
                     (uint64_t)position->castled[WHITE] << 20 |
                     (uint64_t)position->castled[BLACK] << 21 | (uint64_t)ply << 22;
    uint64_t key = hash_position(position, position->unmoved, state);
    if (node->doubts[WHITE] | node->doubts[BLACK])
        key += scramble(node->doubts[WHITE], 0xE7037ED1A0B428DB) +
               scramble(node->doubts[BLACK], 0x8EBC6AF09C88C6E3);
    return key ^ table->search; // in the low bits, so that a node's bucket is always the same
}

INLINE ExactBucket *bucket_for(const ExactTable *table, uint64_t key)
{
    return &table->buckets[(key >> 32) * table->bucket_count >> 32];
}

INLINE bool table_find(const ExactTable *table, uint64_t key, ExactEntryData *data)
{
    ExactBucket *bucket = bucket_for(table, key);
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        data->word = READ(bucket->entries[i].data);
        if ((READ(bucket->entries[i].check) ^ data->word) == key)
            return true;
    }
    data->word = 0;
    return false;
}

// Takes the key's own entry, or else the one that cost least to find.
INLINE void table_store(const ExactTable *table, uint64_t key, ExactEntryData data)
{
    ExactBucket *bucket = bucket_for(table, key);
    ExactEntry *victim = bucket->entries;
    int least_worth = INT16_MAX;
    data.search = (uint16_t)table->search;
    for (ExactEntry *entry = bucket->entries; entry < bucket->entries + BUCKET_ENTRIES; entry++) {
        ExactEntryData old = {READ(entry->data)};
        int worth = (READ(entry->check) ^ old.word) == key ? -1
                    : old.search == data.search            ? old.depth + 1
                                                           : 0;
        if (worth < least_worth) {
            least_worth = worth;
            victim = entry;
        }
    }
    WRITE(victim->data, data.word);
    WRITE(victim->check, key ^ data.word);
}

#endif
