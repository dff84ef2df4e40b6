#include "shell/games/tictactoe/solved.h"

#include "games/tictactoe/opponent.h"
#include "notation/say.h"

Tictactoe tictactoe_cleared(const GameState *state)
{
    Tictactoe game = *(const Tictactoe *)OWN_STATE(state);
    tictactoe_next_point(&game);
    return game;
}

// Both sides play the point out perfectly, and neither loses a turn.
static bool value_move(const GameState *state, uint16_t move, Thinking *thinking, int *value)
{
    (void)thinking;
    Tictactoe game = tictactoe_cleared(state);
    for (uint8_t side = game.side;; move = tictactoe_best_move(game.cells, side, 0, 0)) {
        if (move != TICTACTOE_LOST_TURN)
            game.cells[move] = side;
        const bool wins = tictactoe_won_line(game.cells, side) != TICTACTOE_NO_LINE;
        *value = !wins ? 0 : side == game.side ? 1 : -1;
        if (wins || tictactoe_is_drawn(game.cells))
            return true;
        side = TICTACTOE_OTHER(side);
    }
}

static bool find_best(const GameState *state, Thinking *thinking, uint16_t *move, int *value)
{
    const Tictactoe game = tictactoe_cleared(state);
    *move = tictactoe_best_move(game.cells, game.side, 0, 0);
    return value_move(state, *move, thinking, value);
}

static void tell_value(int value, Buffer *out)
{
    buffer_add(out, value > 0 ? "a win" : value < 0 ? "a loss" : "a draw");
}

static void spell_value(int value, Buffer *out)
{
    buffer_add(out, value > 0 ? "win" : value < 0 ? "loss" : "draw");
}

// The first through the cell that has so many of the mark, which is the one that the rule met.
static void take_line(const uint8_t *cells, uint8_t mark, int count, Reason *reason)
{
    for (uint8_t line = 0; line < TICTACTOE_LINES && reason->cell_count == 0; line++) {
        const uint8_t *three = tictactoe_lines[line];
        if ((three[0] == reason->move || three[1] == reason->move || three[2] == reason->move) &&
            tictactoe_count(cells, line, mark) == count) {
            __builtin_memcpy(reason->cells, three, 3);
            reason->cell_count = 3;
        }
    }
}

static const char *name_defence(const uint8_t held[2])
{
    const int corners = held[0] % 2 + held[1] % 2;
    return held[0] == 5   ? "the centre and a corner"
           : corners == 2 ? "opposite corners"
           : corners == 1 ? "a corner and a far edge"
                          : "two neighbouring edges";
}

static void explain_rule(const Tictactoe *game, const TictactoeDecision *decision, Reason *reason)
{
    static const char *const names[] = {[TICTACTOE_OPEN] = "Rule 1: open at random",
                                        [TICTACTOE_TAKE_CENTRE] = "Rule 2: take the centre",
                                        [TICTACTOE_WIN] = "Rule 3: win",
                                        [TICTACTOE_BLOCK] = "Rule 4: block",
                                        [TICTACTOE_DEFEND] = "Rule 5: head off a fork",
                                        [TICTACTOE_ATTACK] = "Rule 6: attack",
                                        [TICTACTOE_TAKE_FIRST] = "Rule 7: take what is left"};
    const TictactoeRule rule = decision->rule;
    const uint8_t *line = reason->cells;
    Buffer out = buffer_over(reason->words, sizeof reason->words);
    reason->name = names[rule];
    if (rule == TICTACTOE_OPEN) {
        say(&out, "On an empty board it draws a number, and the odds favour 5, 6 and 7.");
    } else if (rule == TICTACTOE_TAKE_CENTRE) {
        say(&out, "There was one mark, and the centre was free. Four lines run through it.");
    } else if (rule == TICTACTOE_WIN || rule == TICTACTOE_BLOCK) {
        take_line(game->cells, rule == TICTACTOE_WIN ? TICTACTOE_O : TICTACTOE_X, 2, reason);
        say(&out, "%s had two marks in the line %d, %d, %d, and the third cell was free.",
            rule == TICTACTOE_WIN ? "It" : "It could not win, and X", line[0] + 1, line[1] + 1,
            line[2] + 1);
    } else if (rule == TICTACTOE_DEFEND) {
        for (; reason->cell_count < 2; reason->cell_count++)
            reason->cells[reason->cell_count] = (uint8_t)(decision->held[reason->cell_count] - 1);
        say(&out,
            "There was nothing to win or block. X held %s, %d and %d, which can lead to two "
            "threats at once, and its table has a fixed answer to that.",
            name_defence(decision->held), decision->held[0], decision->held[1]);
    } else if (rule == TICTACTOE_ATTACK) {
        take_line(game->cells, TICTACTOE_X, 0, reason);
        say(&out,
            "There was nothing to win, block or head off. It took the first gap in %d, %d, %d, the "
            "first line with no X.",
            line[0] + 1, line[1] + 1, line[2] + 1);
    } else {
        say(&out,
            "Every line had an X, and there was nothing to block, so it took the first free cell.");
    }
}

static void give_reason(const GameState *state, Reason *reason)
{
    const Tictactoe game = tictactoe_cleared(state);
    TictactoeDecision decision;
    int value;
    if (game.options.level < TICTACTOE_PERFECT_LEVEL) {
        tictactoe_decide(game.cells, game.options.level, game.seed, game.moves, &decision);
        reason->move = decision.cell;
        explain_rule(&game, &decision, reason);
        return;
    }
    Buffer out = buffer_over(reason->words, sizeof reason->words);
    reason->move = tictactoe_choose(game.cells, game.options.level, game.seed, game.moves);
    reason->name = "Search";
    value_move(state, reason->move, NULL, &value);
    say(&out, "This level has no rules: it tries every way that the point can go. The best that it "
              "can be sure of is ");
    tell_value(value, &out);
    say(&out, ", and chance picks among equal moves.");
}

static bool is_played_out(const GameState *state)
{
    return ((const Tictactoe *)OWN_STATE(state))->asking == TICTACTOE_AT_POINT_END;
}

const SolvedRules tictactoe_solved = {find_best,   value_move,  tell_value,
                                      spell_value, give_reason, is_played_out};
