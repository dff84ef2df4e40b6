// Tic-tac-toe on a TRS-80: the grid in the middle, and a player on either side of it.
#include "games/tictactoe/view.h"

#include "art/trs80_marks.h"
#include "games/tictactoe/wording.h"
#include "machine/trs80.h"

#define BOX_WIDTH   (TRS80_MARKS_WIDTH / 2)
#define BOX_HEIGHT  (TRS80_MARKS_HEIGHT / 3)
#define GRID_ROW    2
#define GRID_COLUMN 17

#define ENTRY_ROW    5
#define ENTRY_COLUMN 23
#define ENTRY_WIDTH  17
#define NAME_ROW     6
#define NAME_COLUMN  17

#define PLAYER_ROW          3
#define WINS_ROW            (PLAYER_ROW + BOX_HEIGHT + 1)
#define DRAWS_ROW           12
#define MESSAGE_ROW         14
#define MIDDLE              31
#define PLAYER_MIDDLE(side) ((side) == TICTACTOE_X ? 8 : 54)

static const uint8_t marks[][BOX_WIDTH * BOX_HEIGHT] = TRS80_MARKS_BLOCKS;

static ScreenArea box = {0, 0, BOX_WIDTH, BOX_HEIGHT};

static uint8_t length_of(const char *text)
{
    uint8_t length = 0;
    while (text[length])
        length++;
    return length;
}

static void say(uint8_t row, const char *words, const char *name)
{
    trs80_line(row, MIDDLE - (uint8_t)(length_of(words) + length_of(name)) / 2);
    trs80_print(words);
    trs80_print(name);
}

static void draw_mark(uint8_t picture)
{
    trs80_picture(&box, marks[picture]);
}

static void draw_title(void)
{
    say(1, TICTACTOE_TEXT_TITLE, "");
    say(2, TICTACTOE_TEXT_AUTHOR, TICTACTOE_TEXT_YEAR);
    box.row = 1;
    box.column = PLAYER_MIDDLE(TICTACTOE_X) - BOX_WIDTH / 2;
    draw_mark(TRS80_MARKS_CROSS);
    box.column = PLAYER_MIDDLE(TICTACTOE_O) - BOX_WIDTH / 2;
    draw_mark(TRS80_MARKS_RING);
}

// In two columns.
static void print_value(uint8_t value)
{
    if (value < 10)
        trs80_put(' ');
    trs80_number(value);
}

static void draw_value(uint8_t entry, uint8_t value)
{
    trs80_go(ENTRY_ROW + entry, ENTRY_COLUMN + ENTRY_WIDTH - 2);
    print_value(value);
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
    for (uint8_t entry = 0; entry != TICTACTOE_MENU_ENTRIES; entry++) {
        trs80_go(ENTRY_ROW + entry, ENTRY_COLUMN);
        trs80_number(entry);
        trs80_print(". ");
        trs80_print(tictactoe_menu_labels[entry]);
    }
    draw_options(options);
}

static void draw_names(const Tictactoe *game)
{
    for (uint8_t side = TICTACTOE_X; side <= game->side; side++) {
        trs80_line((uint8_t)(NAME_ROW + 2 * side), NAME_COLUMN);
        trs80_print(TICTACTOE_TEXT_PLAYER);
        trs80_number(side + 1);
        trs80_print(TICTACTOE_TEXT_NAME);
        trs80_print(game->options.names[side]);
    }
    trs80_put('_');
}

// The computer goes by the name of the machine that it is.
static const char *name_of(const Tictactoe *game, uint8_t side)
{
    return side == TICTACTOE_O && game->options.players == 1 ? "TRS-80"
                                                             : tictactoe_name(game, side);
}

static void draw_piece(const Tictactoe *game, uint8_t side)
{
    draw_mark(side == TICTACTOE_X       ? TRS80_MARKS_CROSS
              : game->options.one_shape ? TRS80_MARKS_HOLLOW
                                        : TRS80_MARKS_RING);
}

static void draw_player(const Tictactoe *game, uint8_t side)
{
    const char *name = name_of(game, side);
    uint8_t middle = PLAYER_MIDDLE(side);
    trs80_go(PLAYER_ROW - 1, middle - length_of(name) / 2);
    trs80_print(name);
    box.row = PLAYER_ROW;
    box.column = middle - BOX_WIDTH / 2;
    draw_piece(game, side);
}

static void find_box(uint8_t cell)
{
    for (box.row = GRID_ROW; cell >= 3; cell -= 3)
        box.row += BOX_HEIGHT + 1;
    box.column = (uint8_t)(GRID_COLUMN + cell * (BOX_WIDTH + 1));
}

static void draw_cell(const Tictactoe *game, uint8_t cell)
{
    find_box(cell);
    if (game->cells[cell] != TICTACTOE_EMPTY) {
        draw_piece(game, game->cells[cell]);
    } else {
        trs80_go(box.row + BOX_HEIGHT / 2, box.column + BOX_WIDTH / 2);
        trs80_number(cell + 1);
    }
}

static void draw_grid(void)
{
    enum { CROSSBAR = 0x8C };
    for (uint8_t row = 0; row != 3 * BOX_HEIGHT + 2; row++) {
        trs80_go(GRID_ROW + row, GRID_COLUMN);
        trs80_repeat(row == BOX_HEIGHT || row == 2 * BOX_HEIGHT + 1 ? CROSSBAR : ' ',
                     3 * BOX_WIDTH + 2);
        trs80_pen[-1 - BOX_WIDTH] = trs80_pen[-2 - 2 * BOX_WIDTH] = BLOCK_FULL;
    }
}

// The line that has won lights up.
static void draw_outcome(const Tictactoe *game)
{
    for (uint8_t i = 0; game->struck != TICTACTOE_NO_LINE && i < 3; i++) {
        find_box(tictactoe_lines[game->struck][i]);
        trs80_invert(&box);
    }
    for (uint8_t side = TICTACTOE_X; side != TICTACTOE_EMPTY; side++) {
        trs80_go(WINS_ROW, PLAYER_MIDDLE(side));
        trs80_number(game->wins[side]);
    }
    trs80_go(DRAWS_ROW, PLAYER_MIDDLE(TICTACTOE_X) - 3);
    trs80_print(TICTACTOE_TEXT_DRAWS);
    print_value(game->draws);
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
    trs80_go(DRAWS_ROW, PLAYER_MIDDLE(TICTACTOE_O) - 3);
    trs80_print("Time ");
    print_value(game->seconds_left);
}

static void say_occupied(void)
{
    say(MESSAGE_ROW, TICTACTOE_TEXT_OCCUPIED, "");
}

static void say_lost_turn(const Tictactoe *game, uint8_t side)
{
    say(MESSAGE_ROW, TICTACTOE_TEXT_LOST_TURN, name_of(game, side));
}

static void say_result(const Tictactoe *game)
{
    if (game->struck == TICTACTOE_NO_LINE)
        say(MESSAGE_ROW, TICTACTOE_TEXT_DRAW, "");
    else
        say(MESSAGE_ROW, TICTACTOE_TEXT_POINT, name_of(game, TICTACTOE_OTHER(game->side)));
}

static void draw_message(const Tictactoe *game)
{
    if (game->asking == TICTACTOE_AT_MATCH_END)
        say(MESSAGE_ROW, TICTACTOE_TEXT_GAME_OVER, "");
    else if (game->asking == TICTACTOE_AT_POINT_END)
        say_result(game);
    else
        say(MESSAGE_ROW, TICTACTOE_TEXT_TURN, name_of(game, game->side));
}

static void draw_board(const Tictactoe *game)
{
    trs80_go(0, MIDDLE - 12);
    trs80_print(TICTACTOE_TEXT_GOAL);
    trs80_number(game->options.points);
    trs80_print(TICTACTOE_TEXT_POINTS(game->options.points));
    draw_player(game, TICTACTOE_X);
    draw_player(game, TICTACTOE_O);
    draw_grid();
    for (uint8_t cell = 0; cell < TICTACTOE_CELLS; cell++)
        draw_cell(game, cell);
    draw_outcome(game);
    draw_timer(game);
    draw_message(game);
}

static void draw(const Tictactoe *game)
{
    trs80_clear();
    if (game->asking > TICTACTOE_AT_NAME) {
        draw_board(game);
        return;
    }
    draw_title();
    if (game->asking == TICTACTOE_AT_MENU)
        draw_menu(&game->options);
    else
        draw_names(game);
}

static void cell_area(uint8_t cell, ScreenArea *area)
{
    find_box(cell);
    *area = box;
}

static void entry_area(uint8_t entry, ScreenArea *area)
{
    area->column = ENTRY_COLUMN;
    area->row = ENTRY_ROW + entry;
    area->width = ENTRY_WIDTH;
    area->height = 1;
}

const TictactoeView tictactoe_trs80_view = {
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
