// A game's screen as characters, drawn at the page's `screen`. A terminal is given only two kinds:
// cells, and the Jupiter's blocks.
#ifndef HOSTS_TERMINAL_SCREENS_H
#define HOSTS_TERMINAL_SCREENS_H

#include "hosts/terminal/page.h"
#include "machine/cells.h"

// NULL for a screen of another kind.
const CellScreen *screens_cells(const Screen *screen);

// The columns and rows that a screen takes, with its corner at 0, 0.
Rect screens_size(const Screen *screen);

GridPen screens_border(const Screen *screen);

void screens_draw(TerminalPage *page, const Screen *screen);

// In cell_screen.c. The first gives the palette's colour for a CellColour.
uint8_t screens_cell_colour(uint8_t colour);
void screens_draw_cells(TerminalPage *page, const Screen *screen);

// Names the files and ranks in the upper corners of the board's outer squares, which no piece
// reaches. There is no row to spare.
void screens_draw_legend(TerminalPage *page, const Screen *screen, const Legend *legend);

#endif
