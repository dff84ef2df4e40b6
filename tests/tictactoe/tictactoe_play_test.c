// Tic-tac-toe's rules and its three opponents, over every board and every game.
#include <string.h>

#include "games/tictactoe/opponent.h"
#include "support/test.h"
#include "support/tsv.h"

enum { BOARDS = 19683, SEEDS = 1 << 16, X = TICTACTOE_X, O = TICTACTOE_O };

static Tictactoe new_match(uint8_t players)
{
    Tictactoe game;
    memset(&game, 0, sizeof game);
    tictactoe_init(&game);
    game.options.players = players;
    tictactoe_begin(&game, 0);
    return game;
}

// Moves are digits as on the screen, or '-' for a lost turn.
static void play(Tictactoe *game, const char *moves)
{
    for (; *moves; moves++)
        assert_true(
            tictactoe_apply(game, (uint16_t)(*moves == '-' ? TICTACTOE_LOST_TURN : *moves - '1')));
}

static int board_number(const uint8_t *cells)
{
    int number = 0;
    for (int cell = TICTACTOE_CELLS - 1; cell >= 0; cell--)
        number = number * 3 + cells[cell];
    return number;
}

static int count_marks(const uint8_t *cells)
{
    int marks = 0;
    for (int cell = 0; cell < TICTACTOE_CELLS; cell++)
        marks += cells[cell] != TICTACTOE_EMPTY;
    return marks;
}

TEST(two_lines_at_once_score_one_point_and_strike_the_first)
{
    Tictactoe game = new_match(2);
    play(&game, "2-3-4-7-1");
    assert_int_equal(game.wins[X], 1);
    assert_int_equal(game.struck, 0);
    assert_int_equal(game.side, O);
}

TEST(a_line_still_open_keeps_the_point_going)
{
    Tictactoe game = new_match(2);
    play(&game, "1523746"); // X has 7, and O is to move at 8 or 9
    assert_int_equal(game.asking, TICTACTOE_AT_MOVE);
    play(&game, "-8-9");
    assert_int_equal(game.wins[X], 1);
}

TEST(after_a_draw_at_eight_marks_the_same_player_starts)
{
    Tictactoe game = new_match(2);
    play(&game, "15237468");
    assert_int_equal(game.draws, 1);
    assert_int_equal(count_marks(game.cells), 8);
    tictactoe_next_point(&game);
    assert_int_equal(game.side, X);
    assert_int_equal(count_marks(game.cells), 0);
}

TEST(a_match_ends_on_points_or_on_draws)
{
    Tictactoe game = new_match(2);
    game.options.points = 2;
    play(&game, "14253"
                "14253");
    assert_int_equal(game.asking, TICTACTOE_AT_POINT_END);
    play(&game, "14253");
    assert_int_equal(game.asking, TICTACTOE_AT_MATCH_END);
    assert_int_equal(game.wins[X], 2);
    assert_int_equal(game.wins[O], 1);
    assert_false(tictactoe_apply(&game, 8));

    game = new_match(2);
    game.options.draw_limit = 3;
    play(&game, "15237468"
                "15237468"
                "15237468");
    assert_int_equal(game.asking, TICTACTOE_AT_MATCH_END);
}

TEST(illegal_moves_change_nothing)
{
    Tictactoe game = new_match(1);
    play(&game, "5");
    Tictactoe before;
    memcpy(&before, &game, sizeof game);
    assert_false(tictactoe_apply(&game, 4));
    assert_false(tictactoe_apply(&game, TICTACTOE_LOST_TURN)); // the computer loses none
    assert_false(tictactoe_apply(&game, 10));
    assert_false(tictactoe_apply(&game, 0x100));
    assert_memory_equal(&game, &before, sizeof game);
}

TEST(every_reference_move)
{
    Tsv table;
    int rows = 0;
    for (tsv_open(&table, TEST_DATA "/tictactoe-moves.tsv"); tsv_next(&table); rows++) {
        const char *board = tsv_text(&table, "board");
        uint8_t cells[TICTACTOE_CELLS];
        for (int cell = 0; cell < TICTACTOE_CELLS; cell++)
            cells[cell] = board[cell] == 'X' ? X : board[cell] == 'O' ? O : TICTACTOE_EMPTY;
        uint8_t level = (uint8_t)tsv_number(&table, "difficulty");
        int digit = '1' + tictactoe_choose(cells, level, (uint16_t)rows, 0);
        if (digit > '9' || !strchr(tsv_text(&table, "cell"), digit))
            fail_msg("%s at difficulty %d gave %c", board, level, digit);
    }
    assert_int_equal(rows, 17630);
}

TEST(the_opening_has_its_uneven_weights)
{
    static const int sixteenths[TICTACTOE_CELLS] = {1, 1, 1, 1, 3, 3, 3, 2, 1};
    Tictactoe game = new_match(1);
    int counts[TICTACTOE_CELLS] = {0};
    for (int seed = 0; seed < SEEDS; seed++)
        counts[tictactoe_choose(game.cells, 2, (uint16_t)seed, 9)]++;
    for (int cell = 0; cell < TICTACTOE_CELLS; cell++)
        assert_int_equal(counts[cell], sixteenths[cell] * SEEDS / 16);
}

typedef struct {
    uint8_t level;
    bool lost_turns;
    int human_wins, draws, computer_wins;
    int fewest_marks_in_a_draw;
    bool faced[BOARDS];
} Census;

static void explore(const Tictactoe *game, Census *census);

static void explore_move(const Tictactoe *game, uint8_t move, Census *census)
{
    Tictactoe next = *game;
    if (tictactoe_apply(&next, move))
        explore(&next, census);
}

// Every way that the point can go, with all nine openings.
static void explore(const Tictactoe *game, Census *census)
{
    int marks = count_marks(game->cells);
    if (game->asking == TICTACTOE_AT_POINT_END) {
        census->human_wins += game->wins[X];
        census->computer_wins += game->wins[O];
        census->draws += game->draws;
        if (game->draws && marks < census->fewest_marks_in_a_draw)
            census->fewest_marks_in_a_draw = marks;
        return;
    }
    if (game->side == O)
        census->faced[board_number(game->cells)] = true;
    if (game->side == O && marks > 0)
        explore_move(game, tictactoe_choose(game->cells, census->level, 0, 0), census);
    else
        for (uint8_t move = 0; move < TICTACTOE_CELLS + census->lost_turns; move++)
            explore_move(game, move, census);
}

static Census *new_census(uint8_t level, bool lost_turns)
{
    static Census census;
    census = (Census){.level = level, .lost_turns = lost_turns, .fewest_marks_in_a_draw = 9};
    return &census;
}

static Census *add_games(Census *census, const char *first_moves)
{
    Tictactoe game = new_match(1);
    play(&game, first_moves);
    explore(&game, census);
    return census;
}

static int count_boards(const bool *boards)
{
    int count = 0;
    for (int board = 0; board < BOARDS; board++)
        count += boards[board];
    return count;
}

TEST(the_counts_of_all_games)
{
    static const struct {
        const char *start;
        uint8_t level;
        int human_wins, draws, computer_wins;
    } rows[] = {
        {"", 1, 4, 101, 352}, {"", 2, 0, 107, 350}, {"-", 1, 34, 252, 988}, {"-", 2, 34, 269, 991}};
    for (int i = 0; i < 4; i++) {
        const Census *census = add_games(new_census(rows[i].level, false), rows[i].start);
        assert_int_equal(census->human_wins, rows[i].human_wins);
        assert_int_equal(census->draws, rows[i].draws);
        assert_int_equal(census->computer_wins, rows[i].computer_wins);
        assert_int_equal(census->fewest_marks_in_a_draw, 8);
    }
}

TEST(the_human_wins_after_each_opening)
{
    static const int wins[TICTACTOE_CELLS] = {4, 5, 4, 4, 0, 5, 4, 7, 1};
    for (uint8_t level = 1; level <= 2; level++) {
        for (int cell = 0; cell < TICTACTOE_CELLS; cell++) {
            const char start[] = {'-', (char)('1' + cell), '\0'};
            assert_int_equal(add_games(new_census(level, false), start)->human_wins, wins[cell]);
        }
    }
}

TEST(the_boards_that_the_computer_can_face)
{
    static const int normally[] = {0, 1131, 1129};
    static const int with_lost_turns[] = {0, 1760, 1775};
    for (uint8_t level = 1; level <= 2; level++) {
        const Census *census = add_games(add_games(new_census(level, false), ""), "-");
        int wins = census->human_wins;
        assert_int_equal(count_boards(census->faced), normally[level]);
        census = add_games(new_census(level, true), "");
        assert_int_equal(count_boards(census->faced), with_lost_turns[level]);
        assert_int_equal(census->human_wins, wins);
    }
}

TEST(the_sample_wins_run_move_for_move)
{
    static const struct {
        uint8_t level;
        const char *start, *rest;
    } games[] = {{1, "", "2567319"}, {1, "-1", "4237659"}, {2, "-9", "3486527"}};
    for (int i = 0; i < 3; i++) {
        Tictactoe game = new_match(1);
        play(&game, games[i].start);
        for (const char *move = games[i].rest; *move; move++) {
            if (game.side == O)
                assert_int_equal('1' + tictactoe_choose(game.cells, games[i].level, 0, 0), *move);
            play(&game, (const char[]){*move, '\0'});
        }
        assert_int_equal(game.wins[X], 1);
    }
}

static int worth_of_move(uint8_t *cells, uint8_t side, int cell);

// Plain minimax, sharing nothing with level 3 but the test for a line.
static int worth_of_board(uint8_t *cells, uint8_t side)
{
    enum { BIAS = 20 };
    static int known[2][BOARDS];
    int *best = &known[side][board_number(cells)];
    if (count_marks(cells) == TICTACTOE_CELLS)
        return 0;
    if (*best == 0) {
        for (int cell = 0; cell < TICTACTOE_CELLS; cell++) {
            int worth =
                cells[cell] == TICTACTOE_EMPTY ? BIAS + worth_of_move(cells, side, cell) : 0;
            *best = worth > *best ? worth : *best;
        }
    }
    return *best - BIAS;
}

static int worth_of_move(uint8_t *cells, uint8_t side, int cell)
{
    cells[cell] = side;
    int worth = tictactoe_won_line(cells, side) != TICTACTOE_NO_LINE
                    ? 10 - count_marks(cells)
                    : -worth_of_board(cells, TICTACTOE_OTHER(side));
    cells[cell] = TICTACTOE_EMPTY;
    return worth;
}

TEST(the_best_move_is_perfect_for_both_sides_on_every_board)
{
    for (int number = 0; number < BOARDS; number++) {
        uint8_t cells[TICTACTOE_CELLS];
        for (int cell = 0, rest = number; cell < TICTACTOE_CELLS; cell++, rest /= 3)
            cells[cell] = (uint8_t)(rest % 3);
        if (count_marks(cells) == TICTACTOE_CELLS ||
            tictactoe_won_line(cells, X) != TICTACTOE_NO_LINE ||
            tictactoe_won_line(cells, O) != TICTACTOE_NO_LINE)
            continue;
        for (uint16_t seed = 0; seed < 8; seed++) {
            uint8_t side = seed % 2;
            uint8_t cell = side == O ? tictactoe_choose(cells, TICTACTOE_PERFECT_LEVEL, seed, 0)
                                     : tictactoe_best_move(cells, X, seed, 0);
            assert_in_range(cell, 0, TICTACTOE_CELLS - 1);
            assert_int_equal(cells[cell], TICTACTOE_EMPTY);
            assert_int_equal(worth_of_move(cells, side, cell), worth_of_board(cells, side));
        }
    }
}

TEST(level_3_loses_no_game_whoever_starts)
{
    const Census *census = add_games(new_census(TICTACTOE_PERFECT_LEVEL, true), "");
    assert_int_equal(census->human_wins, 0);
    assert_true(census->draws > 0 && census->computer_wins > census->draws);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_lines_at_once_score_one_point_and_strike_the_first),
        cmocka_unit_test(a_line_still_open_keeps_the_point_going),
        cmocka_unit_test(after_a_draw_at_eight_marks_the_same_player_starts),
        cmocka_unit_test(a_match_ends_on_points_or_on_draws),
        cmocka_unit_test(illegal_moves_change_nothing),
        cmocka_unit_test(every_reference_move),
        cmocka_unit_test(the_opening_has_its_uneven_weights),
        cmocka_unit_test(the_counts_of_all_games),
        cmocka_unit_test(the_human_wins_after_each_opening),
        cmocka_unit_test(the_boards_that_the_computer_can_face),
        cmocka_unit_test(the_sample_wins_run_move_for_move),
        cmocka_unit_test(the_best_move_is_perfect_for_both_sides_on_every_board),
        cmocka_unit_test(level_3_loses_no_game_whoever_starts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
