// The board games' screen: the drawing functions of cells.h and the bar and cursor of system.h, on
// a terminal. It stands in for cell_screen, which with a copy to compare against would not fit
// beside SARGON.
#ifndef HOSTS_CPM_SCREEN_H
#define HOSTS_CPM_SCREEN_H

#include <stdbool.h>
#include <stdint.h>

// For a view of that width. False, after a message, if memory is short.
bool screen_open(uint8_t columns);

// Sends what has changed. Does nothing if the screen is not open.
void screen_show(void);

#endif
