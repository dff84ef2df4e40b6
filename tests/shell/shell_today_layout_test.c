// Every screen at every size: no text is cut or lies on another, and every target is big enough.
// That no two targets overlap is checked of every frame of every test.
#include <string.h>

#include "shell/hands.h"

#ifdef REAL_LETTERS
#include "hosts/painter/type.h"
#endif

static const Vector sizes[] = {{360, 640},   {640, 280},   {390, 844},  {844, 390},
                               {412, 732},   {568, 320},   {600, 600},  {768, 1024},
                               {1024, 768},  {1280, 720},  {1366, 650}, {900, 600},
                               {1920, 1080}, {1080, 1920}, {3440, 900}, {3840, 2160}};

#define COMPLAIN(format, ...)                                                                      \
    fail_msg("%s at %gx%g: " format, screen, drawing->surface.width, drawing->surface.height,      \
             __VA_ARGS__)

static void check_texts(const Drawing *drawing, const char *screen)
{
    const Shape *end = drawing->shapes + drawing->shape_count;
    const Shape *first =
        drawing->shapes +
        (seen.frame->panel_shape < drawing->shape_count ? seen.frame->panel_shape : 0);
    Bounds shown[MAX_SHAPES], clip = drawing->whole;
    for (const Shape *one = first; one < end; one++) {
        clip = one->kind == SHAPE_CLIP ? one->bounds : clip;
        shown[one - first] =
            one->kind == SHAPE_TEXT ? bounds_shared(one->bounds, clip) : (Bounds){0};
        if (one->kind != SHAPE_TEXT)
            continue;
        if (drawing->cuts > 0 && strstr(one->text, "..."))
            COMPLAIN("'%s' is cut", one->text);
        if (clip.width == drawing->whole.width &&
            shown[one - first].width < one->bounds.width - 0.5)
            COMPLAIN("'%s' runs off the edge", one->text);
        for (const Shape *other = first; other < one; other++) {
            const Bounds shared = bounds_shared(shown[one - first], shown[other - first]);
            if (shared.width > 0.5 && shared.height > 0.4 * one->size)
                COMPLAIN("'%s' lies on '%s'", one->text, other->text);
        }
    }

    if (drawing->cuts > 0)
        COMPLAIN("a text is cut; the status is '%s'", seen.frame->status);
}

// A chessboard can be no larger than the shorter side, and a finished game needs no targets.
static void check_sizes(const Drawing *drawing, const char *screen)
{
    const double board_allows = (min_of(drawing->whole.width, drawing->whole.height) - 8) / 8;
    const bool is_roomy = drawing->surface.width * drawing->surface.height >= 640 * 280 &&
                          drawing->zoom >= 1 && drawing->whole.width != drawing->whole.height;
    for (const HitArea *area = drawing->areas; area < drawing->areas + drawing->area_count;
         area++) {
        const bool is_square = area->kind == HIT_CELL && !area->name;
        const double least = !is_square ? TARGET
                             : !is_roomy || seen.frame->answers.count > 0 || !offered("Hint") ? 0
                             : seen.frame->cells.count == 64 ? min_of(TARGET, board_allows)
                                                             : TARGET;
        if (area->kind <= HIT_CELL && !area->clipped &&
            min_of(area->bounds.width, area->bounds.height) < least - 0.01)
            COMPLAIN("'%s' is %gx%g", area->name ? area->name : "a cell", area->bounds.width,
                     area->bounds.height);
    }
}

// Whatever else has to go, a chessboard keeps all its tools, and a card all its buttons.
static void check_buttons(const Drawing *drawing, const char *screen)
{
    const Frame *frame = seen.frame;
    if (frame->screen.kind != SCREEN_TODAY || frame->panel.kind != PANEL_NONE)
        return;
    for (int i = 0; i < frame->bar.count && frame->cells.count == 64; i++)
        if (!area_named(frame->bar.items[i].label))
            COMPLAIN("'%s' is missing", frame->bar.items[i].label);
    for (int i = 0; i < frame->answers.count && !offered("Queen"); i++)
        if (!area_named(frame->answers.items[i].label))
            COMPLAIN("'%s' is missing", frame->answers.items[i].label);
}

static void check(const char *screen)
{
    for (size_t i = 0; i < 2 * sizeof sizes / sizeof *sizes; i++) {
        seen.features = i % 2 ? WINDOW : PHONE;
        seen.surface = surface_for(seen.features, sizes[i / 2].x, sizes[i / 2].y);
#ifdef REAL_LETTERS
        seen.surface.measure = type_measure;
#endif
        seen.surface.still = true;
        give((Input){.kind = INPUT_RESIZE});
        if (seen.frame->drawing && (i % 2 || seen.frame->game != NO_GAME)) {
            check_texts(seen.frame->drawing, screen);
            check_sizes(seen.frame->drawing, screen);
            check_buttons(seen.frame->drawing, screen);
        }
    }
}

static void check_in_terminals(const char *screen)
{
    for (int large = 0; large < 2; large++) {
        use_host(TERMINAL, large ? 100 : 80, large ? 27 : 21);
        check_texts(seen.frame->drawing, screen);
    }
}

static void check_everywhere(const char *screen)
{
    check_in_terminals(screen);
    check(screen);
}

static void check_page(const char *choice)
{
    choose(choice);
    check(choice);
    press(KEY_ESCAPE);
}

TEST(the_launcher_and_its_pages)
{
    use_host(WINDOW, 800, 600);
    start_today_record(LAUNCH_RECORD, "1. e4 e5 *");
    type("d2-d4");
    settle();
    press(KEY_F(10));
    for (int i = 0; i < all_games.count; i++, press(KEY_RIGHT)) {
        check("the launcher");
        check_page("Help");
        check_page("Scores");
    }
    check_page("Settings");
    check_page("Paste a game");
    choose("My games");
    check("My games");
    press(KEY_ENTER);
    check("one game");
    press(KEY_F(1));
    check_page("Keys, mouse and gamepad");
}

TEST(each_games_dialog_first_move_menu_and_original)
{
    for (int i = 0; i < all_games.count; i++) {
        use_host(WINDOW, 800, 600);
        start_today(all_games.types[i]);
        check("the dialog");
        choose("Start");
        check_everywhere("the start");
        press(KEY_TAB);
        check("the menu");
        press(KEY_F(12));
        check("the Original");
    }
    start_game(GAME_SARGON);
    type("yw");
    choose("Improved");
    check("the levels");
}

TEST(chess_from_check_to_the_result)
{
    use_host(WINDOW, 800, 600);
    start_today_record(LAUNCH_RECORD,
                       "1. e4 d5 2. exd5 c6 3. dxc6 Qxd2+ 4. Bxd2 Bg4 5. cxb7 Bxd1 *");
    check_everywhere("the middle game");
    type("O-O\r");
    check("the longest refusal");
    type("b7-a8");
    check("the picker");
    type("q");
    settle();
    press('[');
    check("looking back");
    press(KEY_CONTROL_R);
    check_everywhere("the result");
    press(KEY_TAB);
    choose("Set up from here");
    check_everywhere("the editor");

    start_today_record(
        LAUNCH_REPLAY,
        "[White \"Vachier-Lagrave, M\"]\n[Black \"Nepomniachtchi, Ian\"]\n1. e4 {A comment that is "
        "far too long for any status line to hold in all its glory.} e5 1-0");
    press(KEY_RIGHT);
    check_everywhere("a replay");
    press('>');
    check_everywhere("its end");
}

TEST(the_small_games_in_play_and_at_their_ends)
{
    use_host(WINDOW, 800, 600);
    start_today_record(LAUNCH_RECORD,
                       "zedcade record 2\ngame tictactoe\nplayers 2\npoints 1\nname1 \"Zoë "
                       "Sørensen\"\nname2 \"Иван\"\nmoves 1 4 2 5\nend\n");
    check_everywhere("a match");
    type("3");
    settle();
    check_everywhere("its result");

    start_today(GAME_CUBE);
    choose("Start");
    press(KEY_F(5));
    for (int cell = 0; cell < 27; cell++) {
        if (strstr(name_of_cell(cell), "empty"))
            type((char[]){(char)('a' + cell / 9), (char)('1' + cell % 9), '\0'});
        settle();
        if (cell % 13 == 0)
            check_everywhere("the cube");
    }

    start_today(GAME_INVADERS);
    choose("Start");
    press(' ');
    pass(3000);
    check_everywhere("Invaders");
    while (!offered("Play again"))
        pass(10000);
    check_everywhere("its end");
}

TEST(arcade_from_its_dialog_to_its_high_scores)
{
    use_host(WINDOW, 800, 600);
    start_today(GAME_INVADERS);
    set_row("Mode", "Arcade");
    check("Arcade's dialog");
    choose("Start");
    check_everywhere("Arcade's start");
    seen.surface.still = true;
    press(' ');
    for (int moment = 0; !offered("Done"); moment++) {
        if (moment < 8)
            check_everywhere("Arcade");
        pass(1700);
    }
    type("Wilhelmina Womble");
    check("the name");
    choose("Done");
    check_everywhere("the high scores");
    press(KEY_TAB);
    check_page("Scores");
}

TEST(look_inside_in_play_at_the_end_and_in_a_replay)
{
    use_host(WINDOW, 800, 600);
    start_today(GAME_INVADERS);
    choose("Start");
    press(KEY_F(4));
    for (int turn = 0; !offered("Play again"); turn++) {
        if (turn < 12)
            check_everywhere("Look inside");
        press(' ');
    }
    check_everywhere("its end");
    press('[');
    check_everywhere("a step back");
    press(KEY_F(10));
    choose("Watch the last game");
    pass(700);
    press(KEY_F(4));
    check_everywhere("a replay from inside");
}

TEST(chess_at_a_club)
{
    use_host(WINDOW, 800, 600);
    start_today(GAME_SARGON);
    choose("Opening");
    for (; !offered("Next page")->disabled; press(KEY_RIGHT))
        check("the openings");
    check("the last of the openings");
    press(KEY_ENTER);
    set_row("Opponent", "Friend");
    check("the dialog for two");

    start_today(GAME_SARGON);
    set_row("Opponent", "Improved");
    set_row("Level", "20");
    set_row("Opponent", "Rated");
    set_row("Clock", "90 min + 30 s");
    choose("Start");
    type("e2-e4");
    settle();
    check_everywhere("the clocks");
    choose("Resign");
    check("giving up");
    choose("Resign");
    check_everywhere("a rated result");
    press(KEY_TAB);
    check_page("Scores");

    start_today_record(
        LAUNCH_RECORD,
        "[ZedcadeFormat \"2\"][ZedcadeStyle \"improved\"][ZedcadeLevel \"20\"][ZedcadeClock "
        "\"90+30\"] 1. d4 d5 2. c4 dxc4 3. e4 b5 4. Bxc4 bxc4 *");
    check_everywhere("clocks and captures");
}

TEST(chess_in_study)
{
    use_host(WINDOW, 800, 600);
    start_today_record(LAUNCH_REPLAY, "[White \"Vachier-Lagrave, M\"]\n1. e4 e5 2. Nf3 d6 3. Bb5+ "
                                      "Nd7 4. Nxe5 Qe7 5. Bxd7+ Kd8 6. Nxf7+ Qxf7 1-0");
    press(KEY_CONTROL('E'));
    settle();
    check_everywhere("a review");
    press(KEY_F(3));
    check_everywhere("an error");
    press(KEY_F(4));
    check_everywhere("a retry");
    type("Qh8\r");
    check("a refusal");
    press(KEY_CONTROL('A'));
    type("a3\r");
    settle();
    check_everywhere("a variation");
    press(KEY_CONTROL('W'));
    settle();
    for (int i = 0; i < 4; i++) {
        check_everywhere("why");
        for (int row = 0; row < 4; row++)
            press(KEY_DOWN);
    }
    press(KEY_TAB);
    check("its menu");
}

static void take_first_free_cell(void)
{
    int cell = 0;
    while (!strstr(name_of_cell(cell), "empty"))
        cell++;
    click_at(place_of_cell(cell));
    settle();
}

TEST(the_cube_for_two_with_an_order_and_as_a_puzzle)
{
    use_host(WINDOW, 800, 600);
    start_today(GAME_CUBE);
    set_row("Scan order", "Your own");
    check("the dialog for an order");
    set_row("Scan order", "Centre first");
    choose("Start");
    check_everywhere("a named order");
    take_first_free_cell();
    press(KEY_CONTROL_R);

    start_today(GAME_CUBE);
    set_row("Game", "Friend");
    check("the dialog for two");
    set_row("Game", "Puzzle");
    set_row("Grade", "Medium");
    check("the dialog for puzzles");
    choose("Start");
    check_everywhere("a puzzle");
    press(KEY_F(4));
    settle();
    check_everywhere("its hint");
    take_first_free_cell();
    check_everywhere("its result");
    press(KEY_TAB);
    check_page("Scores");

    start_today_record(LAUNCH_RECORD, "zedcade record 2\ngame cube\nplayers 2\nname1 \"Zoë "
                                      "Sørensen\"\nname2 \"Иван\"\nmoves A1 B5\nend\n");
    check_everywhere("the cube for two");
    press(KEY_CONTROL_R);
    check_everywhere("its result");
}

TEST(the_solved_games_in_study)
{
    static const char *const games[] = {
        "zedcade record 2\ngame tictactoe\npoints 2\nmoves 1 5 2 3 pass 7 2 5 8 1 3 9\nend\n",
        "zedcade record 2\ngame cube\nlevel 3\nmoves A1 B5 A2 A3 B1 C1 C9 A5 B9 A9 C2 B2\nend\n"};
    for (int i = 0; i < 2; i++) {
        use_host(WINDOW, 800, 600);
        start_today_record(LAUNCH_REPLAY, games[i]);
        press(KEY_CONTROL('E'));
        settle();
        check_everywhere("a review");
        press(KEY_F(3));
        check_everywhere("an error");
        press(KEY_F(4));
        check_everywhere("a retry");
        take_first_free_cell();
        check_everywhere("its verdict");
        press(KEY_CONTROL('A'));
        settle();
        check_everywhere("the values");
        press(KEY_CONTROL('W'));
        check_everywhere("why");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(the_launcher_and_its_pages),
        PLAYED(each_games_dialog_first_move_menu_and_original),
        PLAYED(chess_from_check_to_the_result),
        PLAYED(the_small_games_in_play_and_at_their_ends),
        PLAYED(arcade_from_its_dialog_to_its_high_scores),
        PLAYED(look_inside_in_play_at_the_end_and_in_a_replay),
        PLAYED(chess_at_a_club),
        PLAYED(chess_in_study),
        PLAYED(the_cube_for_two_with_an_order_and_as_a_puzzle),
        PLAYED(the_solved_games_in_study),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
