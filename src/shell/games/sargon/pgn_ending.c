// This goes by the fast board, since a file may hold many thousands of games.
#include "shell/games/sargon/pgn_ending.h"

#include "analysis/tracked_position.h"
#include "games/sargon/rules.h"
#include "notation/ascii.h"

static int occurrences(const TrackedPosition *now)
{
    Position past;
    int count = 1;
    position_from_diagram(&past, &now->history.origin);
    for (int i = 0; i < now->history.count; i++) {
        count += position_key(&past) == position_key(&now->position);
        position_play(&past, now->history.moves[i]);
    }
    return count;
}

static Result result_by_rules(const PgnGame *game)
{
    TrackedPosition end;
    tracked_position_begin(&end, &game->start);
    for (size_t item = 0; (item = pgn_next_main_move(game, item)) < game->count; item++)
        tracked_position_play(&end, game->items[item].value);

    MoveList moves;
    position_legal_moves(&end.position, &moves);
    if (moves.count == 0 && position_in_check(&end.position))
        return end.position.side == WHITE ? RESULT_SECOND_WINS : RESULT_FIRST_WINS;
    const bool drawn = moves.count == 0 || position_is_dead(&end.position) ||
                       end.position.quiet_plies >= CHESS_FIFTY_MOVE_PLIES || occurrences(&end) >= 3;
    return drawn ? RESULT_DRAW : RESULT_NONE;
}

static Ending ending_in_words(const char *words, Result result)
{
    static const struct {
        const char *words;
        Ending ending;
    } phrases[] = {{"resign", ENDING_RESIGNATION}, {"agree", ENDING_AGREEMENT},
                   {"time forfeit", ENDING_TIME},  {"on time", ENDING_TIME},
                   {"timeout", ENDING_TIME},       {"out of time", ENDING_TIME}};
    for (size_t i = 0; words && i < sizeof phrases / sizeof *phrases; i++) {
        const Ending ending = phrases[i].ending;
        const bool fits =
            ending == ENDING_TIME || (ending == ENDING_AGREEMENT) == (result == RESULT_DRAW);
        if (fits && ascii_contains(words, phrases[i].words))
            return ending;
    }
    return ENDING_UNKNOWN;
}

// A game that ended normally, and not on the board, was resigned or agreed drawn.
static Ending stated_ending(const PgnGame *game, Result result)
{
    const char *termination = pgn_tag(game, "Termination");
    const PgnItem *last = game->count > 0 ? &game->items[game->count - 1] : NULL;
    Ending ending = ending_in_words(termination, result);
    if (ending == ENDING_UNKNOWN && last && last->kind == PGN_COMMENT)
        ending = ending_in_words(last->text, result);
    if (ending == ENDING_UNKNOWN && termination && ascii_same(termination, "normal"))
        ending = result == RESULT_DRAW ? ENDING_AGREEMENT : ENDING_RESIGNATION;
    return ending;
}

void pgn_read_ending(const PgnGame *game, GameFacts *facts)
{
    const Result by_rules = result_by_rules(game);
    Result given = RESULT_SECOND_WINS;
    while (given != RESULT_NONE && !ascii_same(game->result, result_text(given)))
        given--;
    facts->result = (uint8_t)(given != RESULT_NONE ? given : by_rules);
    if (facts->result == by_rules)
        facts->ending = by_rules == RESULT_NONE ? ENDING_NONE : ENDING_BOARD;
    else if (!facts_ended_off_board(facts))
        facts->ending = (uint8_t)stated_ending(game, given);
}
