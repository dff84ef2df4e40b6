// Screens and frames as characters, with no terminal.
#include "hosts/terminal/page.h"

#include <string.h>

#include "games/cube/view.h"
#include "games/tictactoe/view.h"
#include "machine/blocks.h"
#include "machine/cells.h"
#include "support/test.h"

static const Capabilities SMALLEST = {80, 24, CHARSET_SEXTANTS, true};

static TerminalPage page;
static Frame frame;
static uint8_t blocks[JUPITER_ROWS * BLOCK_COLUMNS];

static void begin(ScreenKind kind)
{
    cells_clear(64, 24, CELL_WHITE);
    memset(blocks, ' ', sizeof blocks);
    frame = (Frame){
        .screen = {.kind = kind, .video = kind == SCREEN_CELLS ? (uint8_t *)&cell_screen : blocks},
        .answers = {.focus = NO_FOCUS},
        .bar = {.items = {{.label = "Help", .key = "F1", .action = 3}}, .count = 1}};
}

static Rect find(const char *text)
{
    int length = (int)strlen(text);
    for (int y = 0; y < page.grid.rows; y++) {
        char row[GRID_MAX_COLUMNS + 1] = "";
        for (int x = 0; x < page.grid.columns; x++)
            row[x] = (char)charset_plain(page.grid.cells[y][x].character);
        const char *found = strstr(row, text);
        if (found != NULL)
            return (Rect){(int)(found - row), y, length, 1};
    }
    fail_msg("the page lacks \"%s\"", text);
    return (Rect){0};
}

static Input click(Rect rect)
{
    Input input = {.kind = INPUT_CLICK};
    assert_true(page_locate(&page, rect.x, rect.y, &input));
    return input;
}

static void draw_tictactoe_menu(void)
{
    Tictactoe game;
    tictactoe_init(&game);
    game.options.seconds = 15;
    game.options.level = 3;
    tictactoe_cells_view.draw(&game);
}

static uint32_t character_at(int column, int row)
{
    return grid_cell(&page.grid, page.screen.x + column, page.screen.y + row)->character;
}

TEST(sextants_are_those_of_unicode)
{
    static const uint32_t known[][2] = {{0, ' '},      {1, 0x1FB00},  {20, 0x1FB13}, {21, 0x258C},
                                        {22, 0x1FB14}, {41, 0x1FB27}, {42, 0x2590},  {43, 0x1FB28},
                                        {62, 0x1FB3B}, {63, 0x2588}};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        assert_int_equal(charset_sextant(CHARSET_SEXTANTS, known[i][0]), known[i][1]);
}

TEST(no_dot_vanishes_in_a_poorer_set)
{
    for (unsigned dots = 1; dots <= BLOCK_DOTS; dots++) {
        assert_in_range(charset_sextant(CHARSET_QUADRANTS, dots), 0x2580, 0x259F);
        assert_in_range(charset_sextant(CHARSET_ASCII, dots), '!', '~');
        assert_in_range(charset_picture(CHARSET_QUADRANTS, dots), 0x2580, 0x259F);
        assert_in_range(charset_picture(CHARSET_ASCII, dots), '!', '~');
    }
}

TEST(words_are_packed_and_centred_in_their_span)
{
    begin(SCREEN_CELLS);
    draw_tictactoe_menu();
    page_draw(&page, &frame, SMALLEST);
    Rect title = find("Three in a row");
    assert_int_equal(title.x - page.screen.x - 2 * 9, 7);
    assert_int_equal(page.grid.cells[title.y][title.x].pen.ink, COLOUR_BRIGHT + COLOUR_RED);
}

TEST(a_list_keeps_its_edges)
{
    begin(SCREEN_CELLS);
    draw_tictactoe_menu();
    page_draw(&page, &frame, SMALLEST);
    assert_int_equal(find("0. Start").x, find("5. Difficulty").x);
    assert_int_equal(find("15").x + 1, find("3  ").x);
}

TEST(a_click_on_a_packed_letter_finds_its_cell)
{
    begin(SCREEN_CELLS);
    Cube game;
    Area yes, no;
    cube_init(&game);
    game.asking = CUBE_AT_FIRST;
    cube_cells_view.draw(&game, CUBE_PERFECT_LEVEL);
    cube_cells_view.answer_area(true, &yes);
    cube_cells_view.answer_area(false, &no);
    page_draw(&page, &frame, SMALLEST);
    assert_int_equal(click(find("Y/")).column, yes.column);
    assert_int_equal(click(find("N)")).column, no.column);
    assert_int_equal(click(find("N)")).row, 22);
}

TEST(a_picture_is_shrunk_and_flashes)
{
    begin(SCREEN_CELLS);
    tictactoe_cells_picture();
    cell_screen.styles[13] = CELL_STYLE(CELL_RED, CELL_BLUE) | CELL_FLASH;
    frame.screen.flashed = true;
    page_draw(&page, &frame, SMALLEST);
    const Cell *cells = grid_cell(&page.grid, page.screen.x + 12, page.screen.y);
    assert_int_equal(cells[0].character, ' ');
    assert_int_equal(cells[1].character, charset_sextant(CHARSET_SEXTANTS, 0x3C));
    assert_int_equal(cells[1].pen.ink, COLOUR_BLUE);
    assert_int_equal(cells[1].pen.paper, COLOUR_RED);
}

TEST(every_shape_has_a_character_in_every_set)
{
    for (uint8_t shape = SHAPE_SHADE; shape != SHAPE_END; shape++) {
        assert_in_range(charset_code(CHARSET_SEXTANTS, shape), 0x2500, 0x28FF);
        assert_in_range(charset_code(CHARSET_QUADRANTS, shape), 0x2500, 0x28FF);
        assert_in_range(charset_code(CHARSET_ASCII, shape), ' ', '~');
    }
}

TEST(a_tint_is_a_colour_where_there_is_colour_and_else_a_stipple)
{
    begin(SCREEN_CELLS);
    cells_put(0, 0, CELL_STYLE(CELL_LIGHT_SQUARE, CELL_DARK_SQUARE) | CELL_TINTED | CELL_SEAM,
              SHAPE_SHADE);
    cells_put(1, 0, CELL_STYLE(CELL_BLACK, CELL_DARK_SQUARE) | CELL_TINTED, SHAPE_SHADE);
    page_draw(&page, &frame, SMALLEST);
    assert_true(character_at(0, 0) == U'▀' && character_at(0, 1) == ' ');
    const Cell *ground = grid_cell(&page.grid, page.screen.x, page.screen.y + 1);
    assert_int_equal(ground->pen.paper, COLOUR_DARK_SQUARE);
    page_draw(&page, &frame, (Capabilities){80, 24, CHARSET_SEXTANTS, false});
    assert_true(character_at(0, 0) == U'░' && character_at(0, 1) == U'░');
    assert_int_equal(ground->pen.paper, COLOUR_BACKDROP);
}

TEST(a_mark_goes_round_the_words_of_a_row_and_keeps_off_a_seam)
{
    begin(SCREEN_CELLS);
    cells_print(2, 10, CELL_WHITE, "1. Go");
    cells_blank(5, 0, CELL_SEAM, 5);
    frame.marks[frame.mark_count++] = (Mark){MARK_CURSOR, {4, 2, 20, 1}};
    frame.marks[frame.mark_count++] = (Mark){MARK_HINT, {0, 5, 5, 2}};
    page_draw(&page, &frame, SMALLEST);
    assert_int_equal(find("[1. Go]").x, page.screen.x + 9);
    assert_int_equal(find(">   <").y, page.screen.y + 6);
}

TEST(help_and_answers_can_be_clicked_at_every_height)
{
    static const uint8_t heights[] = {24, TRS80_ROWS, JUPITER_ROWS};
    for (size_t i = 0; i < sizeof heights; i++) {
        ScreenKind kind = heights[i] == JUPITER_ROWS ? SCREEN_JUPITER : SCREEN_CELLS;
        for (int rows = kind == SCREEN_JUPITER ? JUPITER_ROWS : 24; rows < 60; rows++) {
            begin(kind);
            if (kind == SCREEN_CELLS)
                cells_clear(64, heights[i], CELL_WHITE);
            strcpy(frame.status, "Careful");
            frame.answers = (Choices){.items = {{.label = "Yes", .action = 7}}, .count = 1};
            page_draw(&page, &frame, (Capabilities){80 + rows % 7, rows, CHARSET_SEXTANTS, true});
            assert_true(page.grid.rows <= rows);
            assert_false(rect_holds(page.screen, find("Careful").x, find("Careful").y));
            assert_int_equal(click(find("F1 ")).code, 3);
            assert_int_equal(click(find("[Yes")).code, 7);
        }
    }
}

TEST(every_mark_has_a_shape_of_its_own)
{
    uint32_t shapes[MARK_CHECK + 1] = {0};
    for (MarkKind kind = MARK_LAST; kind <= MARK_CHECK; kind++) {
        begin(SCREEN_JUPITER);
        frame.marks[frame.mark_count++] = (Mark){kind, {16, 4, 6, 4}};
        page_draw(&page, &frame, (Capabilities){80, 32, CHARSET_SEXTANTS, false});
        for (int i = 0; i < 6 * 4; i++)
            shapes[kind] =
                31 * shapes[kind] + page.grid.cells[4 + i / 6][16 + i % 6].character - ' ';
        assert_int_not_equal(shapes[kind], 0);
        for (MarkKind other = MARK_LAST; other < kind; other++)
            assert_int_not_equal(shapes[kind], shapes[other]);
    }
}

TEST(a_menu_takes_the_clicks_and_shows_no_control_codes)
{
    begin(SCREEN_CELLS);
    cells_clear(BLOCK_COLUMNS, TRS80_ROWS, CELL_TEXT);
    frame.panel = (Panel){.kind = PANEL_MENU,
                          .title = "Note",
                          .text = "bad\033]0;name\a\nF2\tundo",
                          .choices = {.items = {{.label = "OK", .action = 9}}, .count = 1}};
    page_draw(&page, &frame, SMALLEST);
    assert_int_equal(find("undo").x - find("bad?]0;name?").x, PANEL_TAB);
    assert_int_equal(click(find("> OK")).code, 9);
    assert_false(page_locate(&page, page.screen.x, page.screen.y, &(Input){.kind = INPUT_CLICK}));
}

TEST(a_terminal_that_is_too_small_is_told_so)
{
    begin(SCREEN_CELLS);
    cells_clear(BLOCK_COLUMNS, TRS80_ROWS, CELL_TEXT);
    page_draw(&page, &frame, (Capabilities){79, 24, CHARSET_ASCII, false});
    assert_int_equal(find("79x24; needs 80x24").y, find("too small").y + 1);
    page_draw(&page, &frame, (Capabilities){1, 1, CHARSET_ASCII, false});
    assert_int_equal(page.grid.rows * page.grid.columns, 1);
}

TEST(the_block_board_names_its_squares_on_their_own_colour_and_on_no_piece)
{
    begin(SCREEN_JUPITER);
    frame.legend = (Legend){{16, 0, 48, 32}, "hgfedcba", "12345678"};
    memset(blocks, BLOCK_EMPTY, sizeof blocks);
    blocks[BLOCK_AT(4, 16)] = BLOCK_EMPTY | BLOCK_DOTS;
    blocks[BLOCK_AT(28, 45)] = BLOCK_EMPTY | 0x10; // a part of a piece
    page_draw(&page, &frame, (Capabilities){80, 32, CHARSET_SEXTANTS, true});
    assert_true(find("h     g     f").x == 21 && find("b     a").y == 28);
    assert_int_equal(page.grid.cells[28][45].character, charset_sextant(CHARSET_SEXTANTS, 0x10));
    assert_int_equal(page.grid.cells[0][16].character, '1');
    assert_int_equal(page.grid.cells[4][16].pen.paper, page.grid.cells[0][16].pen.ink);
    assert_int_equal(page.grid.cells[28][16].character, '8');
}

TEST(a_credit_has_its_accents_except_in_ascii)
{
    begin(SCREEN_NONE);
    frame.game = NO_GAME;
    frame.panel.kind = PANEL_LAUNCHER;
    static const CardFace face = {"", "Fugløy", .history = ""};
    frame.cards[frame.card_count++] = (Card){"", .face = &face};
    page_draw(&page, &frame, (Capabilities){80, 24, CHARSET_ASCII, true});
    Rect name = find("Fugloy");
    page_draw(&page, &frame, SMALLEST);
    assert_int_equal(page.grid.cells[name.y][name.x + 4].character, U'ø');
    assert_int_equal(page.grid.cells[name.y][name.x + 5].character, 'y');
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sextants_are_those_of_unicode),
        cmocka_unit_test(no_dot_vanishes_in_a_poorer_set),
        cmocka_unit_test(words_are_packed_and_centred_in_their_span),
        cmocka_unit_test(a_list_keeps_its_edges),
        cmocka_unit_test(a_click_on_a_packed_letter_finds_its_cell),
        cmocka_unit_test(a_picture_is_shrunk_and_flashes),
        cmocka_unit_test(every_shape_has_a_character_in_every_set),
        cmocka_unit_test(a_tint_is_a_colour_where_there_is_colour_and_else_a_stipple),
        cmocka_unit_test(a_mark_goes_round_the_words_of_a_row_and_keeps_off_a_seam),
        cmocka_unit_test(help_and_answers_can_be_clicked_at_every_height),
        cmocka_unit_test(every_mark_has_a_shape_of_its_own),
        cmocka_unit_test(a_menu_takes_the_clicks_and_shows_no_control_codes),
        cmocka_unit_test(a_terminal_that_is_too_small_is_told_so),
        cmocka_unit_test(the_block_board_names_its_squares_on_their_own_colour_and_on_no_piece),
        cmocka_unit_test(a_credit_has_its_accents_except_in_ascii),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
