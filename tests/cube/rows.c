// Turns the table's boards and cell names into the solver's terms.
#include "cube/rows.h"

static uint8_t mark_of(char letter)
{
    return letter == 'X' ? CUBE_X : letter == 'O' ? CUBE_O : CUBE_EMPTY;
}

void cube_rows_open(Tsv *table)
{
    tsv_open(table, TEST_DATA "/cube-values.tsv");
}

bool cube_rows_next(Tsv *table, CubeRow *row)
{
    if (!tsv_next(table))
        return false;
    for (int cell = 0; cell < CUBE_CELLS; cell++)
        row->cells[cell] = mark_of(tsv_text(table, "board")[cell]);
    row->side = mark_of(tsv_text(table, "to_move")[0]);
    row->filled = CUBE_CELLS - cube_count(row->cells, CUBE_EMPTY);
    row->margin = tsv_number(table, "margin");
    row->best = 0;
    for (const char *name = tsv_text(table, "optimal"); *name; name += name[2] ? 3 : 2)
        row->best |= 1U << (9 * (name[0] - 'A') + name[1] - '1');
    return true;
}
