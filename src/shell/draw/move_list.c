#include "shell/draw/move_list.h"

#include "shell/draw/phrase.h"

#define STRIP_MOVE        66.0
#define MARKED_STRIP_MOVE 82.0

static double row_height(const Drawing *drawing)
{
    return drawing->surface.characters ? 1 : TARGET;
}

static double number_width(const Drawing *drawing)
{
    return drawing->surface.characters ? 5 : 36;
}

static bool is_strip(const Drawing *drawing, const MoveSheet *sheet)
{
    return sheet->view.height < 2 * row_height(drawing);
}

// A row's number and its two moves, from the content's corner.
static Bounds pair_at(const Drawing *drawing, const MoveSheet *sheet, int row)
{
    const double width =
        number_width(drawing) + 2 * (sheet->has_marks ? MARKED_STRIP_MOVE : STRIP_MOVE);
    return is_strip(drawing, sheet)
               ? (Bounds){row * width, 0, width, sheet->view.height}
               : (Bounds){0, row * row_height(drawing), sheet->view.width, row_height(drawing)};
}

void move_list_begin(Drawing *drawing, MoveSheet *sheet, Bounds view)
{
    sheet->view = view;
    const int skipped = sheet->second_begins;
    const Bounds last = pair_at(drawing, sheet, (sheet->count + skipped - 1) / 2);
    const Bounds content = {0, 0, last.x + last.width, last.y + last.height};
    sheet->content = scroll_begin(drawing, SCROLL_MOVES, view, content,
                                  pair_at(drawing, sheet, (sheet->current + skipped - 1) / 2));
    const bool strip = is_strip(drawing, sheet);
    const double passed = strip ? (view.x - sheet->content.x) / last.width
                                : (view.y - sheet->content.y) / last.height;
    const double shown = strip ? view.width / last.width : view.height / last.height;
    sheet->first = (int)max_of(0, 2 * (int)passed - skipped);
    sheet->end = (int)min_of(sheet->count, 2 * (int)(passed + shown + 1));
}

void move_list_add(Drawing *drawing, const MoveSheet *sheet, int index, const char *text, Rgba ink)
{
    const Theme *theme = drawing->theme;
    const int place = index + sheet->second_begins, number = sheet->first_number + place / 2;
    const bool current = index + 1 == sheet->current, characters = drawing->surface.characters;
    const Action action = ACTION_WITH(ACTION_GO_TO_MOVE, index + 1);
    char words[LABEL_SIZE];
    Bounds pair = pair_at(drawing, sheet, place / 2);
    pair.x += sheet->content.x;
    pair.y += sheet->content.y;
    const Bounds head = cut_left(&pair, number_width(drawing) - 1, 1);
    const Bounds bounds = bounds_cell(pair, 2, 1, place % 2, 0);
    const Bounds face = bounds_inset(bounds, characters ? 0 : 4);
    PHRASE(words, "%d.", number);
    if (place % 2 == 0 || index == 0)
        draw_label(drawing, head, words, PLAIN_TEXT(13, theme->faint, ALIGN_RIGHT));
    if (current)
        draw_box(drawing, face, 7, FILL(theme->accent));
    draw_hover(drawing, face, 7, HIT_BUTTON, action);
    Bounds label = face;
    cut_left(&label, characters ? 1 : is_strip(drawing, sheet) ? 0 : 12, 0);
    draw_label(drawing, label, text,
               (Lettering){16, current ? theme->on_accent : ink,
                           is_strip(drawing, sheet) ? ALIGN_CENTRE : ALIGN_LEFT, current});
    PHRASE(words, "%d%s %s", number, place % 2 ? "..." : ".", text);
    drawing_add_area(drawing, (HitArea){HIT_BUTTON, action, bounds, .name = words});
}

void move_list_end(Drawing *drawing, const MoveSheet *sheet)
{
    scroll_end(drawing, sheet->view, sheet->content);
}
