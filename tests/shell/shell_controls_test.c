// Controls that must not surprise, mostly in the Original.
#include <stdio.h>
#include <string.h>

#include "games/sargon/reader.h"
#include "shell/hands.h"

static Area area_of(const char *square)
{
    for (int place = 0; place < seen.frame->cells.count; place++)
        if (strncmp(seen.frame->cells.places[place].name, square, 2) == 0)
            return seen.frame->cells.places[place].area;
    fail_msg("there is no %s", square);
    return (Area){0};
}

TEST(the_bar_stays_put_while_sargon_thinks)
{
    for (Look look = LOOK_TODAY; look <= LOOK_ORIGINAL; look++) {
        use_host(BROWSER, 360, 640);
        start((Launch){.kind = LAUNCH_LAUNCHER, .look = look});
        choose("Quick game");
        const Choices before = seen.frame->bar;
        type("e2-e4");
        assert_true(seen.frame->thinking);
        assert_int_equal(seen.frame->bar.count, before.count);
        for (int i = 0; i < before.count; i++)
            assert_string_equal(seen.frame->bar.items[i].label, before.items[i].label);
    }
}

TEST(a_double_tap_or_one_out_of_turn_plays_no_cell)
{
    start_game(GAME_CUBE);
    type(" 2");
    choose("Yes");
    const Area cell = area_of("C5");
    give((Input){.kind = INPUT_CLICK, .repeated = true, .column = cell.column, .row = cell.row});
    give((Input){.kind = INPUT_CHOICE, .code = ACTION_WITH(ACTION_CELL, 3), .repeated = true});
    settle();
    assert_null(stored_unfinished(GAME_CUBE));
    give((Input){.kind = INPUT_CHOICE, .code = ACTION_WITH(ACTION_CELL, 0)});
    give((Input){.kind = INPUT_CHOICE, .code = ACTION_WITH(ACTION_CELL, 25)});
    click(cell);
    settle();
    assert_int_equal(record_of(stored_unfinished(GAME_CUBE))->played, 2);

    use_host(PHONE, 360, 640);
    start_launcher();
    choose("Resume");
    give((Input){.kind = INPUT_CLICK, .repeated = true, .finger = true, .at = place_of_cell(25)});
    let_go_at(place_of_cell(25));
    settle();
    assert_int_equal(record_of(stored_unfinished(GAME_CUBE))->played, 2);
}

TEST(continue_works_during_the_end_tune_and_the_kings_blink)
{
    start_record(LAUNCH_RECORD, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 *");
    type("h5-f7");
    pass(100);
    choose("Continue");
    assert_true(shows("CARE FOR ANOTHER GAME"));

    start_record(LAUNCH_RECORD,
                 "zedcade record 1\ngame tictactoe\nplayers 2\npoints 1\nmoves 1 4 2 5\nend\n");
    pass(500);
    type("3");
    pass(100);
    assert_string_equal(seen.frame->status, "Player 1 wins the match, 1 to 0.");
    choose("Continue");
    assert_non_null(offered("Start"));
}

TEST(a_held_key_makes_one_picture_and_one_file)
{
    start_record(LAUNCH_RECORD, "1. e4 e5 *");
    press(KEY_F(9));
    press(KEY_CONTROL('S'));
    seen.file_name[0] = '\0';
    for (int i = 0; i < 20; i++)
        give((Input){
            .kind = INPUT_KEY, .code = i % 2 ? KEY_F(9) : KEY_CONTROL('S'), .repeated = true});
    assert_int_equal(seen.screenshots, 1);
    assert_string_equal(seen.file_name, "");
}

TEST(clicking_a_move_never_asks_for_enter)
{
    start_game(GAME_SARGON);
    type("yw1");
    click(area_of("e2"));
    assert_null(strstr(seen.frame->status, "Press Enter"));
    click(area_of("e4"));
    for (int i = 0; i < 200; i++, pass(10))
        assert_null(strstr(seen.frame->status, "Press Enter"));
}

TEST(set_up_takes_piece_and_square_in_either_order_and_names_impossible_counts)
{
    start_game(GAME_SARGON);
    type("ny");
    pass(500);
    assert_contains(seen.frame->status, "in either order");
    choose("Queen");
    assert_string_equal(seen.frame->status, "Now choose the square for the queen.");
    assert_string_equal(name_of_cell(0), "a1, white rook");
    click(area_of("d4"));
    pass(500);
    assert_string_equal(name_of_cell(chess_square_named("d4")), "d4, white queen");
    assert_string_equal(seen.frame->status, "White has 2 queens: too many, with 8 pawns left.");
    choose("Done");
    assert_heard("too many");
    click(area_of("a2"));
    choose("Empty");
    pass(500);
    choose("Done");
    assert_true(shows("IS THIS RIGHT"));
}

TEST(the_original_offers_the_deeper_levels_and_the_improved_style)
{
    start_game(GAME_SARGON);
    type("yw");
    choose("Deeper");
    assert_non_null(offered("20"));
    choose("Improved");
    choose("1");
    type("e2-e4");
    assert_contains(stored_unfinished(GAME_SARGON), "SARGON Improved, level 1");
}

TEST(take_over_asks_for_the_level_and_not_the_side)
{
    use_host(BROWSER, 800, 600);
    start_record(LAUNCH_REPLAY, "1. d4 d5 2. c4 *");
    press(KEY_RIGHT);
    choose("Take over");
    assert_null(offered("You play"));
    set_row("Level", "4 (about 1600)");
    choose("Start");
    assert_contains(stored_unfinished(GAME_SARGON), "[White \"SARGON 1978, level 4\"]");
}

TEST(a_deep_search_shows_its_depth_and_best_move)
{
    start_game(GAME_SARGON);
    type("yw");
    choose("Deeper");
    choose("12");
    type("e2-e4");
    settle();
    type("g1-f3");
    while (!strstr(seen.frame->status, "depth 6"))
        pass(20);
    char best[8];
    assert_int_equal(
        sscanf(seen.frame->status, "SARGON is thinking: depth 6, best so far %7[^.]", best), 1);
    choose("Move now");
    settle();
    assert_contains(strstr(stored_unfinished(GAME_SARGON), "Nf3"), best);
}

static void type_text(const char *text)
{
    give((Input){.kind = INPUT_KEY, .text = text, .length = strlen(text)});
}

TEST(the_original_stores_names_as_typed_and_shows_the_nearest_ascii)
{
    start_game(GAME_TICTACTOE);
    type(" 10   Zo");
    type_text("ë");
    type(" S");
    type_text("ø");
    type("rensen-Hansen\r");
    give_text(INPUT_FIELD, "Annie");
    give_text(INPUT_FIELD, "Иванн");
    press(KEY_BACKSPACE);
    assert_string_equal(seen.frame->typed, "Иван");
    type("\r");
    pass(500);
    type("5");
    assert_true(shows("Zoe Sorensen") && shows("Ivan"));
    assert_contains(stored_unfinished(GAME_TICTACTOE),
                    "name1 \"Zoë Sørensen-Hansen\"\nname2 \"Иван\"");

    start_game(GAME_TICTACTOE);
    type(" 0   \r\r");
    pass(500);
    type("1");
    assert_contains(stored_unfinished(GAME_TICTACTOE),
                    "name1 \"Zoë Sørensen-Hansen\"\nname2 \"Иван\"");
}

TEST(tictactoes_menu_starts_on_enter_and_keeps_its_options_without_a_match)
{
    start_game(GAME_TICTACTOE);
    type(" 33");
    assert_heard("time 20");
    start_game(GAME_TICTACTOE);
    type(" ");
    assert_heard("time 20");
    press(KEY_ENTER);
    assert_true(seen.frame->wants_text);
}

static void assert_names_no_keys(void)
{
    static const char *const keys[] = {"Space", "Ctrl", "Enter", "Tab",     "terminal",
                                       "lick",  "ype",  "F6",    "Left and"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        if (strstr(seen.frame->status, keys[i]) || strstr(seen.frame->panel.text, keys[i]) ||
            strstr(seen.heard, keys[i]))
            fail_msg("'%s' is in: %s %s %s", keys[i], seen.frame->status, seen.frame->panel.text,
                     seen.heard);
}

TEST(a_phone_is_told_of_no_keys)
{
    use_host(PHONE, 360, 640);
    for (int i = 0; i < 2 * all_games.count; i++) {
        start((Launch){.kind = LAUNCH_LAUNCHER, .look = i % 2 ? LOOK_TODAY : LOOK_ORIGINAL});
        for (int card = seen.frame->picked_card; card != i / 2; card = seen.frame->picked_card)
            press(KEY_RIGHT);
        assert_names_no_keys();
        choose(offered("Quick game") ? "Quick game" : "New game");
        assert_names_no_keys();
        press(KEY_F(1));
        assert_names_no_keys();
    }
    start((Launch){.kind = LAUNCH_GAME, .type = GAME_SARGON, .look = LOOK_ORIGINAL});
    type("yw");
    assert_true(shows("CONTROL-E") && marks_of(MARK_HIDDEN) == 1);
}

TEST(the_books_list_is_kept_legible_by_marks_alone)
{
    start_record(
        LAUNCH_RECORD,
        "[FEN \"8/1P6/7k/8/8/8/p7/6K1 w - - 0 99\"]\n99. b8=N a1=Q+ 100. Kg2 Kg5 101. Kg3 Qa3+ *");
    assert_true(shows("b7-b8Na2-a1") && shows("100g1-g2"));
    assert_true(is_marked(MARK_APART, (Area){8, 2, 1, 1}) &&
                is_marked(MARK_APART, (Area){0, 4, 3, 1}));
    assert_true(is_marked(MARK_CHECK, area_of("g3")));

    start_record(LAUNCH_RECORD, "1. e4 a6 2. e5 d5 *");
    type("exd6 e.p.");
    assert_string_equal(seen.frame->status, "Press Enter to play exd6 e.p.");
    press(KEY_ENTER);
    assert_string_equal(name_of_cell(chess_square_named("d5")), "d5, empty");
}

TEST(full_screen_shows_as_it_is_and_a_page_is_never_filled_unasked)
{
    seen.features = BROWSER;
    start_launcher();
    choose("Settings");
    choose("Full screen");
    assert_string_equal(offered("Full screen")->value, "on");
    start_launcher();
    assert_false(seen.fullscreen);
    choose("Settings");
    assert_string_equal(offered("Full screen")->value, "off");
    choose("Full screen");
    assert_true(seen.fullscreen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(the_bar_stays_put_while_sargon_thinks),
        PLAYED(a_double_tap_or_one_out_of_turn_plays_no_cell),
        PLAYED(continue_works_during_the_end_tune_and_the_kings_blink),
        PLAYED(a_held_key_makes_one_picture_and_one_file),
        PLAYED(clicking_a_move_never_asks_for_enter),
        PLAYED(set_up_takes_piece_and_square_in_either_order_and_names_impossible_counts),
        PLAYED(the_original_offers_the_deeper_levels_and_the_improved_style),
        PLAYED(take_over_asks_for_the_level_and_not_the_side),
        PLAYED(a_deep_search_shows_its_depth_and_best_move),
        PLAYED(the_original_stores_names_as_typed_and_shows_the_nearest_ascii),
        PLAYED(tictactoes_menu_starts_on_enter_and_keeps_its_options_without_a_match),
        PLAYED(a_phone_is_told_of_no_keys),
        PLAYED(the_books_list_is_kept_legible_by_marks_alone),
        PLAYED(full_screen_shows_as_it_is_and_a_page_is_never_filled_unasked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
