// Tic-tac-toe, the cube and Invaders in Today.
#include <stdio.h>
#include <string.h>

#include "games/cube/rules.h"
#include "shell/hands.h"

static void begin(const GameType *game, unsigned features)
{
    use_host(features, 1160, 780);
    start_today(game);
    choose("Start");
}

static int count_shapes(ShapeKind kind)
{
    int count = 0;
    for (int i = 0; i < seen.frame->drawing->shape_count; i++)
        count += seen.frame->drawing->shapes[i].kind == kind;
    return count;
}

TEST(the_timer_is_labelled_costs_a_turn_stops_for_a_menu_and_can_be_turned_off)
{
    begin(GAME_TICTACTOE, BROWSER);
    pass(4000);
    press(KEY_TAB);
    pass(60000);
    press(KEY_TAB);
    assert_non_null(written("Time left: 6 s"));
    pass(5900);
    assert_null(stored_unfinished(GAME_TICTACTOE));
    pass(200);
    assert_heard("You lose the turn.");
    settle();
    click_at(place_of("Timer"));
    pass(600000);
    assert_null(written("Time left"));
    assert_int_equal(record_of(stored_unfinished(GAME_TICTACTOE))->played, 2);
}

TEST(a_match_for_two_keeps_their_names_shows_the_score_and_names_the_winner)
{
    use_host(BROWSER, 1160, 780);
    start_today(GAME_TICTACTOE);
    set_row("Players", "Two");
    set_row("Points to win", "2");
    give((Input){.kind = INPUT_FIELD,
                 .code = offered("Name of X")->action,
                 .text = "  Zoë Sørensen ",
                 .length = 17});
    give((Input){
        .kind = INPUT_FIELD, .code = offered("Name of O")->action, .text = "Иван", .length = 8});
    choose("Start");
    type("14253");
    assert_string_equal(seen.frame->status, "Zoë Sørensen wins the point.");
    click_at(place_of_cell(8)); // while the line is still up
    settle();
    assert_contains(seen.frame->status, "Иван to move.");
    type("415283");
    settle();
    assert_non_null(written("Zoë Sørensen wins"));
    assert_non_null(written("2 points to 0"));
    assert_string_equal(archive_finished(&archive, GAME_TICTACTOE)->players[1], "Иван");
    press(KEY_F(12));
    assert_true(shows("Zoe Sorensen") && shows("Ivan"));
}

TEST(a_cell_counts_when_the_finger_leaves_it_and_never_before_its_time)
{
    begin(GAME_CUBE, PHONE);
    const int plain = count_shapes(SHAPE_POLYGON);
    hold_at(place_of_cell(0));
    assert_int_equal(count_shapes(SHAPE_POLYGON), plain + 7 * 3); // a line and two halves of a rod
    let_go_at(place_of_cell(1));
    assert_null(stored_unfinished(GAME_CUBE));
    click_at(place_of_cell(0));
    hold_at(place_of_cell(25));
    settle();
    let_go_at(place_of_cell(25));
    assert_int_equal(record_of(stored_unfinished(GAME_CUBE))->played, 2);
}

TEST(dragging_turns_the_cube_and_plays_nothing)
{
    begin(GAME_CUBE, WINDOW);
    const Vector ball = place_of_kind(HIT_SPOT);
    drag(ball, (Vector){ball.x + 90, ball.y + 20});
    assert_true(vector_distance(place_of_kind(HIT_SPOT), ball) > 10);
    assert_null(stored_unfinished(GAME_CUBE));
    click_at(place_of_kind(HIT_SPOT));
    assert_non_null(stored_unfinished(GAME_CUBE));
}

TEST(every_finished_line_stays_drawn_and_the_score_is_up)
{
    begin(GAME_CUBE, WINDOW);
    const int plain = count_shapes(SHAPE_POLYGON);
    uint8_t cells[CUBE_CELLS];
    for (int cell = 0; cell < CUBE_CELLS; cell++) {
        if (strstr(name_of_cell(cell), "empty"))
            type((char[]){CUBE_LETTER(cell), CUBE_DIGIT(cell), '\0'});
        settle();
    }
    for (int cell = 0; cell < CUBE_CELLS; cell++)
        cells[cell] = strstr(name_of_cell(cell), "yours") ? CUBE_O : CUBE_X;
    char result[LABEL_SIZE];
    snprintf(result, sizeof result, "%d lines to %d", cube_score(cells, CUBE_X),
             cube_score(cells, CUBE_O));
    assert_non_null(written(result));
    assert_true(count_shapes(SHAPE_POLYGON) >=
                plain + 2 * (cube_score(cells, CUBE_X) + cube_score(cells, CUBE_O)));
}

TEST(threats_are_shown_on_request)
{
    use_host(TERMINAL, 80, 21);
    start_today_record(
        LAUNCH_RECORD,
        "zedcade record 1\ngame cube\nlevel 1\nfirst human\nseed 1\nmoves A1 C1 A2 C2\nend\n");
    assert_null(written("oA3"));
    press(KEY_F(5));
    assert_true(written("oA3") && written("C3x"));
}

static int turns_played(void)
{
    give((Input){.kind = INPUT_FOCUS_LOST});
    const char *text = stored_unfinished(GAME_INVADERS);
    return text ? (int)record_of(text)->turns : 0;
}

TEST(invaders_wait_for_the_player_and_then_keep_the_originals_beat)
{
    begin(GAME_INVADERS, WINDOW);
    pass(5000);
    assert_int_equal(turns_played(), 0);
    press(KEY_LEFT);
    const int frames = seen.frames;
    pass(50 * TURN_MILLISECONDS + 10);
    assert_true(seen.frames - frames > 4 * 50);
    assert_in_range(turns_played(), 50, 51);
    assert_string_equal(seen.frame->panel.title, "Paused");
}

TEST(a_sliding_finger_steers_and_fires_until_it_lifts)
{
    begin(GAME_INVADERS, PHONE);
    const Vector middle = place_of_kind(HIT_STEER);
    hold_at(middle);
    point_at((Vector){-100, middle.y});
    pass(10 * TURN_MILLISECONDS);
    let_go_at((Vector){-100, middle.y});
    pass(10 * TURN_MILLISECONDS);
    turns_played();
    const Record *record = record_of(stored_unfinished(GAME_INVADERS));
    assert_int_equal(RUN_KEYS(record->moves[record->played - 2]), HELD_LEFT | HELD_FIRE);
    assert_int_equal(RUN_KEYS(record->moves[record->played - 1]), 0);
}

TEST(a_key_takes_the_ship_from_the_mouse)
{
    begin(GAME_INVADERS, WINDOW);
    click_at(place_of_kind(HIT_STEER));
    press(KEY_RIGHT);
    pass(8 * TURN_MILLISECONDS);
    let_go(KEY_RIGHT);
    pass(8 * TURN_MILLISECONDS);
    turns_played();
    assert_null(strchr(strstr(stored_unfinished(GAME_INVADERS), "moves"), 'L'));
}

TEST(fire_that_is_still_held_does_not_start_the_next_game)
{
    begin(GAME_INVADERS, WINDOW);
    while (!archive_finished(&archive, GAME_INVADERS)) {
        press(' ');
        pass(100);
    }
    for (int i = 0; i < 30; i++) {
        give((Input){.kind = INPUT_KEY, .code = ' ', .repeated = true});
        pass(100);
    }
    assert_true(written("Game over") && written("your high score"));
    press(KEY_ENTER);
    assert_non_null(written("Score 0"));
}

TEST(resigning_does_not_show_the_last_point_again)
{
    use_host(WINDOW, 1160, 780);
    start_today_record(LAUNCH_RECORD,
                       "zedcade record 2\ngame tictactoe\nplayers 2\nmoves 1 4 2 5 3\nend\n");
    pass(2000);
    press(KEY_CONTROL_R);
    assert_non_null(written("by resignation"));
    assert_contains(name_of_cell(0), "empty");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(the_timer_is_labelled_costs_a_turn_stops_for_a_menu_and_can_be_turned_off),
        PLAYED(a_match_for_two_keeps_their_names_shows_the_score_and_names_the_winner),
        PLAYED(a_cell_counts_when_the_finger_leaves_it_and_never_before_its_time),
        PLAYED(dragging_turns_the_cube_and_plays_nothing),
        PLAYED(every_finished_line_stays_drawn_and_the_score_is_up),
        PLAYED(threats_are_shown_on_request),
        PLAYED(invaders_wait_for_the_player_and_then_keep_the_originals_beat),
        PLAYED(a_sliding_finger_steers_and_fires_until_it_lifts),
        PLAYED(a_key_takes_the_ship_from_the_mouse),
        PLAYED(fire_that_is_still_held_does_not_start_the_next_game),
        PLAYED(resigning_does_not_show_the_last_point_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
