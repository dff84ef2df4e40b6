// A rectangle of a screen, in that screen's own columns and rows.
#ifndef MACHINE_AREA_H
#define MACHINE_AREA_H

#include <stdint.h>

typedef struct {
    uint8_t column;
    uint8_t row;
    uint8_t width;
    uint8_t height;
} ScreenArea;

#endif
