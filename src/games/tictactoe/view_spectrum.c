// Tic-tac-toe on the Spectrum's screen: the menu, the names and the match.
#include "games/tictactoe/view.h"

#include "games/tictactoe/layout.h"
#include "games/tictactoe/wording.h"
#include "machine/font.h"
#include "machine/spectrum.h"

#define SIDE_INK(side) ((side) == TICTACTOE_X ? INK_CYAN : INK_YELLOW)
#define BRIGHT(ink)    (ATTRIBUTE_BRIGHT | (ink))
#define FLASHING(ink)  (ATTRIBUTE_FLASH | ATTRIBUTE_BRIGHT | (ink))

#define STRIKE_LENGTH 108

typedef struct {
    uint8_t x, y;
    int8_t step_x, step_y;
} Strike;

// In the order of tictactoe_lines. The middle row's is a pixel lower than its fellows would
// suggest.
static const Strike strikes[TICTACTOE_LINES] = {
    {72, 63, 1, 0},    {72, 104, 1, 0},   {72, 143, 1, 0},    {88, 159, 0, -1},
    {128, 159, 0, -1}, {168, 159, 0, -1}, {183, 159, -1, -1}, {72, 159, 1, -1},
};

static void draw_title_and_credit(void)
{
    static const uint8_t inks[] = {INK_RED, INK_YELLOW, INK_GREEN, INK_CYAN};
    spectrum_clear(INK_WHITE);
    spectrum_print(TICTACTOE_TITLE_ROW, 9, BRIGHT(INK_RED), TICTACTOE_TEXT_TITLE);

    uint8_t column = 5;
    uint8_t letters = 0;
    for (const char *letter = TICTACTOE_TEXT_AUTHOR; *letter; letter++) {
        column = spectrum_letter(TICTACTOE_CREDIT_ROW, column, BRIGHT(inks[letters % sizeof inks]),
                                 *letter);
        if (*letter != ' ')
            letters++;
    }
    spectrum_print(TICTACTOE_CREDIT_ROW, column, BRIGHT(INK_WHITE), TICTACTOE_TEXT_YEAR);
}

static void draw_entry(uint8_t entry, uint8_t digit_attribute, uint8_t label_attribute)
{
    uint8_t row = TICTACTOE_MENU_ROW(entry);
    uint8_t column =
        spectrum_letter(row, TICTACTOE_MENU_COLUMN, digit_attribute, (char)('0' + entry));
    column = spectrum_print(row, column, digit_attribute, ". ");
    spectrum_print(row, column, label_attribute, tictactoe_menu_labels[entry]);
}

static void draw_value(uint8_t entry, uint8_t value)
{
    spectrum_number(TICTACTOE_MENU_ROW(entry), TICTACTOE_VALUE_COLUMN, BRIGHT(INK_GREEN), value);
}

static void draw_options(const TictactoeOptions *options)
{
    draw_value(TICTACTOE_MENU_PLAYERS, options->players);
    draw_value(TICTACTOE_MENU_POINTS, options->points);
    draw_value(TICTACTOE_MENU_TIME, options->seconds);
    draw_value(TICTACTOE_MENU_DRAWS, options->draw_limit);
    draw_value(TICTACTOE_MENU_LEVEL, options->level);
}

static void draw_menu(const TictactoeOptions *options)
{
    draw_title_and_credit();
    draw_entry(TICTACTOE_MENU_START, BRIGHT(INK_BLUE), BRIGHT(INK_CYAN));
    for (uint8_t entry = TICTACTOE_MENU_PLAYERS; entry != TICTACTOE_MENU_ENTRIES; entry++)
        draw_entry(entry, BRIGHT(INK_WHITE), BRIGHT(INK_YELLOW));
    draw_options(options);
}

static void draw_names(const Tictactoe *game)
{
    for (uint8_t side = TICTACTOE_X; side <= game->side; side++) {
        uint8_t row = TICTACTOE_NAME_ROW(side);
        uint8_t column = spectrum_print(row, 1, BRIGHT(INK_GREEN), TICTACTOE_TEXT_PLAYER);
        column = spectrum_letter(row, column, BRIGHT(INK_GREEN), (char)('1' + side));
        column = spectrum_print(row, column, BRIGHT(INK_GREEN), TICTACTOE_TEXT_NAME);
        column = spectrum_print(row, column, BRIGHT(INK_MAGENTA), game->options.names[side]);
        if (side == game->side)
            column = spectrum_letter(row, column, ATTRIBUTE_FLASH | BRIGHT(INK_MAGENTA), '_');
        spectrum_letter(row, column, INK_WHITE, ' '); // where the cursor may have been
    }
}

static void draw_piece(const Tictactoe *game, uint8_t side, uint8_t row, uint8_t column)
{
    bool is_cross = side == TICTACTOE_X || game->options.one_shape;
    uint8_t first = is_cross ? (uint8_t)GLYPHS_CROSS_NW : (uint8_t)GLYPHS_RING_NW;
    for (uint8_t quarter = 0; quarter < 4; quarter++)
        spectrum_put((uint8_t)(row + (quarter >> 1)), (uint8_t)(column + (quarter & 1)),
                     SIDE_INK(side), glyphs[first + quarter]);
}

static void draw_heading(const Tictactoe *game)
{
    uint8_t points = game->options.points;
    uint8_t column = spectrum_print(0, 3, INK_WHITE, TICTACTOE_TEXT_GOAL);
    column = spectrum_letter(0, column, INK_WHITE, (char)('0' + points));
    spectrum_print(0, column, INK_WHITE, TICTACTOE_TEXT_POINTS(points));

    spectrum_print(TICTACTOE_PLAYERS_ROW, 0, INK_CYAN, tictactoe_name(game, TICTACTOE_X));
    spectrum_print(TICTACTOE_PLAYERS_ROW, 13, INK_RED, TICTACTOE_TEXT_DRAWS);
    spectrum_print(TICTACTOE_PLAYERS_ROW, 20, INK_YELLOW, tictactoe_name(game, TICTACTOE_O));
    draw_piece(game, TICTACTOE_X, TICTACTOE_SCORE_ROW, 0);
    draw_piece(game, TICTACTOE_O, TICTACTOE_SCORE_ROW, 27);
}

static void draw_grid(void)
{
    for (uint8_t row = 0; row < TICTACTOE_GRID_SIZE; row++) {
        for (uint8_t column = 0; column < TICTACTOE_GRID_SIZE; column++) {
            const uint8_t *glyph;
            if (TICTACTOE_IS_BAR(row) && TICTACTOE_IS_BAR(column))
                glyph = glyphs[GLYPHS_CROSSING];
            else if (TICTACTOE_IS_BAR(row))
                glyph = glyphs[GLYPHS_CROSSBAR];
            else if (TICTACTOE_IS_BAR(column))
                glyph = glyphs[GLYPHS_UPRIGHT];
            else
                continue;
            spectrum_put((uint8_t)(TICTACTOE_GRID_TOP + row),
                         (uint8_t)(TICTACTOE_GRID_LEFT + column), INK_GREEN, glyph);
        }
    }
}

static void draw_cell(const Tictactoe *game, uint8_t cell)
{
    uint8_t row = TICTACTOE_CELL_ROW(cell);
    uint8_t column = TICTACTOE_CELL_COLUMN(cell);
    if (game->cells[cell] == TICTACTOE_EMPTY)
        spectrum_letter(row, column, INK_MAGENTA, (char)('1' + cell));
    else
        draw_piece(game, game->cells[cell], row, column);
}

static void draw_outcome(const Tictactoe *game)
{
    if (game->struck != TICTACTOE_NO_LINE) {
        const Strike *strike = &strikes[game->struck];
        spectrum_line(strike->x, strike->y, strike->step_x, strike->step_y, STRIKE_LENGTH,
                      SIDE_INK(TICTACTOE_OTHER(game->side)));
    }
    spectrum_number(TICTACTOE_SCORE_ROW, 3, INK_CYAN, game->wins[TICTACTOE_X]);
    spectrum_number(TICTACTOE_SCORE_ROW, 15, INK_WHITE, game->draws);
    spectrum_number(TICTACTOE_SCORE_ROW, 24, INK_YELLOW, game->wins[TICTACTOE_O]);
}

static void draw_move(const Tictactoe *game, uint8_t cell)
{
    draw_cell(game, cell);
    draw_outcome(game);
}

static void draw_timer(const Tictactoe *game)
{
    if (game->options.seconds == 0)
        return;
    spectrum_number(TICTACTOE_TIMER_ROW, 0, INK_MAGENTA, game->seconds_left);
    spectrum_number(TICTACTOE_TIMER_ROW, 29, INK_MAGENTA, game->seconds_left);
}

static void say(uint8_t column, uint8_t attribute, const char *words, const char *name)
{
    spectrum_clear_row(TICTACTOE_MESSAGE_ROW, INK_WHITE);
    column = spectrum_print(TICTACTOE_MESSAGE_ROW, column, attribute, words);
    spectrum_print(TICTACTOE_MESSAGE_ROW, column, attribute, name);
}

static void say_occupied(void)
{
    say(10, FLASHING(INK_RED), TICTACTOE_TEXT_OCCUPIED, "");
}

static void say_lost_turn(const Tictactoe *game, uint8_t side)
{
    say(5, FLASHING(INK_RED), TICTACTOE_TEXT_LOST_TURN, tictactoe_name(game, side));
}

static void say_result(const Tictactoe *game)
{
    if (game->struck == TICTACTOE_NO_LINE)
        say(13, FLASHING(INK_WHITE), TICTACTOE_TEXT_DRAW, "");
    else
        say(5, FLASHING(INK_WHITE), TICTACTOE_TEXT_POINT,
            tictactoe_name(game, TICTACTOE_OTHER(game->side)));
}

static void draw_message(const Tictactoe *game)
{
    if (game->asking == TICTACTOE_AT_MATCH_END)
        say(3, FLASHING(INK_WHITE), TICTACTOE_TEXT_GAME_OVER, "");
    else if (game->asking == TICTACTOE_AT_POINT_END)
        say_result(game);
    else
        say(5, ATTRIBUTE_BRIGHT | SIDE_INK(game->side), TICTACTOE_TEXT_TURN,
            tictactoe_name(game, game->side));
}

static void draw_board(const Tictactoe *game)
{
    spectrum_clear(INK_WHITE);
    draw_heading(game);
    draw_grid();
    for (uint8_t cell = 0; cell < TICTACTOE_CELLS; cell++)
        draw_cell(game, cell);
    draw_outcome(game);
    draw_timer(game);
    draw_message(game);
}

static void draw(const Tictactoe *game)
{
    if (game->asking == TICTACTOE_AT_MENU) {
        draw_menu(&game->options);
    } else if (game->asking == TICTACTOE_AT_NAME) {
        draw_title_and_credit();
        draw_names(game);
    } else {
        draw_board(game);
    }
}

static void cell_area(uint8_t cell, ScreenArea *area)
{
    area->column = (uint8_t)(TICTACTOE_CELL_COLUMN(cell) - 1);
    area->row = (uint8_t)(TICTACTOE_CELL_ROW(cell) - 1);
    area->width = TICTACTOE_BOX_SIZE;
    area->height = TICTACTOE_BOX_SIZE;
}

static void entry_area(uint8_t entry, ScreenArea *area)
{
    area->column = TICTACTOE_MENU_COLUMN;
    area->row = TICTACTOE_MENU_ROW(entry);
    area->width = TICTACTOE_MENU_WIDTH;
    area->height = 1;
}

const TictactoeView tictactoe_spectrum_view = {
    .draw = draw,
    .draw_options = draw_options,
    .draw_names = draw_names,
    .draw_move = draw_move,
    .draw_timer = draw_timer,
    .draw_message = draw_message,
    .say_occupied = say_occupied,
    .say_lost_turn = say_lost_turn,
    .say_result = say_result,
    .cell_area = cell_area,
    .entry_area = entry_area,
};
