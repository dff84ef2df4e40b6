// SARGON's compact view. Its plain codes are a whole picture; with colour, the shading gives way to
// coloured squares.
#include "hosts/terminal/screens.h"

#include "hosts/terminal/widgets.h"
#include "machine/console.h"

static const uint8_t SHADE_COLOURS[8] = {
    [CONSOLE_OFF_BOARD] = COLOUR_BACKDROP, [CONSOLE_LIGHT] = COLOUR_LIGHT_SQUARE,
    [CONSOLE_DARK] = COLOUR_DARK_SQUARE,   [CONSOLE_LIGHT_TRAIL] = COLOUR_TRAIL,
    [CONSOLE_DARK_TRAIL] = COLOUR_TRAIL,   [CONSOLE_CHOSEN] = COLOUR_ADVICE,
    [CONSOLE_DANGER] = COLOUR_RED,
};

static Pen text_pen(uint8_t tone)
{
    switch (tone) {
    case CONSOLE_STRONG:
        return (Pen){.ink = COLOUR_BRIGHT + COLOUR_WHITE, .paper = COLOUR_BACKDROP, .bold = true};
    case CONSOLE_FAINT:
        return PEN_FAINT;
    case CONSOLE_ALERT:
        return PEN_ACCENT;
    default:
        return PEN_TEXT;
    }
}

static Pen piece_pen(char letter)
{
    const uint8_t white = COLOUR_BRIGHT + COLOUR_WHITE;
    bool black = letter >= 'a';
    return (Pen){
        .ink = black ? white : COLOUR_BLACK, .paper = black ? COLOUR_BLACK : white, .bold = black};
}

static Cell convert(Capabilities capabilities, ConsoleCell cell)
{
    uint32_t code = cell.code >= ' ' ? (uint32_t)cell.code : ' ';
    uint8_t upper = SHADE_COLOURS[CONSOLE_UPPER(cell.style)];
    uint8_t lower = SHADE_COLOURS[CONSOLE_LOWER(cell.style)];

    if (CONSOLE_ROLE(cell.style) == CONSOLE_TEXT)
        return (Cell){code, text_pen(cell.style)};
    if (CONSOLE_ROLE(cell.style) == CONSOLE_PIECE)
        return (Cell){code, piece_pen(cell.code)};
    if (!capabilities.coloured)
        return (Cell){code == CONSOLE_FILL && capabilities.charset != CHARSET_ASCII ? U'░' : code,
                      PEN_TEXT};
    if (upper != lower && capabilities.charset != CHARSET_ASCII)
        return charset_halves(capabilities.charset, upper, lower);
    return (Cell){code == CONSOLE_FILL ? ' ' : code, {.ink = COLOUR_BLACK, .paper = lower}};
}

// A piece is a tile three columns wide, which shows its side at a glance.
static void widen_piece(Grid *grid, int x, int y)
{
    Pen pen = grid_cell(grid, x, y)->pen;
    grid_put(grid, x - 1, y, ' ', pen);
    grid_put(grid, x + 1, y, ' ', pen);
}

void screens_draw_console(Page *page, const Screen *screen)
{
    const ConsoleCell *row = (const ConsoleCell *)screen->video;
    for (int y = page->screen.y; y < page->screen.y + CONSOLE_ROWS; y++, row += CONSOLE_COLUMNS) {
        for (int x = 0; x < CONSOLE_COLUMNS; x++) {
            Cell cell = convert(page->capabilities, row[x]);
            grid_put(&page->grid, x, y, cell.character, cell.pen);
        }
        for (int x = 0; x < CONSOLE_COLUMNS; x++) {
            if (CONSOLE_ROLE(row[x].style) == CONSOLE_PIECE)
                widen_piece(&page->grid, x, y);
        }
    }
}
