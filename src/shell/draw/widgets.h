// Buttons, cards, arrows and scrolling, made of shapes.
#ifndef SHELL_DRAW_WIDGETS_H
#define SHELL_DRAW_WIDGETS_H

#include "shell/draw/frame.h"
#include "shell/draw/lettering.h"

#define CORNER 10.0
#define GAP    8.0

typedef enum {
    BUTTON_RAISED, // or in the accent, for a primary choice
    BUTTON_ICON,   // its icon alone
    BUTTON_TOOL,   // its icon over its label
    BUTTON_ROW     // as in a menu: lead, label, value and key
} ButtonStyle;

// Enough for a raised button's label.
double button_width(const Drawing *drawing, const Choice *choice);
void draw_button(Drawing *drawing, Bounds bounds, const Choice *choice, ButtonStyle style,
                 bool focused);
// Raised buttons that fill their rows. Returns the height that they take, and the second draws
// them.
double buttons_height(const Drawing *drawing, double width, const Choice *choices, int count);
void draw_buttons(Drawing *drawing, Bounds room, const Choice *choices, int count, int focus);
// The same in one row, however narrow.
void draw_button_row(Drawing *drawing, Bounds row, const Choice *choices, int count, int focus);
// What any target shows while the pointer is on it.
void draw_hover(Drawing *drawing, Bounds bounds, double radius, HitKind kind, uint32_t code);
// Where the keys would act.
void draw_focus(Drawing *drawing, Bounds bounds, double radius);

void draw_icon(Drawing *drawing, Vector centre, double size, const char *icon, Rgba colour);
void draw_card(Drawing *drawing, Bounds bounds);
void draw_arrow(Drawing *drawing, Vector from, Vector to, double width, Rgba colour);
// A ring, or else a cross.
void draw_mark(Drawing *drawing, Vector centre, double radius, bool ring, Rgba colour);
// Lets a screen reader read what is drawn there.
void add_words(Drawing *drawing, Bounds bounds, const char *words);

// `content` has its corner at 0, 0, and `kept` is the part of it to bring into view whenever that
// changes. Returns where the content now lies. Until the end, only the view is drawn on.
Bounds scroll_begin(Drawing *drawing, ScrollId id, Bounds view, Bounds content, Bounds kept);
void scroll_end(Drawing *drawing, Bounds view, Bounds content);

#endif
