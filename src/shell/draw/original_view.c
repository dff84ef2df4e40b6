// The screen keeps its size while the answers come and go.
#include "shell/draw/frame_views.h"
#include "shell/draw/phrase.h"

#define RIM_SHARE     0.045 // of the screen's height
#define STATUS_HEIGHT 30.0
#define SIDE_COLUMN   300.0
#define WIDE_COLUMN   380.0
#define MANY_ANSWERS  12

static void draw_legend(Drawing *drawing, const Frame *frame, Bounds screen, Rgba ink)
{
    const Legend *legend = &frame->legend;
    const Area extent = screen_extent(frame->screen.kind);
    const double across = screen.width / extent.width, down = screen.height / extent.height,
                 rim = screen.height * RIM_SHARE;
    const Bounds board = {screen.x + legend->board.column * across,
                          screen.y + legend->board.row * down, legend->board.width * across,
                          legend->board.height * down};
    const Lettering lettering = BOLD_TEXT(rim * 0.72, ink, ALIGN_CENTRE);
    draw_box(drawing, board, 0, STROKE(ink, 1));
    for (int i = 0; i < 8; i++) {
        draw_label(
            drawing,
            bounds_cell((Bounds){board.x, board.y + board.height, board.width, rim}, 8, 1, i, 0),
            (char[]){legend->files[i], '\0'}, lettering);
        draw_label(
            drawing,
            bounds_cell((Bounds){board.x + board.width, board.y, rim, board.height}, 1, 8, i, 0),
            (char[]){legend->ranks[i], '\0'}, lettering);
    }
}

static void draw_screen(Drawing *drawing, const Frame *frame, Bounds room)
{
    const double height =
        min_of(room.height / (1 + 2 * RIM_SHARE), room.width / (SCREEN_SHAPE + 2 * RIM_SHARE));
    const Bounds screen = bounds_around(bounds_centre(room), height * SCREEN_SHAPE, height);
    draw_box(drawing, bounds_inset(screen, -height * RIM_SHARE), CORNER,
             (Paint){screen_border(&frame->screen), drawing->theme->edge, .line = 1});
    draw_picture(drawing, screen, NO_GAME);
    drawing_add_area(drawing, (HitArea){HIT_SCREEN, .bounds = screen});
    if (frame->legend.board.width > 0)
        draw_legend(drawing, frame, screen, screen_ink(&frame->screen));
}

static void draw_bar(Drawing *drawing, const Choices *bar, Bounds room)
{
    const int count = (int)min_of(bar->count, room.width / 58);
    room = bounds_around(bounds_centre(room), min_of(room.width, count * 120), room.height);
    for (int i = 0; i < count; i++) {
        Choice choice = bar->items[i];
        if (room.width >= count * 110 && choice.key[0])
            PHRASE(choice.label, "%s (%s)", bar->items[i].label, choice.key);
        draw_button(drawing, bounds_cell(room, count, 1, i, 0), &choice, BUTTON_TOOL, false);
    }
}

void original_draw(Drawing *drawing, const Frame *frame)
{
    const Choices *answers = &frame->answers;
    Bounds room = bounds_inset(drawing->whole, 6);
    const bool beside = room.height < 420 && room.width > 1.6 * room.height;
    draw_box(drawing, drawing->whole, 0, FILL(drawing->theme->ground));
    Bounds dock =
        beside ? cut_right(&room, answers->count > MANY_ANSWERS ? WIDE_COLUMN : SIDE_COLUMN, GAP)
               : room;
    draw_bar(drawing, &frame->bar, cut_bottom(&dock, 46, 4));
    const double width = min_of(dock.width, max_of(answers->count * 130, 200));
    const double height = buttons_height(drawing, width, answers->items, answers->count);
    const Bounds buttons = cut_bottom(&dock, max_of(TARGET, height), 0);
    const Bounds status = cut_bottom(&dock,
                                     beside             ? dock.height
                                     : room.width < 600 ? 2 * STATUS_HEIGHT
                                                        : STATUS_HEIGHT,
                                     0);
    draw_buttons(drawing, bounds_around(bounds_centre(buttons), width, height), answers->items,
                 answers->count, answers->focus);
    draw_prose(drawing, status, frame->status, PLAIN_TEXT(15, drawing->theme->text, ALIGN_CENTRE));
    draw_screen(drawing, frame, beside ? room : dock);
}
