// Invaders: each rule of a turn and what follows from it, then whole games.
#include <string.h>

#include "games/invaders/flow.h"
#include "games/invaders/view.h"
#include "hosts/headless/headless.h"
#include "machine/random.h"
#include "support/test.h"

#define CELL(row, column)     game.screen[BLOCK_AT(row, column)]
#define expect_row(row, text) assert_string_equal(headless_blocks_row(trs80_video, row), text)

enum { NOWHERE = INVADERS_NOWHERE, NO_BOMBER = 23 };

static Invaders game;

static void begin(void)
{
    headless_reset();
    invaders_init(&game);
    invaders_begin(&game, 0);
}

// Leaves alive only the invaders whose bits are set.
static void keep(uint32_t invaders)
{
    for (int i = 0; i < INVADERS_COUNT; i++) {
        if (!(invaders >> i & 1) && game.places[i] != NOWHERE) {
            memset(game.screen + game.places[i], ' ', 2);
            game.places[i] = NOWHERE;
            game.living--;
        }
    }
}

// With one invader dead, that can be picked for ever, and no bomb falls.
static void begin_without_bombs(void)
{
    begin();
    keep(~(1U << NO_BOMBER));
}

static void turns(int count, uint8_t keys)
{
    for (; count > 0; count--)
        invaders_turn(&game, keys, NO_BOMBER);
}

static void put_shot(int place)
{
    game.shot = (uint16_t)place;
    game.screen[place] = INVADERS_SHOT;
}

static void put_bomb(int place)
{
    game.bomb = (uint16_t)place;
    game.screen[place] = INVADERS_BOMB;
}

static void shoot(int invader)
{
    put_shot(game.places[invader] + BLOCK_COLUMNS);
    turns(1, 0);
}

static int turns_to_the_end(void)
{
    while (game.asking == INVADERS_AT_PLAY) {
        game.lives = 3;
        turns(1, 0);
    }
    return game.turns;
}

static void run(void)
{
    headless.leaving = false;
    invaders_run(&game, &invaders_trs80_view);
}

TEST(the_first_screen)
{
    headless_reset();
    invaders_init(&game);
    headless_hold(HELD_LEFT, 5);
    run();
    expect_row(0, "SCORE 0000                                               LIVES 3");
    for (uint8_t row = 2; row <= 6; row += 2)
        expect_row(row, "              ##  ##  ##  ##  ##  ##  ##  ##");
    expect_row(10, "                      PRESS SPACE TO START");
    assert_memory_equal(trs80_video + BLOCK_AT(2, 14), "\x9E\xAD", 2);
    assert_memory_equal(trs80_video + BLOCK_AT(15, 29), " \xBC\xBF\xBC ", 5);
    assert_true(game.options.waves);
    assert_int_equal(headless.report_count, 0);
}

TEST(space_starts_and_fires_only_if_still_down)
{
    for (uint32_t held = 1; held <= 2; held++) {
        headless_reset();
        invaders_init(&game);
        headless.entropy = 100;
        headless_hold(0, 7);
        headless_hold(HELD_FIRE, held);
        headless_hold(0, 2 - held);
        run();
        expect_row(10, "");
        assert_int_equal(game.turns, 1);
        assert_int_equal(game.seed, 107);
        assert_int_equal(trs80_video[BLOCK_AT(14, 31)], held == 2 ? '!' : ' ');
        assert_int_equal(headless.now, 9 * 69);
    }
}

TEST(the_base_stops_at_the_walls_and_both_keys_cancel_but_at_the_left_one)
{
    begin_without_bombs();
    turns(1, HELD_LEFT | HELD_RIGHT);
    assert_int_equal(game.base_column, 30);
    turns(40, HELD_LEFT);
    assert_int_equal(game.base_column, 0);
    turns(1, HELD_LEFT | HELD_RIGHT);
    assert_memory_equal(&CELL(15, 0), " \xBC\xBF\xBC ", 5);
    turns(70, HELD_RIGHT);
    turns(1, HELD_LEFT | HELD_RIGHT);
    assert_int_equal(game.base_column, 61);
}

TEST(either_half_of_an_invader_can_be_hit_and_fire_repeats_at_once)
{
    for (int half = 0; half <= 1; half++) {
        begin_without_bombs();
        put_shot(BLOCK_AT(7, 14 + half));
        turns(1, HELD_FIRE);
        assert_int_equal(game.places[16], NOWHERE);
        assert_memory_equal(&CELL(6, 14), "  ", 2);
        assert_memory_equal(game.screen, "SCORE 0010", 10);
        assert_int_equal(game.shot, BLOCK_AT(14, 31));
    }
}

TEST(the_top_line_covers_a_shot_on_its_way_out)
{
    begin_without_bombs();
    put_shot(BLOCK_AT(1, 2));
    for (int turn = 0; turn < 2; turn++) {
        turns(1, 0);
        assert_memory_equal(game.screen, "SCORE 0000", 10);
        assert_int_equal(game.shot, turn == 0 ? 2 : NOWHERE);
    }
}

TEST(they_come_down_on_the_measured_turns)
{
    static const int descents[] = {84, 224, 364, 504, 644, 784, 924};
    begin();
    for (int i = 0; i < 7; i++) {
        while (game.places[0] / BLOCK_COLUMNS == 2 + i) {
            assert_int_equal(game.asking, INVADERS_AT_PLAY);
            game.lives = 3;
            assert_true(invaders_apply(&game, 0));
        }
        assert_int_equal(game.turns, descents[i]);
    }
    assert_int_equal(game.asking, INVADERS_AT_END);
    invaders_trs80_view.draw(&game);
    expect_row(0, "SCORE 0000                 GAME OVER                     LIVES 3");
    expect_row(13, "                                  ##  ##  ##  ##  ##  ##  ##  ##");
}

TEST(a_lost_bottom_row_or_outer_column_delays_the_landing)
{
    begin();
    keep(0x00FFFF);
    assert_int_equal(turns_to_the_end(), 924 + 2 * 140);
    begin();
    keep(0x7F7F7F);
    assert_int_equal(turns_to_the_end(), 924 + 7 * 4 * 4);
}

TEST(an_invader_that_steps_or_drops_onto_a_shot_is_unharmed)
{
    begin_without_bombs();
    turns(3, 0);
    put_shot(BLOCK_AT(3, 16));
    turns(1, 0);
    assert_int_equal(CELL(2, 16), INVADERS_RIGHT_HALF);
    turns(1, 0);
    assert_int_equal(CELL(1, 16), INVADERS_SHOT);
    assert_int_equal(CELL(2, 16), INVADERS_RIGHT_HALF);

    turns(78, 0);
    put_shot(BLOCK_AT(8, 34));
    turns(1, 0);
    assert_int_equal(CELL(7, 34), INVADERS_LEFT_HALF);
    turns(1, 0);
    assert_int_equal(CELL(6, 34), INVADERS_SHOT);
    assert_int_equal(game.score, 0);
}

TEST(any_living_invader_bombs_and_the_first_eight_a_little_more)
{
    int picks[INVADERS_COUNT] = {0};
    for (uint8_t chance = 0; chance < 128; chance++) {
        begin();
        invaders_turn(&game, 0, chance);
        for (int i = 0; i < INVADERS_COUNT; i++)
            picks[i] += game.bomb == game.places[i] + BLOCK_COLUMNS;
    }
    for (int i = 0; i < INVADERS_COUNT; i++)
        assert_int_equal(picks[i], i < 8 ? 6 : 5);
}

TEST(a_bomb_passes_behind_invaders_and_the_next_waits_a_turn)
{
    begin();
    invaders_turn(&game, 0, 0);
    assert_int_equal(CELL(3, 14), INVADERS_BOMB);
    invaders_turn(&game, 0, 0);
    assert_int_equal(CELL(3, 14), ' ');
    assert_int_equal(CELL(4, 14), INVADERS_LEFT_HALF);
    invaders_turn(&game, 0, 0);
    assert_int_equal(CELL(4, 14), INVADERS_LEFT_HALF);
    assert_int_equal(CELL(5, 14), INVADERS_BOMB);
    turns(10, 0);
    assert_int_equal(CELL(15, 14), INVADERS_BOMB);
    turns(1, 0);
    assert_int_equal(game.bomb, NOWHERE);
    turns(1, 0);
    assert_int_equal(game.bomb, game.places[NO_BOMBER] + BLOCK_COLUMNS);
}

TEST(a_shot_and_a_bomb_never_stop_each_other)
{
    for (int gap = 1; gap <= 2; gap++) {
        begin_without_bombs();
        put_bomb(BLOCK_AT(9, 5));
        put_shot(BLOCK_AT(9 + gap, 5));
        turns(3, 0);
        assert_int_equal(CELL(12, 5), INVADERS_BOMB);
        assert_int_equal(CELL(6 + gap, 5), INVADERS_SHOT);
    }
}

TEST(a_hit_only_costs_a_life_until_the_third)
{
    begin_without_bombs();
    for (int hit = 0; hit < 3; hit++) {
        assert_int_equal(game.asking, INVADERS_AT_PLAY);
        put_bomb(BLOCK_AT(14, 30 + hit));
        turns(1, 0);
        assert_int_equal(CELL(0, 63), '2' - hit);
        assert_memory_equal(&CELL(15, 30), "\xBC\xBF\xBC", 3);
    }
    assert_false(invaders_apply(&game, 0));
    assert_int_equal(game.asking, INVADERS_AT_END);
}

TEST(moving_onto_a_bomb_on_the_ground_is_safe)
{
    begin_without_bombs();
    put_bomb(BLOCK_AT(15, 33));
    turns(1, HELD_RIGHT);
    assert_int_equal(game.lives, 3);
    assert_memory_equal(&CELL(15, 31), "\xBC\xBF\xBC", 3);
}

TEST(without_waves_the_sky_stays_empty)
{
    begin();
    game.options.waves = false;
    for (int i = INVADERS_COUNT - 1; i >= 0; i--)
        shoot(i);
    for (int turn = 0; turn < 2000; turn++)
        assert_true(invaders_apply(&game, HELD_FIRE));
    assert_memory_equal(game.screen, "SCORE 0240", 10);
    assert_int_equal(game.bomb, NOWHERE);
}

TEST(each_wave_is_faster_counting_the_turn_of_the_kill)
{
    static const int periods[] = {3, 2, 1, 1};
    begin();
    game.lives = 2;
    for (int wave = 0; wave < 4; wave++) {
        game.heading_left = true;
        keep(1);
        shoot(0);
        assert_int_equal(game.living, INVADERS_COUNT);
        for (int turn = 1; turn <= 6; turn++) {
            assert_int_equal(game.places[0], BLOCK_AT(2, 14 + turn / periods[wave]));
            game.bomb = NOWHERE;
            turns(1, 0);
        }
    }
    assert_int_equal(game.score, 40);
    assert_int_equal(game.lives, 2);
}

TEST(the_score_wraps)
{
    begin();
    game.score = 9980;
    shoot(16);
    assert_memory_equal(game.screen, "SCORE 9990", 10);
    shoot(17);
    assert_memory_equal(game.screen, "SCORE 0000", 10);
}

TEST(only_a_fresh_press_starts_another_game)
{
    begin();
    turns_to_the_end();
    headless_hold(0, 2);
    headless_hold(HELD_FIRE, 100); // pressed too soon, and held
    headless_hold(0, 1);
    run();
    assert_int_equal(game.asking, INVADERS_AT_END);
    headless_hold(0, INVADERS_MOURNING_TURNS);
    headless_hold(HELD_FIRE, 1);
    run();
    assert_int_equal(game.asking, INVADERS_AT_PLAY);
    assert_int_equal(headless.reports[0].report, REPORT_BEGIN);
    expect_row(0, "SCORE 0000                                               LIVES 3");
}

static void hold_at_random(void *context)
{
    (void)context;
    if (game.asking != INVADERS_AT_END && headless_steps_left() == 0)
        headless_hold(random_below(headless.entropy, (uint16_t)(headless.now / 69), 8), 5);
}

TEST(the_reported_keys_rebuild_a_whole_game)
{
    static Invaders rebuilt;
    for (uint16_t seed = 0; seed < 50; seed++) {
        headless_reset();
        invaders_init(&game);
        headless.entropy = seed;
        headless.on_wait = hold_at_random;
        run();
        assert_int_equal(headless.reports[headless.report_count - 1].report, REPORT_END);
        assert_int_equal(headless.tone_count, 0);

        invaders_init(&rebuilt);
        invaders_begin(&rebuilt, game.seed);
        assert_false(invaders_apply(&rebuilt, HELD_LEAVE));
        for (size_t i = 1; i < headless.report_count - 1; i++)
            assert_true(invaders_apply(&rebuilt, headless.reports[i].move));
        assert_memory_equal(&rebuilt, &game, sizeof game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_screen),
        cmocka_unit_test(space_starts_and_fires_only_if_still_down),
        cmocka_unit_test(the_base_stops_at_the_walls_and_both_keys_cancel_but_at_the_left_one),
        cmocka_unit_test(either_half_of_an_invader_can_be_hit_and_fire_repeats_at_once),
        cmocka_unit_test(the_top_line_covers_a_shot_on_its_way_out),
        cmocka_unit_test(they_come_down_on_the_measured_turns),
        cmocka_unit_test(a_lost_bottom_row_or_outer_column_delays_the_landing),
        cmocka_unit_test(an_invader_that_steps_or_drops_onto_a_shot_is_unharmed),
        cmocka_unit_test(any_living_invader_bombs_and_the_first_eight_a_little_more),
        cmocka_unit_test(a_bomb_passes_behind_invaders_and_the_next_waits_a_turn),
        cmocka_unit_test(a_shot_and_a_bomb_never_stop_each_other),
        cmocka_unit_test(a_hit_only_costs_a_life_until_the_third),
        cmocka_unit_test(moving_onto_a_bomb_on_the_ground_is_safe),
        cmocka_unit_test(without_waves_the_sky_stays_empty),
        cmocka_unit_test(each_wave_is_faster_counting_the_turn_of_the_kill),
        cmocka_unit_test(the_score_wraps),
        cmocka_unit_test(only_a_fresh_press_starts_another_game),
        cmocka_unit_test(the_reported_keys_rebuild_a_whole_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
