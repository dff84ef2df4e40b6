// Orders in which the original's levels may scan the 49 lines. Its author invites readers to
// improve the computer by changing that order.
#ifndef ENGINES_CUBE_ORDERS_H
#define ENGINES_CUBE_ORDERS_H

#include "games/cube/opponent.h"

typedef enum {
    ORDER_USUAL,
    ORDER_CENTRE_FIRST,
    ORDER_FLOORS_FIRST,
    ORDER_REVERSED,
    NAMED_ORDERS
} NamedOrder;

typedef struct {
    uint8_t lines[CUBE_LINES]; // each of cube_lines once
} ScanOrder;

ScanOrder cube_named_order(NamedOrder name);

// Levels 1 to 3 for either side.
void cube_choose_for(uint8_t side, const uint8_t *cells, uint8_t level, uint16_t seed,
                     const ScanOrder *order, CubeChoice *choice);

#endif
