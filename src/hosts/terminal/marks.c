// See marks.h. Each kind has characters of its own, so none depends on colour. They stand at the
// sides of their area and leave what is in it to be seen.
#include "hosts/terminal/marks.h"

typedef struct {
    char left, right;
    uint8_t ink, paper;
} Brackets;

static const Brackets BRACKETS[] = {
    [MARK_LINE] = {'*', '*', COLOUR_BLACK, COLOUR_GREEN},
    [MARK_HINT] = {'>', '<', COLOUR_BLACK, COLOUR_CYAN},
    [MARK_SELECTED] = {'(', ')', COLOUR_BLACK, COLOUR_GREEN},
    [MARK_CURSOR] = {'[', ']', COLOUR_BLACK, COLOUR_ACCENT},
};

// A mark on one row goes round what is printed there, which packing may have moved.
static Rect place_of(Page *page, ScreenKind kind, Area area)
{
    int scale = kind == SCREEN_SPECTRUM ? 2 : 1;
    Rect rect = {page->screen.x + scale * area.column, page->screen.y + area.row,
                 scale * area.width, area.height};
    if (kind == SCREEN_CONSOLE) // a square's first row is the seam above it
        return (Rect){rect.x, rect.y + rect.height - 1, rect.width, 1};
    if (kind != SCREEN_SPECTRUM || rect.height > 1)
        return rect;
    int left = rect.x, right = rect.x + rect.width - 1;
    while (left < right && grid_cell(&page->grid, left, rect.y)->character == ' ')
        left++;
    while (right > left && grid_cell(&page->grid, right, rect.y)->character == ' ')
        right--;
    return (Rect){left - 1, rect.y, right - left + 3, 1};
}

static void draw_brackets(Grid *grid, Rect rect, const Brackets *brackets)
{
    Pen pen = {.ink = brackets->ink, .paper = brackets->paper};
    int rim = rect.height > 2 ? (rect.height - 1) / 2 : 0;
    Rect side = {rect.x, rect.y + rim, 1, rect.height - 2 * rim};
    grid_fill(grid, side, (uint32_t)brackets->left, pen);
    side.x += rect.width - 1;
    grid_fill(grid, side, (uint32_t)brackets->right, pen);
}

// In the middle of an empty square, and at the side of a piece that can be taken.
static void draw_target(Grid *grid, Rect rect)
{
    int y = rect.y + (rect.height - 1) / 2;
    Pen pen = {.ink = COLOUR_BLACK, .paper = COLOUR_GREEN};
    grid_put(grid, rect.x, y, U'•', pen);
}

static void draw_last(Grid *grid, Rect rect)
{
    Cell *corner = grid_cell(grid, rect.x, rect.y);
    if (corner != NULL)
        *corner = (Cell){'\'', {.ink = COLOUR_BLACK, .paper = COLOUR_LIGHT_SQUARE}};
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
        else if (kind == MARK_TARGET)
            draw_target(&page->grid, places[i]);
        else
            draw_brackets(&page->grid, places[i], &BRACKETS[kind]);
    }
}
