// The cube in cells. Each of the Spectrum's cells is two columns here, so words take half the room
// that they have there, and stand in the middle of it.
#include "games/cube/view.h"

#include "games/cube/layout.h"
#include "games/cube/wording.h"
#include "machine/cells.h"

#define COLUMNS 64
#define ROWS    24

#define WIDE(columns) ((uint8_t)(2 * (columns)))

#define PLAIN             CELL_STYLE(CELL_BLACK, CELL_WHITE)
#define BLUE              CELL_STYLE(CELL_BLUE, CELL_WHITE)
#define RED               CELL_STYLE(CELL_RED, CELL_WHITE)
#define SIDE_COLOUR(side) ((side) == CUBE_O ? BLUE : RED)
#define TILE(paper)       (CELL_STYLE(CELL_BRIGHT + CELL_WHITE, paper) | CELL_BOLD)

#define TITLE_COLUMN        22
#define CREDIT_COLUMN       24
#define INSTRUCTIONS_COLUMN 16
#define ANY_KEY_COLUMN      8
#define LEVEL_NAME_COLUMN   22
#define LEVEL_PROMPT_COLUMN 15

// The two rows under the board start here during play, and here with a question of Y or N.
#define PLAY_COLUMN     12
#define QUESTION_COLUMN 17
#define YES_COLUMN      (QUESTION_COLUMN + sizeof CUBE_TEXT_FIRST - sizeof "Y/N)")
#define NO_COLUMN       (QUESTION_COLUMN + sizeof CUBE_TEXT_FIRST - sizeof "N)")

static void draw_title(void)
{
    cells_clear(COLUMNS, ROWS, PLAIN);
    uint8_t column = cells_print(CUBE_TITLE_ROW, TITLE_COLUMN, PLAIN, CUBE_TEXT_3D);
    column = cells_print(CUBE_TITLE_ROW, column, BLUE, CUBE_TEXT_NOUGHTS);
    column = cells_print(CUBE_TITLE_ROW, column, PLAIN, CUBE_TEXT_AND);
    cells_print(CUBE_TITLE_ROW, column, RED, CUBE_TEXT_CROSSES);
    cells_print(CUBE_CREDIT_ROW, CREDIT_COLUMN, PLAIN, CUBE_TEXT_CREDIT);
}

static void draw_instructions(void)
{
    draw_title();
    for (uint8_t i = 0; i < CUBE_INSTRUCTION_LINES; i++)
        cells_print(CUBE_INSTRUCTIONS_ROW + i, INSTRUCTIONS_COLUMN, PLAIN, cube_instructions[i]);
    cells_print(CUBE_PROMPT_ROW, ANY_KEY_COLUMN, BLUE, CUBE_TEXT_ANY_KEY);
}

static void draw_levels(uint8_t levels)
{
    draw_title();
    for (uint8_t level = 1; level <= levels; level++) {
        uint8_t row = CUBE_LEVEL_ROW(level);
        uint8_t column = cells_put(row, LEVEL_NAME_COLUMN, BLUE, '0' + level);
        column = cells_print(row, column, BLUE, ". ");
        cells_print(row, column, PLAIN, cube_level_names[level - 1]);
    }
    uint8_t column = cells_print(CUBE_PROMPT_ROW, LEVEL_PROMPT_COLUMN, BLUE, CUBE_TEXT_LEVEL);
    column = cells_put(CUBE_PROMPT_ROW, column, BLUE, '0' + levels);
    cells_print(CUBE_PROMPT_ROW, column, BLUE, CUBE_TEXT_LEVEL_END);
}

static uint8_t put_pair(uint8_t row, uint8_t column, uint8_t left, uint8_t right)
{
    return cells_put(row, cells_put(row, column, PLAIN, left), PLAIN, right);
}

static uint8_t put_stroke(uint8_t row, uint8_t column, char stroke)
{
    switch (stroke) {
    case '-':
        return put_pair(row, column, SHAPE_RULE, SHAPE_RULE);
    case ',':
        return put_pair(row, column, ' ', SHAPE_SLANT_FOOT);
    case '`':
        return put_pair(row, column, SHAPE_SLANT_HEAD, ' ');
    case 'f':
        return put_pair(row, column, SHAPE_RULE, SHAPE_RULE_FOOT);
    case 'h':
        return put_pair(row, column, SHAPE_RULE_HEAD, SHAPE_RULE);
    default:
        return put_pair(row, column, ' ', ' ');
    }
}

static void draw_layer(uint8_t first_cell)
{
    uint8_t top = (uint8_t)(CUBE_CELL_ROW(first_cell) - 1);
    for (uint8_t row = 0; row < CUBE_GRID_ROWS; row++) {
        uint8_t column = WIDE(CUBE_CELL_COLUMN(first_cell) - 1 - row);
        for (const char *stroke = cube_grid[row]; *stroke; stroke++)
            column = put_stroke(top + row, column, *stroke);
    }
    cells_put(top + CUBE_GRID_ROWS / 2, WIDE(CUBE_LETTER_COLUMN), PLAIN,
              (uint8_t)CUBE_LETTER(first_cell));
}

// A mark is only a letter, and needs a tile to stand out from the digits.
static void draw_cell(const Cube *game, uint8_t cell)
{
    uint8_t row = CUBE_CELL_ROW(cell);
    uint8_t column = WIDE(CUBE_CELL_COLUMN(cell));
    if (game->cells[cell] == CUBE_O)
        cells_print(row, column - 1, TILE(CELL_BLUE), " O ");
    else if (game->cells[cell] == CUBE_X)
        cells_print(row, column - 1, TILE(CELL_RED), " X ");
    else
        cells_put(row, column, PLAIN, (uint8_t)CUBE_DIGIT(cell));
}

// Replaces a row with the words, and returns the column after them.
static uint8_t say(uint8_t row, uint8_t column, CellStyle style, const char *words)
{
    cells_blank(row, 0, PLAIN, COLUMNS);
    return cells_print(row, column, style, words);
}

static uint8_t name_cell(uint8_t row, uint8_t column, CellStyle style, uint8_t cell)
{
    column = cells_put(row, column, style, (uint8_t)CUBE_LETTER(cell));
    return cells_put(row, column, style, (uint8_t)CUBE_DIGIT(cell));
}

static void draw_move(const Cube *game)
{
    uint8_t mover = game->cells[game->last];
    uint8_t column = say(CUBE_MOVE_ROW, PLAY_COLUMN, SIDE_COLOUR(mover), CUBE_TEXT_PLAYED(mover));
    name_cell(CUBE_MOVE_ROW, column, SIDE_COLOUR(mover), game->last);
    draw_cell(game, game->last);
}

static uint8_t print_total(uint8_t column, CellStyle style, const char *who, uint8_t total)
{
    column = cells_print(CUBE_MOVE_ROW, column, style, who);
    if (total >= 10)
        return cells_number(CUBE_MOVE_ROW, column, style, total);
    return cells_put(CUBE_MOVE_ROW, column, style, '0' + total);
}

static void draw_result(const Cube *game)
{
    uint8_t yours = cube_score(game->cells, CUBE_O);
    uint8_t mine = cube_score(game->cells, CUBE_X);
    uint8_t column = say(CUBE_MOVE_ROW, QUESTION_COLUMN, PLAIN, cube_verdict_text(yours, mine));
    column = print_total(column, BLUE, CUBE_TEXT_YOURS, yours);
    print_total(column, RED, CUBE_TEXT_MINE, mine);
}

static void draw_prompt(const Cube *game)
{
    switch (game->asking) {
    case CUBE_AT_FIRST:
        say(CUBE_PROMPT_ROW, QUESTION_COLUMN, PLAIN, CUBE_TEXT_FIRST);
        break;
    case CUBE_AT_MOVE:
        say(CUBE_PROMPT_ROW, PLAY_COLUMN, PLAIN, CUBE_TEXT_MOVE);
        break;
    case CUBE_AT_THINKING:
        say(CUBE_PROMPT_ROW, PLAY_COLUMN, PLAIN, CUBE_TEXT_THINKING);
        break;
    default:
        draw_result(game);
        say(CUBE_PROMPT_ROW, QUESTION_COLUMN, PLAIN, CUBE_TEXT_ANOTHER);
    }
}

static void echo(uint8_t keys_before, char key)
{
    cells_put(CUBE_PROMPT_ROW, (uint8_t)(PLAY_COLUMN + sizeof CUBE_TEXT_MOVE - 1 + keys_before),
              BLUE, (uint8_t)key);
}

static void add_dot(uint8_t dots_before)
{
    cells_put(CUBE_PROMPT_ROW, (uint8_t)(PLAY_COLUMN + sizeof CUBE_TEXT_THINKING - 1 + dots_before),
              PLAIN, '.');
}

static void clear_prompt(void)
{
    cells_blank(CUBE_PROMPT_ROW, 0, PLAIN, COLUMNS);
}

static void say_taken(uint8_t cell)
{
    clear_prompt();
    uint8_t column = name_cell(CUBE_PROMPT_ROW, PLAY_COLUMN, RED, cell);
    cells_print(CUBE_PROMPT_ROW, column, RED, CUBE_TEXT_TAKEN);
}

static void draw_board(const Cube *game)
{
    cells_clear(COLUMNS, ROWS, PLAIN);
    for (uint8_t cell = 0; cell < CUBE_CELLS; cell++) {
        if (cell % 9 == 0)
            draw_layer(cell);
        draw_cell(game, cell);
    }
    if (game->last != CUBE_NO_CELL)
        draw_move(game);
    draw_prompt(game);
}

static void draw(const Cube *game, uint8_t levels)
{
    if (game->asking == CUBE_AT_INSTRUCTIONS)
        draw_instructions();
    else if (game->asking == CUBE_AT_LEVEL)
        draw_levels(levels);
    else
        draw_board(game);
}

static void place(ScreenArea *area, uint8_t row, uint8_t column, uint8_t width)
{
    area->column = column;
    area->row = row;
    area->width = width;
    area->height = 1;
}

static void cell_area(uint8_t cell, ScreenArea *area)
{
    place(area, CUBE_CELL_ROW(cell), WIDE(CUBE_CELL_COLUMN(cell) - 1), WIDE(CUBE_BOX_WIDTH));
}

static void level_area(uint8_t level, ScreenArea *area)
{
    place(area, CUBE_LEVEL_ROW(level), WIDE(CUBE_LEVEL_COLUMN), WIDE(CUBE_LEVEL_WIDTH));
}

static void answer_area(bool yes, ScreenArea *area)
{
    place(area, CUBE_PROMPT_ROW, yes ? YES_COLUMN : NO_COLUMN, 1);
}

const CubeView cube_cells_view = {
    .draw = draw,
    .draw_move = draw_move,
    .draw_prompt = draw_prompt,
    .echo = echo,
    .add_dot = add_dot,
    .say_taken = say_taken,
    .clear_prompt = clear_prompt,
    .cell_area = cell_area,
    .level_area = level_area,
    .answer_area = answer_area,
};
