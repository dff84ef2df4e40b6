#include "hosts/terminal/palette.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

const Shade PALETTE[COLOUR_COUNT] = {
    {16, BLACK, 0},
    {20, BLUE, 10},
    {160, RED, 25},
    {164, MAGENTA, 35},
    {40, GREEN, 55},
    {44, CYAN, 60},
    {184, YELLOW, 75},
    {188, WHITE, 84},
    {16, BLACK, 0},
    {27, BLUE, 12},
    {196, RED, 30},
    {201, MAGENTA, 41},
    {46, GREEN, 59},
    {51, CYAN, 70},
    {226, YELLOW, 89},
    {231, WHITE, 100},
    [COLOUR_BACKDROP] = {233, BLACK, 5},
    [COLOUR_PANEL] = {235, BLACK, 8},
    [COLOUR_FAINT] = {245, CYAN, 52},
    [COLOUR_TEXT] = {253, WHITE, 86},
    [COLOUR_ACCENT] = {220, YELLOW, 80},
    [COLOUR_LIGHT_SQUARE] = {180, CYAN, 70},
    [COLOUR_DARK_SQUARE] = {94, BLUE, 40},
    [COLOUR_TRAIL] = {143, YELLOW, 62},
    [COLOUR_ADVICE] = {35, GREEN, 53},
    [COLOUR_RAISED] = {237, BLACK, 12},
    [COLOUR_WOOD] = {137, CYAN, 58},
    [COLOUR_MOSS] = {71, GREEN, 57},
    [COLOUR_SKY] = {75, CYAN, 66},
    [COLOUR_CORAL] = {209, RED, 67},
    [COLOUR_ROSE] = {212, MAGENTA, 68},
};

bool palette_is_lighter(uint8_t colour, uint8_t than)
{
    return PALETTE[colour].lightness > PALETTE[than].lightness;
}

// xterm's colours from 16 on have six levels each of red, green and blue, and then come greys.
static int level_of(int rich, int channel)
{
    enum { MIXED = 16, GREYS = 232 };
    const int step = (rich - MIXED) / (channel == 0 ? 36 : channel == 1 ? 6 : 1) % 6;
    return rich >= GREYS ? 8 + 10 * (rich - GREYS) : step > 0 ? 55 + 40 * step : 0;
}

uint8_t palette_nearest(uint32_t rgb)
{
    uint8_t nearest = 0;
    int least = INT32_MAX;
    for (uint8_t colour = 0; colour != COLOUR_COUNT; colour++) {
        int distance = 0;
        for (int channel = 0; channel < 3; channel++) {
            const int off =
                level_of(PALETTE[colour].rich, channel) - (int)(rgb >> (16 - 8 * channel) & 0xFF);
            distance += off * off;
        }
        nearest = distance < least ? colour : nearest;
        least = distance < least ? distance : least;
    }
    return nearest;
}
