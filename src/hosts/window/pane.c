// The picture fills as much of the window as its shape allows. To stay crisp and even at any size,
// it is first enlarged by a whole number, and only the remaining fraction is smoothed.
#include "hosts/window/pane.h"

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

// A window does without, if memory is that short.
static void set_icon(SDL_Window *window)
{
    Pixel pixels[ICON_SIZE][ICON_SIZE];
    picture_draw_icon(pixels);
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom(
        pixels, ICON_SIZE, ICON_SIZE, 32, sizeof pixels[0], SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
}

bool pane_open(Pane *pane)
{
    const int halves = opening_halves();
    pane->window = SDL_CreateWindow(TITLE, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                    PICTURE_WIDTH * halves / 2, PICTURE_HEIGHT * halves / 2,
                                    SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!pane->window)
        return false;
    set_icon(pane->window);
    SDL_SetWindowMinimumSize(pane->window, PICTURE_WIDTH / 2, PICTURE_HEIGHT / 2);
    pane->renderer = SDL_CreateRenderer(pane->window, -1, 0);
    if (!pane->renderer)
        return false;
    pane->texture = SDL_CreateTexture(pane->renderer, SDL_PIXELFORMAT_RGBA32,
                                      SDL_TEXTUREACCESS_STREAMING, PICTURE_WIDTH, PICTURE_HEIGHT);
    return pane->texture && SDL_SetTextureScaleMode(pane->texture, SDL_ScaleModeNearest) == 0;
}

void pane_close(Pane *pane)
{
    if (pane->renderer)
        SDL_DestroyRenderer(pane->renderer);
    if (pane->window)
        SDL_DestroyWindow(pane->window);
}

// Where the picture goes in an area of this size.
static SDL_Rect fit(int width, int height)
{
    const int across = SDL_max(1, SDL_min(width, height * PICTURE_WIDTH / PICTURE_HEIGHT));
    const int down = SDL_max(1, across * PICTURE_HEIGHT / PICTURE_WIDTH);
    return (SDL_Rect){(width - across) / 2, (height - down) / 2, across, down};
}

static SDL_Texture *texture_for_width(Pane *pane, int width)
{
    if (width % PICTURE_WIDTH == 0)
        return pane->texture;

    const int enlargement = width / PICTURE_WIDTH + 1;
    if (enlargement != pane->enlargement) {
        if (pane->enlarged)
            SDL_DestroyTexture(pane->enlarged);
        pane->enlargement = enlargement;
        pane->enlarged =
            SDL_CreateTexture(pane->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                              PICTURE_WIDTH * enlargement, PICTURE_HEIGHT * enlargement);
    }
    if (!pane->enlarged || SDL_SetRenderTarget(pane->renderer, pane->enlarged) != 0)
        return pane->texture;
    SDL_RenderCopy(pane->renderer, pane->texture, NULL, NULL);
    SDL_SetRenderTarget(pane->renderer, NULL);
    SDL_SetTextureScaleMode(pane->enlarged, SDL_ScaleModeLinear);
    return pane->enlarged;
}

void pane_refresh(Pane *pane)
{
    int width;
    int height;
    if (SDL_GetRendererOutputSize(pane->renderer, &width, &height) != 0)
        return;
    const SDL_Rect place = fit(width, height);
    const Pixel surround = pane->picture.pixels[PICTURE_HEIGHT - 1][0];
    SDL_UpdateTexture(pane->texture, NULL, pane->picture.pixels, sizeof pane->picture.pixels[0]);
    SDL_Texture *texture = texture_for_width(pane, place.w);
    SDL_SetRenderDrawColor(pane->renderer, surround.red, surround.green, surround.blue, 0xFF);
    SDL_RenderClear(pane->renderer);
    SDL_RenderCopy(pane->renderer, texture, NULL, &place);
    SDL_RenderPresent(pane->renderer);
}

void pane_show(Pane *pane, const Frame *frame)
{
    char title[2 * LABEL_SIZE] = TITLE;
    if (frame->game != NO_GAME)
        SDL_snprintf(title, sizeof title, "%s - " TITLE, frame->cards[frame->game].face->title);
    if (SDL_strcmp(title, SDL_GetWindowTitle(pane->window)) != 0)
        SDL_SetWindowTitle(pane->window, title);

    picture_draw_frame(&pane->picture, frame);
    pane_refresh(pane);
}

bool pane_locate(const Pane *pane, int x, int y, InputKind kind, Input *input)
{
    int width;
    int height;
    SDL_GetWindowSize(pane->window, &width, &height);
    const SDL_Rect place = fit(width, height);
    return picture_locate(&pane->picture, (x - place.x) * PICTURE_WIDTH / place.w,
                          (y - place.y) * PICTURE_HEIGHT / place.h, kind, input);
}

void pane_toggle_fullscreen(Pane *pane)
{
    const bool full = SDL_GetWindowFlags(pane->window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(pane->window, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}
