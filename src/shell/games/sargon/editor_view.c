// The editor's palette and switches.
#include "shell/draw/icons.h"
#include "shell/draw/phrase.h"
#include "shell/games/sargon/editor.h"
#include "shell/games/sargon/pieces.h"

#define ICON_HAND "M6 3L19 13L13 14L16 20L13.5 21L10.5 15.5L6 19Z"

static void add_brush(const Stage *stage, Drawing *drawing, Bounds bounds, int brush)
{
    char name[LABEL_SIZE];
    Buffer out = buffer_over(name, sizeof name);
    editor_name_brush(brush, &out);
    drawing_add_area(drawing,
                     (HitArea){HIT_CELL, (uint32_t)(SQUARE_COUNT + brush), bounds, name,
                               .toggle = brush == stage->kept[BRUSH] ? TOGGLE_ON : TOGGLE_OFF});
}

static void draw_palette(const Stage *stage, Drawing *drawing, Bounds room)
{
    draw_box(drawing, room, CORNER, FILL(LIGHT_SQUARE));
    for (int brush = 0; brush < PALETTE_SIZE; brush++) {
        const Bounds bounds = bounds_cell(room, PALETTE_ROW, 2, brush, 0);
        if (brush == stage->kept[BRUSH])
            draw_box(drawing, bounds_inset(bounds, 2), CORNER,
                     (Paint){drawing->theme->accent, BOARD_INK, .line = 2});
        if (editor_brush_piece(brush) != NO_PIECE)
            draw_piece(drawing, bounds, editor_brush_piece(brush), 1);
        else
            draw_icon(drawing, bounds_centre(bounds), 24,
                      brush == BRUSH_HAND ? ICON_HAND : ICON_BIN, BOARD_INK);
        add_brush(stage, drawing, bounds, brush);
    }
}

// They come as White's short and long, and then Black's.
static void draw_castling(Drawing *drawing, Bounds bounds, const Choice *choice, int index)
{
    const Theme *theme = drawing->theme;
    const bool on = choice->toggle == TOGGLE_ON;
    draw_box(drawing, bounds, CORNER, FILL(on ? theme->accent : theme->raised));
    draw_hover(drawing, bounds, CORNER, HIT_BUTTON, choice->action);
    drawing_add_area(drawing, (HitArea){HIT_BUTTON, choice->action, bounds, choice->label,
                                        .toggle = choice->toggle});
    draw_label(drawing, cut_bottom(&bounds, 18, 0), index % 2 ? "O-O-O" : "O-O",
               (Lettering){11, on ? theme->on_accent : theme->faint, ALIGN_CENTRE, on});
    draw_piece(drawing, bounds_inset(bounds, 1), index < 2 ? KING : KING | PIECE_BLACK,
               on ? 1 : 0.55);
}

void editor_draw_tools(const Stage *stage, Drawing *drawing, const TablePlaces *places)
{
    const Choices *switches = places->own;
    Bounds room = places->tools;
    const double row = clamp_to(room.width / PALETTE_ROW, TARGET, (room.height - TARGET - 4) / 2);
    room =
        bounds_around(bounds_centre(room), room.width, min_of(room.height, 2 * row + TARGET + 12));
    Bounds below = cut_bottom(&room, TARGET, 0);
    draw_palette(stage, drawing, cut_top(&room, 2 * row, 0));
    Choice side = {.action = switches->items[0].action};
    PHRASE(side.label, "%s to move", switches->items[0].value);
    draw_button(drawing, cut_left(&below, below.width * 0.36, 4), &side, BUTTON_RAISED, false);
    for (int i = 1; i < switches->count; i++)
        draw_castling(drawing, bounds_cell(below, switches->count - 1, 1, i - 1, 4),
                      &switches->items[i], i - 1);
}

void editor_write_tools(const Stage *stage, Drawing *drawing, const TablePlaces *places)
{
    const Theme *theme = drawing->theme;
    Bounds room = places->tools;
    Bounds palette = cut_top(&room, 2, 1);
    palette.width = 3 * PALETTE_ROW;
    for (int brush = 0; brush < PALETTE_SIZE; brush++) {
        const Bounds bounds = bounds_cell(palette, PALETTE_ROW, 2, brush, 0);
        draw_box(drawing, bounds, 0,
                 FILL(brush == stage->kept[BRUSH] ? CHOSEN_SQUARE_INK : DARK_SQUARE));
        if (editor_brush_piece(brush) != NO_PIECE)
            write_piece(drawing, bounds, editor_brush_piece(brush));
        else
            draw_label(drawing, bounds, brush == BRUSH_HAND ? "+" : "x",
                       BOLD_TEXT(1, BOARD_INK, ALIGN_CENTRE));
        add_brush(stage, drawing, bounds, brush);
    }
    for (int i = 0; i < places->own->count; i++) {
        const Choice *choice = &places->own->items[i];
        const Bounds row = cut_top(&room, 1, 0);
        draw_label(drawing, row, choice->label, PLAIN_TEXT(1, theme->text, ALIGN_LEFT));
        draw_label(drawing, row, choice->value, BOLD_TEXT(1, theme->strong, ALIGN_RIGHT));
        drawing_add_area(drawing,
                         (HitArea){HIT_BUTTON, choice->action, row, .name = choice->label});
    }
    draw_prose(drawing, room,
               "Arrows move the cursor. KQRBNP puts a white piece there, kqrbnp a black one, and "
               "Backspace empties it. F6 plays.",
               PLAIN_TEXT(1, theme->faint, ALIGN_LEFT));
}
