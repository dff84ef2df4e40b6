// SARGON's plain lines on a minimal CP/M, against the same view on the native headless host. The
// first group of tests runs on both programs of sargon.com.
#include <string.h>

#include "games/sargon/compact.h"
#include "games/sargon/flow.h"
#include "hosts/headless/headless.h"
#include "support/test.h"
#include "z80/chess_player.h"
#include "z80/rig/cpm.h"

static const uint64_t longest_reply = 600ULL * SECOND;

typedef struct {
    const char *name;
    long bdos;
} Program;

static const Program small = {"sargon_small_cpm", BDOS_OF_40K}, full = {"sargon_cpm", BDOS_OF_56K};
static const Program *program;

static Cpm *load(long bdos)
{
    Cpm *cpm = cpm_load(program->name, "sargon.com", (uint16_t)bdos);
    if (program == &full) // plain lines leave the screen's memory to the stack
        cpm->cpu.program->data_end = cpu_symbol(&cpm->cpu, "s__SCREEN");
    cpm->watched = cpu_symbol(&cpm->cpu, "_machine_entropy");
    return cpm;
}

static Cpm *started(const char *keys)
{
    Cpm *cpm = load(program->bdos);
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

static void expect_unpacked(const Program *which, long bdos)
{
    Cpm *cpm = cpm_load(which->name, "sargon.com", (uint16_t)bdos);
    const Linked *linked = cpm->cpu.program;
    cpm->cpu.stack_top = 0; // the loader uses all memory
    cpm->stop = (uint16_t)linked->origin;
    assert_int_equal(cpm_run(cpm, "", longest_reply), CPM_STOPPED);
    assert_memory_equal(cpm->cpu.memory + linked->origin, linked->memory + linked->origin,
                        (size_t)(linked->code_end - linked->origin));
    print_message("%s is unpacked in %.2f s\n", which->name, (double)cpm->cpu.tstates / SECOND);
    cpm_close(cpm);
}

TEST(the_full_program_is_taken_where_it_fits_to_the_byte)
{
    Cpm *cpm = load(full.bdos);
    long needed = cpm->cpu.program->data_end + cpm->cpu.program->stack_reserve;
    cpm_close(cpm);

    expect_unpacked(&small, needed - 1);
    expect_unpacked(&full, needed);
    cpm = load(needed);
    assert_int_equal(cpm_run(cpm, "yw2e2-e4g1-f3", longest_reply), CPM_WAITING);
    cpm_close(cpm);
}

TEST(the_file_ends_below_the_command_processor_of_40k)
{
    static uint8_t file[ADDRESS_SPACE];
    assert_in_range(read_image("sargon.com", file, sizeof file), 1, 0x8400 - 128 - 0x100);
    expect_unpacked(&small, BDOS_OF_40K);
}

TEST(arguments_that_need_more_memory_are_answered_and_the_game_goes_on)
{
    Cpm *cpm = cpm_load(small.name, "sargon.com", BDOS_OF_40K);
    cpm_set_arguments(cpm, "COLOUR");
    assert_int_equal(cpm_run(cpm, "yw1e2-e4", longest_reply), CPM_WAITING);
    expect_output(cpm, "There is memory only for plain lines.\r\n");
    expect_output(cpm, "SARGON: e7-e5");
    cpm_close(cpm);
}

TEST(another_game_is_refused_to_the_byte)
{
    Cpm *cpm = cpm_load("invaders_cpm", "invaders.com", BDOS_OF_40K);
    long needed = cpm->cpu.program->data_end + cpm->cpu.program->stack_reserve;
    cpm_close(cpm);
    for (long bdos = needed - 1; bdos <= needed; bdos++) {
        cpm = cpm_load("invaders_cpm", "invaders.com", (uint16_t)bdos);
        assert_int_equal(cpm_run(cpm, "", SECOND) == CPM_LEFT, bdos < needed);
        assert_int_equal(strcmp(cpm->output, "Not enough memory.\r\n") == 0, bdos < needed);
        cpm_close(cpm);
    }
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

TEST(undo_hint_save_and_load_each_answer_on_a_line)
{
    Cpm *cpm = started("yw1ue2-e4");
    assert_int_equal(cpm_run(cpm, "?", longest_reply), CPM_WAITING);
    assert_int_equal(cpm_run(cpm, "s\rul\r", longest_reply), CPM_WAITING);
    expect_output(cpm, "01 PLAYER: \r\nNo move to undo\r\n\r\n  8 |");
    expect_output(cpm, "02 PLAYER: \r\nb1-c3\r\n");
    expect_output(cpm, "\r\nSave as [SARGON.PGN]: \r\nSaved\r\n");
    expect_output(cpm, "01 PLAYER: \r\nLoad [SARGON.PGN]: \r\nLoaded\r\n");
    assert_string_equal(cpm->output + cpm->output_length - 11, "02 PLAYER: ");
    cpm_close(cpm);
}

TEST(a_screen_that_does_not_fit_is_refused)
{
    Cpm *cpm = cpm_load(full.name, "sargon.com", BDOS_OF_56K);
    long needed = cpm->cpu.program->data_end + cpm->cpu.program->stack_reserve;
    cpm_close(cpm);
    for (long bdos = needed - 1; bdos <= needed; bdos++) {
        cpm = bdos < needed ? load(bdos) : cpm_load(full.name, "sargon.com", (uint16_t)bdos);
        cpm_set_arguments(cpm, "MONO");
        assert_int_equal(cpm_run(cpm, "", longest_reply), bdos < needed ? CPM_LEFT : CPM_WAITING);
        expect_output(cpm, bdos < needed ? "Not enough memory for the screen.\r\n" : "WELCOME");
        cpm_close(cpm);
    }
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
        cmocka_unit_test(the_seed_comes_from_the_timing_of_keys),
    };
    const struct CMUnitTest tests_run_once[] = {
        cmocka_unit_test(undo_hint_save_and_load_each_answer_on_a_line),
        cmocka_unit_test(the_full_program_is_taken_where_it_fits_to_the_byte),
        cmocka_unit_test(the_file_ends_below_the_command_processor_of_40k),
        cmocka_unit_test(arguments_that_need_more_memory_are_answered_and_the_game_goes_on),
        cmocka_unit_test(another_game_is_refused_to_the_byte),
        cmocka_unit_test(a_screen_that_does_not_fit_is_refused),
    };
    program = &small;
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    program = &full;
    failures += cmocka_run_group_tests(tests, NULL, NULL);
    return failures + cmocka_run_group_tests(tests_run_once, NULL, NULL);
}
