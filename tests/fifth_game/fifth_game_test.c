// What a game gets from the shell by being in the registry, and by nothing else.
#include "shell/hands.h"

static void pick_nim(void)
{
    start_launcher();
    type("5");
    assert_string_equal(seen.frame->panel.title, "Nim");
}

TEST(it_has_a_card_that_comes_into_view_and_plays_itself)
{
    use_host(WINDOW, 1000, 500);
    pick_nim();
    const Card *card = &seen.frame->cards[4];
    assert_int_equal(area_named("Nim")->code, card->pick);

    bool moved = false;
    for (int look = 0; look < 10; look++) {
        const uint8_t before = card->picture.video[7];
        pass(1000);
        moved |= card->picture.video[7] != before;
    }
    assert_true(moved);
}

TEST(it_is_saved_resumed_undone_hinted_at_and_counted)
{
    pick_nim();
    choose("Quick game");
    type("2");
    assert_contains(seen.heard, "You take 2. I take 1.");
    assert_contains(stored_unfinished(all_games.types[4]), "game nim\n");
    assert_contains(stored_unfinished(all_games.types[4]), "sticks 10\nseed 0\nmoves\n2 1\n");

    start_launcher();
    choose("Resume");
    assert_true(shows(" IIIIIII "));
    choose("Undo");
    assert_string_equal(seen.frame->status, "10 left");
    choose("Redo");
    choose("Hint");
    assert_string_equal(seen.frame->status, "Hint: 3");
    type("33");
    assert_contains(seen.heard, "You win.");

    choose("Games");
    assert_contains(seen.frame->panel.text, "1 won");
    choose("Watch the last game");
    choose("End");
    assert_contains(seen.frame->status, "Move 5 of 5");
}

TEST(its_setting_is_offered_stored_and_used)
{
    pick_nim();
    choose("New game");
    choose("Menu");
    choose("Settings");
    choose("Nim: stars");
    assert_true(shows(" ********** "));
    assert_contains(stored_text("settings.txt"), "stars yes\n");
}

TEST(with_no_today_look_it_keeps_the_original_and_says_why)
{
    use_host(WINDOW, 1000, 700);
    pick_nim();
    choose("Quick game");
    press(KEY_F(12));
    assert_int_equal(seen.frame->screen.kind, SCREEN_TRS80);
    assert_contains(seen.frame->status, "only its original look");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(it_has_a_card_that_comes_into_view_and_plays_itself),
        PLAYED(it_is_saved_resumed_undone_hinted_at_and_counted),
        PLAYED(its_setting_is_offered_stored_and_used),
        PLAYED(with_no_today_look_it_keeps_the_original_and_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
