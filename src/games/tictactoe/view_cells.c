// Tic-tac-toe in cells. Each of the Spectrum's cells is two columns here, so words take half the
// room that they have there, and stand in the middle of it.
#include "games/tictactoe/view.h"

#include "games/tictactoe/layout.h"
#include "games/tictactoe/wording.h"
#include "machine/cells.h"

#define COLUMNS 64
#define ROWS    24

#define WIDE(columns) ((uint8_t)(2 * (columns)))

#define SIDE_INK(side) ((CellStyle)((side) == TICTACTOE_X ? CELL_CYAN : CELL_YELLOW))
#define BRIGHT(ink)    ((CellStyle)(CELL_BRIGHT + (ink)))
#define FLASHING(ink)  ((CellStyle)(CELL_FLASH | BRIGHT(ink)))

#define ENTRY_COLUMN  22
#define CREDIT_COLUMN 21
#define NAME_COLUMN   10

#define PIECE_COLUMNS 4
#define PIECE_ROWS    2

// In the Spectrum's cells, from the grid's top left. `shapes` are for the two columns of each.
typedef struct {
    uint8_t row, column;
    int8_t down, across;
    uint8_t shapes[2];
} Strike;

// In the order of tictactoe_lines.
static const Strike strikes[TICTACTOE_LINES] = {
    {1, 0, 0, 1, {SHAPE_BOTTOM_EDGE, SHAPE_BOTTOM_EDGE}},
    {7, 0, 0, 1, {SHAPE_TOP_EDGE, SHAPE_TOP_EDGE}},
    {11, 0, 0, 1, {SHAPE_BOTTOM_EDGE, SHAPE_BOTTOM_EDGE}},
    {13, 2, -1, 0, {SHAPE_LEFT_EDGE, ' '}},
    {13, 7, -1, 0, {SHAPE_LEFT_EDGE, ' '}},
    {13, 12, -1, 0, {SHAPE_LEFT_EDGE, ' '}},
    {13, 13, -1, -1, {SHAPE_FALL_HIGH, SHAPE_FALL_LOW}},
    {13, 0, -1, 1, {SHAPE_RISE_LOW, SHAPE_RISE_HIGH}},
};

static const char cross[PIECE_ROWS][PIECE_COLUMNS + 1] = {
    {SHAPE_CROSS_TIP_NW, SHAPE_CROSS_FALL, SHAPE_CROSS_RISE, SHAPE_CROSS_TIP_NE},
    {SHAPE_CROSS_TIP_SW, SHAPE_CROSS_RISE, SHAPE_CROSS_FALL, SHAPE_CROSS_TIP_SE},
};

static const char ring[PIECE_ROWS][PIECE_COLUMNS + 1] = {
    {SHAPE_RING_UPPER_SIDE, SHAPE_RING_TOP, SHAPE_RING_TOP, SHAPE_RING_UPPER_SIDE},
    {SHAPE_RING_LOWER_SIDE, SHAPE_RING_BOTTOM, SHAPE_RING_BOTTOM, SHAPE_RING_LOWER_SIDE},
};

static uint8_t length_of(const char *text)
{
    uint8_t length = 0;
    while (text[length])
        length++;
    return length;
}

static void print_centred(uint8_t row, uint8_t spectrum_column, CellStyle style, const char *text)
{
    cells_print(row, WIDE(spectrum_column) + length_of(text) / 2, style, text);
}

static void print_number(uint8_t row, uint8_t spectrum_column, CellStyle style, uint8_t number)
{
    cells_number(row, WIDE(spectrum_column) + 1, style, number);
}

static void draw_title_and_credit(void)
{
    static const uint8_t inks[] = {CELL_RED, CELL_YELLOW, CELL_GREEN, CELL_CYAN};
    cells_clear(COLUMNS, ROWS, CELL_WHITE);
    print_centred(TICTACTOE_TITLE_ROW, 9, BRIGHT(CELL_RED), TICTACTOE_TEXT_TITLE);

    uint8_t column = CREDIT_COLUMN;
    uint8_t letters = 0;
    for (const char *letter = TICTACTOE_TEXT_AUTHOR; *letter; letter++) {
        CellStyle style = BRIGHT(inks[letters % sizeof inks]);
        column = cells_put(TICTACTOE_CREDIT_ROW, column, style, (uint8_t)*letter);
        if (*letter != ' ')
            letters++;
    }
    cells_print(TICTACTOE_CREDIT_ROW, column, BRIGHT(CELL_WHITE), TICTACTOE_TEXT_YEAR);
}

static void draw_entry(uint8_t entry, CellStyle digit_style, CellStyle label_style)
{
    uint8_t row = TICTACTOE_MENU_ROW(entry);
    uint8_t column = cells_put(row, ENTRY_COLUMN, digit_style, '0' + entry);
    column = cells_print(row, column, digit_style, ". ");
    cells_print(row, column, label_style, tictactoe_menu_labels[entry]);
}

static void draw_value(uint8_t entry, uint8_t value)
{
    print_number(TICTACTOE_MENU_ROW(entry), TICTACTOE_VALUE_COLUMN, BRIGHT(CELL_GREEN), value);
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
    draw_entry(TICTACTOE_MENU_START, BRIGHT(CELL_BLUE), BRIGHT(CELL_CYAN));
    for (uint8_t entry = TICTACTOE_MENU_PLAYERS; entry != TICTACTOE_MENU_ENTRIES; entry++)
        draw_entry(entry, BRIGHT(CELL_WHITE), BRIGHT(CELL_YELLOW));
    draw_options(options);
}

static void draw_names(const Tictactoe *game)
{
    for (uint8_t side = TICTACTOE_X; side <= game->side; side++) {
        uint8_t row = TICTACTOE_NAME_ROW(side);
        uint8_t column = cells_print(row, NAME_COLUMN, BRIGHT(CELL_GREEN), TICTACTOE_TEXT_PLAYER);
        column = cells_put(row, column, BRIGHT(CELL_GREEN), '1' + side);
        column = cells_print(row, column, BRIGHT(CELL_GREEN), TICTACTOE_TEXT_NAME);
        column = cells_print(row, column, BRIGHT(CELL_MAGENTA), game->options.names[side]);
        if (side == game->side)
            column = cells_put(row, column, FLASHING(CELL_MAGENTA), '_');
        cells_put(row, column, CELL_WHITE, ' '); // where the cursor may have been
    }
}

static void draw_piece(const Tictactoe *game, uint8_t side, uint8_t row, uint8_t spectrum_column)
{
    bool is_cross = side == TICTACTOE_X || game->options.one_shape;
    for (uint8_t i = 0; i < PIECE_ROWS; i++)
        cells_print(row + i, WIDE(spectrum_column), SIDE_INK(side), is_cross ? cross[i] : ring[i]);
}

static void draw_heading(const Tictactoe *game)
{
    uint8_t points = game->options.points;
    uint8_t column = cells_print(0, points == 1 ? 18 : 19, CELL_WHITE, TICTACTOE_TEXT_GOAL);
    column = cells_put(0, column, CELL_WHITE, '0' + points);
    cells_print(0, column, CELL_WHITE, TICTACTOE_TEXT_POINTS(points));

    print_centred(TICTACTOE_PLAYERS_ROW, 0, CELL_CYAN, tictactoe_name(game, TICTACTOE_X));
    print_centred(TICTACTOE_PLAYERS_ROW, 13, CELL_RED, TICTACTOE_TEXT_DRAWS);
    print_centred(TICTACTOE_PLAYERS_ROW, 20, CELL_YELLOW, tictactoe_name(game, TICTACTOE_O));
    draw_piece(game, TICTACTOE_X, TICTACTOE_SCORE_ROW, 0);
    draw_piece(game, TICTACTOE_O, TICTACTOE_SCORE_ROW, 27);
}

static void draw_grid(void)
{
    for (uint8_t row = 0; row < TICTACTOE_GRID_SIZE; row++) {
        for (uint8_t column = 0; column < WIDE(TICTACTOE_GRID_SIZE); column++) {
            bool upright = column % 2 == 0 && TICTACTOE_IS_BAR(column / 2);
            uint8_t shape;
            if (TICTACTOE_IS_BAR(row))
                shape = upright ? SHAPE_CROSSING : SHAPE_CROSSBAR;
            else if (upright)
                shape = SHAPE_UPRIGHT;
            else
                continue;
            cells_put(TICTACTOE_GRID_TOP + row, WIDE(TICTACTOE_GRID_LEFT) + column, CELL_GREEN,
                      shape);
        }
    }
}

static void draw_cell(const Tictactoe *game, uint8_t cell)
{
    uint8_t row = TICTACTOE_CELL_ROW(cell);
    uint8_t column = TICTACTOE_CELL_COLUMN(cell);
    if (game->cells[cell] == TICTACTOE_EMPTY)
        cells_put(row, WIDE(column), CELL_MAGENTA, '1' + cell);
    else
        draw_piece(game, game->cells[cell], row, column);
}

// It passes behind the pieces and the grid, and gives them its ink as it does on a Spectrum.
static void draw_strike(const Strike *strike, CellStyle ink)
{
    uint8_t row = TICTACTOE_GRID_TOP + strike->row;
    uint8_t column = WIDE(TICTACTOE_GRID_LEFT + strike->column);
    for (uint8_t step = 0; step < TICTACTOE_GRID_SIZE - 1; step++) {
        for (uint8_t half = 0; half < 2; half++) {
            uint8_t code = cells_code(row, column + half);
            cells_put(row, column + half, ink, code == ' ' ? strike->shapes[half] : code);
        }
        row = (uint8_t)(row + strike->down);
        column = (uint8_t)(column + 2 * strike->across);
    }
}

static void draw_outcome(const Tictactoe *game)
{
    if (game->struck != TICTACTOE_NO_LINE)
        draw_strike(&strikes[game->struck], SIDE_INK(TICTACTOE_OTHER(game->side)));
    print_number(TICTACTOE_SCORE_ROW, 3, CELL_CYAN, game->wins[TICTACTOE_X]);
    print_number(TICTACTOE_SCORE_ROW, 15, CELL_WHITE, game->draws);
    print_number(TICTACTOE_SCORE_ROW, 24, CELL_YELLOW, game->wins[TICTACTOE_O]);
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
    print_number(TICTACTOE_TIMER_ROW, 0, CELL_MAGENTA, game->seconds_left);
    print_number(TICTACTOE_TIMER_ROW, 29, CELL_MAGENTA, game->seconds_left);
}

// The whole of the room takes the style, so that a message flashes as wide as on a Spectrum.
static void say(uint8_t spectrum_column, CellStyle style, const char *words, const char *name)
{
    uint8_t length = length_of(words) + length_of(name);
    uint8_t column = WIDE(spectrum_column);
    cells_blank(TICTACTOE_MESSAGE_ROW, 0, CELL_WHITE, COLUMNS);
    cells_blank(TICTACTOE_MESSAGE_ROW, column, style, WIDE(length));
    column = cells_print(TICTACTOE_MESSAGE_ROW, column + length / 2, style, words);
    cells_print(TICTACTOE_MESSAGE_ROW, column, style, name);
}

static void say_occupied(void)
{
    say(10, FLASHING(CELL_RED), TICTACTOE_TEXT_OCCUPIED, "");
}

static void say_lost_turn(const Tictactoe *game, uint8_t side)
{
    say(5, FLASHING(CELL_RED), TICTACTOE_TEXT_LOST_TURN, tictactoe_name(game, side));
}

static void say_result(const Tictactoe *game)
{
    if (game->struck == TICTACTOE_NO_LINE)
        say(13, FLASHING(CELL_WHITE), TICTACTOE_TEXT_DRAW, "");
    else
        say(5, FLASHING(CELL_WHITE), TICTACTOE_TEXT_POINT,
            tictactoe_name(game, TICTACTOE_OTHER(game->side)));
}

static void draw_message(const Tictactoe *game)
{
    if (game->asking == TICTACTOE_AT_MATCH_END)
        say(3, FLASHING(CELL_WHITE), TICTACTOE_TEXT_GAME_OVER, "");
    else if (game->asking == TICTACTOE_AT_POINT_END)
        say_result(game);
    else
        say(5, BRIGHT(SIDE_INK(game->side)), TICTACTOE_TEXT_TURN, tictactoe_name(game, game->side));
}

static void draw_board(const Tictactoe *game)
{
    cells_clear(COLUMNS, ROWS, CELL_WHITE);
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
    area->column = WIDE(TICTACTOE_CELL_COLUMN(cell) - 1);
    area->row = (uint8_t)(TICTACTOE_CELL_ROW(cell) - 1);
    area->width = WIDE(TICTACTOE_BOX_SIZE);
    area->height = TICTACTOE_BOX_SIZE;
}

static void entry_area(uint8_t entry, ScreenArea *area)
{
    area->column = WIDE(TICTACTOE_MENU_COLUMN);
    area->row = TICTACTOE_MENU_ROW(entry);
    area->width = WIDE(TICTACTOE_MENU_WIDTH);
    area->height = 1;
}

const TictactoeView tictactoe_cells_view = {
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
