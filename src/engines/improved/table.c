#include "engines/improved/table.h"

#include "engines/improved/score.h"

typedef union {
    uint64_t word;
    struct {
        Move move;
        int16_t score;
        int16_t evaluation;
        uint8_t depth;
        uint8_t search_and_bound;
    };
} PackedData;

enum { BOUNDS = BOUND_EXACT + 1, SEARCHES_TOLD_APART = 256 / BOUNDS, MUCH_DEEPER = 4 };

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

// Whether the entry is about `key`.
static bool read_entry(ImprovedEntry *entry, uint64_t key, PackedData *data)
{
    data->word = atomic_load_explicit(&entry->data, memory_order_relaxed);
    return (atomic_load_explicit(&entry->check, memory_order_relaxed) ^ data->word) == key;
}

static int shift_mate(int score, int plies)
{
    if (!is_mate(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

ImprovedEntryData table_probe(const ImprovedTable *table, uint64_t key, int ply)
{
    ImprovedEntry *entries = table_bucket(table, key)->entries;
    for (ImprovedEntry *entry = entries; entry < entries + ENTRIES_PER_BUCKET; entry++) {
        PackedData data;
        if (read_entry(entry, key, &data))
            return (ImprovedEntryData){data.move, shift_mate(data.score, -ply), data.evaluation,
                                       (Bound)(data.search_and_bound % BOUNDS), data.depth};
    }
    return (ImprovedEntryData){.move = NO_MOVE, .evaluation = -INFINITE_SCORE, .bound = BOUND_NONE};
}

static int age_of(const ImprovedTable *table, PackedData data)
{
    return (uint8_t)(table->search - data.search_and_bound / BOUNDS) % SEARCHES_TOLD_APART;
}

// Takes the key's own entry, or else the shallowest, with old ones counting as shallower.
void table_save(const ImprovedTable *table, uint64_t key, int ply, ImprovedEntryData data)
{
    ImprovedEntry *entries = table_bucket(table, key)->entries, *victim = entries;
    int least_worth = INT16_MAX;
    for (ImprovedEntry *entry = entries; entry < entries + ENTRIES_PER_BUCKET; entry++) {
        PackedData old;
        if (read_entry(entry, key, &old)) {
            if (data.bound != BOUND_EXACT && age_of(table, old) == 0 &&
                old.depth >= data.depth + MUCH_DEEPER)
                return;
            data.move = data.move == NO_MOVE ? old.move : data.move;
            victim = entry;
            break;
        }
        int worth = old.word ? old.depth - MUCH_DEEPER * age_of(table, old) : INT16_MIN;
        if (worth < least_worth) {
            least_worth = worth;
            victim = entry;
        }
    }
    PackedData packed = {
        .move = data.move,
        .score = (int16_t)shift_mate(data.score, ply),
        .evaluation = (int16_t)data.evaluation,
        .depth = (uint8_t)data.depth,
        .search_and_bound = (uint8_t)(table->search * BOUNDS + data.bound),
    };
    atomic_store_explicit(&victim->data, packed.word, memory_order_relaxed);
    atomic_store_explicit(&victim->check, key ^ packed.word, memory_order_relaxed);
}
