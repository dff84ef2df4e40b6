#include "shell/archive/catalogue.h"

enum { FEWEST_SLOTS = 64 };

void catalogue_open(Catalogue *catalogue, const ArchiveServices *services)
{
    const Block empty = {.services = services};
    *catalogue = (Catalogue){empty, empty, empty, .scores_are_stale = true};
}

void catalogue_free(Catalogue *catalogue)
{
    block_free(&catalogue->entries);
    block_free(&catalogue->slots);
    block_free(&catalogue->order);
}

static Entry *entries_of(const Catalogue *catalogue)
{
    return BLOCK_ITEMS(&catalogue->entries, Entry);
}

// The id's own, or the free one where it belongs.
static int *slot_for(const Catalogue *catalogue, GameId id)
{
    int *slots = BLOCK_ITEMS(&catalogue->slots, int);
    const size_t mask = (size_t)BLOCK_COUNT(&catalogue->slots, int) - 1;
    size_t place = (size_t)game_id_from(id) & mask;
    while (slots[place] && entries_of(catalogue)[slots[place] - 1].summary.facts.id != id)
        place = (place + 1) & mask;
    return &slots[place];
}

// Keeps the table at most half full.
static bool make_room(Catalogue *catalogue)
{
    const int count = BLOCK_COUNT(&catalogue->entries, Entry);
    if (2 * count < BLOCK_COUNT(&catalogue->slots, int))
        return true;
    const size_t size = count > 0 ? 2 * catalogue->slots.length : FEWEST_SLOTS * sizeof(int);
    if (!block_reserve(&catalogue->slots, size))
        return false;
    catalogue->slots.length = size;
    __builtin_memset(catalogue->slots.bytes, 0, size);
    for (int i = 0; i < count; i++)
        *slot_for(catalogue, entries_of(catalogue)[i].summary.facts.id) = i + 1;
    return true;
}

Entry *catalogue_find(const Catalogue *catalogue, GameId id)
{
    const int slot = catalogue->slots.length > 0 ? *slot_for(catalogue, id) : 0;
    return slot && entries_of(catalogue)[slot - 1].stamp != STAMP_NONE
               ? &entries_of(catalogue)[slot - 1]
               : NULL;
}

bool entry_may_count(const Entry *entry)
{
    const GameFacts *facts = &entry->summary.facts;
    const bool has_points =
        entry->summary.points > 0 && facts->score == SCORE_OPEN && !facts->opened;
    return entry->stamp != STAMP_NONE && !facts->removed && (facts_are_scored(facts) || has_points);
}

void catalogue_drop(Catalogue *catalogue, Entry *entry)
{
    catalogue->scores_are_stale |= entry_may_count(entry);
    catalogue->order_is_stale = true;
    entry->stamp = STAMP_NONE;
}

void catalogue_note(Catalogue *catalogue, const Summary *summary, Stamp stamp)
{
    if (!make_room(catalogue))
        return;
    int *slot = slot_for(catalogue, summary->facts.id);
    if (!*slot && !block_add(&catalogue->entries, &(Entry){0}, sizeof(Entry)))
        return;
    *slot = *slot ? *slot : BLOCK_COUNT(&catalogue->entries, Entry);
    Entry *entry = &entries_of(catalogue)[*slot - 1];
    catalogue_drop(catalogue, entry);
    entry->summary = *summary;
    entry->stamp = stamp;
    entry->listed = true;
    catalogue->scores_are_stale |= entry_may_count(entry) || summary_is_puzzle(summary);
}

static bool is_older(const Catalogue *catalogue, int one, int other)
{
    const GameFacts *a = &entries_of(catalogue)[one].summary.facts,
                    *b = &entries_of(catalogue)[other].summary.facts;
    return a->date != b->date     ? a->date < b->date
           : a->saved != b->saved ? a->saved < b->saved
                                  : a->id < b->id;
}

// In a heap with the oldest on top.
static void sift_down(const Catalogue *catalogue, int *heap, int count, int place)
{
    const int moving = heap[place];
    for (int child; (child = 2 * place + 1) < count; place = child) {
        child += child + 1 < count && is_older(catalogue, heap[child + 1], heap[child]);
        if (!is_older(catalogue, heap[child], moving))
            break;
        heap[place] = heap[child];
    }
    heap[place] = moving;
}

static void sort(Catalogue *catalogue)
{
    catalogue->order.length = 0;
    for (int i = 0; i < BLOCK_COUNT(&catalogue->entries, Entry); i++)
        if (entries_of(catalogue)[i].stamp != STAMP_NONE)
            block_add(&catalogue->order, &i, sizeof i);
    int *order = BLOCK_ITEMS(&catalogue->order, int);
    int count = BLOCK_COUNT(&catalogue->order, int);
    for (int place = count / 2 - 1; place >= 0; place--)
        sift_down(catalogue, order, count, place);
    while (--count > 0) {
        const int oldest = order[0];
        order[0] = order[count];
        order[count] = oldest;
        sift_down(catalogue, order, count, 0);
    }
    catalogue->order_is_stale = false;
}

const Entry *catalogue_at(Catalogue *catalogue, int place)
{
    if (catalogue->order_is_stale)
        sort(catalogue);
    return place < BLOCK_COUNT(&catalogue->order, int)
               ? &entries_of(catalogue)[BLOCK_ITEMS(&catalogue->order, int)[place]]
               : NULL;
}
