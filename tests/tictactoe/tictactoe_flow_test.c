// Tic-tac-toe as the player meets it: screens, keys, timer and tunes.
#include <stdio.h>

#include "games/tictactoe/flow.h"
#include "games/tictactoe/layout.h"
#include "hosts/headless/spectrum_reader.h"
#include "machine/cells.h"
#include "machine/random.h"
#include "support/expect.h"

enum { BEAT = 125, TURN = 83, WARNING = 70, FLASH = ATTRIBUTE_FLASH | ATTRIBUTE_BRIGHT };

static Tictactoe game;
static char messages[4096];
static uint8_t message_attributes[64];
static size_t message_count;

// Keeps each new message that shows during a sound, with a bar after it.
static void note_message(void *context)
{
    (void)context;
    static char last[SPECTRUM_COLUMNS + 1];
    const char *row = headless_spectrum_row(TICTACTOE_MESSAGE_ROW);
    if (message_count > 0 && strcmp(row, last) == 0)
        return;
    snprintf(last, sizeof last, "%s", row);
    size_t length = strlen(messages);
    snprintf(messages + length, sizeof messages - length, "%s|", row);
    message_attributes[message_count++] =
        spectrum_video[SPECTRUM_ATTRIBUTE(TICTACTOE_MESSAGE_ROW, 13)];
}

static void at_menu(void)
{
    headless_reset();
    headless.on_delay = note_message;
    messages[0] = '\0';
    message_count = 0;
    tictactoe_init(&game);
}

static void at_play(uint8_t players)
{
    at_menu();
    game.options.players = players;
    tictactoe_begin(&game, 0);
}

static void run(const char *keys)
{
    headless.leaving = false;
    headless_type(keys);
    tictactoe_run(&game, &tictactoe_spectrum_view,
                  &(TictactoeOpponent){TICTACTOE_ORIGINAL_LEVELS, tictactoe_choose_original});
    assert_int_equal(headless_steps_left(), 0);
}

TEST(the_menu)
{
    at_menu();
    run("6x\r");
    expect_row(4, "         Three in a row");
    expect_row(7, "        0. Start");
    expect_row(9, "        1. Players    1");
    expect_row(11, "        2. Points     5");
    expect_row(13, "        3. Time      10");
    expect_row(15, "        4. Draws      5");
    expect_row(17, "        5. Difficulty 2");
    expect_row(20, "     After J. A. Rubio 2019");
    expect_attribute(4, 9, ATTRIBUTE_BRIGHT | INK_RED);
    expect_attribute(7, 8, ATTRIBUTE_BRIGHT | INK_BLUE);
    expect_attribute(7, 11, ATTRIBUTE_BRIGHT | INK_CYAN);
    expect_attribute(9, 8, ATTRIBUTE_BRIGHT | INK_WHITE);
    expect_attribute(9, 11, ATTRIBUTE_BRIGHT | INK_YELLOW);
    expect_attribute(9, 22, ATTRIBUTE_BRIGHT | INK_GREEN);
    assert_int_equal(headless.border, INK_BLACK);
}

TEST(each_option_cycles)
{
    static const int cycles[][7] = {
        {2, 1}, {1, 2, 3, 4, 5}, {15, 20, 25, 30, 5, 10}, {7, 9, 3, 5}, {1, 2},
    };
    at_menu();
    for (int entry = 1; entry < TICTACTOE_MENU_ENTRIES; entry++) {
        for (const int *value = cycles[entry - 1]; *value; value++) {
            run((const char[]){(char)('0' + entry), '\0'});
            const char *row = headless_spectrum_row(TICTACTOE_MENU_ROW(entry));
            assert_int_equal(strtol(row + 21, NULL, 10), *value);
        }
    }
    headless.leaving = false;
    headless_type("5");
    tictactoe_run(&game, &tictactoe_spectrum_view, &tictactoe_full_opponent);
    expect_row(17, "        5. Difficulty 3");
}

TEST(names)
{
    at_menu();
    run("10\r\bAnx\x1b\bn\rBartholomew the 3rd");
    expect_row(9, "");
    expect_row(15, " Player 1 name: Ann");
    expect_row(17, " Player 2 name: Bartholomew _");
    headless.entropy = 77;
    run("\b!\r");
    expect_row(2, "Ann          Draws  Bartholomew!");
    assert_int_equal(game.seed, 77);
    assert_int_equal(headless.report_count, 1);
    assert_int_equal(headless.reports[0].report, REPORT_BEGIN);
}

TEST(the_board_after_a_move_and_its_answer)
{
    at_menu();
    run("20Ann\r1");
    expect_row(0, "   Three in a row at 1 point");
    expect_row(2, "Ann          Draws  Spectrum");
    expect_row(4, "##  0           0        0 ##");
    expect_row(7, "          ## # 2  # 3");
    expect_row(10, "         ##############");
    expect_row(12, "10        4  # ## # 6        10");
    expect_row(19, "             #    #");
    expect_attribute(7, 10, INK_CYAN);
    expect_attribute(12, 15, INK_YELLOW);
    expect_attribute(7, 15, INK_MAGENTA);
    expect_attribute(10, 13, INK_GREEN);
    assert_string_equal(messages, "     Turn for Ann|     Turn for Spectrum|     Turn for Ann|");
    assert_int_equal(message_attributes[1], ATTRIBUTE_BRIGHT | INK_YELLOW);
    size_t end = expect_tones(0, NOTES(TURN, 60, 60, 62, 60, 64, 62, 60, TURN), BEAT);
    assert_int_equal(headless.tone_count, end);
    assert_int_equal(headless.now, 9 * BEAT); // sounds are the only pauses
    assert_int_equal(headless.forgets, 2);
}

TEST(one_shape_or_two)
{
    for (int one_shape = 0; one_shape <= 1; one_shape++) {
        at_play(2);
        game.options.one_shape = one_shape;
        run("12");
        bool same = true;
        for (int y = 56; y < 72; y++)
            same &= spectrum_video[SPECTRUM_PIXEL(80, y)] == spectrum_video[SPECTRUM_PIXEL(120, y)];
        assert_int_equal(same, one_shape);
    }
}

TEST(a_turn_runs_out)
{
    at_play(2);
    headless_idle(9999);
    run("");
    assert_int_equal(game.seconds_left, 1);

    at_play(2);
    headless_idle(10000);
    run("");
    assert_string_equal(messages,
                        "     Turn for Player 1|     Lose turn Player 1|     Turn for Player 2|");
    assert_int_equal(message_attributes[1], FLASH | INK_RED);
    expect_tones(0, NOTES(TURN, WARNING, WARNING, WARNING, WARNING, 48, 50, 52, 50, 36, TURN),
                 BEAT);
    for (uint32_t i = 1; i <= 4; i++)
        assert_int_equal(headless.tones[i].start, 6000 + i * (1000 + BEAT));
    assert_int_equal(headless.reports[0].move, TICTACTOE_LOST_TURN);
    assert_int_equal(game.seconds_left, 10);
}

TEST(a_taken_cell_or_a_stray_key_neither_resets_nor_hurries_the_timer)
{
    at_play(2);
    headless_type("5");
    headless_idle(1600);
    headless_type("5q0");
    headless_send(EVENT_CELL + 9);
    headless_idle(400);
    run("");
    assert_int_equal(game.seconds_left, 8);
    assert_non_null(strstr(messages, "2|          Box occupied|     Turn for Player 2|"));
    expect_tones(expect_tones(2, NOTES(47, 39), 2 * BEAT), NOTES(TURN), BEAT);
}

TEST(with_no_timer_a_turn_lasts)
{
    at_play(2);
    game.options.seconds = 0;
    tictactoe_begin(&game, 0);
    headless_idle(1000000);
    run("1");
    assert_int_equal(game.moves, 1);
    expect_row(12, "          4  # 5  # 6");
}

TEST(a_draw_and_then_a_new_board)
{
    at_play(2);
    run("15237468");
    assert_non_null(strstr(messages, "|             Draw|     Turn for Player 1|"));
    expect_tones(8, NOTES(48, 50, 59, 50, 57, 50, 55, 50, 53, 50, 52, 50, 48, TURN), BEAT);
    expect_row(4, "##  0           1        0 ##");
    expect_row(7, "          1  # 2  # 3");
}

TEST(a_win_ends_the_match_and_a_key_returns_to_the_menu)
{
    at_menu();
    run("120A\rB\r14253");
    assert_non_null(strstr(messages, "|     Point for A|"));
    expect_row(21, "   Game over. Press any key.");
    expect_attribute(21, 3, FLASH | INK_WHITE);
    size_t next = expect_tones(5, NOTES(60, 64, 67, 60, 64, 67, 60, 64, 65, 64, 62, 64), BEAT);
    next = expect_tones(next, NOTES(60, 64, 67, 60, 64, 67, 60, 64, 65, 64, 62, 60), BEAT);
    assert_int_equal(headless.tone_count, next);
    assert_int_equal(headless.report_count, 7);
    assert_int_equal(headless.reports[6].report, REPORT_END);
    run(" ");
    expect_row(9, "        1. Players    2");
    expect_row(11, "        2. Points     1");
}

// Wherever the Original has something in the grid, the cell view has a letter or a shape in the
// same ink, and elsewhere nothing. The strike's last pixel lies in a cell that it only half
// crosses.
static void expect_grid_in_cells(int last_x, int last_y)
{
    tictactoe_cells_view.draw(&game);
    for (int i = 0; i < TICTACTOE_GRID_SIZE * TICTACTOE_GRID_SIZE; i++) {
        uint8_t row = (uint8_t)(TICTACTOE_GRID_TOP + i / TICTACTOE_GRID_SIZE);
        uint8_t column = (uint8_t)(TICTACTOE_GRID_LEFT + i % TICTACTOE_GRID_SIZE);
        int at = CELLS_AT(&cell_screen, row, 2 * column);
        if (spectrum_read_cell(spectrum_video, row, column) == ' ' ||
            (row == last_y / 8 && column == last_x / 8)) {
            assert_memory_equal(&cell_screen.codes[at], "  ", 2);
        } else {
            assert_in_range(cell_screen.codes[at], SHAPE_UPRIGHT, '~');
            assert_int_not_equal(cell_screen.codes[at], ' ');
            expect_attribute(row, column, cell_screen.styles[at]);
        }
    }
}

TEST(each_strike_lies_where_the_original_plots_it_and_reads_as_text)
{
    // With y counted up from the foot of row 21.
    static const int strikes[TICTACTOE_LINES][4] = {
        {72, 112, 1, 0}, {72, 71, 1, 0},  {72, 32, 1, 0},   {88, 16, 0, 1},
        {128, 16, 0, 1}, {168, 16, 0, 1}, {183, 16, -1, 1}, {72, 16, 1, 1},
    };
    for (int i = 0; i < 2 * TICTACTOE_LINES; i++) {
        uint8_t line = (uint8_t)(i / 2), winner = (uint8_t)(i % 2);
        at_play(2);
        for (int k = 0; k < 3; k++)
            game.cells[tictactoe_lines[line][k]] = winner;
        game.side = TICTACTOE_OTHER(winner);
        tictactoe_spectrum_view.draw(&game);
        const int *strike = strikes[line];
        for (int k = 0; k < 108; k++)
            spectrum_plot((uint8_t)(strike[0] + k * strike[2]),
                          (uint8_t)(175 - strike[1] - k * strike[3]), INK_CYAN + winner);
        uint8_t expected[SPECTRUM_VIDEO_BYTES];
        memcpy(expected, spectrum_video, sizeof expected);

        game.struck = line;
        tictactoe_spectrum_view.draw(&game);
        assert_memory_equal(spectrum_video, expected, sizeof expected);
        expect_grid_in_cells(strike[0] + 107 * strike[2], 175 - strike[1] - 107 * strike[3]);
    }
}

TEST(the_picture_stays_two_seconds_or_until_a_key)
{
    at_menu();
    headless_idle(5000);
    tictactoe_show_picture(tictactoe_spectrum_picture);
    assert_int_equal(headless.now, 2000);
    expect_row(23, "     After J. A. Rubio 2019");
    at_menu();
    headless_type("k");
    tictactoe_show_picture(tictactoe_spectrum_picture);
    assert_int_equal(headless.now, 0);
    assert_false(headless.leaving);
}

static void leave(void *context)
{
    (void)context;
    headless.leaving = game.asking == TICTACTOE_AT_THINKING;
}

TEST(leaving_during_its_tune_keeps_the_computer_from_moving)
{
    at_play(1);
    headless.on_delay = leave;
    run("1");
    assert_int_equal(game.moves, 1);
    headless.on_delay = NULL;
    run("");
    assert_int_equal(game.cells[4], TICTACTOE_O);
}

static void expect_the_reports_to_rebuild_the_match(void)
{
    size_t first = headless.report_count;
    while (headless.reports[first - 1].report != REPORT_BEGIN)
        first--;
    Tictactoe rebuilt;
    memcpy(&rebuilt, &game, sizeof game);
    tictactoe_begin(&rebuilt, headless.entropy);
    for (size_t i = first; i < headless.report_count; i++)
        if (headless.reports[i].report == REPORT_MOVE)
            assert_true(tictactoe_apply(&rebuilt, headless.reports[i].move));
    tictactoe_next_point(&rebuilt);
    rebuilt.seconds_left = game.seconds_left;
    assert_memory_equal(&rebuilt, &game, sizeof game);
}

static void check_and_press_at_random(void *context)
{
    uint16_t *presses = context;
    uint8_t shown[SPECTRUM_VIDEO_BYTES];
    memcpy(shown, spectrum_video, sizeof shown);
    tictactoe_spectrum_view.draw(&game);
    assert_memory_equal(shown, spectrum_video, sizeof shown);
    if (game.asking >= TICTACTOE_AT_MOVE)
        expect_the_reports_to_rebuild_the_match();

    if (headless_steps_left() > 0 || ++*presses > 4000)
        return;
    static const Event events[] = {'0', '1', '2', '3', '4',  '5',  '6',        '7',
                                   '8', '9', 'a', '~', '\r', '\b', EVENT_CELL, EVENT_CELL + 4};
    uint8_t pick = random_below(1, *presses, 17);
    if (pick == 16)
        headless_idle(7500);
    headless_send(events[pick % 16]);
}

TEST(in_random_play_state_and_reports_always_give_the_same_screen)
{
    uint16_t presses = 0;
    at_menu();
    headless.on_delay = NULL;
    headless.on_wait = check_and_press_at_random;
    headless.context = &presses;
    headless.entropy = 1234;
    tictactoe_run(&game, &tictactoe_spectrum_view, &tictactoe_full_opponent);
    int matches = 0;
    for (size_t i = 0; i < headless.report_count; i++)
        matches += headless.reports[i].report == REPORT_END;
    assert_true(matches >= 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_menu),
        cmocka_unit_test(each_option_cycles),
        cmocka_unit_test(names),
        cmocka_unit_test(the_board_after_a_move_and_its_answer),
        cmocka_unit_test(one_shape_or_two),
        cmocka_unit_test(a_turn_runs_out),
        cmocka_unit_test(a_taken_cell_or_a_stray_key_neither_resets_nor_hurries_the_timer),
        cmocka_unit_test(with_no_timer_a_turn_lasts),
        cmocka_unit_test(a_draw_and_then_a_new_board),
        cmocka_unit_test(a_win_ends_the_match_and_a_key_returns_to_the_menu),
        cmocka_unit_test(each_strike_lies_where_the_original_plots_it_and_reads_as_text),
        cmocka_unit_test(the_picture_stays_two_seconds_or_until_a_key),
        cmocka_unit_test(leaving_during_its_tune_keeps_the_computer_from_moving),
        cmocka_unit_test(in_random_play_state_and_reports_always_give_the_same_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
