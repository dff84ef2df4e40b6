// The screen of a match: scores, grid, pieces, timer and messages.
#include "games/tictactoe/view.h"

#include "machine/font.h"
#include "machine/spectrum.h"

#define SIDE_INK(side) ((side) == TICTACTOE_X ? INK_CYAN : INK_YELLOW)
#define FLASHING(ink)  (ATTRIBUTE_FLASH | ATTRIBUTE_BRIGHT | (ink))

#define NAME_ROW  2
#define SCORE_ROW 4
#define TIMER_ROW 12

#define GRID_TOP  6
#define GRID_LEFT 9
#define GRID_SIZE 14
#define IS_BAR(n) ((n) == 4 || (n) == 9)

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
    uint8_t column = spectrum_print(0, 3, INK_WHITE, "Three in a row at ");
    column = spectrum_letter(0, column, INK_WHITE, (char)('0' + points));
    spectrum_print(0, column, INK_WHITE, points == 1 ? " point" : " points");

    spectrum_print(NAME_ROW, 0, INK_CYAN, tictactoe_name(game, TICTACTOE_X));
    spectrum_print(NAME_ROW, 13, INK_RED, "Draws");
    spectrum_print(NAME_ROW, 20, INK_YELLOW, tictactoe_name(game, TICTACTOE_O));
    draw_piece(game, TICTACTOE_X, SCORE_ROW, 0);
    draw_piece(game, TICTACTOE_O, SCORE_ROW, 27);
}

static void draw_grid(void)
{
    for (uint8_t row = 0; row < GRID_SIZE; row++) {
        for (uint8_t column = 0; column < GRID_SIZE; column++) {
            const uint8_t *glyph;
            if (IS_BAR(row) && IS_BAR(column))
                glyph = glyphs[GLYPHS_CROSSING];
            else if (IS_BAR(row))
                glyph = glyphs[GLYPHS_CROSSBAR];
            else if (IS_BAR(column))
                glyph = glyphs[GLYPHS_UPRIGHT];
            else
                continue;
            spectrum_put((uint8_t)(GRID_TOP + row), (uint8_t)(GRID_LEFT + column), INK_GREEN,
                         glyph);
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
    spectrum_number(SCORE_ROW, 3, INK_CYAN, game->wins[TICTACTOE_X]);
    spectrum_number(SCORE_ROW, 15, INK_WHITE, game->draws);
    spectrum_number(SCORE_ROW, 24, INK_YELLOW, game->wins[TICTACTOE_O]);
}

void tictactoe_draw_move(const Tictactoe *game, uint8_t cell)
{
    draw_cell(game, cell);
    draw_outcome(game);
}

void tictactoe_draw_timer(const Tictactoe *game)
{
    if (game->options.seconds == 0)
        return;
    spectrum_number(TIMER_ROW, 0, INK_MAGENTA, game->seconds_left);
    spectrum_number(TIMER_ROW, 29, INK_MAGENTA, game->seconds_left);
}

static void say(uint8_t column, uint8_t attribute, const char *words, const char *name)
{
    spectrum_clear_row(TICTACTOE_MESSAGE_ROW, INK_WHITE);
    column = spectrum_print(TICTACTOE_MESSAGE_ROW, column, attribute, words);
    spectrum_print(TICTACTOE_MESSAGE_ROW, column, attribute, name);
}

void tictactoe_say_occupied(void)
{
    say(10, FLASHING(INK_RED), "Box occupied", "");
}

void tictactoe_say_lost_turn(const Tictactoe *game, uint8_t side)
{
    say(5, FLASHING(INK_RED), "Lose turn ", tictactoe_name(game, side));
}

void tictactoe_say_result(const Tictactoe *game)
{
    if (game->struck == TICTACTOE_NO_LINE)
        say(13, FLASHING(INK_WHITE), "Draw", "");
    else
        say(5, FLASHING(INK_WHITE), "Point for ",
            tictactoe_name(game, TICTACTOE_OTHER(game->side)));
}

void tictactoe_draw_message(const Tictactoe *game)
{
    if (game->asking == TICTACTOE_AT_MATCH_END)
        say(3, FLASHING(INK_WHITE), "Game over. Press any key.", "");
    else if (game->asking == TICTACTOE_AT_POINT_END)
        tictactoe_say_result(game);
    else
        say(5, ATTRIBUTE_BRIGHT | SIDE_INK(game->side), "Turn for ",
            tictactoe_name(game, game->side));
}

void tictactoe_draw_board(const Tictactoe *game)
{
    spectrum_clear(INK_WHITE);
    draw_heading(game);
    draw_grid();
    for (uint8_t cell = 0; cell < TICTACTOE_CELLS; cell++)
        draw_cell(game, cell);
    draw_outcome(game);
    tictactoe_draw_timer(game);
    tictactoe_draw_message(game);
}
