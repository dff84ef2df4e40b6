// The launcher, the pages and the Original's surroundings, where the host shows only a drawing.
#include "shell/hands.h"

static void assert_all_can_be_clicked(const Choices *choices)
{
    assert_true(choices->count > 0);
    for (int i = 0; i < choices->count; i++) {
        bool found = false;
        for (int area = 0; area < seen.frame->drawing->area_count; area++)
            found |= seen.frame->drawing->areas[area].code == choices->items[i].action;
        assert_true(found);
    }
}

TEST(every_choice_can_be_clicked_and_nothing_under_a_page)
{
    use_host(WINDOW, 1160, 780);
    start_launcher();
    assert_all_can_be_clicked(&seen.frame->panel.choices);
    assert_non_null(area_named("Invaders"));
    press(KEY_F(1));
    assert_all_can_be_clicked(&seen.frame->panel.choices);
    assert_null(area_named("Invaders"));

    start_game(GAME_SARGON);
    type("ny");
    assert_all_can_be_clicked(&seen.frame->answers);
    start_record(LAUNCH_RECORD, "1. e4 e5 *");
    assert_all_can_be_clicked(&seen.frame->bar);
    press(KEY_TAB);
    assert_all_can_be_clicked(&seen.frame->panel.choices);
    click_at(place_of("Close"));
    assert_int_equal(seen.frame->panel.kind, PANEL_NONE);
}

static Bounds bounds_of_letter(char letter)
{
    const Drawing *drawing = seen.frame->drawing;
    for (const Shape *shape = drawing->shapes; shape < drawing->shapes + drawing->shape_count;
         shape++)
        if (shape->kind == SHAPE_TEXT && shape->text[0] == letter && !shape->text[1])
            return shape->bounds;
    return (Bounds){0};
}

TEST(the_border_names_files_and_ranks_whichever_way_the_board_faces)
{
    use_host(WINDOW, 1160, 780);
    start_game(GAME_SARGON);
    assert_true(bounds_of_letter('a').width == 0);
    type("yb1");
    settle();
    assert_true(bounds_of_letter('a').x < bounds_of_letter('h').x &&
                bounds_of_letter('8').y < bounds_of_letter('1').y);
    assert_null(drawing_area_at(seen.frame->drawing, bounds_centre(bounds_of_letter('a')),
                                HIT_SCREEN, HIT_SCREEN));
    press(KEY_F(5));
    assert_true(bounds_of_letter('a').x > bounds_of_letter('h').x &&
                bounds_of_letter('8').y > bounds_of_letter('1').y);
}

TEST(a_point_of_the_screen_gives_its_cell_at_any_size)
{
    static const Vector sizes[] = {{360, 640}, {640, 280}, {3840, 2160}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        use_host(WINDOW, sizes[i].x, sizes[i].y);
        start_record(LAUNCH_RECORD, "1. e4 e5 *");
        const Drawing *drawing = seen.frame->drawing;
        const Bounds screen =
            drawing_area_at(drawing,
                            vector_blend((Vector){0}, place_of_kind(HIT_SCREEN), 1 / drawing->zoom),
                            HIT_SCREEN, HIT_SCREEN)
                ->bounds;
        click_at((Vector){(screen.x + screen.width - 1) * drawing->zoom,
                          (screen.y + screen.height - 1) * drawing->zoom});
        assert_string_equal(name_of_cell(7), "h1, white rook, picked up");
    }
}

TEST(the_authors_names_keep_their_accents)
{
    use_host(WINDOW, 1160, 780);
    start_launcher();
    assert_non_null(written("García"));
    assert_non_null(written("Fugløy"));
}

TEST(a_long_menu_scrolls_by_wheel_by_dragging_and_with_the_focus)
{
    use_host(WINDOW, 360, 400);
    start_record(LAUNCH_RECORD, "1. e4 e5 *");
    press(KEY_TAB);
    assert_null(area_named("Quit"));
    give((Input){.kind = INPUT_SCROLL, .at = place_of_kind(HIT_SCROLL), .distance = 5000});
    assert_non_null(area_named("Quit"));
    const Vector middle = place_of_kind(HIT_SCROLL);
    drag(middle, (Vector){middle.x, middle.y + 150});
    assert_int_equal(seen.frame->panel.kind, PANEL_MENU);
    assert_null(area_named("Quit"));
    press(KEY_UP);
    assert_false(area_named("Quit")->clipped);
}

TEST(a_button_counts_only_if_the_pointer_comes_up_on_it)
{
    use_host(WINDOW, 1160, 780);
    start_launcher();
    drag(place_of("Settings"), place_of("Scores"));
    assert_int_equal(seen.frame->panel.kind, PANEL_LAUNCHER);
    click_at(place_of("Settings"));
    assert_string_equal(seen.frame->panel.title, "Settings");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(every_choice_can_be_clicked_and_nothing_under_a_page),
        PLAYED(the_border_names_files_and_ranks_whichever_way_the_board_faces),
        PLAYED(a_point_of_the_screen_gives_its_cell_at_any_size),
        PLAYED(the_authors_names_keep_their_accents),
        PLAYED(a_long_menu_scrolls_by_wheel_by_dragging_and_with_the_focus),
        PLAYED(a_button_counts_only_if_the_pointer_comes_up_on_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
