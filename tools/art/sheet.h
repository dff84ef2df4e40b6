// A sheet of text art: pictures of one size, drawn with a character for each dot.
//
//     ; A comment.
//     size 4 2            the width and height of every picture
//     planes #o o         optional: for each plane, the dots that are set in it (by default, #)
//     = left right        the labels of a band of pictures
//       #o.. ..o#         the band's rows, with blanks between the pictures
//       #... ...#
//
// A picture's bytes run plane by plane and row by row. Each row starts a byte, with its leftmost
// dot in the top bit.
//
// The line `screen`, in place of `size`, makes each picture a Spectrum's video memory. Its dots are
// the initials of bright inks on black: b r m g c y w, one ink to each 8x8 cell.
#ifndef ART_SHEET_H
#define ART_SHEET_H

#include <stdbool.h>
#include <stdint.h>

enum {
    SHEET_MAX_SIDE = 512,
    SHEET_MAX_LINE = 2048,
    SHEET_MAX_PICTURES = 1024,
    SHEET_MAX_BYTES = 1 << 18,
    SHEET_MAX_PLANES = 4,
    SHEET_MAX_WORD = 32
};

typedef struct {
    int width;
    int height;
    bool is_screen;
    int plane_count;
    char planes[SHEET_MAX_PLANES][SHEET_MAX_WORD];
    int count;
    char labels[SHEET_MAX_PICTURES][SHEET_MAX_WORD];
    uint8_t bytes[SHEET_MAX_BYTES];
} Sheet;

// `sheet` is all zero. A fault ends the program, with a message that names the line.
void sheet_read(Sheet *sheet, const char *path);

int sheet_picture_bytes(const Sheet *sheet);

#endif
