// A whole frame, from the back to the front, and the way back from a pixel to what it stands for.
#include "hosts/picture/screen.h"
#include "hosts/picture/widgets.h"

#define SCREEN_LEFT ((PICTURE_WIDTH - SCREEN_WIDTH) / 2)
#define SCREEN_TOP  ((STAGE_HEIGHT - SCREEN_HEIGHT) / 2)

#define PANEL_PADDING 16
#define TITLE_HEIGHT  34
#define BARE_MENU     36 // columns of a panel that has no text
#define LIST_COLUMNS  66

// The board touches the screen's top, right and bottom, so its rim and its names lie in the border.
// The files go above it, since the status line may take the border below.
static void paint_legend(Canvas canvas, const Screen *screen, const Legend *legend)
{
    const Pixel ink = screen_ink(screen);
    Box board = screen_box(screen->kind, legend->board);
    board.x += SCREEN_LEFT;
    board.y += SCREEN_TOP;
    paint_outline(canvas, box_inset(board, -1), 1, ink);
    for (int i = 0; i < 8; i++) {
        const int x = board.x + (2 * i + 1) * board.width / 16 - GLYPH_WIDTH / 2;
        const int y = board.y + (2 * i + 1) * board.height / 16 - GLYPH_HEIGHT / 2;
        paint_glyph(canvas, x, board.y - GLYPH_HEIGHT - 2, (uint8_t)legend->files[i], BOLD(ink));
        paint_glyph(canvas, board.x + board.width + GLYPH_WIDTH, y, (uint8_t)legend->ranks[i],
                    BOLD(ink));
    }
}

static void paint_stage(Picture *picture, const Frame *frame)
{
    paint_box(widget_canvas(picture), (Box){0, 0, PICTURE_WIDTH, STAGE_HEIGHT},
              picture_border(&frame->screen));
    picture_draw_screen(&picture->scratch, &frame->screen, frame->marks, frame->mark_count);
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        __builtin_memcpy(&picture->pixels[SCREEN_TOP + y][SCREEN_LEFT], picture->scratch.pixels[y],
                         sizeof picture->scratch.pixels[y]);
    if (frame->legend.board.width > 0)
        paint_legend(widget_canvas(picture), &frame->screen, &frame->legend);
    picture->pointable = frame->screen.kind;
}

static void paint_menu_panel(Picture *picture, const Panel *panel)
{
    const Canvas canvas = widget_canvas(picture);
    const int text_rows = widget_text_rows(panel->text, PANEL_COLUMNS);
    const int text_height = text_rows > 0 ? text_rows * TEXT_ROW_HEIGHT + 8 : 0;
    const bool is_list = panel->choices.items[0].lead[0];
    const int width = (is_list         ? LIST_COLUMNS
                       : text_rows > 0 ? PANEL_COLUMNS
                                       : BARE_MENU) *
                      GLYPH_WIDTH;
    const int height =
        TITLE_HEIGHT + text_height + panel->choices.count * widget_row_height(&panel->choices);
    const Box box = {(PICTURE_WIDTH - width) / 2, (STAGE_HEIGHT - height) / 2, width, height};

    paint_box(canvas, (Box){0, 0, PICTURE_WIDTH, STAGE_HEIGHT}, WASH(0x080A10, 0xA0));
    paint_box(canvas, box_inset(box, -PANEL_PADDING), COLOUR_PANEL);
    paint_outline(canvas, box_inset(box, -PANEL_PADDING), 2, COLOUR_RAISED);
    paint_text(canvas, box.x, box.y, panel->title, (Pen){COLOUR_TEXT, 2, 2, true});
    widget_text(picture, box.x, box.y + TITLE_HEIGHT, panel->text, PANEL_COLUMNS, COLOUR_TEXT);

    picture->pointable = SCREEN_NONE;
    picture->hotspot_count = 0;
    widget_menu(picture, box.x, box.y + TITLE_HEIGHT + text_height, width, &panel->choices);
}

// Answers take the status line's place, and the status then moves up into the border.
static void paint_strips(Picture *picture, const Frame *frame)
{
    const Canvas canvas = widget_canvas(picture);
    const bool asking = frame->answers.count > 0 && frame->panel.kind == PANEL_NONE;
    const int width = paint_text_width(frame->status);
    const int x = (PICTURE_WIDTH - width) / 2;
    const int y = asking ? STAGE_HEIGHT - 12 : STAGE_HEIGHT + 8;

    paint_box(canvas, (Box){0, STAGE_HEIGHT, PICTURE_WIDTH, 2 * STRIP_HEIGHT}, COLOUR_NIGHT);
    if (width > 0)
        paint_box(canvas, (Box){0, y - 4, PICTURE_WIDTH, 16}, COLOUR_NIGHT);
    paint_text(canvas, x, y, frame->status, PLAIN(COLOUR_TEXT));
    if (asking)
        widget_buttons(picture, STAGE_HEIGHT, &frame->answers);
    widget_key_bar(picture, STAGE_HEIGHT + STRIP_HEIGHT, &frame->bar);
}

void picture_draw_frame(Picture *picture, const Frame *frame)
{
    picture->pointable = SCREEN_NONE;
    picture->hotspot_count = 0;
    if (frame->game == NO_GAME)
        launcher_paint(picture, frame);
    else
        paint_stage(picture, frame);
    if (frame->panel.kind == PANEL_MENU)
        paint_menu_panel(picture, &frame->panel);
    paint_strips(picture, frame);
}

static bool contains(Box box, int x, int y)
{
    return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

bool picture_locate(const Picture *picture, int x, int y, InputKind kind, Input *input)
{
    for (int i = 0; i < picture->hotspot_count; i++) {
        if (contains(picture->hotspots[i].box, x, y)) {
            *input = (Input){.kind = kind == INPUT_CLICK ? INPUT_CHOICE : INPUT_HOVER,
                             .code = picture->hotspots[i].action};
            return true;
        }
    }
    if (picture->pointable == SCREEN_NONE ||
        !contains((Box){SCREEN_LEFT, SCREEN_TOP, SCREEN_WIDTH, SCREEN_HEIGHT}, x, y))
        return false;

    const Box cell = screen_box(picture->pointable, (Area){0, 0, 1, 1});
    *input = (Input){.kind = kind,
                     .column = (uint8_t)((x - SCREEN_LEFT) / cell.width),
                     .row = (uint8_t)((y - SCREEN_TOP) / cell.height),
                     .half = (y - SCREEN_TOP) % cell.height < cell.height / 2 ? -1 : 1};
    return true;
}
