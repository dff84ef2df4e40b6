// The picture fills as much of the window as its shape allows. To stay crisp and even at any size,
// it is first enlarged by a whole number, and only the remaining fraction is smoothed.
#include "hosts/window/display.h"

#define TITLE "Zedcade"

// In halves: the largest size that leaves some of the desktop in view.
static int opening_halves(void)
{
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0)
        return 2;
    const int halves =
        SDL_min(desktop.w * 2 / PICTURE_WIDTH, (desktop.h - 48) * 2 / PICTURE_HEIGHT);
    return halves >= 4 ? halves & ~1 : SDL_max(halves, 2);
}

bool display_open(Display *display)
{
    const int halves = opening_halves();
    display->window = SDL_CreateWindow(TITLE, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                       PICTURE_WIDTH * halves / 2, PICTURE_HEIGHT * halves / 2,
                                       SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!display->window)
        return false;
    SDL_SetWindowMinimumSize(display->window, PICTURE_WIDTH / 2, PICTURE_HEIGHT / 2);
    display->renderer = SDL_CreateRenderer(display->window, -1, 0);
    if (!display->renderer)
        return false;
    display->texture =
        SDL_CreateTexture(display->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING,
                          PICTURE_WIDTH, PICTURE_HEIGHT);
    return display->texture && SDL_SetTextureScaleMode(display->texture, SDL_ScaleModeNearest) == 0;
}

void display_close(Display *display)
{
    if (display->renderer)
        SDL_DestroyRenderer(display->renderer);
    if (display->window)
        SDL_DestroyWindow(display->window);
}

// Where the picture goes in an area of this size.
static SDL_Rect fit(int width, int height)
{
    const int across = SDL_max(1, SDL_min(width, height * PICTURE_WIDTH / PICTURE_HEIGHT));
    const int down = SDL_max(1, across * PICTURE_HEIGHT / PICTURE_WIDTH);
    return (SDL_Rect){(width - across) / 2, (height - down) / 2, across, down};
}

static SDL_Texture *texture_for_width(Display *display, int width)
{
    if (width % PICTURE_WIDTH == 0)
        return display->texture;

    const int enlargement = width / PICTURE_WIDTH + 1;
    if (enlargement != display->enlargement) {
        if (display->enlarged)
            SDL_DestroyTexture(display->enlarged);
        display->enlargement = enlargement;
        display->enlarged =
            SDL_CreateTexture(display->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                              PICTURE_WIDTH * enlargement, PICTURE_HEIGHT * enlargement);
    }
    if (!display->enlarged || SDL_SetRenderTarget(display->renderer, display->enlarged) != 0)
        return display->texture;
    SDL_RenderCopy(display->renderer, display->texture, NULL, NULL);
    SDL_SetRenderTarget(display->renderer, NULL);
    SDL_SetTextureScaleMode(display->enlarged, SDL_ScaleModeLinear);
    return display->enlarged;
}

void display_refresh(Display *display)
{
    int width;
    int height;
    if (SDL_GetRendererOutputSize(display->renderer, &width, &height) != 0)
        return;
    const SDL_Rect place = fit(width, height);
    const Pixel surround = display->picture.pixels[PICTURE_HEIGHT - 1][0];
    SDL_UpdateTexture(display->texture, NULL, display->picture.pixels,
                      sizeof display->picture.pixels[0]);
    SDL_Texture *texture = texture_for_width(display, place.w);
    SDL_SetRenderDrawColor(display->renderer, surround.red, surround.green, surround.blue, 0xFF);
    SDL_RenderClear(display->renderer);
    SDL_RenderCopy(display->renderer, texture, NULL, &place);
    SDL_RenderPresent(display->renderer);
}

void display_show(Display *display, const Frame *frame)
{
    char title[2 * LABEL_SIZE] = TITLE;
    if (frame->game != NO_GAME)
        SDL_snprintf(title, sizeof title, "%s - " TITLE, frame->cards[frame->game].title);
    if (SDL_strcmp(title, SDL_GetWindowTitle(display->window)) != 0)
        SDL_SetWindowTitle(display->window, title);

    picture_draw_frame(&display->picture, frame);
    display_refresh(display);
}

bool display_locate(const Display *display, int x, int y, InputKind kind, Input *input)
{
    int width;
    int height;
    SDL_GetWindowSize(display->window, &width, &height);
    const SDL_Rect place = fit(width, height);
    return picture_locate(&display->picture, (x - place.x) * PICTURE_WIDTH / place.w,
                          (y - place.y) * PICTURE_HEIGHT / place.h, kind, input);
}

void display_toggle_fullscreen(Display *display)
{
    const bool full = SDL_GetWindowFlags(display->window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(display->window, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}
