#include "hosts/terminal/drawn.h"

#include "hosts/terminal/widgets.h"

enum { MOST_ROWS = 30 };

// The paper of each half of each cell.
typedef uint8_t Halves[2 * GRID_MAX_ROWS][GRID_MAX_COLUMNS];

static double measure(const char *text, bool bold)
{
    (void)bold;
    return grid_width(text);
}

Surface drawn_surface(Capabilities capabilities)
{
    return (Surface){clamp_to(capabilities.columns, PAGE_MIN_COLUMNS, GRID_MAX_COLUMNS),
                     clamp_to(capabilities.rows, PAGE_MIN_ROWS, MOST_ROWS) - PAGE_FOOT_ROWS,
                     .characters = true,
                     .dark = true,
                     .still = true,
                     .measure = measure};
}

static int rounded(double value)
{
    return (int)(value + 0.499);
}

static void fill(Halves halves, Bounds box, Rgba colour)
{
    const uint8_t paper = palette_nearest(colour >> 8);
    for (int y = rounded(2 * box.y); y < rounded(2 * (box.y + box.height)); y++)
        for (int x = rounded(box.x); x < rounded(box.x + box.width); x++)
            halves[y][x] = paper;
}

// Without colours, a dark square is stippled.
static Cell ground(Capabilities capabilities, uint8_t upper, uint8_t lower)
{
    if (!capabilities.coloured)
        return (Cell){upper == COLOUR_DARK_SQUARE && lower == upper ? '.' : ' ', PEN_TEXT};
    if (upper == lower || capabilities.charset == CHARSET_ASCII)
        return (Cell){' ', {.ink = COLOUR_TEXT, .paper = lower}};
    return (Cell){U'▄', {.ink = lower, .paper = upper}};
}

static void write_text(TerminalPage *page, Halves halves, const Shape *text)
{
    const int x = rounded(text->bounds.x), y = rounded(text->bounds.y);
    if (x < 0 || x >= GRID_MAX_COLUMNS || y < 0 || y >= GRID_MAX_ROWS)
        return;
    const uint8_t paper = halves[2 * y + 1][x];
    const GridPen coloured = {palette_nearest(text->paint.fill >> 8), paper, .bold = text->bold};
    const GridPen plain = {COLOUR_TEXT, COLOUR_BACKDROP, text->bold,
                           .underlined = paper == COLOUR_ACCENT};
    grid_print(&page->grid, page->screen.x + x, page->screen.y + y, text->text,
               page->capabilities.coloured ? coloured : plain);
}

// No box covers a text, so all the paper can go first.
void drawn_draw(TerminalPage *page, const Drawing *drawing)
{
    const Shape *end = drawing->shapes + drawing->shape_count;
    Halves halves;
    Bounds clip = drawing->whole;
    __builtin_memset(halves, COLOUR_BACKDROP, sizeof halves);
    for (const Shape *shape = drawing->shapes; shape < end; shape++) {
        clip = shape->kind == SHAPE_CLIP ? bounds_shared(shape->bounds, drawing->whole) : clip;
        if (shape->kind == SHAPE_BOX && (shape->paint.fill & 0xFF) == 0xFF)
            fill(halves, bounds_shared(shape->bounds, clip), shape->paint.fill);
    }
    for (int y = 0; y < page->screen.height; y++) {
        for (int x = 0; x < page->screen.width; x++) {
            const Cell cell = ground(page->capabilities, halves[2 * y][x], halves[2 * y + 1][x]);
            grid_put(&page->grid, page->screen.x + x, page->screen.y + y, cell.character, cell.pen);
        }
    }
    for (const Shape *shape = drawing->shapes; shape < end; shape++)
        if (shape->kind == SHAPE_TEXT)
            write_text(page, halves, shape);
}
