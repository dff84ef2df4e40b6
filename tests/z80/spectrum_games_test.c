// A whole game from each tape, screen for screen against the native headless host.
#include <string.h>

#include "art/small_font.h"
#include "games/cube/flow.h"
#include "games/sargon/compact.h"
#include "games/sargon/flow.h"
#include "games/tictactoe/flow.h"
#include "hosts/headless/headless.h"
#include "machine/blocks.h"
#include "machine/spectrum.h"
#include "support/test.h"
#include "z80/chess_player.h"
#include "z80/lockstep.h"

// Keys that a player types before it thinks for itself. A tilde lets the time run out.
static const char *script;

static int scripted_key(void)
{
    char key = *script++;
    return key == '~' ? LET_TIME_RUN_OUT : key;
}

static int reported(Report report)
{
    int count = 0;
    for (size_t i = 0; i < headless.report_count; i++)
        count += headless.reports[i].report == report;
    return count;
}

// ---- Tic-tac-toe ----

static Tictactoe tictactoe;

static int tictactoe_player(void)
{
    if (*script)
        return scripted_key();
    if (tictactoe.asking == TICTACTOE_AT_MATCH_END)
        return ' ';
    if (tictactoe.asking != TICTACTOE_AT_MOVE)
        return STOP_PLAYING;
    // Well on the first point, badly afterwards.
    if (tictactoe.draws == 0 && tictactoe.wins[TICTACTOE_O] == 0)
        return '1' + tictactoe_best_move(tictactoe.cells, tictactoe.side, 0, 0);
    return '1' + (int)((uint8_t *)memchr(tictactoe.cells, TICTACTOE_EMPTY, 9) - tictactoe.cells);
}

static void play_tictactoe(const char *keys)
{
    Lockstep lockstep = {.spectrum = spectrum_load_tape("tictactoe"),
                         .player = tictactoe_player,
                         .compare = lockstep_compare_under_bar};
    script = keys;
    lockstep_begin(&lockstep);
    tictactoe_init(&tictactoe);
    tictactoe_run(&tictactoe, &tictactoe_spectrum_view, &tictactoe_full_opponent);
    assert_int_equal(reported(REPORT_END), 1);
    assert_int_equal(tictactoe.asking, TICTACTOE_AT_MENU);
    lockstep_end(&lockstep);
}

TEST(tictactoe_against_the_perfect_level)
{
    // Two points, level 3, a name with a slip in it, and the centre twice.
    play_tictactoe("2250Adx\ba!\r55");
    assert_int_equal(tictactoe.options.level, TICTACTOE_PERFECT_LEVEL);
    assert_int_equal(tictactoe.wins[TICTACTOE_O], 2);
    assert_int_not_equal(tictactoe.draws, 0);
}

TEST(tictactoe_with_a_lost_turn_and_a_random_opening)
{
    // One point, five seconds a turn, and the first turn left to run out.
    play_tictactoe("2333330b\r~~~~~");
    assert_int_equal(headless.reports[1].move, TICTACTOE_LOST_TURN);
}

// ---- The cube ----

static Cube cube;

static int cube_player(void)
{
    static char entry[3];
    if (!*script && cube.asking == CUBE_AT_END)
        return 'n';
    if (!*script) {
        int cell = (int)((uint8_t *)memchr(cube.cells, CUBE_EMPTY, CUBE_CELLS) - cube.cells);
        entry[0] = (char)('a' + cell / 9);
        entry[1] = CUBE_DIGIT(cell);
        script = entry;
    }
    return scripted_key();
}

static void play_cube(const char *keys)
{
    Lockstep lockstep = {.spectrum = spectrum_load_tape("cube"),
                         .player = cube_player,
                         .compare = lockstep_compare_under_bar};
    script = keys;
    lockstep_begin(&lockstep);
    cube_init(&cube);
    cube_run(&cube, &cube_spectrum_view, &cube_compact_opponent);
    assert_int_equal(cube.filled, CUBE_CELLS);
    assert_true(lockstep.left);
    lockstep_end(&lockstep);
}

TEST(the_cube_at_the_random_level)
{
    // The computer first; then a taken cell, and an entry broken off.
    play_cube(" 1nb5ax");
}

TEST(the_cube_at_the_perfect_level)
{
    play_cube(" 4Y");
    assert_true(cube_score(cube.cells, CUBE_X) >= cube_score(cube.cells, CUBE_O));
}

// ---- SARGON ----

static ChessGame chess;

static bool jupiter_pixel(int x, int y)
{
    static const uint8_t letters[SMALL_FONT_COUNT][SMALL_FONT_BYTES] = SMALL_FONT_DOTS;
    uint8_t code = jupiter_video[BLOCK_AT(y / 6, x / 4)];
    if (code & BLOCK_EMPTY)
        return code >> (y % 6 / 2 * 2 + x % 4 / 2) & 1;
    return letters[code - ' '][y % 6] << x % 4 & 0x80;
}

static void compare_jupiter_screens(const Lockstep *lockstep)
{
    uint16_t video = cpu_symbol(&lockstep->spectrum->cpu, "_jupiter_video");
    lockstep_compare(lockstep, video, jupiter_video, sizeof jupiter_video);

    uint8_t doubled[SPECTRUM_VIDEO_BYTES] = {0};
    memset(doubled + SPECTRUM_PIXEL_BYTES, ATTRIBUTE(INK_BLACK, INK_WHITE),
           SPECTRUM_VIDEO_BYTES - SPECTRUM_PIXEL_BYTES);
    for (int y = 0; y < SPECTRUM_HEIGHT; y++)
        for (int x = 0; x < SPECTRUM_WIDTH; x++)
            doubled[SPECTRUM_PIXEL(x, y)] |= (uint8_t)(jupiter_pixel(x, y) << (7 - x % 8));
    lockstep_compare(lockstep, SPECTRUM_SCREEN, doubled, sizeof doubled);
}

static int sargon_player(void)
{
    if (!*script)
        script = chess_player_keys(&chess);
    return scripted_key();
}

static void play_sargon(const char *tape, const char *keys)
{
    const bool is_book = strcmp(tape, "sargon1978") == 0;
    const ChessParts parts = {
        &compact_opponent, is_book ? &chess_blocks_view : &chess_spectrum_view, &chess_book_reader};
    Lockstep lockstep = {.spectrum = spectrum_load_tape(tape),
                         .player = sargon_player,
                         .compare = is_book ? compare_jupiter_screens : lockstep_compare_under_bar};
    script = keys;
    lockstep_begin(&lockstep);
    chess_game_init(&chess);
    chess.looks.turn_for_black = !is_book;
    assert_true(chess_run(&chess, &parts));
    assert_true(lockstep.left);
    lockstep_end(&lockstep);
}

static const char *const sargon_tapes[] = {"sargon", "sargon1978"};

TEST(sargon_from_the_first_move_to_mate)
{
    for (int tape = 0; tape < 2; tape++) {
        play_sargon(sargon_tapes[tape], CHESS_GAME_KEYS);
        assert_int_equal(chess.outcome, CHESS_CHECKMATE);
    }
}

TEST(sargon_from_a_set_up_at_level_6)
{
    for (int tape = 0; tape < 2; tape++) {
        play_sargon(sargon_tapes[tape], CHESS_SET_UP_KEYS);
        assert_int_equal(chess.options.depth, 6);
        assert_int_equal(reported(REPORT_END), 1);
    }
}

static bool is_on_screen(const Spectrum *spectrum, const char *text)
{
    const uint8_t *shown = spectrum->cpu.memory + cpu_symbol(&spectrum->cpu, "_jupiter_shown");
    for (size_t i = 0; i < sizeof jupiter_video; i++)
        if (memcmp(shown + i, text, strlen(text)) == 0)
            return true;
    return false;
}

TEST(a_deep_search_shows_its_progress_and_space_ends_it)
{
    for (char level[] = "3"; level[0] <= '6'; level[0]++) {
        Spectrum *spectrum = spectrum_load_snapshot("sargon1978");
        spectrum_run(spectrum, 500);
        spectrum_type(spectrum, "yw");
        spectrum_type(spectrum, level);
        spectrum_type(spectrum, "e2-e4g1-f3"); // all typed ahead
        spectrum_run(spectrum, 15000);
        assert_true(is_on_screen(spectrum, "/29") && !is_on_screen(spectrum, "03 "));
        spectrum_type(spectrum, "h2 ");
        spectrum_run(spectrum, 5000); // mostly blinking
        assert_true(is_on_screen(spectrum, "03 h2") && !is_on_screen(spectrum, "/29"));
        spectrum_close(spectrum);
    }
}

TEST(the_books_screen_has_keys_for_its_two_looks)
{
    static const ChessOptions as_black = {BLACK, 1, CHESS_STYLE_1978, 0};
    const Lockstep lockstep = {.spectrum = spectrum_load_snapshot("sargon1978")};
    spectrum_run(lockstep.spectrum, 500);
    spectrum_type(lockstep.spectrum, "yb1it");
    spectrum_run(lockstep.spectrum, 8000);
    chess_game_init(&chess);
    chess.looks = (ChessLooks){.inverse = true, .turn_for_black = true};
    chess_game_begin(&chess, &as_black, is_on_screen(lockstep.spectrum, "d2-d4"), NULL);
    chess_game_play(&chess, chess_game_book_move(&chess));
    chess_blocks_view.show(&chess, CHESS_SHOW_ALL);
    compare_jupiter_screens(&lockstep);
    spectrum_close(lockstep.spectrum);
}

TEST(the_engine_and_the_beeper_lie_in_fast_memory)
{
    for (int tape = 0; tape < 2; tape++) {
        Spectrum *spectrum = spectrum_load_snapshot(sargon_tapes[tape]);
        const Linked *program = spectrum->cpu.program;
        int found = 0;
        for (const Symbol *s = program->symbols; s < program->symbols + program->symbol_count;
             s++) {
            if (strstr(s->name, "compact_") || strstr(s->name, "ula_")) {
                assert_true(s->value >= 0x8000);
                found++;
            }
        }
        assert_true(found > 0);
        spectrum_close(spectrum);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tictactoe_against_the_perfect_level),
        cmocka_unit_test(tictactoe_with_a_lost_turn_and_a_random_opening),
        cmocka_unit_test(the_cube_at_the_random_level),
        cmocka_unit_test(the_cube_at_the_perfect_level),
        cmocka_unit_test(sargon_from_the_first_move_to_mate),
        cmocka_unit_test(sargon_from_a_set_up_at_level_6),
        cmocka_unit_test(a_deep_search_shows_its_progress_and_space_ends_it),
        cmocka_unit_test(the_books_screen_has_keys_for_its_two_looks),
        cmocka_unit_test(the_engine_and_the_beeper_lie_in_fast_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
