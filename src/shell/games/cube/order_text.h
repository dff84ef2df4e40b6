// An order of the lines as text: in a player's file, and as one word of a record.
#ifndef SHELL_GAMES_CUBE_ORDER_TEXT_H
#define SHELL_GAMES_CUBE_ORDER_TEXT_H

#include "engines/cube/orders.h"
#include "shell/record/fields.h"

enum { LAYER_COUNT = 3, CELLS_IN_LAYER = 9 };

// Each line of the file names one of the cube's, by its three cells or its two ends, and # begins a
// comment. Those that it leaves out follow in their usual order.
bool order_read_file(const void *bytes, size_t size, ScanOrder *order, ReadError *error);

// A letter for each line: a to z, and then A to W, in the usual order.
void order_spell(const ScanOrder *order, char letters[CUBE_LINES + 1]);
bool order_parse(const char *letters, ScanOrder *order);

// "A1 B5 C9".
void cube_say_cells(const uint8_t *cells, int count, Buffer *out);

#endif
