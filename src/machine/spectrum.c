// Whole cells of the Spectrum's screen.
#include "machine/spectrum.h"

void spectrum_clear(uint8_t attribute)
{
    uint8_t *byte = spectrum_video + SPECTRUM_VIDEO_BYTES;
    spectrum_border(PAPER_OF(attribute));
    while (byte != spectrum_video + SPECTRUM_PIXEL_BYTES)
        *--byte = attribute;
    while (byte != spectrum_video)
        *--byte = 0;
}

void spectrum_put(uint8_t row, uint8_t column, uint8_t attribute, const uint8_t *lines)
{
    uint8_t *byte = spectrum_video + SPECTRUM_CELL(row, column);
    for (uint8_t line = 0; line < 8; line++, byte += SPECTRUM_LINE_STEP)
        *byte = *lines++;
    spectrum_video[SPECTRUM_ATTRIBUTE(row, column)] = attribute;
}
