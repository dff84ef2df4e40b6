// The transposition table. A bucket keeps its most valuable finding and its latest.
#include "engines/improved/table.h"

#include "engines/improved/score.h"

uint32_t table_buckets(size_t bytes)
{
    size_t buckets = bytes / sizeof(Bucket);
    if (buckets == 0)
        return 1;
    return buckets < INT32_MAX ? (uint32_t)buckets : INT32_MAX;
}

void table_clear(Table *table)
{
    __builtin_memset(table->buckets, 0, table->size * sizeof(Bucket));
    table->search = 0;
}

static Slot *slots_for(const Table *table, uint64_t key)
{
    return table->buckets[(key >> 32) * table->size >> 32].slots;
}

static bool holds(const Slot *slot, uint64_t key)
{
    return slot->bound != BOUND_NONE && slot->check == (uint32_t)key;
}

static int brought_nearer(int score, int plies)
{
    if (!is_mate(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

Finding table_find(const Table *table, uint64_t key, int ply)
{
    const Slot *slots = slots_for(table, key);
    for (const Slot *slot = slots; slot < slots + BUCKET_SLOTS; slot++) {
        if (holds(slot, key))
            return (Finding){slot->move, brought_nearer(slot->score, -ply), (Bound)slot->bound,
                             slot->depth};
    }
    return (Finding){.move = NO_MOVE, .bound = BOUND_NONE};
}

static int value_of(const Table *table, const Slot *slot)
{
    if (slot->bound == BOUND_NONE)
        return -1;
    return slot->search == table->search ? slot->depth + 1 : 0;
}

static Slot *slot_to_fill(const Table *table, uint64_t key)
{
    Slot *slots = slots_for(table, key);
    Slot *poorest = slots;
    for (Slot *slot = slots; slot < slots + BUCKET_SLOTS; slot++) {
        if (holds(slot, key))
            return slot;
        if (value_of(table, slot) < value_of(table, poorest))
            poorest = slot;
    }
    return poorest;
}

void table_keep(Table *table, uint64_t key, int ply, Finding finding)
{
    enum { MUCH_DEEPER = 4 };
    Slot *slot = slot_to_fill(table, key);
    if (holds(slot, key)) {
        if (finding.bound != BOUND_EXACT && slot->search == table->search &&
            slot->depth >= finding.depth + MUCH_DEEPER)
            return;
        if (finding.move == NO_MOVE)
            finding.move = slot->move;
    }
    *slot = (Slot){
        .check = (uint32_t)key,
        .move = finding.move,
        .score = (int16_t)brought_nearer(finding.score, ply),
        .bound = (uint8_t)finding.bound,
        .depth = (uint8_t)finding.depth,
        .search = table->search,
    };
}
