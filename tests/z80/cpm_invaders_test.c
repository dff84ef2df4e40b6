// Invaders and Arcade on a CP/M terminal, turn by turn beside the native rules.
#include <string.h>

#include "games/invaders/arcade_cells.h"
#include "games/invaders/arcade_heading.h"
#include "games/invaders/view.h"
#include "invaders/bots.h"
#include "machine/cells.h"
#include "machine/machine.h"
#include "support/test.h"
#include "z80/cpm_terminal.h"

enum { TOP = 3, MARGIN = 8, PLACES = TRS80_ROWS * BLOCK_COLUMNS, MOST_TURNS = 6000 };

static Invaders original;
static Arcade arcade;

static struct {
    int turns, moving, firing;
    uint8_t direction;
    uint64_t hertz, tstates, longest;
    long bytes;
    int last_right[PLACES][128]; // the last turn in which each character belonged at each place
    int stalest;
    bool sprites_are_late, were_late;
    int late_turns;
} run;

static void wait_turns(int turns)
{
    while (turns-- > 0)
        terminal_press("");
}

static void begin(const char *arguments, int baud, uint64_t hertz)
{
    memset(&run, 0, sizeof run);
    run.hertz = hertz;
    terminal_start("invaders", arguments, baud);
    cpm->byte_tstates = hertz * 10 / (uint64_t)baud;
    wait_turns(20);
    assert_contains(terminal_text(), "PRESS SPACE TO START");
}

// Taps what the player wants, and returns the keys that then count as held.
static uint8_t take_turn(uint8_t wanted)
{
    char bytes[8] = "";
    if (wanted & (HELD_LEFT | HELD_RIGHT)) {
        run.direction = wanted & HELD_LEFT ? HELD_LEFT : HELD_RIGHT;
        run.moving = 2;
        memcpy(bytes, wanted & HELD_LEFT ? LEFT : "\x1BOC", sizeof LEFT);
    }
    if (wanted & HELD_FIRE) {
        run.firing = 2;
        bytes[strlen(bytes)] = ' ';
    }
    uint64_t start = cpm->last_poll;
    run.bytes += terminal_press(bytes);
    uint64_t taken = cpm->last_poll - start;
    run.tstates += taken;
    run.longest = taken > run.longest ? taken : run.longest;
    assert_true(++run.turns < MOST_TURNS);
    return (uint8_t)((run.moving-- > 0 ? run.direction : 0) | (run.firing-- > 0 ? HELD_FIRE : 0));
}

static char shown_at(int place)
{
    return (char)terminal_cell(TOP + place / BLOCK_COLUMNS, MARGIN + place % BLOCK_COLUMNS)
        .chars[0];
}

static char likeness_at(int place)
{
    static const char likenesses[UINT8_MAX + 1] = {[INVADERS_LEFT_HALF] = '{',
                                                   [INVADERS_RIGHT_HALF] = '}',
                                                   [INVADERS_BOMB] = '*',
                                                   [0x80] = ' ',
                                                   [0x83] = '"',
                                                   [0x8C] = '-',
                                                   [0x8F] = '"',
                                                   [0xB0] = '.',
                                                   [0xB3] = ':',
                                                   [0xBC] = '=',
                                                   [0xBF] = '#'};
    uint8_t code = cell_screen.codes[place];
    return code < BLOCK_EMPTY ? (char)code : likenesses[code];
}

static void expect_sprite(int place)
{
    if (shown_at(place) != likeness_at(place))
        fail_msg("in turn %d, the sprite at %d is late:\n%s", run.turns, place, terminal_text());
}

// Any but the base may be a turn late, and never two.
static void compare_sprite(int place)
{
    if (run.were_late)
        expect_sprite(place);
    run.sprites_are_late |= shown_at(place) != likeness_at(place);
}

static void note_what_belongs(void)
{
    for (int place = 0; place < PLACES; place++)
        run.last_right[place][(uint8_t)likeness_at(place)] = run.turns;
}

static void compare_scenery(void)
{
    run.late_turns += run.sprites_are_late;
    run.were_late = run.sprites_are_late;
    run.sprites_are_late = false;
    note_what_belongs();
    for (int place = 0; place < PLACES; place++) {
        int age = run.turns - run.last_right[place][(uint8_t)shown_at(place)];
        run.stalest = age > run.stalest ? age : run.stalest;
    }
}

static void finish(int most_stale)
{
    double mean = 1000.0 * (double)run.tstates / (double)run.hertz / run.turns;
    print_message("%d turns of %.1f ms, at most %.0f; %.0f bytes each; scenery at most %d turns "
                  "late; sprites late in %d; stack %ld\n",
                  run.turns, mean, 1000.0 * (double)run.longest / (double)run.hertz,
                  (double)run.bytes / run.turns, run.stalest, run.late_turns,
                  cpm->cpu.deepest_stack);
    assert_true(mean > TURN_MILLISECONDS * 0.96 && mean < TURN_MILLISECONDS * 1.04);
    assert_in_range(run.stalest, 0, most_stale);
}

// It leads the last invader that lives.
static uint8_t aim(void)
{
    int target = INVADERS_COUNT - 1;
    while (target > 0 && original.places[target] == INVADERS_NOWHERE)
        target--;
    int away = original.places[target] % BLOCK_COLUMNS + (original.heading_left ? -2 : 2) -
               original.base_column;
    return HELD_FIRE | (away < -1 ? HELD_LEFT : away > 1 ? HELD_RIGHT : 0);
}

static void play_original(const char *arguments, int baud, uint64_t hertz, int most_stale)
{
    begin(arguments, baud, hertz);
    terminal_press(" ");
    const uint8_t *seed = terminal_variable("_invaders_game") + sizeof original.options;
    invaders_init(&original);
    invaders_begin(&original, (uint16_t)(seed[0] | seed[1] << 8));
    while (original.asking == INVADERS_AT_PLAY) {
        invaders_cells_view.draw(&original);
        for (int column = 0; column < 3; column++)
            expect_sprite(BLOCK_AT(TRS80_ROWS - 1, original.base_column + column));
        if (original.shot != INVADERS_NOWHERE && original.screen[original.shot] == INVADERS_SHOT)
            compare_sprite(original.shot);
        if (original.bomb != INVADERS_NOWHERE && original.screen[original.bomb] == INVADERS_BOMB)
            compare_sprite(original.bomb);
        compare_scenery();
        invaders_apply(&original, take_turn(aim()));
    }
    finish(most_stale);
    wait_turns(8);
    assert_contains(terminal_row(TOP), "GAME OVER");
    invaders_cells_view.draw(&original);
    for (int place = 0; place < BLOCK_AT(12, 0); place++)
        expect_sprite(place);
}

static void play_arcade(const char *arguments, int baud, uint64_t hertz, int most_stale)
{
    begin(arguments, baud, hertz);
    terminal_press(RIGHT RIGHT);
    wait_turns(8);
    assert_contains(terminal_text(), "<  ARCADE  >");
    terminal_press(" ");
    arcade_begin(&arcade, cpm->watched_result);
    do {
        cells_clear(ARCADE_COLUMNS, ARCADE_ROWS, CELL_WHITE);
        arcade_draw_sprites(&arcade);
        for (int place = 0; place < PLACES; place++)
            if (cell_screen.codes[place] != ' ')
                (cell_screen.codes[place] > BLOCK_EMPTY ? expect_sprite : compare_sprite)(place);
        cells_clear(ARCADE_COLUMNS, ARCADE_ROWS, CELL_WHITE);
        for (uint8_t row = 0; row < ARCADE_ROWS; row++)
            arcade_draw_row(&arcade, row);
        arcade_write_heading(&arcade, cell_screen.codes);
        cells_print(ARCADE_BASE_ROW, arcade.base - 1, 0, "\xBC\xBF\xBC"); // under a late bomb
        note_what_belongs();
        cells_blank(ARCADE_BASE_ROW, arcade.base - 1, 0, 3);
        arcade_draw_sprites(&arcade);
        compare_scenery();
    } while (arcade_turn(&arcade, take_turn(bot_that_dodges(&arcade))));
    finish(most_stale);

    char result[] = "ARCADE 00000";
    arcade_write_score((uint8_t *)result + strlen("ARCADE "), arcade.score);
    wait_turns(30);
    assert_contains(terminal_text(), result);
}

TEST(the_original_keeps_its_pace_at_9600_baud)
{
    play_original("", 9600, 4000000, 12);
    play_original("COLOUR", 9600, 4000000, 12);
}

TEST(arcade_keeps_its_pace_at_9600_baud)
{
    play_arcade("", 9600, 4000000, 35);
    play_arcade("COLOUR", 9600, 4000000, 50);
}

TEST(a_fast_machine_keeps_the_pace_and_keeps_up)
{
    play_original("COLOUR 7.3728 115200", 115200, 7372800, 2);
    play_arcade("COLOUR 7.3728 115200", 115200, 7372800, 2);
    assert_int_equal(run.late_turns, 0);
}

static int base_column(void)
{
    const char *row = terminal_row(TOP + TRS80_ROWS - 1);
    assert_contains(row, "=#=");
    return (int)(strstr(row, "=#=") - row);
}

TEST(a_tap_moves_the_base_two_columns_and_control_c_leaves)
{
    begin("", 9600, 4000000);
    terminal_press(" ");
    int start = base_column();
    terminal_press(LEFT);
    wait_turns(6);
    assert_int_equal(base_column(), start - 2);
    terminal_press("x");
    wait_turns(6);
    assert_int_equal(base_column(), start);
    terminal_press("\x03");
    assert_int_equal(cpm_state, CPM_LEFT);
    assert_string_equal(cpm->output + cpm->output_length - 6, "\x1B[?25h");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_original_keeps_its_pace_at_9600_baud),
        cmocka_unit_test(arcade_keeps_its_pace_at_9600_baud),
        cmocka_unit_test(a_fast_machine_keeps_the_pace_and_keeps_up),
        cmocka_unit_test(a_tap_moves_the_base_two_columns_and_control_c_leaves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
