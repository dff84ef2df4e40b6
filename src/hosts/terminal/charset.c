#include "hosts/terminal/charset.h"

#include <stddef.h>

#include "machine/blocks.h"
#include "machine/cells.h"
#include "notation/fold.h"

enum { LEFT_HALF = 21, RIGHT_HALF = 42, ALL_SIX = 63, FIRST_SEXTANT = 0x1FB00 };

const char *charset_name(Charset set)
{
    static const char *const names[CHARSET_COUNT] = {"sextants", "quadrants", "ascii"};
    return names[set];
}

// Four dots, 2x2, in a sextant's order.
static uint32_t charset_quadrant(Charset set, unsigned dots)
{
    static const uint_least32_t quadrants[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    static const char likenesses[] = " `'\",[/#.\\]#_###";
    return set == CHARSET_ASCII ? (uint32_t)likenesses[dots] : quadrants[dots];
}

// Three rows into two: the middle one shows only where it is all that a column has, so that both
// outlines and gaps survive.
static unsigned squeeze(unsigned dots)
{
    unsigned top = dots & 3, middle = dots >> 2 & 3, bottom = dots >> 4;
    unsigned alone = middle & ~(top | bottom);
    return (top | (bottom ? alone : 0)) | (bottom | (bottom ? 0 : alone)) << 2;
}

uint32_t charset_sextant(Charset set, unsigned dots)
{
    // A row for each pattern of the bottom two dots.
    static const char likenesses[] = " `'\"-[/P-\\]7-+++"
                                     ",:/F;[/P/>/7rb/M"
                                     ".\\:7\\\\<N;\\]7n\\dM"
                                     "_===LL/Cj)J3=bd#";
    if (set == CHARSET_ASCII)
        return (uint32_t)likenesses[dots];
    if (set == CHARSET_QUADRANTS || dots == 0 || dots == LEFT_HALF || dots == RIGHT_HALF ||
        dots == ALL_SIX)
        return charset_quadrant(CHARSET_QUADRANTS, squeeze(dots));
    // Unicode leaves out the four that it already had.
    return FIRST_SEXTANT + dots - 1 - (dots > LEFT_HALF) - (dots > RIGHT_HALF);
}

uint32_t charset_picture(Charset set, unsigned dots)
{
    unsigned top = dots & 3, middle = dots >> 2 & 3, bottom = dots >> 4;
    if (set == CHARSET_SEXTANTS)
        return charset_sextant(set, dots);
    return charset_quadrant(set, (top | (middle & ~bottom)) | (bottom | (middle & ~top)) << 2);
}

uint32_t charset_code(Charset set, uint8_t code)
{
    static const uint32_t shapes[SHAPE_END] = {
        [SHAPE_SHADE] = U'░',           [SHAPE_UPRIGHT] = U'┃',
        [SHAPE_CROSSBAR] = U'━',        [SHAPE_CROSSING] = U'╋',
        [SHAPE_CROSS_FALL] = U'▚',      [SHAPE_CROSS_RISE] = U'▞',
        [SHAPE_CROSS_TIP_NW] = U'▝',    [SHAPE_CROSS_TIP_NE] = U'▘',
        [SHAPE_CROSS_TIP_SW] = U'▗',    [SHAPE_CROSS_TIP_SE] = U'▖',
        [SHAPE_RING_TOP] = U'▀',        [SHAPE_RING_UPPER_SIDE] = U'▄',
        [SHAPE_RING_LOWER_SIDE] = U'▀', [SHAPE_RING_BOTTOM] = U'▄',
        [SHAPE_TOP_EDGE] = U'▔',        [SHAPE_BOTTOM_EDGE] = U'▁',
        [SHAPE_LEFT_EDGE] = U'▏',       [SHAPE_FALL_HIGH] = U'⠑',
        [SHAPE_FALL_LOW] = U'⢄',        [SHAPE_RISE_LOW] = U'⡠',
        [SHAPE_RISE_HIGH] = U'⠊',       [SHAPE_RULE] = U'⠤',
        [SHAPE_SLANT_FOOT] = U'⡠',      [SHAPE_SLANT_HEAD] = U'⠊',
        [SHAPE_RULE_FOOT] = U'⡤',       [SHAPE_RULE_HEAD] = U'⠮',
    };
    if (code & BLOCK_EMPTY)
        return charset_sextant(set, code & BLOCK_DOTS);
    if (code >= SHAPE_SHADE && code < SHAPE_END && set != CHARSET_ASCII)
        return shapes[code];
    return (uint32_t)cells_ascii(code);
}

Cell charset_halves(Charset set, uint8_t upper, uint8_t lower)
{
    enum { UPPER_HALF = 3, LOWER_HALF = 12, BOTH_HALVES = 15 };
    if (upper == lower) {
        unsigned dots = upper == COLOUR_BACKDROP ? 0 : BOTH_HALVES;
        return (Cell){charset_quadrant(set, dots), {.ink = upper, .paper = COLOUR_BACKDROP}};
    }
    if (set == CHARSET_ASCII && upper != COLOUR_BACKDROP && lower != COLOUR_BACKDROP)
        return (Cell){'#', {.ink = lower, .paper = COLOUR_BACKDROP}};
    if (palette_is_lighter(upper, lower))
        return (Cell){charset_quadrant(set, UPPER_HALF), {.ink = upper, .paper = lower}};
    return (Cell){charset_quadrant(set, LOWER_HALF), {.ink = lower, .paper = upper}};
}

uint32_t charset_plain(uint32_t character)
{
    static const uint_least32_t fancy[] = U"─━═│┃║╱╲╳·•●○▸◂←→↑↓█▀▄▛▲▜▟▙▚▞▁▂▃▅▆▇▘▝▖▗▌▐";
    static const char plain[] = "-==|||/\\X.**O><<>^v#\"o'^'..\\/_.-+*%`',.[]";
    if (character < 0x80)
        return character;
    for (size_t i = 0; plain[i] != '\0'; i++) {
        if (fancy[i] == character)
            return (uint32_t)plain[i];
    }
    if (character >= U'─' && character <= U'╿')
        return '+'; // the corners and crossings of lines
    if (character >= U'♚' && character <= U'♟')
        return (uint32_t) "kqrbnp"[character - U'♚'];
    char texts[2][8];
    Buffer whole = buffer_over(texts[0], sizeof texts[0]),
           nearest = buffer_over(texts[1], sizeof texts[1]);
    buffer_add_character(&whole, (int32_t)character);
    fold_to_ascii(whole.text, "", &nearest);
    return nearest.length > 0 ? (uint8_t)nearest.text[0] : '?';
}
