// The screens before a match: the menu and the names.
#include "games/tictactoe/view.h"

#include "machine/spectrum.h"

#define BRIGHT(ink) (ATTRIBUTE_BRIGHT | (ink))

#define VALUE_COLUMN 21

static const char *const labels[TICTACTOE_MENU_ENTRIES] = {
    "Start", "Players", "Points", "Time", "Draws", "Difficulty",
};

static void draw_title_and_credit(void)
{
    static const uint8_t inks[] = {INK_RED, INK_YELLOW, INK_GREEN, INK_CYAN};
    spectrum_clear(INK_WHITE);
    spectrum_print(4, 9, BRIGHT(INK_RED), "Three in a row");

    uint8_t column = 5;
    uint8_t letters = 0;
    for (const char *letter = "After J. A. Rubio "; *letter; letter++) {
        column = spectrum_letter(20, column, BRIGHT(inks[letters % sizeof inks]), *letter);
        if (*letter != ' ')
            letters++;
    }
    spectrum_print(20, column, BRIGHT(INK_WHITE), "2019");
}

static void draw_entry(uint8_t entry, uint8_t digit_attribute, uint8_t label_attribute)
{
    uint8_t row = TICTACTOE_MENU_ROW(entry);
    uint8_t column =
        spectrum_letter(row, TICTACTOE_MENU_COLUMN, digit_attribute, (char)('0' + entry));
    column = spectrum_print(row, column, digit_attribute, ". ");
    spectrum_print(row, column, label_attribute, labels[entry]);
}

static void draw_value(uint8_t entry, uint8_t value)
{
    spectrum_number(TICTACTOE_MENU_ROW(entry), VALUE_COLUMN, BRIGHT(INK_GREEN), value);
}

void tictactoe_draw_options(const TictactoeOptions *options)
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
    tictactoe_draw_options(options);
}

void tictactoe_draw_names(const Tictactoe *game)
{
    for (uint8_t side = TICTACTOE_X; side <= game->side; side++) {
        uint8_t row = TICTACTOE_NAME_ROW(side);
        uint8_t column = spectrum_print(row, 1, BRIGHT(INK_GREEN), "Player ");
        column = spectrum_letter(row, column, BRIGHT(INK_GREEN), (char)('1' + side));
        column = spectrum_print(row, column, BRIGHT(INK_GREEN), " name: ");
        column = spectrum_print(row, column, BRIGHT(INK_MAGENTA), game->options.names[side]);
        if (side == game->side)
            column = spectrum_letter(row, column, ATTRIBUTE_FLASH | BRIGHT(INK_MAGENTA), '_');
        spectrum_letter(row, column, INK_WHITE, ' '); // where the cursor may have been
    }
}

void tictactoe_draw(const Tictactoe *game)
{
    if (game->asking == TICTACTOE_AT_MENU) {
        draw_menu(&game->options);
    } else if (game->asking == TICTACTOE_AT_NAME) {
        draw_title_and_credit();
        tictactoe_draw_names(game);
    } else {
        tictactoe_draw_board(game);
    }
}
