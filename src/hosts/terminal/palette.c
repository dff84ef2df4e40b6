// See palette.h.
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
};

bool palette_is_lighter(uint8_t colour, uint8_t than)
{
    return PALETTE[colour].lightness > PALETTE[than].lightness;
}
