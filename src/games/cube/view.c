// The cube's three screens: the instructions, the levels and the board.
#include "games/cube/view.h"

#include "machine/font.h"
#include "machine/spectrum.h"

#define PLAIN             ATTRIBUTE(INK_BLACK, INK_WHITE)
#define BLUE              ATTRIBUTE(INK_BLUE, INK_WHITE)
#define RED               ATTRIBUTE(INK_RED, INK_WHITE)
#define SIDE_COLOUR(side) ((side) == CUBE_O ? BLUE : RED)

#define MARGIN        1
#define LETTER_COLUMN 3
#define GRID_ROWS     7
#define GRID_WIDTH    11

#define LENGTH(array) ((uint8_t)(sizeof(array) / sizeof(array)[0]))

static const char move_prompt[] = "YOUR MOVE (A1 TO C9)? ";
static const char thinking[] = "I'M THINKING ...";

static const char *const instructions[] = {
    "The three boards, A, B and C,",
    "are the layers of a cube. You",
    "play O and I play X, in turn,",
    "until all 27 spaces are full.",
    "",
    "Any straight row of three",
    "scores, on a board or through",
    "all three: A1 B1 C1 is a row,",
    "and so is A1 B5 C9. Whoever",
    "makes more of the 49 wins.",
    "",
    "To move, type a letter and a",
    "digit. After each move I blip",
    "low for each row of yours and",
    "high for each of mine.",
};

static const char *const level_names[CUBE_PERFECT_LEVEL] = {
    "Carefree",
    "Hopeful",
    "Watchful",
    "Unbeatable",
};

// One layer, with each row a column further left than the last. A slanted line crosses a row as a
// foot and then a head: ',' and '`' by themselves, and 'f' and 'h' on a rule.
static const char grid[GRID_ROWS][GRID_WIDTH + 1] = {
    ",--f--f--f ", ",` ,` ,` ,`", ",h-fh-fh-f`", ",` ,` ,` ,`",
    ",h-fh-fh-f`", ",` ,` ,` ,`", " h--h--h--`",
};

static void draw_title(void)
{
    spectrum_clear(PLAIN);
    uint8_t column = spectrum_print(1, 6, PLAIN, "3D ");
    column = spectrum_print(1, column, BLUE, "NOUGHTS");
    column = spectrum_print(1, column, PLAIN, " & ");
    spectrum_print(1, column, RED, "CROSSES");
    spectrum_print(3, 8, PLAIN, "After Bill Welch");
}

static void draw_instructions(void)
{
    draw_title();
    for (uint8_t i = 0; i < LENGTH(instructions); i++)
        spectrum_print((uint8_t)(5 + i), MARGIN, PLAIN, instructions[i]);
    spectrum_print(CUBE_PROMPT_ROW, MARGIN, BLUE, "PRESS ANY KEY");
}

static void draw_levels(uint8_t levels)
{
    draw_title();
    for (uint8_t level = 1; level <= levels; level++) {
        uint8_t row = CUBE_LEVEL_ROW(level);
        uint8_t column = spectrum_letter(row, CUBE_LEVEL_COLUMN, BLUE, (char)('0' + level));
        column = spectrum_print(row, column, BLUE, ". ");
        spectrum_print(row, column, PLAIN, level_names[level - 1]);
    }
    uint8_t column = spectrum_print(CUBE_PROMPT_ROW, MARGIN, BLUE, "WHICH SKILL LEVEL (1 TO ");
    column = spectrum_letter(CUBE_PROMPT_ROW, column, BLUE, (char)('0' + levels));
    spectrum_print(CUBE_PROMPT_ROW, column, BLUE, ")?");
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
    for (uint8_t row = 0; row < GRID_ROWS; row++, left--)
        for (uint8_t column = 0; column < GRID_WIDTH; column++)
            spectrum_put((uint8_t)(top + row), (uint8_t)(left + column), PLAIN,
                         grid_glyph(grid[row][column]));
    spectrum_letter((uint8_t)(top + GRID_ROWS / 2), LETTER_COLUMN, PLAIN, CUBE_LETTER(first_cell));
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

void cube_draw_move(const Cube *game)
{
    uint8_t mover = game->cells[game->last];
    uint8_t column = say(CUBE_MOVE_ROW, SIDE_COLOUR(mover), mover == CUBE_O ? "YOU" : "I");
    column = spectrum_print(CUBE_MOVE_ROW, column, SIDE_COLOUR(mover), " PLAYED ");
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
    uint8_t column = say(CUBE_MOVE_ROW, PLAIN,
                         yours > mine   ? "YOU WIN!"
                         : yours < mine ? "I WIN!"
                                        : "A DRAW.");
    column = print_total(column, BLUE, " YOU: ", yours);
    print_total(column, RED, " ME: ", mine);
}

void cube_draw_prompt(const Cube *game)
{
    switch (game->asking) {
    case CUBE_AT_FIRST:
        say(CUBE_PROMPT_ROW, PLAIN, "DO YOU WANT TO GO FIRST? (Y/N)");
        break;
    case CUBE_AT_MOVE:
        say(CUBE_PROMPT_ROW, PLAIN, move_prompt);
        break;
    case CUBE_AT_THINKING:
        say(CUBE_PROMPT_ROW, PLAIN, thinking);
        break;
    default:
        draw_result(game);
        say(CUBE_PROMPT_ROW, PLAIN, "HOW ABOUT ANOTHER GAME?  (Y/N)");
    }
}

void cube_echo(uint8_t keys_before, char key)
{
    spectrum_letter(CUBE_PROMPT_ROW, (uint8_t)(MARGIN + sizeof move_prompt - 1 + keys_before), BLUE,
                    key);
}

void cube_add_dot(uint8_t dots_before)
{
    spectrum_letter(CUBE_PROMPT_ROW, (uint8_t)(MARGIN + sizeof thinking - 1 + dots_before), PLAIN,
                    '.');
}

void cube_say_taken(uint8_t cell)
{
    spectrum_clear_row(CUBE_PROMPT_ROW, PLAIN);
    uint8_t column = name_cell(CUBE_PROMPT_ROW, MARGIN, RED, cell);
    spectrum_print(CUBE_PROMPT_ROW, column, RED, " IS TAKEN");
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
        cube_draw_move(game);
    cube_draw_prompt(game);
}

void cube_draw(const Cube *game, uint8_t levels)
{
    if (game->asking == CUBE_AT_INSTRUCTIONS)
        draw_instructions();
    else if (game->asking == CUBE_AT_LEVEL)
        draw_levels(levels);
    else
        draw_board(game);
}
