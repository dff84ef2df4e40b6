// See marks.h. Each kind has characters of its own, so none depends on colour. They stand at the
// sides of their area and leave what is in it to be seen.
#include "hosts/terminal/marks.h"

#include "hosts/terminal/screens.h"
#include "notation/ascii.h"

typedef struct {
    char left, right;
    uint8_t paper;
} Brackets;

static const Brackets BRACKETS[] = {
    [MARK_LINE] = {'*', '*', COLOUR_GREEN},
    [MARK_TARGET] = {'+', '+', COLOUR_GREEN},
    [MARK_HINT] = {'>', '<', COLOUR_CYAN},
    [MARK_SELECTED] = {'(', ')', COLOUR_GREEN},
    [MARK_CURSOR] = {'[', ']', COLOUR_ACCENT},
    [MARK_CHECK] = {'!', '!', COLOUR_BRIGHT + COLOUR_RED},
};

// Closes in on the words in an area of one row, and leaves a column on either side of them.
static Rect round_words(Grid *grid, Rect rect)
{
    int left = rect.x + rect.width, right = -1;
    for (int x = rect.x; x < rect.x + rect.width; x++) {
        int character = (int)grid_cell(grid, x, rect.y)->character;
        if (ascii_is_letter(character) || ascii_is_digit(character)) {
            left = x < left ? x : left;
            right = x;
        }
    }
    return right < 0 ? rect : (Rect){left - 1, rect.y, right - left + 3, 1};
}

static Rect place_of(TerminalPage *page, const Screen *screen, Area area)
{
    const CellScreen *cells = screens_cells(screen);
    Rect rect = {page->screen.x + area.column, page->screen.y + area.row, area.width, area.height};
    if (area.height == 1)
        return round_words(&page->grid, rect);
    // A seam is half the neighbour's.
    if (cells != NULL && (cells->styles[CELLS_AT(cells, area.row, area.column)] & CELL_SEAM))
        return (Rect){rect.x, rect.y + 1, rect.width, rect.height - 1};
    return rect;
}

// The middle row, or the middle two.
static Rect waist_of(Rect rect)
{
    int rim = (rect.height - 1) / 2;
    return (Rect){rect.x, rect.y + rim, rect.width, rect.height - 2 * rim};
}

static void draw_brackets(Grid *grid, Rect rect, const Brackets *brackets)
{
    GridPen pen = {.ink = COLOUR_BLACK, .paper = brackets->paper};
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
                 (GridPen){.ink = COLOUR_BRIGHT + COLOUR_GREEN, .paper = ground});
        return true;
    }
    for (int i = 0; i < 4; i++)
        grid_put(
            grid, x + i % 2, waist.y + i / 2, U"▄▄▀▀" [i],
            (GridPen) { .ink = COLOUR_GREEN, .paper = ground });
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

static void restyle(TerminalPage *page, const Mark *mark)
{
    for (int i = 0; i < mark->area.width; i++) {
        Cell *cell = grid_cell(&page->grid, page->screen.x + mark->area.column + i,
                               page->screen.y + mark->area.row);
        if (mark->kind == MARK_HIDDEN)
            cell->character = ' ';
        else
            cell->pen = (GridPen){.ink = cell->pen.paper, .paper = cell->pen.ink};
    }
}

void marks_draw(TerminalPage *page, const Frame *frame)
{
    Rect places[MAX_MARKS];
    for (int i = 0; i < frame->mark_count; i++)
        places[i] = place_of(page, &frame->screen, frame->marks[i].area);
    for (int i = 0; i < frame->mark_count; i++) {
        MarkKind kind = frame->marks[i].kind;
        if (kind == MARK_APART || kind == MARK_HIDDEN)
            restyle(page, &frame->marks[i]);
        else if (kind == MARK_LAST)
            draw_last(&page->grid, places[i]);
        else if (kind != MARK_TARGET || !draw_dot(&page->grid, places[i]))
            draw_brackets(&page->grid, places[i], &BRACKETS[kind]);
    }
}
