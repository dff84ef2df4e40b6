#include "engines/cube/orders.h"

enum { FLOOR_CELLS = 9 };

static int lines_through(uint8_t cell)
{
    int count = 0;
    for (int line = 0; line < CUBE_LINES; line++)
        count += cube_lines[line][0] == cell || cube_lines[line][1] == cell ||
                 cube_lines[line][2] == cell;
    return count;
}

// The higher, the sooner. Equals keep their usual order.
static int urgency(NamedOrder name, int line)
{
    const uint8_t *cells = cube_lines[line];
    if (name == ORDER_CENTRE_FIRST)
        return lines_through(cells[0]) + lines_through(cells[1]) + lines_through(cells[2]);
    if (name == ORDER_FLOORS_FIRST)
        return cells[0] / FLOOR_CELLS == cells[2] / FLOOR_CELLS;
    return name == ORDER_REVERSED ? line : 0;
}

ScanOrder cube_named_order(NamedOrder name)
{
    ScanOrder order;
    int urgencies[CUBE_LINES];
    for (int line = 0; line < CUBE_LINES; line++) {
        int place = line;
        urgencies[line] = urgency(name, line);
        for (; place > 0 && urgencies[order.lines[place - 1]] < urgencies[line]; place--)
            order.lines[place] = order.lines[place - 1];
        order.lines[place] = (uint8_t)line;
    }
    return order;
}

// The original plays only X, so as O it is shown the cube with the marks exchanged.
void cube_choose_for(uint8_t side, const uint8_t *cells, uint8_t level, uint16_t seed,
                     const ScanOrder *order, CubeChoice *choice)
{
    uint8_t seen[CUBE_CELLS];
    for (int cell = 0; cell < CUBE_CELLS; cell++)
        seen[cell] = cells[cell] == CUBE_EMPTY ? CUBE_EMPTY : cells[cell] == side ? CUBE_X : CUBE_O;
    cube_choose_in_order(seen, level, seed, order ? order->lines : 0, choice);
}
