// sargon.com on a minimal CP/M, against the same view on the native headless host.
#include <string.h>

#include "games/sargon/compact.h"
#include "games/sargon/flow.h"
#include "hosts/headless/headless.h"
#include "support/test.h"
#include "z80/chess_player.h"
#include "z80/rig/cpm.h"

enum { BDOS_OF_64K = 0xEC06, SECOND = 4000000 };

static const uint64_t longest_reply = 600ULL * SECOND;

static Cpm *load(long bdos)
{
    Cpm *cpm = cpm_load("sargon_cpm", "sargon.com", (uint16_t)bdos);
    cpm->watched = cpu_symbol(&cpm->cpu, "_machine_entropy");
    return cpm;
}

static Cpm *started(const char *keys)
{
    Cpm *cpm = load(BDOS_OF_64K);
    assert_int_equal(cpm_run(cpm, keys, longest_reply), CPM_WAITING);
    return cpm;
}

static void expect_output(const Cpm *cpm, const char *text)
{
    if (!strstr(cpm->output, text))
        fail_msg("no \"%s\" in:\n%s", text, cpm->output);
}

// ---- Whole games, in step with the native host ----

static struct {
    ChessGame game;
    const char *script;
    Cpm *cpm;
    CpmState state;
    char output[CPM_MAX_OUTPUT]; // the native game's, as a terminal needs it
    size_t length;
} both;

static void put(char character)
{
    const char *bytes = character == '\n' ? "\r\n" : character == '\b' ? "\b \b" : NULL;
    assert_true(both.length + 4 < sizeof both.output);
    for (bytes = bytes ? bytes : (char[]){character, '\0'}; *bytes; bytes++)
        both.output[both.length++] = *bytes;
}

static void take_turn(void *context)
{
    (void)context;
    assert_int_equal(both.state, CPM_WAITING);
    assert_string_equal(both.cpm->output, both.output);
    if (!*both.script)
        both.script = chess_player_keys(&both.game);
    char key[] = {*both.script++, '\0'};
    headless_type(key);
    both.state = cpm_run(both.cpm, key, longest_reply);
    headless.entropy = both.cpm->watched_result;
}

static void play(const char *keys)
{
    memset(&both, 0, sizeof both);
    both.script = keys;
    both.cpm = started("");
    both.state = CPM_WAITING;
    headless_reset();
    headless.on_wait = take_turn;

    ChessParts parts = {&compact_opponent, chess_lines_view(put), &chess_book_reader};
    chess_game_init(&both.game);
    assert_true(chess_run(&both.game, &parts));
    assert_int_equal(both.state, CPM_LEFT);
    print_message("%zu characters the same; stack %ld of %ld bytes\n", both.length,
                  both.cpm->cpu.deepest_stack, both.cpm->cpu.program->stack_reserve);
    cpm_close(both.cpm);
}

TEST(a_game_from_the_first_move_to_mate)
{
    play(CHESS_GAME_KEYS);
    assert_int_equal(both.game.outcome, CHESS_CHECKMATE);
}

TEST(a_game_from_a_set_up_at_level_6)
{
    play(CHESS_SET_UP_KEYS);
    assert_int_equal(both.game.options.depth, 6);
    assert_int_equal(both.game.plies, 2);
}

// ---- The host ----

TEST(backspace_and_delete_both_rub_out)
{
    Cpm *backspace = started("yw1d\be2-e4");
    Cpm *delete = started("yw1d\177e2-e4");
    expect_output(backspace, "d\b \be2-e4");
    expect_output(backspace, "SARGON: e7-e5");
    assert_string_equal(backspace->output, delete->output);
    cpm_close(backspace);
    cpm_close(delete);
}

TEST(a_line_may_end_in_any_way)
{
    Cpm *plain = started("ny\r\r\r"), *mixed = started("ny\n\r\n\r");
    assert_string_equal(plain->output, mixed->output);
    cpm_close(plain);
    cpm_close(mixed);
}

TEST(space_makes_it_move_now_and_other_keys_wait)
{
    Cpm *cpm = started("yw6e2-e4");
    assert_int_equal(cpm_run(cpm, "g1-f3", 60ULL * SECOND), CPM_RUNNING);
    expect_output(cpm, "1/29");
    assert_int_equal(cpm_run(cpm, "h2 ", 2ULL * SECOND), CPM_WAITING);
    assert_string_equal(cpm->output + cpm->output_length - 2, "h2");
    cpm_close(cpm);
}

TEST(control_c_leaves_at_a_question_and_in_a_search)
{
    Cpm *asking = started("y"), *thinking = started("yw6e2-e4");
    assert_int_equal(cpm_run(asking, "\x03", SECOND), CPM_LEFT);
    assert_int_equal(cpm_run(thinking, "g1-f3", 20ULL * SECOND), CPM_RUNNING);
    assert_int_equal(cpm_run(thinking, "\x03", 2ULL * SECOND), CPM_LEFT);
    cpm_close(asking);
    cpm_close(thinking);
}

TEST(too_little_memory_is_refused_to_the_byte)
{
    Cpm *cpm = load(BDOS_OF_64K);
    long needed = cpm->cpu.program->data_end + cpm->cpu.program->stack_reserve;
    cpm_close(cpm);

    cpm = load(needed);
    assert_int_equal(cpm_run(cpm, "yw2e2-e4g1-f3", longest_reply), CPM_WAITING);
    cpm_close(cpm);

    cpm = load(needed - 1);
    assert_int_equal(cpm_run(cpm, "", SECOND), CPM_LEFT);
    assert_string_equal(cpm->output, "Not enough memory.\r\n");
    cpm_close(cpm);
}

TEST(the_seed_comes_from_the_timing_of_keys)
{
    Cpm *quick = started("yb"), *slow = started("yb");
    cpm_run(slow, "", SECOND);
    cpm_run(quick, "1", longest_reply);
    cpm_run(slow, "1", longest_reply);
    assert_int_not_equal(quick->watched_result, slow->watched_result);
    cpm_close(quick);
    cpm_close(slow);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_from_the_first_move_to_mate),
        cmocka_unit_test(a_game_from_a_set_up_at_level_6),
        cmocka_unit_test(backspace_and_delete_both_rub_out),
        cmocka_unit_test(a_line_may_end_in_any_way),
        cmocka_unit_test(space_makes_it_move_now_and_other_keys_wait),
        cmocka_unit_test(control_c_leaves_at_a_question_and_in_a_search),
        cmocka_unit_test(too_little_memory_is_refused_to_the_byte),
        cmocka_unit_test(the_seed_comes_from_the_timing_of_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
