// The picture in a window of any size.
#ifndef HOSTS_WINDOW_DISPLAY_H
#define HOSTS_WINDOW_DISPLAY_H

#include <SDL.h>

#include "shell/picture/picture.h"

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;  // the picture, pixel for pixel
    SDL_Texture *enlarged; // the same at a whole multiple, or NULL
    int enlargement;
    Picture picture;
} Display;

// On failure SDL_GetError has the cause. Either way, display_close frees what was made.
bool display_open(Display *display);
void display_close(Display *display);

void display_show(Display *display, const Frame *frame);

// Shows the last frame again, as after a resize.
void display_refresh(Display *display);

// As picture_locate, for a point in the window.
bool display_locate(const Display *display, int x, int y, InputKind kind, Input *input);

void display_toggle_fullscreen(Display *display);

#endif
