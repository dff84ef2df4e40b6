// Text that fits its place. What is too long is first made a little smaller, and only then cut
// short, which the drawing counts.
#ifndef SHELL_DRAW_LETTERING_H
#define SHELL_DRAW_LETTERING_H

#include "shell/draw/drawing.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    double size;
    Rgba colour;
    Align align;
    bool bold;
} Lettering;

#define PLAIN_TEXT(size, colour, align) ((Lettering){size, colour, align, false})
#define BOLD_TEXT(size, colour, align)  ((Lettering){size, colour, align, true})

double text_width(const Drawing *drawing, const char *text, Lettering lettering);
// One line. Returns the width that it took.
double draw_label(Drawing *drawing, Bounds bounds, const char *text, Lettering lettering);

// Prose has a paragraph a line, and a tab parts a term from what it means.
double prose_height(const Drawing *drawing, double width, const char *text, Lettering lettering);
// In the middle of its bounds, from top to bottom.
void draw_prose(Drawing *drawing, Bounds bounds, const char *text, Lettering lettering);

#endif
