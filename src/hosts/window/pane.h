// A window of any shape, painted at the display's own resolution.
#ifndef HOSTS_WINDOW_PANE_H
#define HOSTS_WINDOW_PANE_H

#include <SDL.h>

#include "hosts/painter/painter.h"

typedef struct {
    SDL_Window *window;

    Painter painter;
    Surface surface;
} Pane;

// On failure SDL_GetError has the cause. Either way, pane_close frees what was made.
bool pane_open(Pane *pane, Vector size);
void pane_close(Pane *pane);

// Brings the surface up to date with the window's size. The next frame is painted whole.
void pane_measure(Pane *pane);

void pane_show(Pane *pane, const Frame *frame);
// Shows the last frame again, as when the window is uncovered.
void pane_refresh(Pane *pane);

bool pane_is_fullscreen(const Pane *pane);
void pane_toggle_fullscreen(Pane *pane);

#endif
