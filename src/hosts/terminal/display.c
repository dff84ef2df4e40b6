// See display.h. Without colours, a cell is shown in reverse when its paper is the lighter.
#include "hosts/terminal/display.h"

#include <curses.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "hosts/terminal/charset.h"
#include "hosts/terminal/tty.h"

enum { RICH_COLOURS = 256, BASIC_COLOURS = 8 };

struct Display {
    SCREEN *screen;
    bool coloured;
    short pair_count;
    short pairs[COLOUR_COUNT][COLOUR_COUNT]; // by ink and paper; 0 until first used
};

static bool colour_is_wanted(void)
{
    const char *no_colour = getenv("NO_COLOR");
    return no_colour == NULL || no_colour[0] == '\0';
}

static SCREEN *open_screen(void)
{
    SCREEN *screen = newterm(NULL, stdout, stdin);
    if (screen == NULL && tty_is_like_xterm())
        screen = newterm("xterm-256color", stdout, stdin);
    return screen;
}

Display *display_open(void)
{
    Display *display = calloc(1, sizeof *display);
    if (display == NULL)
        return NULL;
    display->screen = open_screen();
    if (display->screen == NULL) {
        free(display);
        return NULL;
    }
    if (tigetstr("cup") == NULL) {
        display_close(display);
        return NULL;
    }
    display->coloured =
        colour_is_wanted() && has_colors() && start_color() == OK && COLORS >= BASIC_COLOURS;
    raw();
    noecho();
    nonl();
    typeahead(-1);
    leaveok(stdscr, TRUE);
    curs_set(0);
    def_prog_mode();
    return display;
}

void display_leave(void)
{
    flushinp();
    endwin();
}

void display_close(Display *display)
{
    display_leave();
    delscreen(display->screen);
    free(display);
}

void display_refresh(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
    reset_prog_mode();
    erase();
    clearok(curscr, TRUE);
    refresh();
}

bool display_is_coloured(const Display *display)
{
    return display->coloured;
}

int display_columns(void)
{
    return COLS;
}

int display_rows(void)
{
    return LINES;
}

Rect display_place(const Grid *grid)
{
    return (Rect){(COLS - grid->columns) / 2, (LINES - grid->rows) / 2, grid->columns, grid->rows};
}

static short colour_pair(Display *display, GridPen pen)
{
    // A terminal with still more colours takes their numbers for red, green and blue.
    bool rich = COLORS == RICH_COLOURS;
    const Shade *ink = &PALETTE[pen.ink], *paper = &PALETTE[pen.paper];
    short *pair =
        rich ? &display->pairs[pen.ink][pen.paper] : &display->pairs[ink->basic][paper->basic];
    if (*pair == 0 && display->pair_count + 1 < COLOR_PAIRS) {
        *pair = ++display->pair_count;
        init_pair(*pair, rich ? ink->rich : ink->basic, rich ? paper->rich : paper->basic);
    }
    return *pair;
}

static bool is_reversed(GridPen pen)
{
    return palette_is_lighter(pen.paper, pen.ink == pen.paper ? COLOUR_FAINT : pen.ink);
}

static void show_cell(Display *display, int x, int y, Cell cell, bool ascii_only)
{
    attr_t attributes = (cell.pen.bold ? A_BOLD : 0) | (cell.pen.underlined ? A_UNDERLINE : 0);
    short pair = 0;
    if (display->coloured)
        pair = colour_pair(display, cell.pen);
    else if (is_reversed(cell.pen))
        attributes |= A_REVERSE;

    // The second column of a wide character is drawn with the first, unless something covers that.
    if (cell.character == 0 && !ascii_only && getcurx(stdscr) > x)
        return;
    const uint32_t shown = cell.character == 0 ? ' '
                           : ascii_only        ? charset_plain(cell.character)
                                               : cell.character;
    wchar_t text[] = {(wchar_t)shown, 0};
    cchar_t character;
    setcchar(&character, text, attributes, pair, NULL);
    mvadd_wch(y, x, &character);
}

void display_show(Display *display, const Grid *grid, bool ascii_only)
{
    const Cell outside = {' ', {.ink = COLOUR_TEXT, .paper = COLOUR_BACKDROP}};
    Rect place = display_place(grid);
    for (int y = 0; y < LINES; y++) {
        for (int x = 0; x < COLS; x++) {
            bool inside = rect_holds(place, x, y);
            show_cell(display, x, y, inside ? grid->cells[y - place.y][x - place.x] : outside,
                      ascii_only);
        }
    }
    refresh();
}
