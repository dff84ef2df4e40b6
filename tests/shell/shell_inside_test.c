// Look inside Invaders: that the readings are true, and that stepping is playing.
#include <string.h>

#include "machine/random.h"
#include "shell/games/invaders/field.h"
#include "shell/hands.h"

// Plays the turn again with another byte in that cell, to see that it is what decides.
static Invaders after_poking(Invaders game, Reading reading, uint8_t byte)
{
    game.screen[reading.place - 1] = byte;
    invaders_apply(&game, 0);
    return game;
}

TEST(the_readings_are_the_bytes_that_decide)
{
    int kills = 0, hits = 0, hidden = 0;
    for (uint16_t seed = 0; seed < 200; seed++) {
        Invaders game;
        invaders_init(&game);
        invaders_begin(&game, seed);
        while (game.asking == INVADERS_AT_PLAY) {
            const uint8_t keys = random_below(seed, game.turns / 6, 8);
            const Invaders before = game;
            Reading readings[READERS];
            assert_true(invaders_apply_and_read(&game, keys, readings));
            const Reading shot = readings[READ_BY_SHOT], bomb = readings[READ_BY_BOMB];
            assert_int_equal(shot.collided, game.score != before.score);
            assert_int_equal(bomb.collided,
                             bomb.byte == INVADERS_BASE_WING || bomb.byte == INVADERS_BASE_MIDDLE);
            assert_int_equal(bomb.collided, game.lives < before.lives);
            if (shot.collided)
                assert_int_equal(after_poking(before, shot, ' ').score, before.score);
            else if (shot.place)
                assert_int_not_equal(after_poking(before, shot, INVADERS_LEFT_HALF).score,
                                     before.score);
            if (bomb.collided && !(keys & (HELD_LEFT | HELD_RIGHT)))
                assert_int_equal(after_poking(before, bomb, ' ').lives, before.lives);
            if (bomb.place && !bomb.collided)
                assert_int_equal(bomb.place - 1, game.bomb);
            kills += shot.collided;
            hits += bomb.collided;
            hidden += bomb.place && !bomb.collided && bomb.byte != ' ';
        }
    }
    assert_true(kills > 1000 && hits > 50 && hidden > 1000);
}

static void look_inside(unsigned features)
{
    use_host(features, features & HOST_CELLS ? 80 : 1280, features & HOST_CELLS ? 21 : 720);
    start_today(GAME_INVADERS);
    choose("Start");
    choose(features & HOST_CELLS ? "Inside" : "Look inside");
}

static const char *stored_moves(void)
{
    give((Input){.kind = INPUT_FOCUS_LOST});
    return strstr(stored_unfinished(GAME_INVADERS), "moves");
}

TEST(time_stands_still_and_each_key_plays_one_turn_of_the_game)
{
    look_inside(WINDOW);
    assert_true(written("3FDF holds BF, the base") && written("3FC0") && written("BC"));
    press(KEY_LEFT);
    press(KEY_LEFT);
    press(' ');
    pass(5000);
    choose("Step");
    assert_heard("Turn 4. The shot read 20 at 3F5D, a blank: it flies on.");
    assert_string_equal(stored_moves(), "moves\nL2 F1 N1\nend\n");
    press(KEY_ESCAPE);
    assert_non_null(written("Score 0"));
    press(KEY_RIGHT);
    pass(3 * TURN_MILLISECONDS);
    assert_contains(stored_moves(), "L2 F1 N1 R");
}

TEST(a_kill_is_marked_and_told_on_every_host)
{
    static const unsigned hosts[] = {WINDOW, PHONE, TERMINAL};
    for (size_t i = 0; i < sizeof hosts / sizeof *hosts; i++) {
        look_inside(hosts[i]);
        while (!strstr(seen.heard, "a kill"))
            press(' ');
        assert_heard("The shot read 9E at 3D9F, an invader: a kill.");
        const Drawing *drawing = seen.frame->drawing;
        const Shape *address = NULL, *mark = NULL;
        for (const Shape *shape = drawing->shapes; shape < drawing->shapes + drawing->shape_count;
             shape++) {
            address = shape->kind == SHAPE_TEXT && !strcmp(shape->text, "3D80") ? shape : address;
            mark = shape->kind == SHAPE_BOX && shape->paint.fill == AMBER ? shape : mark;
        }
        assert_true(mark && address &&
                    vector_distance((Vector){0, bounds_centre(mark->bounds).y},
                                    (Vector){0, bounds_centre(address->bounds).y}) < 0.1);
        quit();
    }
}

TEST(stepping_back_changes_nothing_in_the_game)
{
    look_inside(WINDOW);
    press('[');
    assert_contains(seen.frame->status, "start of the game");
    type("   ]]");
    type("[[[");
    assert_non_null(written("Turn 2."));
    press(KEY_LEFT);
    assert_contains(seen.frame->status, "has been played");
    type("]]]]");
    assert_string_equal(stored_moves(), "moves\nF3 N3\nend\n");
    type("[[");
    press(KEY_F(4));
    press(KEY_F(4));
    assert_non_null(written("Turn 6."));
}

TEST(the_lens_goes_by_keys_and_by_the_pointer_and_stays_there)
{
    look_inside(WINDOW);
    type("wass");
    assert_non_null(written("3FDE holds BC"));
    const Bounds picture = area_named("The screen: choose a byte")->bounds;
    click_at((Vector){picture.x + 1, picture.y + 1});
    assert_non_null(written("3C00 holds 53, text"));
    type("aw]");
    assert_non_null(written("Turn 1. 3C00 holds 53"));
}

TEST(from_the_original_it_leads_back_there_and_the_look_is_not_changed)
{
    use_host(WINDOW, 1280, 720);
    start((Launch){.kind = LAUNCH_GAME, .type = GAME_INVADERS, .look = LOOK_ORIGINAL});
    press(' ');
    pass(1000);
    press(KEY_F(4));
    assert_non_null(written("3D80"));
    assert_contains(stored_text("settings.txt"), "look original");
    press(']');
    click_at(place_of("Close"));
    assert_int_equal(seen.frame->screen.kind, SCREEN_TRS80);
    assert_string_equal(seen.frame->panel.title, "Paused");
}

TEST(a_replay_can_be_watched_from_inside_to_the_hit_that_ended_it)
{
    look_inside(WINDOW);
    while (!offered("Play again"))
        press(']');
    const bool bombed = written("a life lost");
    press(KEY_F(10));
    choose("Watch the last game");
    choose("Look inside");
    pass(1000);
    press(KEY_RIGHT);
    assert_non_null(written("Turn 1."));
    press('>');
    assert_true(bombed && written("the base: a life lost"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(the_readings_are_the_bytes_that_decide),
        PLAYED(time_stands_still_and_each_key_plays_one_turn_of_the_game),
        PLAYED(a_kill_is_marked_and_told_on_every_host),
        PLAYED(stepping_back_changes_nothing_in_the_game),
        PLAYED(the_lens_goes_by_keys_and_by_the_pointer_and_stays_there),
        PLAYED(from_the_original_it_leads_back_there_and_the_look_is_not_changed),
        PLAYED(a_replay_can_be_watched_from_inside_to_the_hit_that_ended_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
