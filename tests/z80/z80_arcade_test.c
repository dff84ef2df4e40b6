// Arcade as SDCC compiles it: the native game turn for turn, in a small part of a turn's time.
#include "invaders/bots.h"
#include "support/test.h"
#include "z80/rig/probe.h"

// A Model I has 122,000 T-states in a turn.
enum { MOST_TURNS = 8000, MOST_MEAN_TSTATES = 122000 / 8 };

TEST(whole_games_go_as_the_native_ones_do)
{
    for (uint16_t seed = 0; seed < 6; seed++) {
        static uint8_t keys[MOST_TURNS];
        uint16_t turns = 0, events = 0;
        Arcade game;
        for (arcade_begin(&game, seed); game.phase != ARCADE_OVER; turns++) {
            assert_true(turns < MOST_TURNS);
            keys[turns] = (seed % 2 ? bot_that_stands : bot_that_dodges)(&game);
            arcade_turn(&game, keys[turns]);
            events = (uint16_t)(3 * events + game.events);
        }
        Cpm *probe = probe_open("arcade_game");
        probe_set(probe, "_asked_seed", &seed, 2);
        probe_set(probe, "_asked_turns", &turns, 2);
        probe_set(probe, "_asked_keys", keys, turns);
        const uint64_t mean = probe_run(probe, "_play_turns", NULL) / game.turns;
        print_message("%d turns: %d T-states each, and %ld bytes of stack\n", turns, (int)mean,
                      probe->cpu.deepest_stack);
        assert_int_equal(probe_word(probe, "_answered_score"), game.score);
        assert_int_equal(probe_word(probe, "_answered_events"), events);
        assert_true(mean <= MOST_MEAN_TSTATES);
        cpm_close(probe);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(whole_games_go_as_the_native_ones_do)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
