// The cube on the Spectrum's screen: the instructions, the levels and the board.
#include "games/cube/view.h"

#include "games/cube/layout.h"
#include "games/cube/wording.h"
#include "machine/font.h"
#include "machine/spectrum.h"

#define PLAIN             ATTRIBUTE(INK_BLACK, INK_WHITE)
#define BLUE              ATTRIBUTE(INK_BLUE, INK_WHITE)
#define RED               ATTRIBUTE(INK_RED, INK_WHITE)
#define SIDE_COLOUR(side) ((side) == CUBE_O ? BLUE : RED)

#define MARGIN 1

static void draw_title(void)
{
    spectrum_clear(PLAIN);
    uint8_t column = spectrum_print(CUBE_TITLE_ROW, 6, PLAIN, CUBE_TEXT_3D);
    column = spectrum_print(CUBE_TITLE_ROW, column, BLUE, CUBE_TEXT_NOUGHTS);
    column = spectrum_print(CUBE_TITLE_ROW, column, PLAIN, CUBE_TEXT_AND);
    spectrum_print(CUBE_TITLE_ROW, column, RED, CUBE_TEXT_CROSSES);
    spectrum_print(CUBE_CREDIT_ROW, 8, PLAIN, CUBE_TEXT_CREDIT);
}

static void draw_instructions(void)
{
    draw_title();
    for (uint8_t i = 0; i < CUBE_INSTRUCTION_LINES; i++)
        spectrum_print((uint8_t)(CUBE_INSTRUCTIONS_ROW + i), MARGIN, PLAIN, cube_instructions[i]);
    spectrum_print(CUBE_PROMPT_ROW, MARGIN, BLUE, CUBE_TEXT_ANY_KEY);
}

static void draw_levels(uint8_t levels)
{
    draw_title();
    for (uint8_t level = 1; level <= levels; level++) {
        uint8_t row = CUBE_LEVEL_ROW(level);
        uint8_t column = spectrum_letter(row, CUBE_LEVEL_COLUMN, BLUE, (char)('0' + level));
        column = spectrum_print(row, column, BLUE, ". ");
        spectrum_print(row, column, PLAIN, cube_level_names[level - 1]);
    }
    uint8_t column = spectrum_print(CUBE_PROMPT_ROW, MARGIN, BLUE, CUBE_TEXT_LEVEL);
    column = spectrum_letter(CUBE_PROMPT_ROW, column, BLUE, (char)('0' + levels));
    spectrum_print(CUBE_PROMPT_ROW, column, BLUE, CUBE_TEXT_LEVEL_END);
}

static const uint8_t *grid_glyph(char stroke)
{
    switch (stroke) {
    case '-':
        return glyphs[GLYPHS_RULE];
    case ',':
        return glyphs[GLYPHS_SLANT_FOOT];
    case '`':
        return glyphs[GLYPHS_SLANT_HEAD];
    case 'f':
        return glyphs[GLYPHS_RULE_FOOT];
    case 'h':
        return glyphs[GLYPHS_RULE_HEAD];
    default:
        return font[FONT_SPACE];
    }
}

static void draw_layer(uint8_t first_cell)
{
    uint8_t top = (uint8_t)(CUBE_CELL_ROW(first_cell) - 1);
    uint8_t left = (uint8_t)(CUBE_CELL_COLUMN(first_cell) - 1);
    for (uint8_t row = 0; row < CUBE_GRID_ROWS; row++, left--)
        for (uint8_t column = 0; column < CUBE_GRID_WIDTH; column++)
            spectrum_put((uint8_t)(top + row), (uint8_t)(left + column), PLAIN,
                         grid_glyph(cube_grid[row][column]));
    spectrum_letter((uint8_t)(top + CUBE_GRID_ROWS / 2), CUBE_LETTER_COLUMN, PLAIN,
                    CUBE_LETTER(first_cell));
}

static void draw_cell(const Cube *game, uint8_t cell)
{
    uint8_t row = CUBE_CELL_ROW(cell);
    uint8_t column = CUBE_CELL_COLUMN(cell);
    if (game->cells[cell] == CUBE_O)
        spectrum_put(row, column, BLUE, glyphs[GLYPHS_MARK_O]);
    else if (game->cells[cell] == CUBE_X)
        spectrum_put(row, column, RED, glyphs[GLYPHS_MARK_X]);
    else
        spectrum_letter(row, column, PLAIN, CUBE_DIGIT(cell));
}

// Replaces a row with the words, and returns the column after them.
static uint8_t say(uint8_t row, uint8_t attribute, const char *words)
{
    spectrum_clear_row(row, PLAIN);
    return spectrum_print(row, MARGIN, attribute, words);
}

static uint8_t name_cell(uint8_t row, uint8_t column, uint8_t attribute, uint8_t cell)
{
    column = spectrum_letter(row, column, attribute, CUBE_LETTER(cell));
    return spectrum_letter(row, column, attribute, CUBE_DIGIT(cell));
}

static void draw_move(const Cube *game)
{
    uint8_t mover = game->cells[game->last];
    uint8_t column = say(CUBE_MOVE_ROW, SIDE_COLOUR(mover), CUBE_TEXT_PLAYED(mover));
    name_cell(CUBE_MOVE_ROW, column, SIDE_COLOUR(mover), game->last);
    draw_cell(game, game->last);
}

static uint8_t print_total(uint8_t column, uint8_t attribute, const char *who, uint8_t total)
{
    column = spectrum_print(CUBE_MOVE_ROW, column, attribute, who);
    if (total >= 10)
        return spectrum_number(CUBE_MOVE_ROW, column, attribute, total);
    return spectrum_letter(CUBE_MOVE_ROW, column, attribute, (char)('0' + total));
}

static void draw_result(const Cube *game)
{
    uint8_t yours = cube_score(game->cells, CUBE_O);
    uint8_t mine = cube_score(game->cells, CUBE_X);
    uint8_t column = say(CUBE_MOVE_ROW, PLAIN, cube_verdict_text(yours, mine));
    column = print_total(column, BLUE, CUBE_TEXT_YOURS, yours);
    print_total(column, RED, CUBE_TEXT_MINE, mine);
}

static void draw_prompt(const Cube *game)
{
    switch (game->asking) {
    case CUBE_AT_FIRST:
        say(CUBE_PROMPT_ROW, PLAIN, CUBE_TEXT_FIRST);
        break;
    case CUBE_AT_MOVE:
        say(CUBE_PROMPT_ROW, PLAIN, CUBE_TEXT_MOVE);
        break;
    case CUBE_AT_THINKING:
        say(CUBE_PROMPT_ROW, PLAIN, CUBE_TEXT_THINKING);
        break;
    default:
        draw_result(game);
        say(CUBE_PROMPT_ROW, PLAIN, CUBE_TEXT_ANOTHER);
    }
}

static void echo(uint8_t keys_before, char key)
{
    spectrum_letter(CUBE_PROMPT_ROW, (uint8_t)(MARGIN + sizeof CUBE_TEXT_MOVE - 1 + keys_before),
                    BLUE, key);
}

static void add_dot(uint8_t dots_before)
{
    spectrum_letter(CUBE_PROMPT_ROW,
                    (uint8_t)(MARGIN + sizeof CUBE_TEXT_THINKING - 1 + dots_before), PLAIN, '.');
}

static void clear_prompt(void)
{
    spectrum_clear_row(CUBE_PROMPT_ROW, PLAIN);
}

static void say_taken(uint8_t cell)
{
    clear_prompt();
    uint8_t column = name_cell(CUBE_PROMPT_ROW, MARGIN, RED, cell);
    spectrum_print(CUBE_PROMPT_ROW, column, RED, CUBE_TEXT_TAKEN);
}

static void draw_board(const Cube *game)
{
    spectrum_clear(PLAIN);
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
    place(area, CUBE_CELL_ROW(cell), CUBE_CELL_COLUMN(cell) - 1, CUBE_BOX_WIDTH);
}

static void level_area(uint8_t level, ScreenArea *area)
{
    place(area, CUBE_LEVEL_ROW(level), CUBE_LEVEL_COLUMN, CUBE_LEVEL_WIDTH);
}

static void answer_area(bool yes, ScreenArea *area)
{
    place(area, CUBE_PROMPT_ROW, yes ? CUBE_YES_COLUMN : CUBE_NO_COLUMN, 1);
}

const CubeView cube_spectrum_view = {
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
