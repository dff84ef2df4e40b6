// Sizes, colours and word wrap, the same for every host.
#include "shell/draw/frame.h"

#include "machine/blocks.h"
#include "machine/cells.h"
#include "machine/spectrum.h"
#include "notation/ascii.h"

#define PHOSPHOR OPAQUE(0xE8ECF0)
#define GLASS    OPAQUE(0x0C0E12)

int frame_first_card(const Frame *frame)
{
    return frame->picked_card < CARDS_IN_VIEW ? 0 : frame->picked_card + 1 - CARDS_IN_VIEW;
}

size_t screen_video_size(ScreenKind kind)
{
    static const size_t sizes[] = {[SCREEN_SPECTRUM] = sizeof spectrum_video,
                                   [SCREEN_TRS80] = sizeof trs80_video,
                                   [SCREEN_JUPITER] = sizeof jupiter_video,
                                   [SCREEN_CELLS] = sizeof cell_screen,
                                   [SCREEN_TODAY] = 0};
    return sizes[kind];
}

Area screen_extent(ScreenKind kind)
{
    if (kind == SCREEN_SPECTRUM)
        return (Area){0, 0, SPECTRUM_COLUMNS, SPECTRUM_ROWS};
    return (Area){0, 0, BLOCK_COLUMNS, kind == SCREEN_TRS80 ? TRS80_ROWS : JUPITER_ROWS};
}

// A colour's three bits are green, red and blue.
Rgba spectrum_colour(int colour, bool bright)
{
    const Rgba level = bright ? 0xFF : 0xD7;
    return OPAQUE((colour & 2 ? level << 16 : 0) | (colour & 4 ? level << 8 : 0) |
                  (colour & 1 ? level : 0));
}

Rgba screen_ink(const Screen *screen)
{
    return screen->black_on_white ? GLASS : PHOSPHOR;
}

Rgba screen_border(const Screen *screen)
{
    if (screen->kind == SCREEN_SPECTRUM)
        return spectrum_colour(screen->border, false);
    return screen->black_on_white ? PHOSPHOR : GLASS;
}

const char *panel_word(const Panel *panel, const Choice *choice, int word)
{
    const char *text = panel->words + choice->first_word;
    for (; word > 0; word--)
        text += ascii_length(text) + 1;
    return text;
}

uint8_t frame_wrap(const char *text, uint8_t columns, const char **rest)
{
    uint8_t length = 0;
    uint8_t last_space = 0;
    for (uint8_t column = 0; text[length] != '\0' && text[length] != '\n'; length++) {
        if ((text[length] & 0xC0) == 0x80) // the rest of a character
            continue;
        if (text[length] == ' ')
            last_space = length;
        if (column >= columns && length > 0) {
            length = last_space > 0 ? last_space : length;
            break;
        }
        column = text[length] == '\t' && column < PANEL_TAB ? PANEL_TAB : (uint8_t)(column + 1);
    }
    *rest = text + length + (text[length] == ' ' || text[length] == '\n');
    return length;
}
