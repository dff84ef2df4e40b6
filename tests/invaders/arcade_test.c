// Arcade's rules one by one, its cell view, and how long each of the bots lasts.
#include <string.h>

#include "games/invaders/arcade_cells.h"
#include "invaders/bots.h"
#include "machine/cells.h"
#include "machine/machine.h"
#include "support/test.h"

enum { MINUTE = 60000 / TURN_MILLISECONDS, SEEDS = 200, GAP = 32, UNDER_SHIELD = 24 };

static Arcade game;

// No bombs fall, and the invaders stand still.
static void quiet_turns(int count, uint8_t keys)
{
    for (int i = 0; i < count; i++) {
        game.turns_to_bomb = game.turns_to_march = 9;
        assert_true(arcade_turn(&game, keys));
    }
}

// Puts a shot just under the invader, and lets it rise.
static void shoot(int rank, int file)
{
    game.shot_row = (uint8_t)(game.top + rank + 1);
    game.shot_column = (uint8_t)(game.left + file * ARCADE_FILE_PITCH);
    quiet_turns(1, 0);
}

static void clear_wave(void)
{
    for (int i = 0; i < ARCADE_RANKS * ARCADE_FILES; i++)
        shoot(i / ARCADE_FILES, i % ARCADE_FILES);
}

static void bomb_the_base(void)
{
    game.bombs[0] = (ArcadeBomb){game.base, ARCADE_BASE_ROW * ARCADE_DOTS - 1, 1};
    quiet_turns(1, 0);
}

static int shield_dots(void)
{
    int dots = 0;
    for (int column = 0; column < ARCADE_COLUMNS; column++)
        dots += __builtin_popcount(game.shields[column]);
    return dots;
}

TEST(the_three_kinds_are_worth_more_the_higher_they_stand)
{
    static const int points[ARCADE_RANKS] = {30, 20, 20, 10, 10};
    for (int rank = 0; rank < ARCADE_RANKS; rank++) {
        arcade_begin(&game, 1);
        shoot(rank, 3);
        assert_int_equal(game.score, points[rank]);
        assert_int_equal(game.ranks[rank], 0xF7);
        assert_int_equal(game.bursts[0].turns_left, ARCADE_BURST_TURNS);
    }
}

TEST(a_shot_passes_between_files_but_not_through_one_that_steps_onto_it)
{
    arcade_begin(&game, 1);
    game.shot_row = 8;
    game.shot_column = (uint8_t)(game.left + ARCADE_INVADER_WIDTH);
    quiet_turns(3, 0);
    assert_int_equal(game.score, 0);
    game.turns_to_march = 1;
    arcade_turn(&game, 0);
    assert_int_equal(game.score, 20);
}

TEST(shields_stop_shots_and_bombs_until_they_are_worn_through)
{
    arcade_begin(&game, 1);
    const int whole = shield_dots();
    game.base = UNDER_SHIELD;
    quiet_turns(2 * ARCADE_RELOAD_TURNS, HELD_FIRE);
    assert_int_equal(game.shields[UNDER_SHIELD], 0);
    assert_int_equal(shield_dots(), whole - 3);
    quiet_turns(4, HELD_FIRE);
    assert_in_range(game.shot_row, 1, ARCADE_SHIELD_ROW - 1);

    arcade_begin(&game, 1);
    game.base = UNDER_SHIELD;
    for (int bomb = 1; bomb <= 3; bomb++) {
        game.bombs[0] = (ArcadeBomb){UNDER_SHIELD, ARCADE_SHIELD_TOP - 3, 2};
        quiet_turns(6, 0);
        assert_int_equal(game.lives, bomb < 3 ? 3 : 2);
    }
}

TEST(a_hit_stops_everything_for_a_while_and_the_third_ends_the_game)
{
    arcade_begin(&game, 1);
    for (int lives = 2; lives >= 0; lives--) {
        game.bombs[1] = (ArcadeBomb){5, 20, 1};
        bomb_the_base();
        assert_int_equal(game.lives, lives);
        assert_int_equal(game.bombs[1].height, 0);
        for (int turn = 0; turn < ARCADE_PAUSE_TURNS; turn++) {
            assert_int_equal(game.phase, ARCADE_STRUCK);
            arcade_turn(&game, HELD_LEFT | HELD_FIRE);
        }
        assert_true(game.base == GAP && game.steps == 0 && game.shot_row == 0);
        assert_int_equal(game.phase, lives > 0 ? ARCADE_FIGHTING : ARCADE_OVER);
    }
    assert_false(arcade_turn(&game, 0));
}

TEST(there_is_one_extra_life)
{
    arcade_begin(&game, 1);
    game.score = ARCADE_EXTRA_LIFE_AT - 20;
    for (int file = 0; file < 3; file++) {
        shoot(4, file);
        assert_int_equal(game.lives, file > 0 ? 4 : 3);
        assert_int_equal((game.events & ARCADE_LIFE_WON) != 0, file == 1);
    }
}

TEST(the_march_quickens_as_they_thin_out)
{
    arcade_begin(&game, 1);
    assert_int_equal(arcade_march_period(&game), 9);
    for (int i = 0; i < ARCADE_RANKS * ARCADE_FILES - 1; i++) {
        const int before = arcade_march_period(&game);
        shoot(i / ARCADE_FILES, i % ARCADE_FILES);
        assert_in_range(arcade_march_period(&game), before - 1, before);
    }
    assert_int_equal(arcade_march_period(&game), 1);
}

TEST(later_waves_start_lower_and_faster_behind_new_shields)
{
    arcade_begin(&game, 1);
    const int whole = shield_dots();
    static const int tops[] = {3, 3, 4, 4, 5}, periods[] = {8, 7, 6, 5, 5};
    for (int i = 0; i < 5; i++) {
        game.shields[UNDER_SHIELD] = 0;
        clear_wave();
        assert_int_equal(game.phase, ARCADE_CLEARED);
        quiet_turns(ARCADE_PAUSE_TURNS, 0);
        assert_true(game.wave == i + 2 && game.living == 40 && shield_dots() == whole);
        assert_int_equal(game.top, tops[i]);
        assert_int_equal(arcade_march_period(&game), periods[i]);
    }
}

TEST(the_saucer_crosses_and_is_worth_its_prize)
{
    arcade_begin(&game, 1);
    while (!game.saucer_heading)
        quiet_turns(1, 0);
    quiet_turns(30, 0);
    game.shot_row = ARCADE_SAUCER_ROW + 1;
    game.shot_column = game.saucer / 2;
    quiet_turns(1, 0);
    assert_true(game.saucer_heading == 0 && (game.events & ARCADE_SAUCER_HIT));
    assert_in_set(game.score, ((LargestIntegralType[]){50, 100, 150, 300}), 4);
    while (!game.saucer_heading)
        quiet_turns(1, 0);
    quiet_turns(2 * ARCADE_COLUMNS, 0);
    assert_int_equal(game.saucer_heading, 0);
}

TEST(left_alone_they_drop_several_bombs_trample_the_shields_and_land)
{
    int most_bombs = 0;
    for (arcade_begin(&game, 1); arcade_turn(&game, 0); game.lives = 3) {
        int bombs = 0;
        for (int i = 0; i < ARCADE_BOMBS; i++)
            bombs += game.bombs[i].height > 0;
        most_bombs = bombs > most_bombs ? bombs : most_bombs;
    }
    assert_true(most_bombs >= 2);
    assert_int_equal(game.top + ARCADE_RANKS - 1, ARCADE_BASE_ROW);
    assert_int_equal(shield_dots(), 0);
}

static int count_codes(const char *codes)
{
    int count = 0;
    for (int i = 0; i < ARCADE_ROWS * ARCADE_COLUMNS; i++)
        count += strchr(codes, cell_screen.codes[i]) != NULL;
    return count;
}

TEST(the_cell_view_shows_the_top_rank_and_changes_little_in_a_turn)
{
    uint8_t before[ARCADE_ROWS * ARCADE_COLUMNS];
    int changes = 0;
    arcade_begin(&game, 1);
    arcade_draw_cells(&game);
    while (game.phase != ARCADE_OVER) {
        memcpy(before, cell_screen.codes, sizeof before);
        arcade_turn(&game, bot_that_dodges(&game));
        arcade_draw_cells(&game);
        for (size_t i = 0; i < sizeof before; i++)
            changes += before[i] != cell_screen.codes[i];
        // A shot or a bomb may cover one.
        assert_in_range(count_codes("@") + 1, __builtin_popcount(game.ranks[0]),
                        __builtin_popcount(game.ranks[0]) + 1);
    }
    // 9600 baud is 66 bytes a turn, and the cursor must be moved too.
    print_message("%d cells change in a turn\n", changes / game.turns);
    assert_true(changes <= 33 * game.turns);
}

static int compare(const void *one, const void *other)
{
    return *(const int *)one - *(const int *)other;
}

// Sorts the turns that it lasted, and returns how often it cleared the first wave.
static int try_bot(const char *name, Bot *bot, int seeds, int turns[SEEDS])
{
    int cleared = 0, best_wave = 0;
    for (int seed = 0; seed < seeds; seed++) {
        arcade_begin(&game, (uint16_t)seed);
        turns[seed] = bot_play(bot, &game, 15 * MINUTE);
        assert_int_equal(game.phase, ARCADE_OVER);
        cleared += game.wave > 1;
        best_wave = game.wave > best_wave ? game.wave : best_wave;
    }
    qsort(turns, (size_t)seeds, sizeof *turns, compare);
    print_message("%s: %d of %d clear a wave; %d, %d and %d s at least, median and most; wave %d\n",
                  name, cleared, seeds, turns[0] * TURN_MILLISECONDS / 1000,
                  turns[seeds / 2] * TURN_MILLISECONDS / 1000,
                  turns[seeds - 1] * TURN_MILLISECONDS / 1000, best_wave);
    return cleared;
}

TEST(standing_still_and_firing_seldom_clears_the_first_wave_from_any_column)
{
    int turns[SEEDS];
    assert_true(try_bot("stands", bot_that_stands, SEEDS, turns) <= SEEDS / 50);
    for (int column = 1; column < ARCADE_COLUMNS - 1; column++) {
        int cleared = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            arcade_begin(&game, (uint16_t)seed);
            game.base = (uint8_t)column;
            bot_play(bot_that_stands, &game, 15 * MINUTE);
            cleared += game.wave > 1;
        }
        assert_in_range(cleared, 0, SEEDS / 10);
    }
}

TEST(dodging_and_aiming_lasts_several_minutes)
{
    int turns[SEEDS];
    assert_int_equal(try_bot("dodges", bot_that_dodges, SEEDS, turns), SEEDS);
    assert_true(turns[0] > 2 * MINUTE);
    assert_in_range(turns[SEEDS / 2], 4 * MINUTE, 6 * MINUTE);
}

TEST(knowing_the_future_does_not_last_for_ever)
{
    int turns[SEEDS];
    try_bot("foresees", bot_that_foresees, 20, turns);
    assert_true(turns[19] < 10 * MINUTE);
}

// It cheats: no bomb falls, and each reload kills wherever it likes. It goes file by file, which
// puts off each descent, or from the lowest rank up.
TEST(even_a_gun_that_never_misses_is_overrun)
{
    for (int by_files = 0; by_files < 2; by_files++) {
        for (arcade_begin(&game, 1); game.phase != ARCADE_OVER; arcade_turn(&game, 0)) {
            const int next = game.living - 1;
            const int rank = by_files ? next % ARCADE_RANKS : next / ARCADE_FILES,
                      file = by_files ? next / ARCADE_RANKS : next % ARCADE_FILES;
            game.turns_to_bomb = 9;
            game.shot_row = game.turns % ARCADE_RELOAD_TURNS ? 0 : (uint8_t)(game.top + rank + 1);
            game.shot_column = (uint8_t)(game.left + file * ARCADE_FILE_PITCH + 1);
            memset(game.shields, 0, sizeof game.shields);
            assert_true(game.wave < 60);
        }
        print_message("overrun in wave %d, with %d points\n", game.wave, game.score);
    }
}

// Stored games are replayed by these rules, so a change in this figure breaks them.
TEST(the_rules_stay_as_they_were)
{
    uint32_t print = 0;
    for (uint16_t seed = 0; seed < 20; seed++)
        for (arcade_begin(&game, seed);
             arcade_turn(&game, (seed % 2 ? bot_that_stands : bot_that_dodges)(&game));)
            print = print * 31 + game.events + game.score + game.bombs[0].column;
    assert_int_equal(print, 0x9D487A44);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_three_kinds_are_worth_more_the_higher_they_stand),
        cmocka_unit_test(a_shot_passes_between_files_but_not_through_one_that_steps_onto_it),
        cmocka_unit_test(shields_stop_shots_and_bombs_until_they_are_worn_through),
        cmocka_unit_test(a_hit_stops_everything_for_a_while_and_the_third_ends_the_game),
        cmocka_unit_test(there_is_one_extra_life),
        cmocka_unit_test(the_march_quickens_as_they_thin_out),
        cmocka_unit_test(later_waves_start_lower_and_faster_behind_new_shields),
        cmocka_unit_test(the_saucer_crosses_and_is_worth_its_prize),
        cmocka_unit_test(left_alone_they_drop_several_bombs_trample_the_shields_and_land),
        cmocka_unit_test(the_cell_view_shows_the_top_rank_and_changes_little_in_a_turn),
        cmocka_unit_test(standing_still_and_firing_seldom_clears_the_first_wave_from_any_column),
        cmocka_unit_test(dodging_and_aiming_lasts_several_minutes),
        cmocka_unit_test(knowing_the_future_does_not_last_for_ever),
        cmocka_unit_test(even_a_gun_that_never_misses_is_overrun),
        cmocka_unit_test(the_rules_stay_as_they_were),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
