// 3D noughts and crosses as the player meets it: screens, keys, dots and blips.
#include <stdio.h>

#include "games/cube/flow.h"
#include "games/cube/layout.h"
#include "machine/random.h"
#include "support/expect.h"

enum { LOW = 60, HIGH = 72 };

// A win for the player at level 3, by 7 to 3.
static const char sample_game[] = "B5A5C9A1A9C1A7A8C3B8C7A3C8A2B9B7B1B6C6A4C5C2B2B3C4A6B4";

static Cube game;
static char last_passing_prompt[SPECTRUM_COLUMNS + 1];

static void note_prompt(void *context)
{
    (void)context;
    snprintf(last_passing_prompt, sizeof last_passing_prompt, "%s",
             headless_spectrum_row(CUBE_PROMPT_ROW));
}

static void at_start(void)
{
    headless_reset();
    headless.on_delay = note_prompt;
    cube_init(&game);
}

static void run(const char *keys)
{
    headless.leaving = false;
    headless_type(keys);
    cube_run(&game, &cube_spectrum_view, &cube_original_opponent);
    assert_int_equal(headless_steps_left(), 0);
}

static uint8_t cell_named(const char *name)
{
    return (uint8_t)(9 * (name[0] - 'A') + name[1] - '1');
}

TEST(the_questions_come_in_order_and_ignore_other_keys)
{
    at_start();
    run("");
    expect_row(1, "      3D NOUGHTS & CROSSES");
    expect_row(22, " PRESS ANY KEY");
    assert_int_equal(headless.border, INK_WHITE);
    run(" 04y\r");
    expect_row(22, " WHICH SKILL LEVEL (1 TO 3)?");
    expect_row(CUBE_LEVEL_ROW(4), "");
    run("2"
        "1x\r");
    const char *question = headless_spectrum_row(22);
    assert_string_equal(question, " DO YOU WANT TO GO FIRST? (Y/N)");
    assert_true(question[CUBE_YES_COLUMN] == 'Y' && question[CUBE_NO_COLUMN] == 'N');
    assert_int_equal(headless.report_count, 0);
    run("n");
    assert_int_equal(game.options.level, 2);
    expect_row(21, " I PLAYED B5");
    expect_row(22, " YOUR MOVE (A1 TO C9)?");
    assert_int_equal(headless.now, 200);
}

TEST(level_4_is_offered_only_by_an_opponent_that_has_it)
{
    at_start();
    headless_type(" 4ya1");
    cube_run(&game, &cube_spectrum_view, &cube_compact_opponent);
    expect_row(21, " I PLAYED C9");
}

TEST(the_board)
{
    at_start();
    run(" 3yb5");
    expect_row(1, "          ##1##2##3##");
    expect_row(3, "   A    ##4#####6##");
    expect_row(10, "   B    ##4#####6##");
    expect_row(19, "      ##7##8##9##");
    expect_attribute(3, 13, ATTRIBUTE(INK_RED, INK_WHITE));
    expect_attribute(10, 13, ATTRIBUTE(INK_BLUE, INK_WHITE));
    expect_attribute(1, 12, ATTRIBUTE(INK_BLACK, INK_WHITE));
    enum { FIRST_BLANK_COLUMN = 22 };
    for (uint8_t row = 0; row < CUBE_MOVE_ROW; row++)
        assert_true(strlen(headless_spectrum_row(row)) <= FIRST_BLANK_COLUMN);
}

TEST(a_dot_for_each_stage_that_finds_nothing)
{
    at_start();
    run(" 3yB5");
    assert_string_equal(last_passing_prompt, " I'M THINKING .......");
    assert_int_equal(headless.now, 5 * 200);
    at_start();
    run(" 2yB5");
    assert_string_equal(last_passing_prompt, " I'M THINKING .....");
    at_start();
    run(" 1yB5");
    assert_string_equal(last_passing_prompt, " I'M THINKING ....");
}

TEST(a_wrong_key_restarts_the_entry_and_a_taken_cell_is_refused)
{
    at_start();
    run(" 3nc");
    expect_row(22, " YOUR MOVE (A1 TO C9)? C");
    run("a0"
        "1"
        "ab1"
        "d1"
        "b5");
    assert_int_equal(game.filled, 1);
    assert_string_equal(last_passing_prompt, " B5 IS TAKEN");
    expect_row(22, " YOUR MOVE (A1 TO C9)?");
    headless_send(EVENT_CELL + CUBE_CELLS);
    headless_type("a");
    headless_send(EVENT_CELL + 26);
    run("");
    assert_int_equal(game.cells[26], CUBE_O);
    assert_int_equal(game.filled, 3);
}

// Checks the blips that the move before this one should have made.
static void count_blips(void *context)
{
    size_t *expected = context;
    assert_int_equal(headless.tone_count, *expected);
    if (headless.reports[headless.report_count - 1].report == REPORT_MOVE && game.filled < 27)
        *expected += cube_score(game.cells, CUBE_O) + cube_score(game.cells, CUBE_X);
}

TEST(the_sample_game)
{
    size_t blips = 0;
    at_start();
    headless.on_report = count_blips;
    headless.context = &blips;
    headless_type(" 3Y");
    for (int move = 0; move < CUBE_CELLS; move += 2)
        headless_type((const char[]){sample_game[2 * move], sample_game[2 * move + 1], '\0'});
    run("");
    assert_int_equal(headless.report_count, 29);
    for (int move = 0; move < CUBE_CELLS; move++)
        assert_int_equal(headless.reports[1 + move].move, cell_named(sample_game + 2 * move));
    assert_int_equal(headless.reports[28].report, REPORT_END);
    expect_row(21, " YOU WIN! YOU: 7 ME: 3");
    expect_row(22, " HOW ABOUT ANOTHER GAME?  (Y/N)");

    size_t tone = blips;
    for (uint8_t line = 0; line < CUBE_LINES; line++) {
        uint8_t owner = cube_line_owner(game.cells, line);
        if (owner != CUBE_EMPTY)
            tone = expect_tones(tone, NOTES(owner == CUBE_O ? LOW : HIGH), 50);
    }
    assert_int_equal(headless.tones[blips + 1].start - headless.tones[blips].start, 100);
    assert_int_equal(expect_tones(tone, NOTES(60, 64, 67, 72), 200), headless.tone_count);

    run("qn");
    assert_false(headless.leaving); // it was the player who left
    run("y");
    assert_int_equal(game.asking, CUBE_AT_LEVEL);
}

// Fills all but C9, and has the player take that.
static void finish_with(uint8_t (*mark_of)(int cell))
{
    at_start();
    cube_begin(&game, 0);
    for (game.filled = 0; game.filled < CUBE_CELLS - 1; game.filled++)
        game.cells[game.filled] = mark_of(game.filled);
    run("C9");
}

static uint8_t halves(int cell)
{
    return cell < CUBE_CENTRE ? CUBE_X : CUBE_O;
}

static uint8_t crosses(int cell)
{
    (void)cell;
    return CUBE_X;
}

TEST(a_draw_and_a_loss)
{
    finish_with(halves);
    expect_row(21, " A DRAW. YOU: 9 ME: 9");
    expect_tones(18, NOTES(67, 67), 200);
    finish_with(crosses);
    expect_row(21, " I WIN! YOU: 0 ME: 42");
    expect_tones(42, NOTES(72, 67, 64, 60), 200);
}

TEST(leaving_while_it_thinks_keeps_the_computer_from_moving)
{
    at_start();
    headless.poll_answer = THINK_LEAVE;
    run(" 3n");
    assert_int_equal(game.filled, 0);
    assert_int_equal(game.asking, CUBE_AT_THINKING);
}

static void check_and_press_at_random(void *context)
{
    uint16_t *presses = context;
    uint8_t shown[SPECTRUM_VIDEO_BYTES];
    memcpy(shown, spectrum_video, sizeof shown);
    cube_spectrum_view.draw(&game, CUBE_PERFECT_LEVEL);
    assert_memory_equal(shown, spectrum_video, sizeof shown);
    if (++*presses > 3000)
        return;
    static const Event keys[] = {'1', '2', '3', '4', 'y', 'N'};
    uint8_t pick = random_below(2, *presses, CUBE_CELLS + 6);
    Event event = pick < CUBE_CELLS ? EVENT_CELL + pick : keys[pick - CUBE_CELLS];
    headless_send(game.asking == CUBE_AT_END ? 'y' : event);
}

TEST(in_random_play_the_state_always_gives_the_same_screen)
{
    uint16_t presses = 0;
    at_start();
    headless.on_delay = NULL;
    headless.on_wait = check_and_press_at_random;
    headless.context = &presses;
    cube_run(&game, &cube_spectrum_view, &cube_compact_opponent);
    assert_true(headless.report_count > 10 * (size_t)CUBE_CELLS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_questions_come_in_order_and_ignore_other_keys),
        cmocka_unit_test(level_4_is_offered_only_by_an_opponent_that_has_it),
        cmocka_unit_test(the_board),
        cmocka_unit_test(a_dot_for_each_stage_that_finds_nothing),
        cmocka_unit_test(a_wrong_key_restarts_the_entry_and_a_taken_cell_is_refused),
        cmocka_unit_test(the_sample_game),
        cmocka_unit_test(a_draw_and_a_loss),
        cmocka_unit_test(leaving_while_it_thinks_keeps_the_computer_from_moving),
        cmocka_unit_test(in_random_play_the_state_always_gives_the_same_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
