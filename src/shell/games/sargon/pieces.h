// Today's chessmen, and the colours of their board, which are the same in light and dark.
#ifndef SHELL_GAMES_SARGON_PIECES_H
#define SHELL_GAMES_SARGON_PIECES_H

#include "shell/draw/drawing.h"

#define LIGHT_SQUARE      OPAQUE(0xE0C9A0)
#define DARK_SQUARE       OPAQUE(0xAB7F58)
#define BOARD_INK         OPAQUE(0x2A2118)
#define CHOSEN_SQUARE_INK OPAQUE(0x6FA06A)

void draw_piece(Drawing *drawing, Bounds square, uint8_t piece, double opacity);
// As its symbol, on a surface of characters.
void write_piece(Drawing *drawing, Bounds square, uint8_t piece);

#endif
