// The board games on a Spectrum with no typing, in step with the native ones; and the bar's
// actions.
#include <stdio.h>
#include <string.h>

#include "games/cube/flow.h"
#include "games/sargon/compact.h"
#include "games/sargon/flow.h"
#include "games/tictactoe/flow.h"
#include "hosts/headless/headless.h"
#include "hosts/headless/spectrum_reader.h"
#include "hosts/z80/system.h"
#include "machine/spectrum.h"
#include "support/test.h"
#include "z80/chess_player.h"
#include "z80/lockstep.h"

static Lockstep lockstep;
static int games_left;

static void begin(const char *tape, Stick stick, ScreenArea (*steerer)(const Spectrum *spectrum))
{
    lockstep = (Lockstep){.spectrum = spectrum_load_snapshot(tape),
                          .steerer = steerer,
                          .stick = stick,
                          .compare = lockstep_compare_under_bar};
    stick_hold(lockstep.spectrum, stick, 0);
    lockstep_begin(&lockstep);
}

// ---- Whole games ----

static Cube cube;

static ScreenArea steer_cube(const Spectrum *spectrum)
{
    ScreenArea area;
    char score[40];
    if (cube.asking == CUBE_AT_LEVEL) {
        cube_spectrum_view.level_area(2, &area);
    } else if (cube.asking == CUBE_AT_MOVE) {
        snprintf(score, sizeof score, "YOU: %-2d ME: %-2d Undo ?Hint",
                 cube_score(cube.cells, CUBE_O), cube_score(cube.cells, CUBE_X));
        assert_string_equal(bar_of(spectrum), score);
        uint8_t cell = (uint8_t)(cube.filled * 11 % CUBE_CELLS);
        while (cube.cells[cell] != CUBE_EMPTY)
            cell = (uint8_t)((cell + 1) % CUBE_CELLS);
        cube_spectrum_view.cell_area(cell, &area);
    } else {
        area = in_bar(spectrum, cube.asking == CUBE_AT_INSTRUCTIONS               ? "Start"
                                : cube.asking == CUBE_AT_END && --games_left == 0 ? "No"
                                                                                  : "Yes");
    }
    return area;
}

TEST(the_cube_by_every_joystick)
{
    for (Stick stick = 0; stick < STICKS; stick++) {
        games_left = stick == KEMPSTON ? 2 : 1;
        begin("cube", stick, steer_cube);
        cube_init(&cube);
        cube_run(&cube, &cube_spectrum_view, &cube_compact_opponent);
        assert_true(cube.filled == CUBE_CELLS && lockstep.left);
        lockstep_end(&lockstep);
    }
}

static Tictactoe tictactoe;

static ScreenArea steer_tictactoe(const Spectrum *spectrum)
{
    ScreenArea area = {0};
    if (tictactoe.asking == TICTACTOE_AT_NAME)
        return in_bar(spectrum, "Player 1");
    if (tictactoe.asking == TICTACTOE_AT_MATCH_END)
        return in_bar(spectrum, "Go on");
    if (tictactoe.asking == TICTACTOE_AT_MOVE)
        tictactoe_spectrum_view.cell_area(
            (uint8_t)((uint8_t *)memchr(tictactoe.cells, TICTACTOE_EMPTY, 9) - tictactoe.cells),
            &area);
    else if (tictactoe.moves == 0)
        tictactoe_spectrum_view.entry_area(
            tictactoe.options.points != 1 ? TICTACTOE_MENU_POINTS : TICTACTOE_MENU_START, &area);
    return area;
}

TEST(tictactoe_with_a_name_and_an_option)
{
    begin("tictactoe", SINCLAIR_1, steer_tictactoe);
    tictactoe_init(&tictactoe);
    tictactoe_run(&tictactoe, &tictactoe_spectrum_view, &tictactoe_full_opponent);
    assert_string_equal(tictactoe.options.names[TICTACTOE_X], "Player 1");
    assert_int_equal(tictactoe.wins[TICTACTOE_X] + tictactoe.wins[TICTACTOE_O], 1);
    lockstep_end(&lockstep);
}

static ChessGame chess;
static const char *const *script; // squares, and words of the bar

static ScreenArea steer_sargon(const Spectrum *spectrum)
{
    const char *goal = *script ? *script++ : chess_player_keys(&chess);
    if (strlen(goal) == strlen("e2-e4") && goal[2] == '-' && chess.dialogue.selected != NO_SQUARE)
        goal += strlen("e2-");
    if (strcmp(goal, "n") == 0)
        goal = chess.dialogue.asking == CHESS_ASK_ANY_KEY ? "Go on" : "No";
    if (chess_square_named(goal) == NO_SQUARE)
        return in_bar(spectrum, goal);
    ScreenArea area;
    chess_spectrum_square(&chess, chess_square_named(goal), &area);
    return area;
}

static void steer_chess(Stick stick, const char *const *goals)
{
    static const ChessParts parts = {&compact_opponent, &chess_spectrum_view, &chess_book_reader};
    script = goals;
    begin("sargon", stick, steer_sargon);
    chess_game_init(&chess);
    chess.looks.turn_for_black = true;
    assert_true(chess_run(&chess, &parts) && lockstep.left);
    lockstep_end(&lockstep);
}

TEST(sargon_as_black_to_mate)
{
    steer_chess(KEMPSTON, (const char *[]){"Yes", "Black", "1", NULL});
    assert_int_equal(chess.outcome, CHESS_CHECKMATE);
}

TEST(sargon_from_a_set_up_through_a_promotion_to_resigning)
{
    steer_chess(CURSOR_STICK,
                (const char *[]){"No", "Yes", "b7", "P", "d8", "-", "Done", "Yes", "White", "1",
                                 "White", "b7", "a8", "Knight", "Resign", NULL});
    assert_int_equal(chess.start.squares[SQUARE(1, 6)], PAWN | PIECE_MOVED);
    assert_int_equal(chess.start.squares[SQUARE(3, 7)], NO_PIECE);
    assert_int_equal(chess.list[0].move, MOVE(SQUARE(1, 6), SQUARE(0, 7), KNIGHT));
}

// ---- Undo and hints ----

static Spectrum *spectrum;

static void type(const char *keys, int seconds)
{
    spectrum_type(spectrum, keys);
    spectrum_run(spectrum, 1000 * seconds);
}

static void start(const char *tape, const char *keys)
{
    spectrum = spectrum_load_snapshot(tape);
    spectrum_run(spectrum, 2500);
    type(keys, 2);
}

static const uint8_t *screen(void)
{
    return spectrum->cpu.memory + SPECTRUM_SCREEN;
}

static bool shows(const char *words)
{
    char letters[SPECTRUM_ROWS * SPECTRUM_COLUMNS + 1] = "";
    for (int i = 0; i < SPECTRUM_ROWS * SPECTRUM_COLUMNS; i++)
        letters[i] = spectrum_read_letter(screen(), (uint8_t)(i / SPECTRUM_COLUMNS),
                                          (uint8_t)(i % SPECTRUM_COLUMNS));
    return strstr(letters, words) != NULL;
}

// The same keys must then lead to the same screen as they did before.
static void expect_undone(const char *move, const char *undo, int seconds)
{
    static uint8_t before[SPECTRUM_VIDEO_BYTES], after[SPECTRUM_VIDEO_BYTES];
    memcpy(before, screen(), sizeof before);
    type(move, seconds);
    memcpy(after, screen(), sizeof after);
    assert_memory_not_equal(before, after, sizeof before);
    type(undo, 2);
    assert_memory_equal(screen(), before, sizeof before);
    type(move, seconds);
    assert_memory_equal(screen(), after, sizeof after);
}

TEST(sargon_takes_back_a_move_a_mate_and_a_resignation)
{
    start("sargon", "yw1u");
    assert_contains(bar_of(spectrum), "No move to undo");
    type("a2-a3", 3);
    expect_undone("f2-f3", "u", 4);
    expect_undone("\x12", "u", 2);
    type("u", 2);
    expect_undone("g2-g4", "U", 4);
    assert_true(shows("CHECKMATE"));
    spectrum_close(spectrum);
}

TEST(a_slip_is_taken_back_while_sargon_thinks_and_fire_hurries_it)
{
    start("sargon", "900"); // a Sinclair joystick: up, and fire twice
    assert_true(shows("SELECT LOOK AHEAD"));
    type("777770e2-e4g1-f3", 20);
    assert_true(shows("LOOK AHEAD 6") && shows("TRYING") && shows("02 g1f3"));
    type("u", 2);
    assert_true(shows("YOUR MOVE") && !shows("g1f3"));
    type("b1-c3", 3);
    type("0", 3);
    assert_true(shows("YOUR MOVE") && shows("02 b1c3"));
    spectrum_close(spectrum);
}

TEST(sargons_hint_finds_a_mate)
{
    start("sargon", "ny");
    for (int square = 0; square < SQUARE_COUNT; square++)
        type(square == SQUARE(7, 4) ? "Q,w,1" : square == SQUARE(2, 3) ? "B,w,1" : "\r", 1);
    type("\x1Byw1w", 15);
    type("?", 15);
    assert_contains(bar_of(spectrum), "-f7 Undo");
    spectrum_close(spectrum);
}

TEST(the_cubes_hints_beat_its_first_level_and_its_last_move_can_be_undone)
{
    start("cube", " 1y");
    type("a1", 2);
    expect_undone(shows("I PLAYED C9") ? "c8" : "c9", "u", 3);
    type("uu", 2);
    assert_contains(bar_of(spectrum), "YOU: 0  ME: 0");
    for (int move = 0; move < 14; move++) {
        type("?", 4);
        type("\r", 6);
    }
    assert_true(shows("YOU WIN!"));
    type("u", 2);
    assert_true(shows("YOUR MOVE"));
    spectrum_close(spectrum);
}

TEST(tictactoes_hints_draw_and_undo_goes_back_over_the_end_of_a_point)
{
    start("tictactoe", "m");
    assert_contains(bar_of(spectrum), "Two crosses");
    type("m53330a\r", 1); // level 3, and 25 seconds
    for (int move = 0; move < 5 && !shows("   Draw   "); move++) {
        type("?", 3);
        type("\r", 0);
        for (int tenth = 0; tenth < 35 && !shows("   Draw   "); tenth++)
            spectrum_run(spectrum, 100);
    }
    assert_true(shows("   Draw   "));
    type("", 6);
    assert_true(shows("0           1        0"));
    type("uu", 1);
    assert_true(shows("0           0        0") && shows("Turn for a"));
    spectrum_close(spectrum);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cube_by_every_joystick),
        cmocka_unit_test(tictactoe_with_a_name_and_an_option),
        cmocka_unit_test(sargon_as_black_to_mate),
        cmocka_unit_test(sargon_from_a_set_up_through_a_promotion_to_resigning),
        cmocka_unit_test(sargon_takes_back_a_move_a_mate_and_a_resignation),
        cmocka_unit_test(a_slip_is_taken_back_while_sargon_thinks_and_fire_hurries_it),
        cmocka_unit_test(sargons_hint_finds_a_mate),
        cmocka_unit_test(the_cubes_hints_beat_its_first_level_and_its_last_move_can_be_undone),
        cmocka_unit_test(tictactoes_hints_draw_and_undo_goes_back_over_the_end_of_a_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
