// See marks.h. Each kind has characters of its own, so none depends on colour. They stand at the
// sides of their area and leave what is in it to be seen.
#include "hosts/terminal/marks.h"

#include "notation/ascii.h"

typedef struct {
    char left, right;
    uint8_t paper;
} Brackets;

static const Brackets BRACKETS[] = {
    [MARK_LINE] = {'*', '*', COLOUR_GREEN},    [MARK_TARGET] = {'+', '+', COLOUR_GREEN},
    [MARK_HINT] = {'>', '<', COLOUR_CYAN},     [MARK_SELECTED] = {'(', ')', COLOUR_GREEN},
    [MARK_CURSOR] = {'[', ']', COLOUR_ACCENT},
};

// Goes round the words that are printed in a row of Spectrum cells, wherever packing has put them.
static Rect round_words(Page *page, Area area, Rect otherwise)
{
    int left = page->screen.width, right = -1;
    for (int x = 0; x < page->screen.width; x++) {
        int column = page->screen_columns[area.row][x];
        int character = (int)grid_cell(&page->grid, page->screen.x + x, otherwise.y)->character;
        bool in_word = ascii_is_letter(character) || ascii_is_digit(character);
        if (in_word && column >= area.column && column < area.column + area.width) {
            left = x < left ? x : left;
            right = x;
        }
    }
    return right < 0 ? otherwise
                     : (Rect){page->screen.x + left - 1, otherwise.y, right - left + 3, 1};
}

static Rect place_of(Page *page, ScreenKind kind, Area area)
{
    int scale = kind == SCREEN_SPECTRUM ? 2 : 1;
    Rect rect = {page->screen.x + scale * area.column, page->screen.y + area.row,
                 scale * area.width, area.height};
    if (kind == SCREEN_CONSOLE) // a square's first row is the seam above it
        return (Rect){rect.x, rect.y + rect.height - 1, rect.width, 1};
    return kind == SCREEN_SPECTRUM && rect.height == 1 ? round_words(page, area, rect) : rect;
}

// The middle row, or the middle two.
static Rect waist_of(Rect rect)
{
    int rim = (rect.height - 1) / 2;
    return (Rect){rect.x, rect.y + rim, rect.width, rect.height - 2 * rim};
}

static void draw_brackets(Grid *grid, Rect rect, const Brackets *brackets)
{
    Pen pen = {.ink = COLOUR_BLACK, .paper = brackets->paper};
    Rect side = waist_of(rect);
    side.width = 1;
    grid_fill(grid, side, (uint32_t)brackets->left, pen);
    side.x += rect.width - 1;
    grid_fill(grid, side, (uint32_t)brackets->right, pen);
}

// A dot in the middle of an empty square. False if something stands there.
static bool draw_dot(Grid *grid, Rect rect)
{
    Rect waist = waist_of(rect);
    int x = rect.x + (rect.width - 1) / 2;
    Cell corner = *grid_cell(grid, rect.x, waist.y);
    for (int i = 1; i < rect.width; i++) {
        const Cell *cell = grid_cell(grid, rect.x + i, waist.y);
        if (cell->character != corner.character || cell->pen.paper != corner.pen.paper)
            return false;
    }
    uint8_t ground = corner.character == U'█' ? corner.pen.ink : corner.pen.paper;
    if (waist.height == 1) {
        grid_put(grid, x, waist.y, U'●',
                 (Pen){.ink = COLOUR_BRIGHT + COLOUR_GREEN, .paper = ground});
        return true;
    }
    for (int i = 0; i < 4; i++)
        grid_put(
            grid, x + i % 2, waist.y + i / 2, U"▄▄▀▀" [i],
            (Pen) { .ink = COLOUR_GREEN, .paper = ground });
    return true;
}

// A dog-ear, or an underline where there is only one row.
static void draw_last(Grid *grid, Rect rect)
{
    if (rect.height > 1) {
        Cell *corner = grid_cell(grid, rect.x, rect.y);
        *corner = (Cell){U'▛', {.ink = COLOUR_ACCENT, .paper = corner->pen.paper}};
        return;
    }
    for (int x = rect.x; x < rect.x + rect.width; x++) {
        Cell *cell = grid_cell(grid, x, rect.y);
        if (cell != NULL)
            cell->pen.underlined = true;
    }
}

void marks_draw(Page *page, const Frame *frame)
{
    Rect places[MAX_MARKS];
    for (int i = 0; i < frame->mark_count; i++)
        places[i] = place_of(page, frame->screen.kind, frame->marks[i].area);
    for (int i = 0; i < frame->mark_count; i++) {
        MarkKind kind = frame->marks[i].kind;
        if (kind == MARK_LAST)
            draw_last(&page->grid, places[i]);
        else if (kind != MARK_TARGET || !draw_dot(&page->grid, places[i]))
            draw_brackets(&page->grid, places[i], &BRACKETS[kind]);
    }
}
