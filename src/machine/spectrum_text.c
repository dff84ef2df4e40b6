// Text on the Spectrum's screen, in the 8x8 font.
#include "machine/font.h"
#include "machine/spectrum.h"

uint8_t spectrum_letter(uint8_t row, uint8_t column, uint8_t attribute, char letter)
{
    if (column >= SPECTRUM_COLUMNS)
        return column;
    uint8_t index = (uint8_t)(letter - FONT_FIRST);
    if (index >= FONT_COUNT)
        index = '?' - FONT_FIRST;
    spectrum_put(row, column, attribute, font[index]);
    return (uint8_t)(column + 1);
}

uint8_t spectrum_print(uint8_t row, uint8_t column, uint8_t attribute, const char *text)
{
    while (*text)
        column = spectrum_letter(row, column, attribute, *text++);
    return column;
}

uint8_t spectrum_number(uint8_t row, uint8_t column, uint8_t attribute, uint8_t number)
{
    column = spectrum_letter(row, column, attribute, (char)(number < 10 ? ' ' : '0' + number / 10));
    return spectrum_letter(row, column, attribute, (char)('0' + number % 10));
}

void spectrum_clear_row(uint8_t row, uint8_t attribute)
{
    for (uint8_t column = 0; column < SPECTRUM_COLUMNS; column++)
        spectrum_put(row, column, attribute, font[FONT_SPACE]);
}
