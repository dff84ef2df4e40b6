#include "shell/record/filter.h"

#include "notation/fold.h"

const char *const result_filter_words[SHOW_COUNT] = {[SHOW_ANY] = "any",
                                                     [SHOW_WON] = "won",
                                                     [SHOW_DRAWN] = "drawn",
                                                     [SHOW_LOST] = "lost",
                                                     [SHOW_UNFINISHED] = "unfinished",
                                                     [SHOW_FIRST_WINS] = "1-0",
                                                     [SHOW_SECOND_WINS] = "0-1",
                                                     [SHOW_REMOVED] = "removed"};

bool filter_shows(const GameFilter *filter, const Summary *game)
{
    const Outcome outcome = summary_outcome(game);
    const Result result = game->facts.result;
    const bool fits[SHOW_COUNT] = {[SHOW_ANY] = true,
                                   [SHOW_WON] = outcome == OUTCOME_WIN,
                                   [SHOW_DRAWN] = outcome == OUTCOME_DRAW,
                                   [SHOW_LOST] = outcome == OUTCOME_LOSS,
                                   [SHOW_UNFINISHED] = result == RESULT_NONE,
                                   [SHOW_FIRST_WINS] = result == RESULT_FIRST_WINS,
                                   [SHOW_SECOND_WINS] = result == RESULT_SECOND_WINS,
                                   [SHOW_REMOVED] = true};
    const bool is_named =
        !filter->name || !filter->name[0] || fold_contains(game->players[0], filter->name) ||
        fold_contains(game->players[1], filter->name) || fold_contains(game->title, filter->name);
    return fits[filter->result] && game->facts.removed == (filter->result == SHOW_REMOVED) &&
           (!filter->type || filter->type == game->type) && is_named;
}
