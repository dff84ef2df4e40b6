// Single pixels of the Spectrum's screen.
#include "machine/spectrum.h"

void spectrum_plot(uint8_t x, uint8_t y, uint8_t ink)
{
    uint8_t *attribute = spectrum_video + SPECTRUM_ATTRIBUTE(y >> 3, x >> 3);
    *attribute = (uint8_t)(*attribute - INK_OF(*attribute) + ink);
    spectrum_video[SPECTRUM_PIXEL(x, y)] |= (uint8_t)(0x80 >> (x & 7));
}

void spectrum_line(uint8_t x, uint8_t y, int8_t step_x, int8_t step_y, uint8_t length, uint8_t ink)
{
    for (; length > 0; length--) {
        spectrum_plot(x, y, ink);
        x = (uint8_t)(x + step_x);
        y = (uint8_t)(y + step_y);
    }
}
