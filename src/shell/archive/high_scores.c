#include "shell/archive/high_scores.h"

// A score must be beaten, and not just equalled. An unfinished game has no `scored_at`.
static bool ranks_above(const Summary *one, const Summary *other)
{
    const Moment ended = one->facts.scored_at, other_ended = other->facts.scored_at;
    return one->points != other->points ? one->points > other->points
                                        : ended && (!other_ended || ended < other_ended);
}

void high_scores_list(Archive *archive, const GameType *type, int table,
                      const Summary *best[HIGH_SCORES])
{
    for (int place = 0; place < HIGH_SCORES; place++)
        best[place] = NULL;
    EACH_CATALOGUED (entry, &archive->entries.catalogue) {
        const Summary *game = &entry->summary;
        if (game->type != type || game->score_table != table || game->points == 0 ||
            !archive_counts(archive, entry))
            continue;
        for (int place = 0; place < HIGH_SCORES && game; place++) {
            const Summary *held = best[place];
            if (!held || ranks_above(game, held)) {
                best[place] = game;
                game = held;
            }
        }
    }
}

int high_scores_place(Archive *archive, const Record *record, const Summary *best[HIGH_SCORES])
{
    high_scores_list(archive, record->type, record->type->rules->score_table(&record->options),
                     best);
    for (int place = 0; place < HIGH_SCORES && best[place]; place++)
        if (best[place]->facts.id == record->facts.id)
            return place;
    return -1;
}
