// A game's screen as characters, drawn at the page's `screen`.
#ifndef HOSTS_TERMINAL_SCREENS_H
#define HOSTS_TERMINAL_SCREENS_H

#include "hosts/terminal/page.h"

// The columns and rows that a screen takes, with its corner at 0, 0.
Rect screens_size(ScreenKind kind);

Pen screens_border(const Screen *screen);

void screens_draw(Page *page, const Screen *screen);

// The two that need a file of their own.
void screens_draw_spectrum(Page *page, const Screen *screen);
void screens_draw_console(Page *page, const Screen *screen);

// Names the files and ranks in the corners of the board's outer squares, there being no row to
// spare.
void screens_draw_legend(Page *page, const Screen *screen, const Legend *legend);

#endif
