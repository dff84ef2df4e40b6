// Each kind of mark has its own shape, edged in black to show on any ground:
// a dog-ear, a rod through boxes, a dot, a dashed box with an arrow, a solid box, four corners,
// a disc with a stroke and a dot. None tints what it marks, since the dots alone tell a side.
#include "hosts/picture/marks.h"

#include "hosts/picture/screen.h"

#define EDGE   RGB(0x000000)
#define RED    RGB(0xE82020)
#define AMBER  RGB(0xFFB020)
#define GREEN  RGB(0x30D070)
#define AZURE  RGB(0x38A8FF)
#define ORANGE RGB(0xFF6A28)

typedef struct {
    int x, y;
} Point;

static Point centre(Box box)
{
    return (Point){box.x + box.width / 2, box.y + box.height / 2};
}

static void paint_last(Canvas canvas, Box box)
{
    const int size = 10;
    paint_outline(canvas, box, 2, AMBER);
    for (int row = 0; row < size; row++) {
        paint_box(canvas, (Box){box.x, box.y + row, size - row + 1, 1}, EDGE);
        paint_box(canvas, (Box){box.x, box.y + row, size - row, 1}, AMBER);
    }
}

static void paint_frame(Canvas canvas, Box box, Pixel colour)
{
    paint_outline(canvas, box_inset(box, -2), 5, EDGE);
    paint_outline(canvas, box_inset(box, -1), 3, colour);
}

static void paint_check(Canvas canvas, Box box)
{
    const Point badge = {box.x + box.width - 7, box.y + 7};
    paint_outline(canvas, box, 3, RED);
    paint_disc(canvas, badge.x, badge.y, 7, RED);
    paint_box(canvas, (Box){badge.x - 1, badge.y - 5, 3, 6}, RGB(0xFFFFFF));
    paint_box(canvas, (Box){badge.x - 1, badge.y + 3, 3, 2}, RGB(0xFFFFFF));
}

static void invert(Canvas canvas, Box box)
{
    for (int y = box.y; y < box.y + box.height; y++) {
        for (Pixel *at = &canvas.pixels[y * canvas.width + box.x], *end = at + box.width; at < end;
             at++)
            *at = (Pixel){(uint8_t)~at->red, (uint8_t)~at->green, (uint8_t)~at->blue, 0xFF};
    }
}

static void paint_target(Canvas canvas, Box box)
{
    const Point middle = centre(box);
    paint_disc(canvas, middle.x, middle.y, 8, EDGE);
    paint_disc(canvas, middle.x, middle.y, 6, GREEN);
}

static void paint_dashes(Canvas canvas, Box box)
{
    const Box outer = box_inset(box, -1);
    paint_outline(canvas, box_inset(outer, -1), 5, EDGE);
    for (int x = 0; x + 5 <= outer.width; x += 8) {
        paint_box(canvas, (Box){outer.x + x, outer.y, 5, 3}, AZURE);
        paint_box(canvas, (Box){outer.x + x, outer.y + outer.height - 3, 5, 3}, AZURE);
    }
    for (int y = 0; y + 5 <= outer.height; y += 8) {
        paint_box(canvas, (Box){outer.x, outer.y + y, 3, 5}, AZURE);
        paint_box(canvas, (Box){outer.x + outer.width - 3, outer.y + y, 3, 5}, AZURE);
    }
}

static void paint_corners(Canvas canvas, Box box, int arm, int thickness, Pixel colour)
{
    for (int corner = 0; corner < 4; corner++) {
        const int right = corner & 1;
        const int low = corner >> 1;
        const Box across = {box.x + right * (box.width - arm),
                            box.y + low * (box.height - thickness), arm, thickness};
        const Box down = {box.x + right * (box.width - thickness), box.y + low * (box.height - arm),
                          thickness, arm};
        paint_box(canvas, across, colour);
        paint_box(canvas, down, colour);
    }
}

static void paint_cursor(Canvas canvas, Box box)
{
    const int arm = box.height / 4 + 2;
    paint_corners(canvas, box_inset(box, -3), arm + 2, 5, EDGE);
    paint_corners(canvas, box_inset(box, -2), arm, 3, ORANGE);
}

// The point that lies so many pixels, more or less, from one point toward another.
static Point toward(Point from, Point to, int pixels)
{
    const int across = __builtin_abs(to.x - from.x);
    const int down = __builtin_abs(to.y - from.y);
    const int length = 1 + (across > down ? across + down * 3 / 8 : down + across * 3 / 8);
    return (Point){from.x + (to.x - from.x) * pixels / length,
                   from.y + (to.y - from.y) * pixels / length};
}

static void paint_stroke(Canvas canvas, Point from, Point to, int radius, Pixel colour)
{
    paint_line(canvas, from.x, from.y, to.x, to.y, radius, colour);
}

static void paint_arrow(Canvas canvas, Point from, Point to, int radius, Pixel colour)
{
    const Point neck = toward(to, from, 12);
    const Point wing = {(neck.y - to.y) * 2 / 3, (to.x - neck.x) * 2 / 3};
    paint_stroke(canvas, from, to, radius, colour);
    paint_stroke(canvas, to, (Point){neck.x + wing.x, neck.y + wing.y}, radius, colour);
    paint_stroke(canvas, to, (Point){neck.x - wing.x, neck.y - wing.y}, radius, colour);
}

// The rod stops short of both cells, so as not to hide what stands in them.
static void paint_rod(Canvas canvas, Box one, Box other)
{
    const Point from = toward(centre(one), centre(other), 16);
    const Point to = toward(centre(other), centre(one), 16);
    paint_stroke(canvas, from, to, 2, EDGE);
    paint_stroke(canvas, from, to, 1, GREEN);
}

// A mark on a single row is made tall enough to stand clear of the letters in it, and one on a
// single letter is nearly square.
static Box box_of(ScreenKind kind, Area area)
{
    const Box box = screen_box(kind, area);
    const int width = area.width <= 3 ? 30 : box.width + 16;
    const Box roomy = {centre(box).x - width / 2, box.y - 5, width, box.height + 10};
    return area.height == 1 ? roomy : box;
}

// `before` is the box of the mark before, if that belongs to the same line or hint.
static void paint_mark(Canvas canvas, const Screen *screen, const Mark *mark, Box box,
                       const Box *before)
{
    switch (mark->kind) {
    case MARK_CHECK:
        paint_check(canvas, box);
        break;
    case MARK_APART:
        invert(canvas, screen_box(screen->kind, mark->area));
        break;
    case MARK_HIDDEN:
        paint_box(canvas, screen_box(screen->kind, mark->area), pixel_of(screen_border(screen)));
        break;
    case MARK_LAST:
        paint_last(canvas, box);
        break;
    case MARK_LINE:
        if (before)
            paint_rod(canvas, *before, box);
        paint_frame(canvas, box, GREEN);
        break;
    case MARK_TARGET:
        paint_target(canvas, box);
        break;
    case MARK_HINT:
        paint_dashes(canvas, box);
        if (before) {
            paint_arrow(canvas, centre(*before), centre(box), 3, EDGE);
            paint_arrow(canvas, centre(*before), centre(box), 2, AZURE);
        }
        break;
    case MARK_SELECTED:
        paint_frame(canvas, box, GREEN);
        break;
    case MARK_CURSOR:
        paint_cursor(canvas, box);
        break;
    }
}

void marks_paint(Canvas canvas, const Screen *screen, const Mark *marks, uint8_t mark_count)
{
    Box before = {0};
    int run = 0;
    for (int i = 0; i < mark_count; i++) {
        const Box box = box_of(screen->kind, marks[i].area);
        run = i > 0 && marks[i].kind == marks[i - 1].kind ? run + 1 : 0;
        paint_mark(canvas, screen, &marks[i], box, run % 3 != 0 ? &before : NULL);
        before = box;
    }
}
