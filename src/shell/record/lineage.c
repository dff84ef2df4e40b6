#include "shell/record/lineage.h"

#include "notation/ascii.h"

static bool begin_alike(const Record *one, const Record *other)
{
    const size_t options_size =
        record_is_signed(one) ? sizeof one->options.values : sizeof one->options;
    return one->type == other->type && one->seed == other->seed && one->set_up == other->set_up &&
           same_bytes(one->start, other->start, sizeof one->start) &&
           same_bytes(&one->options, &other->options, options_size);
}

// Of two names on a finished game, the later holds.
static bool has_name_of(const Record *whole, const Record *part)
{
    return part->facts.result == RESULT_NONE || whole->facts.saved > part->facts.saved ||
           same_bytes(whole->options.texts, part->options.texts, sizeof part->options.texts);
}

static int shared_moves(const Record *one, const Record *other)
{
    int shared = 0;
    while (shared < one->played && shared < other->played &&
           one->moves[shared] == other->moves[shared])
        shared++;
    return shared;
}

static bool has_all_moves(const Record *whole, const Record *part)
{
    const int shared = shared_moves(whole, part);
    if (shared == part->played)
        return true;
    // In real time the last run may have gone on.
    const uint16_t last = part->moves[shared];
    return part->type->rules->real_time && shared + 1 == part->played && shared < whole->played &&
           RUN_KEYS(whole->moves[shared]) == RUN_KEYS(last) &&
           RUN_TURNS(whole->moves[shared]) > RUN_TURNS(last);
}

bool record_contains(const Record *whole, const Record *part)
{
    const bool ends_alike = whole->played == part->played &&
                            whole->facts.result == part->facts.result &&
                            whole->facts.ending == part->facts.ending;
    return begin_alike(whole, part) && has_all_moves(whole, part) && has_name_of(whole, part) &&
           (ends_alike || !facts_ended_off_board(&part->facts)) &&
           (part->notes == 0 || part->notes == whole->notes) &&
           (part->facts.opened || !whole->facts.opened);
}

uint64_t record_departure(const Record *record, const Record *other)
{
    const int shared = begin_alike(record, other) ? shared_moves(record, other) : 0;
    const uint64_t parts[] = {record->facts.id, record->seed, record->notes, (uint64_t)shared,
                              shared < record->played ? record->moves[shared]
                                                      : record->facts.ending};
    return hash_bytes(0, parts, sizeof parts);
}
