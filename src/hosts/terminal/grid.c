#include "hosts/terminal/grid.h"

#include "notation/utf8.h"

#include <string.h>
#include <wchar.h>

bool rect_holds(Rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

void grid_clear(Grid *grid, int columns, int rows)
{
    grid->columns = columns < GRID_MAX_COLUMNS ? columns : GRID_MAX_COLUMNS;
    grid->rows = rows < GRID_MAX_ROWS ? rows : GRID_MAX_ROWS;
    grid_fill(grid, (Rect){0, 0, grid->columns, grid->rows}, ' ',
              (GridPen){.ink = COLOUR_TEXT, .paper = COLOUR_BACKDROP});
}

Cell *grid_cell(Grid *grid, int x, int y)
{
    return rect_holds((Rect){0, 0, grid->columns, grid->rows}, x, y) ? &grid->cells[y][x] : NULL;
}

void grid_put(Grid *grid, int x, int y, uint32_t character, GridPen pen)
{
    Cell *cell = grid_cell(grid, x, y);
    if (cell != NULL)
        *cell = (Cell){character, pen};
}

void grid_fill(Grid *grid, Rect rect, uint32_t character, GridPen pen)
{
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++)
            grid_put(grid, x, y, character, pen);
    }
}

void grid_box(Grid *grid, Rect rect, bool doubled, GridPen pen)
{
    const uint_least32_t *parts = doubled ? U"═║╔╗╚╝" : U"─│┌┐└┘";
    int right = rect.x + rect.width - 1, bottom = rect.y + rect.height - 1;

    grid_fill(grid, rect, parts[0], pen);
    grid_fill(grid, (Rect){rect.x, rect.y + 1, rect.width, rect.height - 2}, parts[1], pen);
    grid_fill(grid, (Rect){rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 2}, ' ', pen);
    grid_put(grid, rect.x, rect.y, parts[2], pen);
    grid_put(grid, right, rect.y, parts[3], pen);
    grid_put(grid, rect.x, bottom, parts[4], pen);
    grid_put(grid, right, bottom, parts[5], pen);
}

// Text may come from a file, and must never reach the terminal as a command.
static uint32_t take_character(const char **text, int *width)
{
    const int32_t code = utf8_take(text);
    const bool is_control = code < ' ' || (code >= 0x7F && code < 0xA0);
    *width = is_control || wcwidth(code) < 0 ? 1 : wcwidth(code);
    return is_control ? '?' : (uint32_t)code;
}

int grid_width(const char *text)
{
    int columns = 0;
    for (int width; *text; columns += width)
        take_character(&text, &width);
    return columns;
}

size_t grid_fitting(const char *text, int columns)
{
    const char *end = text;
    for (const char *next = text; *next; end = next) {
        int width;
        take_character(&next, &width);
        if ((columns -= width) < 0)
            break;
    }
    return (size_t)(end - text);
}

int grid_write(Grid *grid, int x, int y, const char *text, size_t length, GridPen pen)
{
    for (const char *end = text + length; text < end;) {
        int width;
        const uint32_t character = take_character(&text, &width);
        for (int column = 0; column < width; column++)
            grid_put(grid, x++, y, column == 0 ? character : 0, pen);
    }
    return x;
}

int grid_print(Grid *grid, int x, int y, const char *text, GridPen pen)
{
    return grid_write(grid, x, y, text, strlen(text), pen);
}

void grid_centre(Grid *grid, Rect row, const char *text, GridPen pen)
{
    int spare = row.width - grid_width(text);
    grid_print(grid, row.x + (spare > 0 ? spare / 2 : 0), row.y, text, pen);
}
