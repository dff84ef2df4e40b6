// Reads the solved positions of cube-values.tsv.
#ifndef CUBE_ROWS_H
#define CUBE_ROWS_H

#include "games/cube/rules.h"
#include "support/tsv.h"

typedef struct {
    uint8_t cells[CUBE_CELLS];
    uint8_t side;
    int filled;
    int margin;
    uint32_t best;
} CubeRow;

void cube_rows_open(Tsv *table);
bool cube_rows_next(Tsv *table, CubeRow *row);

#endif
