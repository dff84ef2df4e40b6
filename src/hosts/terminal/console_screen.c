// SARGON's compact view. Its plain codes are a whole picture, which ASCII shows as it is; other
// sets get coloured squares.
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

static Cell convert(Charset charset, ConsoleCell cell)
{
    uint32_t code = cell.code >= ' ' ? (uint32_t)cell.code : ' ';
    if (CONSOLE_ROLE(cell.style) == CONSOLE_TEXT)
        return (Cell){code, text_pen(cell.style)};
    uint8_t upper = SHADE_COLOURS[CONSOLE_UPPER(cell.style)];
    uint8_t lower = SHADE_COLOURS[CONSOLE_LOWER(cell.style)];
    if (CONSOLE_ROLE(cell.style) == CONSOLE_PIECE)
        return (Cell){code, {.ink = COLOUR_BLACK, .paper = upper, .bold = true}};
    return charset_halves(charset, upper, lower);
}

void screens_draw_console(Page *page, const Screen *screen)
{
    const ConsoleCell *cells = (const ConsoleCell *)screen->video;
    for (int y = 0; y < CONSOLE_ROWS; y++) {
        for (int x = 0; x < CONSOLE_COLUMNS; x++) {
            Cell cell = convert(page->charset, cells[y * CONSOLE_COLUMNS + x]);
            grid_put(&page->grid, page->screen.x + x, page->screen.y + y, cell.character, cell.pen);
        }
    }
}
