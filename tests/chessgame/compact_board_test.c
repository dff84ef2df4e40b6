// Making and unmaking a move on the compact engine's board, all through random games.
#include <string.h>

#include "chessgame/diagrams.h"
#include "games/sargon/compact_moves.h"
#include "games/sargon/rules.h"
#include "support/chance.h"
#include "support/test.h"

// All that unmaking must restore. POSQ is left out, since its drift is a quirk that play keeps.
typedef struct {
    uint8_t board[SPOT_COUNT];
    Spot men[2][SQUARE_COUNT], kings[2], passed;
    uint8_t slider_counts[2], side, friends, material, move_count;
} Snapshot;

static struct {
    int castlings, promotions, captures_in_passing;
} seen;

static Snapshot snapshot(void)
{
    Snapshot shot = {
        .passed = compact_passed,
        .side = compact_side,
        .friends = compact_friends,
        .material = compact_material,
        .move_count = compact_move_count,
    };
    memcpy(shot.board, compact_board, sizeof shot.board);
    for (int side = WHITE; side <= BLACK; side++) {
        shot.kings[side] = compact_kings[side];
        shot.slider_counts[side] = compact_slider_counts[side];
        for (int i = 0; compact_men[side][i] != END_OF_MEN; i++)
            shot.men[side][i] = compact_men[side][i];
    }
    return shot;
}

static void note_last_move(void)
{
    seen.castlings += compact_last.castles;
    seen.promotions += KIND_OF(compact_last.man) != KIND_OF(compact_board[compact_last.to]);
    seen.captures_in_passing += compact_last.victim_spot != compact_last.to;
}

static void make_and_unmake_each_move(int depth)
{
    const Snapshot before = snapshot();
    CompactMove *first = compact_stack_end;
    assert_true(compact_generate(false));
    for (const CompactMove *move = first; move != compact_stack_end; move++) {
        compact_make(move->from, move->to);
        assert_int_equal(compact_board[move->from], NO_PIECE);
        note_last_move();
        if (depth > 1 && KIND_OF(compact_last.victim) != KING) {
            compact_descend();
            make_and_unmake_each_move(depth - 1);
            compact_ascend();
        }
        compact_unmake();
        const Snapshot after = snapshot();
        assert_memory_equal(&after, &before, sizeof before);
    }
    compact_stack_end = first;
}

TEST(unmaking_a_move_gives_back_the_same_board)
{
    static const char *const starts[] = {
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "r3k2r/pPp2pp1/8/3pP3/2p4p/8/PP1P1PpP/R3K2R w KQkq d6 0 20",
    };
    uint64_t chance = 1978;
    for (int game = 0; game < (FULL_RUN ? 400 : 10); game++) {
        Diagram diagram = diagram_of(starts[game % 2]);
        for (int ply = 0, count; ply < 100 && (count = chess_legal_moves(&diagram, NULL, 0));
             ply++) {
            compact_load(&diagram);
            compact_stack_end = compact_stack;
            make_and_unmake_each_move(2);
            chess_play(&diagram,
                       chess_legal_move_at(&diagram, (uint16_t)draw_below(&chance, count)));
        }
    }
    assert_true(seen.castlings > 0 && seen.promotions > 0 && seen.captures_in_passing > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unmaking_a_move_gives_back_the_same_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
