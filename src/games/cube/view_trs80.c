// The cube on a TRS-80, with its three layers side by side. Of the three games for 16K this has
// the least room to spare.
#include "games/cube/view.h"

#include "art/trs80_small_marks.h"
#include "games/cube/wording.h"
#include "machine/trs80.h"

#define BOX_WIDTH   (TRS80_SMALL_MARKS_WIDTH / 2)
#define BOX_HEIGHT  (TRS80_SMALL_MARKS_HEIGHT / 3)
#define LAYER_PITCH 22
#define GRID_COLUMN 1
#define GRID_ROW    3
#define GRID_ROWS   (3 * BOX_HEIGHT + 2)

#define LIST_ROW     4 // of the instructions and the levels
#define LEVEL_COLUMN 25
#define MOVE_ROW     12
#define PROMPT_ROW   13
#define TEXT_COLUMN  17

static ScreenArea box;

static void say(uint8_t row, const char *words)
{
    trs80_line(row, TEXT_COLUMN);
    trs80_print(words);
}

static void prompt(const char *words)
{
    say(PROMPT_ROW, words);
}

static void draw_instructions(void)
{
    for (uint8_t i = 0; i < CUBE_INSTRUCTION_LINES; i++) {
        trs80_go(LIST_ROW + (i & 7), i & 8 ? 34 : 1);
        trs80_print(cube_instructions[i]);
    }
    prompt("        " CUBE_TEXT_ANY_KEY);
}

static void level_area(uint8_t level, ScreenArea *area)
{
    static ScreenArea line = {LEVEL_COLUMN, 0, sizeof "4. Unbeatable" - 1, 1};
    line.row = (uint8_t)(LIST_ROW - 2 + 2 * level);
    *area = line;
}

static void draw_levels(uint8_t levels)
{
    prompt(CUBE_TEXT_LEVEL);
    trs80_number(levels);
    trs80_print(CUBE_TEXT_LEVEL_END);
    for (; levels > 0; levels--) {
        trs80_go((uint8_t)(LIST_ROW - 2 + 2 * levels), LEVEL_COLUMN);
        trs80_number(levels);
        trs80_print(". ");
        trs80_print(cube_level_names[(uint8_t)(levels - 1)]);
    }
}

// The name of the cell in `box`.
static uint8_t letter, digit;

static void find_box(uint8_t cell)
{
    box.width = BOX_WIDTH;
    box.height = BOX_HEIGHT;
    box.column = GRID_COLUMN;
    box.row = GRID_ROW;
    for (letter = 'A'; cell >= 9; cell -= 9, letter++)
        box.column += LAYER_PITCH;
    for (digit = '1' + cell; cell >= 3; cell -= 3)
        box.row += BOX_HEIGHT + 1;
    box.column += (uint8_t)(cell * (BOX_WIDTH + 1));
}

static void cell_area(uint8_t cell, ScreenArea *area)
{
    find_box(cell);
    *area = box;
}

static void name_box(void)
{
    trs80_put(letter);
    trs80_put(digit);
}

static void draw_cell(uint8_t cell, uint8_t mark)
{
    static const uint8_t marks[][BOX_WIDTH * BOX_HEIGHT] = TRS80_SMALL_MARKS_BLOCKS;
    find_box(cell);
    if (mark == CUBE_EMPTY) {
        trs80_go(box.row + 1, box.column + BOX_WIDTH / 2);
        trs80_put(digit);
    } else {
        trs80_picture(&box, mark == CUBE_X ? marks[TRS80_SMALL_MARKS_CROSS]
                                           : marks[TRS80_SMALL_MARKS_RING]);
    }
}

static void draw_move(const Cube *game)
{
    uint8_t mover = game->cells[game->last];
    draw_cell(game->last, mover);
    say(MOVE_ROW, CUBE_TEXT_PLAYED(mover));
    name_box();
}

static void draw_result(const uint8_t *cells)
{
    uint8_t yours = cube_score(cells, CUBE_O), mine = cube_score(cells, CUBE_X);
    say(MOVE_ROW, cube_verdict_text(yours, mine));
    trs80_print(CUBE_TEXT_YOURS);
    trs80_number(yours);
    trs80_print(CUBE_TEXT_MINE);
    trs80_number(mine);
}

static void draw_prompt(const Cube *game)
{
    static const char *const prompts[] = {CUBE_TEXT_FIRST, CUBE_TEXT_MOVE, CUBE_TEXT_THINKING,
                                          CUBE_TEXT_ANOTHER};
    prompt(prompts[(uint8_t)(game->asking - CUBE_AT_FIRST)]);
    if (game->asking == CUBE_AT_END)
        draw_result(game->cells);
}

static void echo(uint8_t keys_before, char key)
{
    trs80_go(PROMPT_ROW, (uint8_t)(TEXT_COLUMN + sizeof CUBE_TEXT_MOVE - 1 + keys_before));
    trs80_put((uint8_t)key);
}

static void add_dot(uint8_t dots_before)
{
    echo((uint8_t)(dots_before + sizeof CUBE_TEXT_THINKING - sizeof CUBE_TEXT_MOVE), '.');
}

static void say_taken(uint8_t cell)
{
    find_box(cell);
    prompt("");
    name_box();
    trs80_print(CUBE_TEXT_TAKEN);
}

static void draw_grid_row(uint8_t row, uint8_t between)
{
    for (uint8_t column = GRID_COLUMN; column < BLOCK_COLUMNS; column += LAYER_PITCH) {
        trs80_go(row, column);
        trs80_repeat(between, 3 * BOX_WIDTH + 2);
        trs80_pen[-1 - BOX_WIDTH] = trs80_pen[-2 - 2 * BOX_WIDTH] = BLOCK_FULL;
    }
}

static void draw_board(const Cube *game)
{
    enum { CROSSBAR = 0x8C };
    trs80_go(GRID_ROW - 1, GRID_COLUMN + 3 * BOX_WIDTH / 2 + 1);
    trs80_pen[0] = 'A';
    trs80_pen[LAYER_PITCH] = 'B';
    trs80_pen[2 * LAYER_PITCH] = 'C';
    for (uint8_t row = GRID_ROW; row != GRID_ROW + GRID_ROWS; row++)
        draw_grid_row(row, row == GRID_ROW + BOX_HEIGHT || row == GRID_ROW + 2 * BOX_HEIGHT + 1
                               ? CROSSBAR
                               : ' ');
    for (uint8_t cell = 0; cell < CUBE_CELLS; cell++)
        draw_cell(cell, game->cells[cell]);
    if (game->last != CUBE_NO_CELL)
        draw_move(game);
    draw_prompt(game);
}

static void draw(const Cube *game, uint8_t levels)
{
    trs80_clear();
    say(0, "     " CUBE_TEXT_3D CUBE_TEXT_NOUGHTS CUBE_TEXT_AND CUBE_TEXT_CROSSES);
    if (game->asking > CUBE_AT_LEVEL) {
        draw_board(game);
        return;
    }
    say(1, "       " CUBE_TEXT_CREDIT);
    if (game->asking == CUBE_AT_LEVEL)
        draw_levels(levels);
    else
        draw_instructions();
}

const CubeView cube_trs80_view = {
    .draw = draw,
    .draw_move = draw_move,
    .draw_prompt = draw_prompt,
    .echo = echo,
    .add_dot = add_dot,
    .say_taken = say_taken,
    .cell_area = cell_area,
    .level_area = level_area,
};
