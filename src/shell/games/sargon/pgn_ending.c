// This goes by the fast board, since a file may hold many thousands of games.
#include "shell/games/sargon/pgn_ending.h"

#include "games/sargon/rules.h"
#include "notation/ascii.h"

// Plays the main line, and counts the positions on it that have the key.
static int play_through(const PgnGame *game, Position *position, const uint64_t *key)
{
    *position = game->start;
    int count = key && position_key(position) == *key;
    for (size_t item = 0; (item = pgn_next_main_move(game, item)) < game->count; item++) {
        position_play(position, game->items[item].value);
        count += key && position_key(position) == *key;
    }
    return count;
}

static bool has_come_three_times(const PgnGame *game, const Position *end)
{
    Position past;
    return end->quiet_plies >= 8 && play_through(game, &past, &(uint64_t){position_key(end)}) >= 3;
}

static Result result_by_rules(const PgnGame *game)
{
    Position end;
    play_through(game, &end, NULL);
    MoveList moves;
    position_legal_moves(&end, &moves);
    if (moves.count == 0 && position_in_check(&end))
        return end.side == WHITE ? RESULT_SECOND_WINS : RESULT_FIRST_WINS;
    const bool drawn = moves.count == 0 || position_is_dead(&end) ||
                       end.quiet_plies >= CHESS_FIFTY_MOVE_PLIES ||
                       has_come_three_times(game, &end);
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
