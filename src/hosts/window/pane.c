#include "hosts/window/pane.h"

#include "hosts/painter/type.h"
#include "hosts/picture/picture.h"
#include "hosts/window/appearance.h"

#define TITLE "Zedcade"

enum { USUAL_WIDTH = 1160, USUAL_HEIGHT = 780, LEAST_SIDE = 200 };

// It grows with a large desktop, and leaves some of a small one in view.
static Vector opening_size(void)
{
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0)
        return (Vector){USUAL_WIDTH, USUAL_HEIGHT};
    const double scale = max_of(1, 0.7 * desktop.h / USUAL_HEIGHT);
    return (Vector){min_of(USUAL_WIDTH * scale, 0.94 * desktop.w),
                    min_of(USUAL_HEIGHT * scale, 0.9 * desktop.h)};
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

void pane_measure(Pane *pane)
{
    int width, height;
    SDL_GetWindowSize(pane->window, &width, &height);
    pane->surface.width = SDL_max(width, 1);
    pane->surface.height = SDL_max(height, 1);
}

bool pane_open(Pane *pane, Vector size)
{
    size = size.x > 0 ? size : opening_size();
    pane->window =
        SDL_CreateWindow(TITLE, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, (int)size.x,
                         (int)size.y, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!pane->window)
        return false;
    set_icon(pane->window);
    SDL_SetWindowMinimumSize(pane->window, LEAST_SIDE, LEAST_SIDE);
    pane->surface.measure = type_measure;
    pane_measure(pane);
    appearance_read(&pane->surface, PORTAL_MILLISECONDS);
    pane->renderer = SDL_CreateRenderer(pane->window, -1, 0);
    return pane->renderer;
}

void pane_close(Pane *pane)
{
    painter_free(&pane->painter);
    if (pane->renderer)
        SDL_DestroyRenderer(pane->renderer);
    if (pane->window)
        SDL_DestroyWindow(pane->window);
}

void pane_refresh(Pane *pane)
{
    SDL_RenderCopy(pane->renderer, pane->texture, NULL, NULL);
    SDL_RenderPresent(pane->renderer);
}

static void fit_texture(Pane *pane, int width, int height)
{
    int had_width = 0, had_height = 0;
    SDL_QueryTexture(pane->texture, NULL, NULL, &had_width, &had_height);
    if (width == had_width && height == had_height)
        return;
    if (pane->texture)
        SDL_DestroyTexture(pane->texture);
    pane->texture = SDL_CreateTexture(pane->renderer, SDL_PIXELFORMAT_RGB888,
                                      SDL_TEXTUREACCESS_STREAMING, width, height);
}

static void set_title(Pane *pane, const Frame *frame)
{
    char title[2 * LABEL_SIZE] = TITLE;
    if (frame->game != NO_GAME)
        SDL_snprintf(title, sizeof title, "%s - " TITLE, frame->cards[frame->game].face->title);
    if (SDL_strcmp(title, SDL_GetWindowTitle(pane->window)) != 0)
        SDL_SetWindowTitle(pane->window, title);
}

void pane_show(Pane *pane, const Frame *frame)
{
    int width, height;
    set_title(pane, frame);
    if (SDL_GetRendererOutputSize(pane->renderer, &width, &height) != 0)
        return;
    fit_texture(pane, width, height);
    const cairo_rectangle_int_t changed =
        painter_paint(&pane->painter, frame, frame->drawing->shape_count, width, height);
    const uint8_t *pixels = cairo_image_surface_get_data(pane->painter.image);
    const int stride = cairo_image_surface_get_stride(pane->painter.image);
    if (changed.width == 0 || !pixels)
        return;
    SDL_UpdateTexture(pane->texture,
                      &(SDL_Rect){changed.x, changed.y, changed.width, changed.height},
                      pixels + changed.y * stride + changed.x * (int)sizeof(uint32_t), stride);
    pane_refresh(pane);
}

bool pane_is_fullscreen(const Pane *pane)
{
    return SDL_GetWindowFlags(pane->window) & SDL_WINDOW_FULLSCREEN;
}

void pane_toggle_fullscreen(Pane *pane)
{
    SDL_SetWindowFullscreen(pane->window,
                            pane_is_fullscreen(pane) ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}
