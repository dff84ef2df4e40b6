// Invaders in cells, which have the TRS-80's codes.
#include "games/invaders/view.h"

#include "machine/cells.h"

static void draw(const Invaders *game)
{
    cells_clear(BLOCK_COLUMNS, TRS80_ROWS, CELL_STYLE(CELL_TEXT, CELL_BLACK));
    invaders_write_codes(game, cell_screen.codes);
}

const InvadersView invaders_cells_view = {draw};
