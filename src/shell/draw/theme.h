// The colours of Today, by what they are for. Text in any of the inks can be read on `ground`,
// `card` and `raised`.
#ifndef SHELL_DRAW_THEME_H
#define SHELL_DRAW_THEME_H

#include <stdint.h>

typedef uint32_t Rgba; // 0xRRGGBBAA; 0 paints nothing

#define OPAQUE(rgb) ((Rgba)(rgb) << 8 | 0xFF)

typedef struct {
    Rgba ground, card, raised, edge;
    Rgba accent, on_accent; // a button that matters, and its label
    // Inks.
    Rgba text, faint, strong, good, alert;
    Rgba sides[2];
} Theme;

extern const Theme light_theme, dark_theme;

Rgba faded(Rgba colour, double opacity);

#endif
