#include "shell/draw/theme.h"

const Theme light_theme = {.ground = OPAQUE(0xF0EDE6),
                           .card = OPAQUE(0xFFFFFF),
                           .raised = OPAQUE(0xE2DED4),
                           .edge = OPAQUE(0xC6C1B4),
                           .accent = OPAQUE(0xFFC53D),
                           .on_accent = OPAQUE(0x1A1400),
                           .text = OPAQUE(0x1E2027),
                           .faint = OPAQUE(0x595D6A),
                           .strong = OPAQUE(0x7D5200),
                           .good = OPAQUE(0x17703C),
                           .alert = OPAQUE(0xB3261E),
                           .sides = {OPAQUE(0x1A62C5), OPAQUE(0xC8431A)}};

const Theme dark_theme = {.ground = OPAQUE(0x13151C),
                          .card = OPAQUE(0x1F222C),
                          .raised = OPAQUE(0x2E3240),
                          .edge = OPAQUE(0x444A5E),
                          .accent = OPAQUE(0xFFC53D),
                          .on_accent = OPAQUE(0x1A1400),
                          .text = OPAQUE(0xECEDF2),
                          .faint = OPAQUE(0xA6AABB),
                          .strong = OPAQUE(0xFFC53D),
                          .good = OPAQUE(0x5FD68E),
                          .alert = OPAQUE(0xFF8077),
                          .sides = {OPAQUE(0x5AB0FF), OPAQUE(0xFF9264)}};

Rgba faded(Rgba colour, double opacity)
{
    return (colour & ~0xFFU) | (Rgba)((colour & 0xFF) * opacity);
}
