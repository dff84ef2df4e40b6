// One copy of the cells is enough to send only changes. Drawing compares as it goes, and blanking
// is put off until the screen is shown, so that what is wiped and drawn again has not changed.
#include "hosts/cpm/screen.h"

#include <string.h>

#include "hosts/cpm/clock.h"
#include "hosts/cpm/console.h"
#include "hosts/cpm/terminal.h"
#include "hosts/z80/system.h"
#include "machine/cells.h"

#define BAR_ROW (TERMINAL_ROWS - 1)

#define UNSENT 0x80 // in a code
#define WIPED  0x80 // in a pen

// Up to this many cells cost less to send again than to skip.
#define LONGEST_BRIDGE 3

// The T-states of a letter of the bar, with its share of all else that a wait costs.
#define LETTER_WORK 2000

#define CURSOR_PEN PEN(ANSI_BLACK, ANSI_WHITE)

// A blank is all zeros.
typedef struct {
    uint8_t code, pen;
} Cell;

// In screen_memory.s.
extern Cell screen_cells[TERMINAL_ROWS][TERMINAL_COLUMNS];
bool screen_fits(void);

ScreenArea system_bar;

static uint8_t margin, view_width, backdrop;
static bool touched[TERMINAL_ROWS];
static ScreenArea cursor, shown_cursor; // with no width for none

// ---- Drawing ----

static Cell *place;
static CellStyle last_style;
static uint8_t pen;

static uint8_t ansi_colour(uint8_t colour)
{
    static const uint8_t colours[] = {ANSI_BLACK, ANSI_BLUE, ANSI_RED,    ANSI_MAGENTA,
                                      ANSI_GREEN, ANSI_CYAN, ANSI_YELLOW, ANSI_WHITE};
    // From CELL_BACKDROP on.
    static const uint8_t roles[] = {ANSI_BLACK,  ANSI_WHITE, ANSI_CYAN, ANSI_RED,
                                    ANSI_YELLOW, ANSI_GREEN, ANSI_CYAN, ANSI_MAGENTA};
    return (colour < CELL_BACKDROP ? colours : roles)[colour % CELL_BRIGHT];
}

// Whatever paper a view has, a terminal's is black. Pure blue cannot be read on that.
static void choose_pen(CellStyle style)
{
    uint8_t ink = ansi_colour(CELL_INK(style)), paper = ansi_colour(CELL_PAPER(style));
    last_style = style;
    if (CELL_PAPER(style) == backdrop || (style & CELL_TINTED && !terminal_has_colour))
        paper = ANSI_BLACK;
    if (paper == ANSI_BLACK)
        ink = ink == ANSI_BLACK ? ANSI_WHITE : ink == ANSI_BLUE ? ANSI_CYAN : ink;
    if (style & CELL_FLASH)
        pen = PEN(ANSI_BLACK, ink);
    else
        pen = PEN(ink, paper) | (style & CELL_BOLD ? PEN_BOLD : 0);
    if (!terminal_has_colour)
        pen &= PEN_PAPER | PEN_BOLD;
}

static void go_to(uint8_t row, uint8_t column)
{
    touched[row] = true;
    place = &screen_cells[row][(uint8_t)(margin + column)];
}

static void put(uint8_t code)
{
    uint8_t own_pen = pen;
    Cell *cell = place++;
    if (code == ' ' || (code == SHAPE_SHADE && terminal_has_colour)) {
        code = 0;
        own_pen &= PEN_PAPER;
    }
    if (code == 0 && own_pen == PEN_PLAIN) {
        cell->pen |= WIPED;
        return;
    }
    if (((cell->code ^ code) | (cell->pen ^ own_pen)) & ~UNSENT)
        cell->code = code | UNSENT;
    cell->pen = own_pen;
}

static void wipe(uint8_t count)
{
    for (uint8_t *cell_pen = &place->pen; count != 0; count--, cell_pen += sizeof(Cell))
        *cell_pen |= WIPED;
}

// Returns how many cells the row has from there on.
static uint8_t begin_at(uint8_t row, uint8_t column, CellStyle style)
{
    if (row >= BAR_ROW || column >= view_width)
        return 0;
    if (style != last_style)
        choose_pen(style);
    go_to(row, column);
    return view_width - column;
}

void cells_clear(uint8_t columns, uint8_t rows, CellStyle style)
{
    backdrop = CELL_PAPER(style);
    choose_pen(style);
    while (rows != 0)
        cells_blank(--rows, 0, style, columns);
}

uint8_t cells_put(uint8_t row, uint8_t column, CellStyle style, uint8_t code)
{
    if (begin_at(row, column, style) == 0)
        return column;
    put(code);
    return column + 1;
}

uint8_t cells_print(uint8_t row, uint8_t column, CellStyle style, const char *codes)
{
    for (uint8_t room = begin_at(row, column, style); room != 0 && *codes; room--, column++)
        put((uint8_t)*codes++);
    return column;
}

uint8_t cells_blank(uint8_t row, uint8_t column, CellStyle style, uint8_t width)
{
    uint8_t count = begin_at(row, column, style);
    if (count > width)
        count = width;
    column += count;
    if (!(pen & PEN_PAPER))
        wipe(count);
    else
        while (count-- != 0)
            put(' ');
    return column;
}

uint8_t cells_code(uint8_t row, uint8_t column)
{
    go_to(row, column);
    uint8_t code = place->code & (uint8_t)~UNSENT;
    return code == 0 || place->pen & WIPED ? ' ' : code;
}

void system_put_letter(uint8_t row, uint8_t column, char letter, bool is_key)
{
    uint8_t kept = pen;
    pen = is_key ? PEN(ANSI_YELLOW, ANSI_BLACK) | PEN_BOLD : PEN_PLAIN;
    go_to(row, column);
    put((uint8_t)letter);
    pen = kept;
    clock_spent += LETTER_WORK;
}

// On a board the cursor takes only the middle row of an area.
void system_mark(const ScreenArea *area, bool on)
{
    cursor.row = area->row + area->height / 2;
    cursor.column = area->column;
    cursor.width = on ? area->width : 0;
}

// ---- Showing ----

// Pointers at both ends leave a piece as it is, where reversing it would change its side.
static void send_cell(const Cell *cell, uint8_t row)
{
    uint8_t offset = (uint8_t)(terminal_column - margin - cursor.column), own_pen = cell->pen;
    char glyph = cells_ascii(cell->code);
    if (row == cursor.row && offset < cursor.width) {
        bool is_end = offset == 0 || offset == (uint8_t)(cursor.width - 1);
        if (row != BAR_ROW && is_end)
            glyph = offset == 0 ? '>' : '<';
        if (row == BAR_ROW || is_end)
            own_pen = CURSOR_PEN;
    }
    terminal_use_pen(own_pen);
    terminal_put(glyph);
}

static void send_change(const Cell *cell, uint8_t row, uint8_t column)
{
    uint8_t gap = (uint8_t)(column - terminal_column);
    if (row != terminal_row || gap > LONGEST_BRIDGE || cell[-gap].pen != cell->pen) {
        terminal_go(row, column);
        gap = 0;
    }
    for (const Cell *next = cell - gap; next <= cell; next++)
        send_cell(next, row);
}

static void show_row(uint8_t row)
{
    Cell *cell = screen_cells[row];
    for (uint8_t column = 0; column < TERMINAL_COLUMNS; column++, cell++) {
        if (cell->pen & WIPED) {
            cell->code = cell->code != 0 || cell->pen != WIPED ? UNSENT : 0;
            cell->pen = PEN_PLAIN;
        }
        if (cell->code & UNSENT) {
            cell->code &= (uint8_t)~UNSENT;
            send_change(cell, row, column);
        }
    }
}

static void send_again(const ScreenArea *area)
{
    go_to(area->row, area->column);
    for (uint8_t i = 0; i < area->width; i++, place++)
        if (area->row == BAR_ROW || i == 0 || i == (uint8_t)(area->width - 1))
            place->code |= UNSENT;
}

void screen_show(void)
{
    if (view_width == 0)
        return;
    if (memcmp(&cursor, &shown_cursor, sizeof cursor) != 0) {
        send_again(&shown_cursor);
        send_again(&cursor);
        shown_cursor = cursor;
    }
    for (uint8_t row = 0; row < TERMINAL_ROWS; row++) {
        if (touched[row])
            show_row(row);
        touched[row] = false;
    }
}

bool screen_open(uint8_t columns)
{
    if (!screen_fits()) {
        console_print("Not enough memory for the screen.\n");
        return false;
    }
    memset(screen_cells, 0, sizeof screen_cells);
    view_width = columns;
    margin = (uint8_t)(TERMINAL_COLUMNS - columns) / 2;
    system_bar.row = BAR_ROW;
    system_bar.column = margin == 0 ? 3 : 0;
    // A character in the very last place may scroll the screen.
    system_bar.width = (uint8_t)(TERMINAL_COLUMNS - 1 - margin - system_bar.column);
    system_bar.height = 1;
    terminal_open(false);
    return true;
}
