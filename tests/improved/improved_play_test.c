// What players of the 1978 program complain of, and that the Improved style does not do.
#include "engine/fixture.h"
#include "improved/rig.h"

#include <string.h>

#include "notation/fen.h"

#define QUEEN_ENDING "8/8/4k3/8/8/8/8/KQ6 b - - 0 1"

static int score_of(const Game *game, const char *move, int depth)
{
    MoveList only = {1, {move_of(&game->position, move)}};
    ImprovedRequest request = {.depth = depth, .only = &only};
    return rig_search(rig_new_engine(), game, request).score;
}

TEST(does_not_repeat_when_winning)
{
    const char *moves = "e6e5 b1c1 e5e6 c1b1 e6e5 b1c1 e5e6";
    Game game = rig_game(QUEEN_ENDING, moves);
    for (int depth = 1; depth <= 6; depth++) {
        assert_string_not_equal(rig_text(rig_answer(QUEEN_ENDING, moves, depth).move), "c1b1");
        assert_int_equal(score_of(&game, "c1b1", depth), 0);
    }
}

TEST(a_second_occurrence_is_no_draw)
{
    Game game = rig_game(QUEEN_ENDING, "e6e5 b1c1 e5e6");
    assert_true(score_of(&game, "c1b1", 4) > 900);
}

TEST(repeats_when_losing)
{
    ImprovedResult result =
        rig_answer("8/8/4k3/8/8/8/8/KQ6 w - - 0 1", "b1c1 e6e5 c1b1 e5e6 b1c1 e6e5 c1b1", 4);
    assert_string_equal(rig_text(result.move), "e5e6");
    assert_int_equal(result.score, 0);
}

TEST(saves_a_lost_game_by_perpetual_check)
{
    ImprovedResult result = rig_answer("6k1/6p1/8/7Q/8/8/qrr3PP/7K w - - 0 40", "", 8);
    assert_string_equal(rig_text(result.move), "h5e8");
    assert_int_equal(result.score, 0);
}

TEST(moves_a_pawn_before_the_fifty_moves_are_up)
{
    for (int depth = 1; depth <= 6; depth++) {
        ImprovedResult result = rig_answer("8/8/4k3/8/8/8/P7/KQ6 w - - 99 90", "", depth);
        assert_int_equal(MOVE_FROM(result.move), SQUARE(0, 1));
        assert_true(result.score > 900);
    }
}

TEST(fifty_moves_draw_unless_the_last_one_mates)
{
    assert_int_equal(rig_answer("8/8/4k3/8/8/8/8/KQ6 w - - 96 90", "", 6).score, 0);
    assert_int_equal(rig_answer("k7/8/1K6/8/8/8/8/7R w - - 99 90", "", 3).mate, 1);
}

TEST(mates_at_once_when_it_can)
{
    for (int depth = 1; depth <= 6; depth++) {
        ImprovedResult result = rig_answer("k7/8/1K6/8/8/8/8/6RR w - - 0 1", "", depth);
        assert_non_null(strstr("g1g8 h1h8", rig_text(result.move)));
        assert_int_equal(result.mate, 1);
    }
}

TEST(knows_when_it_is_mated)
{
    assert_int_equal(rig_answer("k7/8/1K6/8/8/8/8/7R b - - 0 1", "", 4).mate, -1);
}

TEST(a_short_mate_is_real_and_the_shortest)
{
    uint64_t seed = 1;
    int longest = FULL_RUN ? 4 : 3;
    int checked = 0;
    for (int i = 0; i < 200; i++) {
        Game game = {.position = rig_scatter(i % 2 ? "KQRNkpp" : "KQRBPknp", &seed)};
        int mate = rig_search(rig_new_engine(), &game, (ImprovedRequest){.depth = 2 + i % 4}).mate;
        if (mate <= 0 || mate > longest + 1)
            continue;
        assert_false(mate > 1 && can_mate(&game.position, 2 * mate - 3, true));
        assert_true(mate > longest || can_mate(&game.position, 2 * mate - 1, true));
        checked++;
    }
    assert_true(checked >= 40);
}

TEST(under_promotes)
{
    static const struct {
        const char *fen;
        const char *move;
        int depth;
    } ROWS[] = {
        {"6nr/5Ppk/7p/8/8/8/8/K7 w - - 0 1", "f7f8n", 1},  // mate
        {"8/2q1P1k1/8/8/8/8/P7/K7 w - - 0 1", "e7e8n", 4}, // a fork
        {"8/k1P5/2K5/8/8/8/8/8 w - - 0 1", "c7c8r", 4},    // a queen stalemates
        {"8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1", "c7c8r", 12}, // Saavedra's study
        {"8/8/8/8/8/2k5/K1p5/8 b - - 0 1", "c2c1r", 4},
    };
    for (int i = 0; i < COUNT_OF(ROWS); i++)
        assert_string_equal(rig_text(rig_answer(ROWS[i].fen, "", ROWS[i].depth).move),
                            ROWS[i].move);
}

TEST(sees_a_stalemate_at_any_depth)
{
    Game lone = rig_game("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "");
    Game pinned = rig_game("6nk/8/6K1/8/8/8/8/R7 w - - 0 1", "");
    for (int depth = 1; depth <= 4; depth++) {
        assert_int_equal(score_of(&lone, "g1g6", depth), 0);
        assert_int_equal(score_of(&pinned, "a1a8", depth), 0);
    }
}

TEST(does_not_trade_into_dead_material)
{
    Game game = rig_game("8/8/8/3k4/2n5/1P6/8/K6N w - - 0 1", "");
    assert_int_equal(score_of(&game, "b3c4", 3), 0);
}

TEST(looks_past_its_depth_at_captures)
{
    Game game = rig_game("4k3/8/4p3/3p4/8/8/8/3QK3 w - - 0 20", "");
    assert_true(score_of(&game, "d1d5", 1) < 0);
}

// Both sides search `nodes` a move. White must mate within the fifty moves.
static void assert_mates(Position start, uint64_t nodes)
{
    Game game = {.position = start};
    Improved *engine = rig_new_engine();
    ImprovedRequest request = {.depth = MAX_DEPTH, .nodes = nodes};
    while (game.position.quiet_plies < 100 && rig_count_moves(&game.position) > 0)
        rig_play(&game, rig_search(engine, &game, request).move);
    if (!rig_is_checkmate(&game.position)) {
        char fen[FEN_SIZE];
        fen_write(&start, fen);
        fail_msg("no mate from %s", fen);
    }
}

TEST(mates_with_a_queen_or_a_rook)
{
    uint64_t seed = 2;
    for (int i = 0; i < (FULL_RUN ? 100 : 8); i++) {
        assert_mates(rig_scatter("KQk", &seed), 5000);
        assert_mates(rig_scatter("KRk", &seed), 5000);
    }
}

TEST(mates_with_lesser_pieces)
{
    assert_mates(position_of("8/8/8/4k3/8/8/8/2B1KB2 w - - 0 1"), 10000);
    assert_mates(position_of("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"), 20000);
    assert_mates(position_of("8/PP5P/8/8/4k3/8/8/K7 w - - 0 1"), 2000);
    if (FULL_RUN)
        assert_mates(position_of("8/8/8/4k3/8/8/8/1N2KB2 w - - 0 1"), 300000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(does_not_repeat_when_winning),
        cmocka_unit_test(a_second_occurrence_is_no_draw),
        cmocka_unit_test(repeats_when_losing),
        cmocka_unit_test(saves_a_lost_game_by_perpetual_check),
        cmocka_unit_test(moves_a_pawn_before_the_fifty_moves_are_up),
        cmocka_unit_test(fifty_moves_draw_unless_the_last_one_mates),
        cmocka_unit_test(mates_at_once_when_it_can),
        cmocka_unit_test(knows_when_it_is_mated),
        cmocka_unit_test(a_short_mate_is_real_and_the_shortest),
        cmocka_unit_test(under_promotes),
        cmocka_unit_test(sees_a_stalemate_at_any_depth),
        cmocka_unit_test(does_not_trade_into_dead_material),
        cmocka_unit_test(looks_past_its_depth_at_captures),
        cmocka_unit_test(mates_with_a_queen_or_a_rook),
        cmocka_unit_test(mates_with_lesser_pieces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
