// Sizes, word wrap and accents, the same for every host.
#include "shell/draw/frame.h"

#include "machine/blocks.h"
#include "machine/cells.h"
#include "machine/spectrum.h"

int frame_first_card(const Frame *frame)
{
    return frame->picked_card < CARDS_IN_VIEW ? 0 : frame->picked_card + 1 - CARDS_IN_VIEW;
}

size_t screen_video_size(ScreenKind kind)
{
    static const size_t sizes[] = {[SCREEN_SPECTRUM] = sizeof spectrum_video,
                                   [SCREEN_TRS80] = sizeof trs80_video,
                                   [SCREEN_JUPITER] = sizeof jupiter_video,
                                   [SCREEN_CELLS] = sizeof cell_screen};
    return sizes[kind];
}

// In UTF-8, Latin-1's letters are 0xC3 and then their code less 0x40.
uint8_t frame_take_letter(const char **text)
{
    const uint8_t first = (uint8_t)(*text)[0];
    const bool accented = first == 0xC3 && (*text)[1] != '\0';
    *text += 1 + accented;
    return accented ? (uint8_t)((*text)[-1] + 0x40) : first;
}

uint8_t frame_wrap(const char *text, uint8_t columns, const char **rest)
{
    uint8_t length = 0;
    uint8_t last_space = 0;
    for (uint8_t column = 0; text[length] != '\0' && text[length] != '\n'; length++) {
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
