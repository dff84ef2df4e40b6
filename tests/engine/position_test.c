// The bitboard position: its tables, its moves and its rules.
#include "engine/fixture.h"
#include "engines/board/moves.h"
#include "notation/fen.h"
#include "support/test.h"

static Bitboard walk(int square, int across, int up, Bitboard occupied)
{
    Bitboard passed = 0;
    int file = FILE_OF(square) + across;
    int rank = RANK_OF(square) + up;
    for (; file >= 0 && file < 8 && rank >= 0 && rank < 8 && !(passed & occupied);
         file += across, rank += up)
        passed |= BIT(SQUARE(file, rank));
    return passed;
}

TEST(sliders_attack_what_a_walk_reaches)
{
    uint64_t chance = 0;
    for (int trial = 0; trial < 200 * SQUARE_COUNT; trial++) {
        int square = trial % SQUARE_COUNT;
        Bitboard occupied = 0;
        for (int pieces = draw_below(&chance, 48); pieces > 0; pieces--)
            occupied |= BIT(draw_below(&chance, SQUARE_COUNT));
        Bitboard reached[2] = {0};
        for (int way = 0; way < 9; way++) {
            Bitboard ray = way == 4 ? 0 : walk(square, way % 3 - 1, way / 3 - 1, occupied);
            reached[way % 2] |= ray;
            int end = !ray ? square : way < 4 ? first_square(ray) : last_square(ray);
            assert_int_equal(squares_between(square, end), ray & ~BIT(end));
        }
        assert_int_equal(bishop_attacks(square, occupied), reached[0]);
        assert_int_equal(rook_attacks(square, occupied), reached[1]);
    }
}

// The counts are the well-known ones, and Stockfish gives the same.
TEST(move_counts)
{
    static const struct {
        const char *fen;
        int depth;
        uint64_t count;
    } cases[] = {
        {FEN_START, 4, 197281},
        {"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 4, 4085603},
        {"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5, 674624},
        {"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422333},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Position position = position_of(cases[i].fen);
        assert_int_equal(position_perft(&position, cases[i].depth), cases[i].count);
    }
}

static void assert_lists_agree(const Position *position)
{
    MoveList all;
    MoveList forcing;
    position_legal_moves(position, &all);
    position_forcing_moves(position, &forcing);
    int legal = 0;
    for (int move = 0; move <= UINT16_MAX; move++)
        legal += position_is_legal(position, (Move)move);
    assert_int_equal(legal, all.count);

    int next = 0;
    for (int i = 0; i < all.count; i++) {
        Position after = *position;
        assert_true(position_is_legal(position, all.moves[i]));
        position_play(&after, all.moves[i]);
        if (MOVE_PROMOTION(all.moves[i]) || after.sides[after.side] != position->sides[after.side])
            assert_int_equal(forcing.moves[next++], all.moves[i]);
    }
    assert_int_equal(next, forcing.count);
}

TEST(random_games_stay_whole)
{
    uint64_t chance = 1;
    for (int game = 0; game < 20; game++) {
        Position position;
        position_start(&position);
        for (int ply = 0; ply < 200 && play_at_random(&position, &chance); ply++) {
            assert_null(position_fault(&position));
            Diagram diagram;
            Position again;
            position_to_diagram(&position, &diagram);
            position_from_diagram(&again, &diagram);
            assert_memory_equal(again.kinds, position.kinds, sizeof again.kinds);
            assert_int_equal(again.unmoved, position.unmoved);
            assert_int_equal(position_key(&again), position_key(&position));
            if (ply % 20 == 0)
                assert_lists_agree(&position);
        }
    }
}

static bool same_key(const char *fen, const char *some_moves, const char *other_moves)
{
    Position one = position_after(fen, some_moves);
    Position other = position_after(fen, other_moves);
    return position_key(&one) == position_key(&other);
}

TEST(keys_follow_the_repetition_rule)
{
    assert_true(same_key(FEN_START, "", "g1f3 g8f6 f3g1 f6g8"));
    assert_true(same_key(FEN_START, "e2e4", "e2e4 g8f6 g1f3 f6g8 f3g1"));
    assert_false(same_key(FEN_START, "e2e4 e7e5", "e2e4 e7e5 e1e2 e8e7 e2e1 e7e8"));
    assert_false(same_key("4k3/8/8/8/3p4/8/4P3/4K3 w - -", "e2e4", "e2e4 e8e7 e1e2 e7e8 e2e1"));
    assert_true(same_key("3k4/8/8/8/3p4/8/4P3/3RK3 w - -", "e2e4", "e2e4 d8d7 e1e2 d7d8 e2e1"));
}

static bool is_dead(const char *fen)
{
    Position position = position_of(fen);
    return position_is_dead(&position);
}

TEST(dead_material)
{
    assert_true(is_dead("4k3/8/8/8/8/8/8/4KN2 w - -"));
    assert_true(is_dead("2b1k3/8/8/8/8/8/8/4KB2 w - -"));
    assert_false(is_dead("4kb2/8/8/8/8/8/8/4KB2 w - -"));
    assert_false(is_dead("4k3/8/8/8/8/8/8/1N2KN2 w - -"));
    assert_false(is_dead("4k3/8/8/8/8/8/P7/4K3 w - -"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sliders_attack_what_a_walk_reaches),
        cmocka_unit_test(move_counts),
        cmocka_unit_test(random_games_stay_whole),
        cmocka_unit_test(keys_follow_the_repetition_rule),
        cmocka_unit_test(dead_material),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
