// Invaders on a Spectrum: the TRS-80's screen, behind bands of colour.
#include "hosts/z80/games/invaders.h"

#include <string.h>

#include "games/invaders/arcade_blocks.h"
#include "hosts/spectrum/display.h"
#include "machine/spectrum.h"

#define BAND_ROWS 3 // as high as two of the TRS-80's

uint8_t trs80_video[TRS80_ROWS * BLOCK_COLUMNS];
static uint8_t shown[sizeof trs80_video];

static void clear(void)
{
    static const uint8_t inks[SPECTRUM_ROWS / BAND_ROWS] = {
        INK_WHITE, INK_MAGENTA, INK_CYAN, INK_YELLOW, INK_CYAN, INK_YELLOW, INK_GREEN, INK_GREEN};
    spectrum_clear(INK_WHITE);
    for (uint8_t band = 0; band != sizeof inks; band++)
        memset(&spectrum_video[SPECTRUM_ATTRIBUTE(band * BAND_ROWS, 0)],
               inks[band] | ATTRIBUTE_BRIGHT, (size_t)BAND_ROWS * SPECTRUM_COLUMNS);
}

const BlocksDisplay display_blocks = {trs80_video, shown, TRS80_ROWS, clear};

static void draw_arcade(const Arcade *game)
{
    arcade_write_codes(game, trs80_video);
}

int main(void)
{
    invaders_session(&invaders_trs80_view, draw_arcade);
    return 0;
}
