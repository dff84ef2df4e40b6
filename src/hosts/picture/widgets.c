// Wrapped text, menus, rows of buttons and the key bar.
#include "hosts/picture/widgets.h"

#include "shell/draw/phrase.h"

#define GAP        6
#define ROOMY_MENU 10 // rows

Canvas widget_canvas(Picture *picture)
{
    return (Canvas){(Pixel *)picture->pixels, PICTURE_WIDTH, PICTURE_HEIGHT};
}

void widget_hotspot(Picture *picture, Box box, Action action)
{
    if (picture->hotspot_count < MAX_HOTSPOTS)
        picture->hotspots[picture->hotspot_count++] = (Hotspot){box, action};
}

int widget_text_rows(const char *text, uint8_t columns)
{
    int rows = 0;
    for (; *text; rows++)
        frame_wrap(text, columns, &text);
    return rows;
}

// A table's term, which is what comes before a tab, stands out.
static void paint_row(Canvas canvas, int x, int y, const char *text, int length, Pixel colour)
{
    int tab = length;
    while (tab > 0 && text[tab - 1] != '\t')
        tab--;
    for (int i = 0; i < length; i++) {
        const int column = tab > 0 && i >= tab ? PANEL_TAB + i - tab : i;
        paint_glyph(canvas, x + column * GLYPH_WIDTH, y, (uint8_t)text[i],
                    PLAIN(i < tab ? COLOUR_ACCENT : colour));
    }
}

void widget_text(Picture *picture, int x, int y, const char *text, uint8_t columns, Pixel colour)
{
    for (; *text; y += TEXT_ROW_HEIGHT) {
        const char *row = text;
        const uint8_t length = frame_wrap(row, columns, &text);
        paint_row(widget_canvas(picture), x, y, row, length, colour);
    }
}

static int text_y(Box box)
{
    return box.y + (box.height - GLYPH_HEIGHT) / 2 + 1;
}

static void paint_menu_row(Canvas canvas, Box box, const Choice *choice, bool focused)
{
    const Pixel strong = focused ? COLOUR_NIGHT : choice->disabled ? COLOUR_FAINT : COLOUR_TEXT;
    const Pixel weak = focused ? COLOUR_NIGHT : choice->value[0] ? COLOUR_ACCENT : COLOUR_FAINT;
    const char *note = choice->value[0] ? choice->value : choice->key;
    if (focused) {
        paint_box(canvas, box, choice->disabled ? COLOUR_QUIET : COLOUR_ACCENT);
        paint_glyph(canvas, box.x + 4, text_y(box), '>', BOLD(strong));
    }
    const int x = box.x + 16 + (choice->lead[0] ? PANEL_LEAD * GLYPH_WIDTH : 0);
    const int room = (box.x + box.width - 2 * GAP - paint_text_width(note) - x) / GLYPH_WIDTH;
    char label[LABEL_SIZE];
    phrase_write(label,
                 room < 0            ? 1
                 : room < LABEL_SIZE ? (size_t)room + 1
                                     : LABEL_SIZE,
                 "%s", choice->label);
    paint_text(canvas, box.x + 16, text_y(box), choice->lead,
               PLAIN(focused ? COLOUR_NIGHT : COLOUR_QUIET));
    paint_text(canvas, x, text_y(box), label, (Pen){strong, 1, 1, focused});
    paint_text(canvas, box.x + box.width - GAP - paint_text_width(note), text_y(box), note,
               PLAIN(weak));
}

int widget_row_height(const Choices *choices)
{
    return choices->count > ROOMY_MENU ? MENU_ROW_HEIGHT - 1 : MENU_ROW_HEIGHT;
}

void widget_menu(Picture *picture, int x, int y, int width, const Choices *choices)
{
    for (int i = 0; i < choices->count; i++) {
        const Box box = {x, y + i * widget_row_height(choices), width, widget_row_height(choices)};
        paint_menu_row(widget_canvas(picture), box, &choices->items[i], i == choices->focus);
        widget_hotspot(picture, box, choices->items[i].action);
    }
}

void widget_buttons(Picture *picture, int y, const Choices *choices)
{
    int room = PICTURE_WIDTH;
    for (int i = 0; i < choices->count; i++)
        room -= paint_text_width(choices->items[i].label) + GAP;
    const int padding = room < 24 * choices->count ? room / choices->count : 24;

    int x = (room - padding * choices->count + GAP) / 2;
    for (int i = 0; i < choices->count; i++) {
        const Choice *choice = &choices->items[i];
        const bool focused = i == choices->focus;
        const Box box = {x, y + 3, paint_text_width(choice->label) + padding, STRIP_HEIGHT - 4};
        paint_box(widget_canvas(picture), box, focused ? COLOUR_ACCENT : COLOUR_RAISED);
        paint_text(widget_canvas(picture), x + padding / 2, text_y(box), choice->label,
                   focused ? BOLD(COLOUR_NIGHT) : PLAIN(COLOUR_TEXT));
        widget_hotspot(picture, box, choice->action);
        x += box.width + GAP;
    }
}

void widget_key_bar(Picture *picture, int y, const Choices *choices)
{
    const Canvas canvas = widget_canvas(picture);
    int x = GAP;
    for (int i = 0; i < choices->count; i++) {
        const Choice *choice = &choices->items[i];
        const int width = paint_text_width(choice->key) + 4 + paint_text_width(choice->label);
        const Box box = {x, y, width + 2 * GAP, STRIP_HEIGHT};
        if (x + box.width > PICTURE_WIDTH)
            return;
        const int end = paint_text(canvas, x + GAP, text_y(box), choice->key,
                                   BOLD(choice->disabled ? COLOUR_FAINT : COLOUR_ACCENT));
        paint_text(canvas, end + 4, text_y(box), choice->label,
                   PLAIN(choice->disabled ? COLOUR_FAINT : COLOUR_QUIET));
        widget_hotspot(picture, box, choice->action);
        x += box.width;
    }
}
