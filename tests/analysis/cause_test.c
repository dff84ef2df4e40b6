// A cause is named only if it holds on the board, whatever the search proposes.
#include "analysis/cause.h"
#include "analysis/rig.h"
#include "support/test.h"

#define CP(number) ((ChessScore){.centipawns = (number)})

static const char *sentence(const char *fen, const char *played, const char *reply,
                            const char *better, ChessScore score, ChessScore best)
{
    static char text[128];
    Position before = position_of(fen), after = game_after(fen, played, NULL).position;
    Lapse lapse = {san_of(&before, played), reply ? san_of(&after, reply) : NO_MOVE,
                   san_of(&before, better), score, best};
    Cause cause = cause_find(&before, &lapse);
    Buffer out = buffer_over(text, sizeof text);
    cause_say(&out, &before, lapse.played, &cause);
    assert_false(out.overflowed);
    assert_int_equal(cause.kind == CAUSE_NONE, out.length == 0);
    return text;
}

static const char *allowed(const char *fen, const char *played, const char *reply)
{
    return sentence(fen, played, reply, "Kh1", CP(-300), CP(0));
}

TEST(a_piece_hangs_if_nothing_can_take_back)
{
    assert_string_equal(allowed("6k1/8/3p4/8/8/5N2/8/6K1 w - - 0 1", "Ne5", "dxe5"),
                        "This leaves the knight on e5 hanging: dxe5 takes it.");
    assert_string_equal(
        allowed("6k1/8/3p4/8/3P4/5N2/8/6K1 w - - 0 1", "Ne5", "dxe5"),
        "This allows dxe5, which takes the knight on e5 and comes out ahead there.");
    // The pawn on d4 is pinned.
    assert_string_equal(allowed("6k1/b7/2n5/8/3P4/5N2/8/6K1 w - - 0 1", "Ne5", "Nxe5"),
                        "This leaves the knight on e5 hanging: Nxe5 takes it.");
}

TEST(a_trade_is_no_loss_of_material)
{
    assert_string_equal(allowed("6k1/8/2n5/8/3P4/5N2/8/6K1 w - - 0 1", "Ne5", "Nxe5"), "");
    assert_string_equal(allowed("6k1/8/3p4/4b3/8/5N2/8/6K1 w - - 0 1", "Nxe5", "dxe5"), "");
    // The knight on e5 goes, but so does the one on a5.
    assert_string_equal(allowed("6k1/8/3p4/n7/8/5N2/8/R5K1 w - - 0 1", "Ne5", "dxe5"), "");
}

TEST(a_fork_must_win_against_every_answer)
{
    assert_string_equal(allowed("6k1/8/8/8/3n4/8/8/R5K1 w - - 0 1", "Rc1", "Ne2"),
                        "This allows Ne2+, which forks the king on g1 and the rook on c1.");
    // The bishop takes the knight.
    assert_string_equal(allowed("6k1/8/B7/8/3n4/8/8/R5K1 w - - 0 1", "Rc1", "Ne2"), "");
    // A rook steps away with check, and then the other is saved.
    assert_string_equal(allowed("6k1/8/8/8/3n4/8/7P/R3R1K1 w - - 0 1", "h3", "Nc2"), "");
}

TEST(what_was_missed_is_named)
{
    assert_string_equal(
        sentence("6k1/8/1n6/8/8/8/5B1P/6K1 w - - 0 1", "h3", "Kg7", "Bxb6", CP(0), CP(300)),
        "This misses Bxb6, which takes the knight on b6 for nothing.");
    assert_string_equal(
        sentence("2r3k1/8/8/3N4/8/8/7P/6K1 w - - 0 1", "h3", "Kg7", "Ne7", CP(-200), CP(300)),
        "This misses Ne7+, which forks the king on g8 and the rook on c8.");
}

TEST(mates_and_stalemate)
{
    const char *ending = "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1";
    assert_string_equal(sentence(ending, "Qf7", NULL, "Qf8", CP(0), (ChessScore){.mate = 1}),
                        "This is stalemate.");
    assert_string_equal(sentence(ending, "Qf6", "Kg8", "Qf8", CP(0), (ChessScore){.mate = 1}),
                        "This misses Qf8#, which is mate.");
    assert_string_equal(sentence("4r1k1/4r3/8/8/8/8/P4PPP/3R2K1 w - - 0 1", "a3", "Re1", "h3",
                                 (ChessScore){.mate = -2}, CP(-300)),
                        "This allows Re1+, which forces mate.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_piece_hangs_if_nothing_can_take_back),
        cmocka_unit_test(a_trade_is_no_loss_of_material),
        cmocka_unit_test(a_fork_must_win_against_every_answer),
        cmocka_unit_test(what_was_missed_is_named),
        cmocka_unit_test(mates_and_stalemate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
