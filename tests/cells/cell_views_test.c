// The cell views of the three small games, held against the state and against the Original.
#include "games/cube/flow.h"
#include "games/invaders/flow.h"
#include "games/tictactoe/flow.h"
#include "hosts/headless/spectrum_reader.h"
#include "machine/cells.h"
#include "machine/random.h"
#include "support/expect.h"

#define ROUNDS 12
#define STEPS  150

static Tictactoe tictactoe;
static Cube cube;
static Invaders invaders;

static uint8_t code_at(int row, int column)
{
    return cell_screen.codes[CELLS_AT(&cell_screen, row, column)];
}

static CellStyle style_at(int row, int column)
{
    return cell_screen.styles[CELLS_AT(&cell_screen, row, column)];
}

// Good until the next call.
static const char *ascii_row(int row, int column, int width)
{
    static char text[UINT8_MAX + 1];
    for (int i = 0; i < width; i++)
        text[i] = cells_ascii(code_at(row, column + i));
    text[width] = '\0';
    return text;
}

static const char *ascii_in(const ScreenArea *area, int row)
{
    return ascii_row(area->row + row, area->column, area->width);
}

// A player who presses keys at random: some are refused, and some turns are lost.
static void play_tictactoe(const TictactoeView *view, uint16_t round, HeadlessHook *on_wait,
                           HeadlessHook *on_delay)
{
    static const char keys[] = "0123456789123456789\r\bW";
    headless_reset();
    headless.on_wait = on_wait;
    headless.on_delay = on_delay;
    headless_type(round % 2 ? "1230Ada\rGrace  Hopper" : "230Wolfgang Amadeus");
    for (uint16_t step = 0; step < STEPS; step++) {
        uint8_t choice = random_below(round, step, sizeof keys);
        if (keys[choice] == '\0')
            headless_idle(20000);
        else
            headless_send((Event)keys[choice]);
    }
    tictactoe_init(&tictactoe);
    tictactoe.options.one_shape = round % 3 == 0;
    tictactoe_run(&tictactoe, view, &tictactoe_full_opponent);
}

static void play_cube(const CubeView *view, uint16_t round, HeadlessHook *on_wait,
                      HeadlessHook *on_delay, bool typing)
{
    headless_reset();
    headless.on_wait = on_wait;
    headless.on_delay = on_delay;
    headless_type(round % 2 ? " 3y" : " 1n");
    for (uint16_t step = 0; step < 2 * CUBE_CELLS; step++) {
        uint8_t cell = (uint8_t)(step < CUBE_CELLS ? random_below(round, step, CUBE_CELLS)
                                                   : step % CUBE_CELLS);
        if (typing)
            headless_type((char[]){CUBE_LETTER(cell), CUBE_DIGIT(cell), '\0'});
        else
            headless_send(EVENT_CELL + cell);
    }
    cube_init(&cube);
    cube_run(&cube, view, &cube_original_opponent);
    assert_int_equal(cube.asking, CUBE_AT_END);
}

static void draw_tictactoe(void)
{
    tictactoe_cells_view.draw(&tictactoe);
}

static void draw_cube(void)
{
    cube_cells_view.draw(&cube, cube_original_opponent.levels);
}

static void (*draw_whole)(void);

static void check_against_whole(void *context)
{
    (void)context;
    static CellScreen piecemeal;
    piecemeal = cell_screen;
    cells_clear(cell_screen.columns, cell_screen.rows, CELL_FLASH);
    draw_whole();
    assert_memory_equal(piecemeal.codes, cell_screen.codes, sizeof piecemeal.codes);
    assert_memory_equal(piecemeal.styles, cell_screen.styles, sizeof piecemeal.styles);
}

TEST(what_a_flow_draws_piecemeal_is_what_the_state_draws_whole)
{
    for (uint16_t round = 0; round < ROUNDS; round++) {
        draw_whole = draw_tictactoe;
        play_tictactoe(&tictactoe_cells_view, round, check_against_whole, NULL);
        draw_whole = draw_cube;
        play_cube(&cube_cells_view, round, check_against_whole, NULL, false);
    }
}

// The words of every screen that a game showed, and the style of each letter.
typedef struct {
    char letters[1 << 20];
    CellStyle styles[1 << 20];
    size_t length;
} Transcript;

static Transcript of_spectrum, of_cells;

static void add_letter(Transcript *transcript, char letter, CellStyle style)
{
    bool in_word = transcript->length > 0 && transcript->letters[transcript->length - 1] > ' ';
    if (letter == ' ' && !in_word)
        return;
    assert_true(transcript->length + 1 < sizeof transcript->letters);
    transcript->styles[transcript->length] = letter > ' ' ? style : 0;
    transcript->letters[transcript->length++] = letter;
    transcript->letters[transcript->length] = '\0';
}

static CellStyle spectrum_style(uint8_t row, uint8_t column)
{
    uint8_t attribute = spectrum_video[SPECTRUM_ATTRIBUTE(row, column)];
    int ink = INK_OF(attribute) + (attribute & ATTRIBUTE_BRIGHT ? CELL_BRIGHT : 0);
    return CELL_STYLE(ink, PAPER_OF(attribute)) | (attribute & ATTRIBUTE_FLASH ? CELL_FLASH : 0);
}

static void transcribe_spectrum(void *context)
{
    (void)context;
    for (uint8_t row = 0; row < SPECTRUM_ROWS; row++) {
        for (uint8_t column = 0; column < SPECTRUM_COLUMNS; column++) {
            uint8_t read = spectrum_read_cell(spectrum_video, row, column);
            add_letter(&of_spectrum, (char)(read < SPECTRUM_READ_GLYPH ? read : ' '),
                       spectrum_style(row, column));
        }
        add_letter(&of_spectrum, ' ', 0);
        add_letter(&of_spectrum, '\n', 0);
    }
}

// A bold letter is a piece, which the Original draws.
static void transcribe_cells(void *context)
{
    (void)context;
    for (int row = 0; row < cell_screen.rows; row++) {
        for (int column = 0; column < cell_screen.columns; column++) {
            uint8_t code = code_at(row, column);
            CellStyle style = style_at(row, column);
            bool is_text = code >= ' ' && code <= '~' && !(style & CELL_BOLD);
            add_letter(&of_cells, (char)(is_text ? code : ' '), style);
        }
        add_letter(&of_cells, ' ', 0);
        add_letter(&of_cells, '\n', 0);
    }
}

// Also notes which of the phrases were among the words, and starts both transcripts afresh.
static void compare_transcripts(const char **phrases)
{
    assert_int_equal(of_cells.length, of_spectrum.length);
    assert_memory_equal(of_cells.letters, of_spectrum.letters, of_cells.length);
    assert_memory_equal(of_cells.styles, of_spectrum.styles, of_cells.length * sizeof(CellStyle));
    for (; *phrases != NULL; phrases++)
        if (strstr(of_cells.letters, *phrases) != NULL)
            *phrases = "";
    of_cells.length = of_spectrum.length = 0;
}

TEST(the_words_and_their_colours_are_the_originals)
{
    const char *unseen[] = {"Difficulty", "Player 2 name", "Box occupied", "Lose turn", "Point for",
                            "Draw \n",    "Game over",     "ANY KEY",      "Watchful",  "GO FIRST",
                            "IS TAKEN",   "THINKING ....", "I WIN!",       NULL};
    for (uint16_t round = 0; round < ROUNDS; round++) {
        play_tictactoe(&tictactoe_spectrum_view, round, transcribe_spectrum, transcribe_spectrum);
        play_tictactoe(&tictactoe_cells_view, round, transcribe_cells, transcribe_cells);
        compare_transcripts(unseen);
        play_cube(&cube_spectrum_view, round, transcribe_spectrum, transcribe_spectrum, true);
        play_cube(&cube_cells_view, round, transcribe_cells, transcribe_cells, true);
        compare_transcripts(unseen);
    }
    for (const char **phrase = unseen; *phrase != NULL; phrase++)
        assert_string_equal(*phrase, "");
}

TEST(tictactoe_has_its_entries_and_cells_in_their_areas)
{
    const TictactoeView *view = &tictactoe_cells_view;
    ScreenArea area;
    tictactoe_init(&tictactoe);
    view->draw(&tictactoe);
    view->entry_area(TICTACTOE_MENU_LEVEL, &area);
    assert_string_equal(ascii_in(&area, 0), "      5. Difficulty         2 ");

    tictactoe.options.players = 2;
    tictactoe_begin(&tictactoe, 0);
    view->draw(&tictactoe);
    for (uint8_t cell = 0; cell < TICTACTOE_CELLS; cell++) {
        view->cell_area(cell, &area);
        assert_int_equal(ascii_in(&area, 1)[2], '1' + cell);
    }
    assert_true(tictactoe_apply(&tictactoe, 0) && tictactoe_apply(&tictactoe, 8));
    view->draw(&tictactoe);
    view->cell_area(0, &area);
    assert_string_equal(ascii_in(&area, 1), "   \\/   ");
    assert_string_equal(ascii_in(&area, 2), "   /\\   ");
    view->cell_area(8, &area);
    assert_string_equal(ascii_in(&area, 1), "  .--.  ");
    assert_string_equal(ascii_in(&area, 2), "  '--'  ");
}

TEST(the_cube_has_its_answers_and_cells_in_their_areas)
{
    const CubeView *view = &cube_cells_view;
    ScreenArea area;
    cube_init(&cube);
    cube.asking = CUBE_AT_LEVEL;
    view->draw(&cube, CUBE_PERFECT_LEVEL);
    view->level_area(CUBE_PERFECT_LEVEL, &area);
    assert_contains(ascii_in(&area, 0), "4. Unbeatable");

    cube_begin(&cube, 0);
    cube.asking = CUBE_AT_FIRST;
    for (int question = 0; question < 2; question++) {
        view->draw(&cube, CUBE_PERFECT_LEVEL);
        view->answer_area(true, &area);
        assert_string_equal(ascii_in(&area, 0), "Y");
        view->answer_area(false, &area);
        assert_string_equal(ascii_in(&area, 0), "N");
        for (uint8_t cell = 0; cell < CUBE_CELLS; cell++) {
            uint8_t mark = cube.cells[cell];
            view->cell_area(cell, &area);
            assert_int_equal(ascii_in(&area, 0)[2], mark == CUBE_EMPTY ? CUBE_DIGIT(cell)
                                                    : mark == CUBE_O   ? 'O'
                                                                       : 'X');
        }
        play_cube(view, 0, NULL, NULL, false);
    }
    view->clear_prompt();
    view->answer_area(true, &area);
    assert_int_equal(strspn(ascii_row(area.row, 0, cell_screen.columns), " "), cell_screen.columns);
}

static void check_against_trs80(void *context)
{
    (void)context;
    invaders_trs80_view.draw(&invaders);
    assert_true(cell_screen.columns == BLOCK_COLUMNS && cell_screen.rows == TRS80_ROWS);
    assert_memory_equal(cell_screen.codes, trs80_video, sizeof trs80_video);
}

TEST(invaders_has_the_originals_codes_from_start_to_end)
{
    headless_reset();
    headless.on_wait = check_against_trs80;
    headless_hold(0, 3);
    headless_hold(HELD_FIRE | HELD_LEFT, 3000);
    invaders_init(&invaders);
    invaders_run(&invaders, &invaders_cells_view);
    assert_contains(ascii_row(0, 0, BLOCK_COLUMNS), "GAME OVER");
}

TEST(the_loading_picture_is_shrunk_and_its_credit_printed)
{
    tictactoe_spectrum_picture();
    tictactoe_cells_picture();
    // The left end of the T's bar fills the lower half of a cell's right half.
    assert_int_equal(code_at(0, 12), BLOCK_EMPTY);
    assert_int_equal(code_at(0, 13), BLOCK_EMPTY | 0x3C);
    for (uint8_t row = 0; row < SPECTRUM_ROWS - 1; row++) {
        for (uint8_t column = 0; column < 2 * SPECTRUM_COLUMNS; column++) {
            if (spectrum_read_cell(spectrum_video, row, column / 2) == ' ')
                assert_int_equal(code_at(row, column), BLOCK_EMPTY);
            else
                assert_int_equal(CELL_INK(style_at(row, column)),
                                 CELL_INK(spectrum_style(row, column / 2)));
        }
    }
    transcribe_spectrum(NULL);
    transcribe_cells(NULL);
    const char *credit[] = {"After J. A. Rubio 2019", NULL};
    compare_transcripts(credit);
    assert_string_equal(credit[0], "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_flow_draws_piecemeal_is_what_the_state_draws_whole),
        cmocka_unit_test(the_words_and_their_colours_are_the_originals),
        cmocka_unit_test(tictactoe_has_its_entries_and_cells_in_their_areas),
        cmocka_unit_test(the_cube_has_its_answers_and_cells_in_their_areas),
        cmocka_unit_test(invaders_has_the_originals_codes_from_start_to_end),
        cmocka_unit_test(the_loading_picture_is_shrunk_and_its_credit_printed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
