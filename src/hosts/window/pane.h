// The picture in a window of any size.
#ifndef HOSTS_WINDOW_PANE_H
#define HOSTS_WINDOW_PANE_H

#include <SDL.h>

#include "hosts/picture/picture.h"

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;  // the picture, pixel for pixel
    SDL_Texture *enlarged; // the same at a whole multiple, or NULL
    int enlargement;
    Picture picture;
} Pane;

// On failure SDL_GetError has the cause. Either way, pane_close frees what was made.
bool pane_open(Pane *pane);
void pane_close(Pane *pane);

void pane_show(Pane *pane, const Frame *frame);

// Shows the last frame again, as after a resize.
void pane_refresh(Pane *pane);

// As picture_locate, for a point in the window.
bool pane_locate(const Pane *pane, int x, int y, InputKind kind, Input *input);

void pane_toggle_fullscreen(Pane *pane);

#endif
