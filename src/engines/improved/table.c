// The transposition table. A bucket keeps its most valuable entry and its latest.
#include "engines/improved/table.h"

#include "engines/improved/score.h"

uint32_t table_buckets(size_t bytes)
{
    size_t buckets = bytes / sizeof(ImprovedBucket);
    if (buckets == 0)
        return 1;
    return buckets < INT32_MAX ? (uint32_t)buckets : INT32_MAX;
}

void table_clear(ImprovedTable *table)
{
    __builtin_memset(table->buckets, 0, table->size * sizeof(ImprovedBucket));
    table->search = 0;
}

static ImprovedEntry *entries_for(const ImprovedTable *table, uint64_t key)
{
    return table->buckets[(key >> 32) * table->size >> 32].entries;
}

static bool holds(const ImprovedEntry *entry, uint64_t key)
{
    return entry->bound != BOUND_NONE && entry->check == (uint32_t)key;
}

static int shift_mate(int score, int plies)
{
    if (!is_mate(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

ImprovedEntryData table_probe(const ImprovedTable *table, uint64_t key, int ply)
{
    const ImprovedEntry *entries = entries_for(table, key);
    for (const ImprovedEntry *entry = entries; entry < entries + ENTRIES_PER_BUCKET; entry++) {
        if (holds(entry, key))
            return (ImprovedEntryData){entry->move, shift_mate(entry->score, -ply),
                                       (Bound)entry->bound, entry->depth};
    }
    return (ImprovedEntryData){.move = NO_MOVE, .bound = BOUND_NONE};
}

static int replacement_value(const ImprovedTable *table, const ImprovedEntry *entry)
{
    if (entry->bound == BOUND_NONE)
        return -1;
    return entry->search == table->search ? entry->depth + 1 : 0;
}

static ImprovedEntry *entry_to_replace(const ImprovedTable *table, uint64_t key)
{
    ImprovedEntry *entries = entries_for(table, key);
    ImprovedEntry *victim = entries;
    for (ImprovedEntry *entry = entries; entry < entries + ENTRIES_PER_BUCKET; entry++) {
        if (holds(entry, key))
            return entry;
        if (replacement_value(table, entry) < replacement_value(table, victim))
            victim = entry;
    }
    return victim;
}

void table_save(ImprovedTable *table, uint64_t key, int ply, ImprovedEntryData data)
{
    enum { MUCH_DEEPER = 4 };
    ImprovedEntry *entry = entry_to_replace(table, key);
    if (holds(entry, key)) {
        if (data.bound != BOUND_EXACT && entry->search == table->search &&
            entry->depth >= data.depth + MUCH_DEEPER)
            return;
        if (data.move == NO_MOVE)
            data.move = entry->move;
    }
    *entry = (ImprovedEntry){
        .check = (uint32_t)key,
        .move = data.move,
        .score = (int16_t)shift_mate(data.score, ply),
        .bound = (uint8_t)data.bound,
        .depth = (uint8_t)data.depth,
        .search = table->search,
    };
}
