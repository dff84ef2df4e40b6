// What Why says of the two solved games is held to the moves that the computer plays, and to the
// rules as the manual gives them.
#include <stdio.h>
#include <string.h>

#include "games/tictactoe/opponent.h"
#include "shell/games/cube/options.h"
#include "shell/record/solved.h"
#include "support/chance.h"
#include "support/games.h"
#include "support/test.h"

typedef void Check(const GameState *state, const Reason *reason, uint16_t move);

static Opponent opponent;
static char names_seen[512];

// Against a player who moves at random. Each of the computer's moves is checked.
static void play_game(const GameType *game, const Options *options, uint16_t seed, Check *check)
{
    static Record record;
    const Rulebook *rules = game->rules;
    uint64_t chance = seed;
    GameState state = {0};
    record_start(&record, game, options, seed);
    rules->begin(&state, &record);
    while (rules->turn(&state) != TURN_NOBODY) {
        uint16_t moves[MAX_LEGAL_MOVES];
        uint16_t move = moves[draw_below(&chance, rules->legal_moves(&state, moves))];
        if (rules->turn(&state) == TURN_COMPUTER) {
            Reason reason = {0};
            rules->solved->give_reason(&state, &reason);
            move = rules->choose(&state, &opponent);
            assert_true(reason.move == move || reason.move == ANY_MOVE);
            assert_int_equal(reason.words[strlen(reason.words) - 1], '.');
            check(&state, &reason, move);
            const size_t length = strlen(names_seen);
            if (!strstr(names_seen, reason.name))
                snprintf(names_seen + length, sizeof names_seen - length, "%s;", reason.name);
        } else if (game == GAME_TICTACTOE && draw_below(&chance, 10) == 0) {
            move = TICTACTOE_LOST_TURN;
        }
        assert_true(rules->play(&state, move));
    }
}

static void assert_rules_seen(int count)
{
    for (const char *c = names_seen; *c; c++)
        count -= *c == ';';
    if (count != 0)
        fail_msg("the rules were %s", names_seen);
    names_seen[0] = '\0';
}

static void set_option(Options *options, const GameType *game, const char *key, int value)
{
    const OptionRow *row = game->options;
    while (row->key && strcmp(row->key, key) != 0)
        row++;
    assert_non_null(row->key);
    options->values[row - game->options] = (uint16_t)value;
}

static const uint8_t *first_line(const GameState *state, int sum)
{
    const ScanOrder order = cube_order_in(OPTIONS_OF(state));
    for (int i = 0; i < CUBE_LINES; i++)
        if (cube_line_sum(CUBE_OF(state)->cells, order.lines[i]) == sum)
            return cube_lines[order.lines[i]];
    return NULL;
}

static void check_stage(const GameState *state, const Reason *reason, uint16_t move)
{
    const Cube *game = CUBE_OF(state);
    const int level = game->options.level;
    const uint8_t *line = NULL;
    const char *name = "Take any cell";
    for (int i = 0; i < CUBE_FAVOURITES && level > 1; i++)
        name = game->cells[cube_favourites[i]] == CUBE_EMPTY ? "Take a good cell" : name;
    if (game->cells[CUBE_CENTRE] == CUBE_EMPTY)
        name = "Take the centre";
    else if (level == 3 && (line = first_line(state, 2 * CUBE_O)))
        name = "Block";
    else if (level == 3 && (line = first_line(state, 2 * CUBE_X)))
        name = "Complete";
    else if (level > 1 && (line = first_line(state, CUBE_X)))
        name = "Build";
    assert_string_equal(reason->name, name);
    assert_int_equal(reason->move, move);
    assert_int_equal(reason->cell_count, line ? 3 : 1);
    if (!line)
        return;
    assert_memory_equal(reason->cells, line, 3);
    while (game->cells[*line] != CUBE_EMPTY)
        line++;
    assert_int_equal(move, *line);
}

TEST(the_cubes_reason_is_the_first_stage_that_fits_in_every_order)
{
    static const int stages[] = {0, 2, 4, 6};
    Options options;
    options_default(&options, cube_options);
    for (int level = 1; level <= CUBE_ORIGINAL_LEVELS; level++) {
        for (uint16_t seed = 0; seed < 400; seed++) {
            options.values[CUBE_LEVEL] = (uint16_t)level;
            options.values[CUBE_COMPUTER_FIRST] = seed % 2;
            options.values[CUBE_ORDER] = seed / 2 % NAMED_ORDERS;
            play_game(GAME_CUBE, &options, seed, check_stage);
        }
        assert_rules_seen(stages[level]);
    }
}

static void check_perfect_cube(const GameState *state, const Reason *reason, uint16_t move)
{
    const SolvedRules *solved = GAME_CUBE->rules->solved;
    const Cube *game = CUBE_OF(state);
    Thinking thinking = {.opponent = &opponent};
    uint16_t best_move;
    int best, got;
    assert_int_equal(strcmp(reason->name, "Search") == 0, game->filled >= 4);
    if (strcmp(reason->name, "Pair") == 0) {
        assert_int_equal(game->cells[CUBE_CELLS - 1 - move], CUBE_O);
        assert_true(reason->cells[0] == move || reason->cells[2] == move);
    } else if (game->filled >= 8) {
        assert_true(solved->find_best(state, &thinking, &best_move, &best));
        assert_true(solved->value_move(state, move, &thinking, &got));
        assert_int_equal(got, best);
    }
}

TEST(the_cubes_level_4_pairs_and_then_searches)
{
    Options options;
    options_default(&options, cube_options);
    options.values[CUBE_LEVEL] = CUBE_PERFECT_LEVEL;
    const uint16_t seeds = FULL_RUN ? 40 : 2;
    for (uint16_t seed = 0; seed < seeds; seed++) {
        options.values[CUBE_COMPUTER_FIRST] = seed % 2;
        play_game(GAME_CUBE, &options, seed, check_perfect_cube);
    }
    assert_rules_seen(3);
}

static Tictactoe point_in(const GameState *state)
{
    Tictactoe game = *(const Tictactoe *)OWN_STATE(state);
    tictactoe_next_point(&game);
    return game;
}

static const uint8_t *first_row(const uint8_t *cells, int crosses, int least_rings)
{
    for (uint8_t line = 0; line < TICTACTOE_LINES; line++)
        if (tictactoe_count(cells, line, TICTACTOE_X) == crosses &&
            tictactoe_count(cells, line, TICTACTOE_O) >= least_rings &&
            tictactoe_count(cells, line, TICTACTOE_EMPTY) > 0)
            return tictactoe_lines[line];
    return NULL;
}

// The table of defences is not repeated here: tictactoe-moves.tsv pins it.
static void check_rule(const GameState *state, const Reason *reason, uint16_t move)
{
    const Tictactoe game = point_in(state);
    const uint8_t *line = NULL;
    const char *name = "Rule 7: take what is left";
    int marks = 0;
    for (int cell = 0; cell < TICTACTOE_CELLS; cell++)
        marks += game.cells[cell] != TICTACTOE_EMPTY;
    if (marks == 0) {
        name = "Rule 1: open at random";
    } else if (marks == 1 && game.cells[4] == TICTACTOE_EMPTY) {
        name = "Rule 2: take the centre";
    } else if ((line = first_row(game.cells, 0, 2))) {
        name = "Rule 3: win";
    } else if ((line = first_row(game.cells, 2, 0))) {
        name = "Rule 4: block";
    } else if (reason->cell_count == 2) {
        name = "Rule 5: head off a fork";
        assert_int_equal(game.cells[reason->cells[0]], TICTACTOE_X);
        assert_int_equal(game.cells[reason->cells[1]], TICTACTOE_X);
        assert_true(game.options.level == 2 || !strstr(reason->words, "neighbouring edges"));
    } else if ((line = first_row(game.cells, 0, 0))) {
        name = "Rule 6: attack";
    }
    assert_string_equal(reason->name, name);
    assert_int_equal(reason->move, move);
    assert_int_equal(reason->cell_count == 3, line != NULL);
    if (!line)
        return;
    assert_memory_equal(reason->cells, line, 3);
    while (game.cells[*line] != TICTACTOE_EMPTY)
        line++;
    assert_int_equal(move, *line);
}

// For the side that has just played the cell.
static int minimax(uint8_t *cells, uint8_t side, int cell)
{
    int reply = -2;
    cells[cell] = side;
    const bool wins = tictactoe_won_line(cells, side) != TICTACTOE_NO_LINE;
    for (int next = 0; next < TICTACTOE_CELLS && !wins && reply < 1; next++) {
        const int value =
            cells[next] == TICTACTOE_EMPTY ? minimax(cells, TICTACTOE_OTHER(side), next) : -2;
        reply = value > reply ? value : reply;
    }
    cells[cell] = TICTACTOE_EMPTY;
    return wins ? 1 : reply == -2 ? 0 : -reply;
}

static void check_values(const GameState *state, const Reason *reason, uint16_t move)
{
    static const char *const words[] = {"is a loss,", "is a draw,", "is a win,"};
    const SolvedRules *solved = GAME_TICTACTOE->rules->solved;
    Tictactoe game = point_in(state);
    uint16_t best_move;
    int best, value;
    assert_true(solved->find_best(state, NULL, &best_move, &best));
    assert_int_equal(minimax(game.cells, TICTACTOE_O, best_move), best);
    for (uint16_t cell = 0; cell < TICTACTOE_CELLS; cell++) {
        if (game.cells[cell] != TICTACTOE_EMPTY)
            continue;
        assert_true(solved->value_move(state, cell, NULL, &value));
        assert_int_equal(value, minimax(game.cells, TICTACTOE_O, cell));
        assert_true(value <= best);
    }
    if (game.options.level == TICTACTOE_PERFECT_LEVEL)
        assert_contains(reason->words, words[1 + minimax(game.cells, TICTACTOE_O, move)]);
}

static void play_matches(int level, int matches, Check *check)
{
    Options options;
    options_default(&options, GAME_TICTACTOE->options);
    set_option(&options, GAME_TICTACTOE, "level", level);
    for (int seed = 0; seed < matches; seed++) {
        set_option(&options, GAME_TICTACTOE, "first", seed % 2);
        play_game(GAME_TICTACTOE, &options, (uint16_t)seed, check);
    }
}

TEST(tictactoes_reason_is_the_first_rule_that_fits)
{
    for (int level = 1; level < TICTACTOE_PERFECT_LEVEL; level++) {
        play_matches(level, 400, check_rule);
        assert_rules_seen(7);
    }
}

TEST(tictactoes_values_are_those_of_plain_minimax)
{
    play_matches(TICTACTOE_PERFECT_LEVEL, 5, check_values);
    assert_rules_seen(1);
    play_matches(1, 10, check_values);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cubes_reason_is_the_first_stage_that_fits_in_every_order),
        cmocka_unit_test(the_cubes_level_4_pairs_and_then_searches),
        cmocka_unit_test(tictactoes_reason_is_the_first_rule_that_fits),
        cmocka_unit_test(tictactoes_values_are_those_of_plain_minimax),
    };
    opponent.memory = calloc(1, GAME_CUBE->rules->engine_size());
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    free(opponent.memory);
    return failures;
}
