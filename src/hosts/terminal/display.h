// Shows a grid through curses, which sends only what has changed, in as many colours as there are.
// Nothing else in the program sees curses.
#ifndef HOSTS_TERMINAL_DISPLAY_H
#define HOSTS_TERMINAL_DISPLAY_H

#include "hosts/terminal/grid.h"

typedef struct Display Display;

// Takes the terminal over, with its keys raw. NULL if curses cannot drive it.
Display *display_open(void);
void display_close(Display *display);

// Hands the terminal back for a while.
void display_leave(void);

// Takes it again if need be, learns its size, and trusts nothing that is on it.
void display_refresh(void);

bool display_is_coloured(const Display *display);
int display_columns(void);
int display_rows(void);

// Where a grid's first cell goes: it is shown in the middle.
Rect display_place(const Grid *grid);

void display_show(Display *display, const Grid *grid, bool ascii_only);

#endif
