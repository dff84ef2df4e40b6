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
    painter_free(&pane->painter);
    pane->surface.width = SDL_max(width, 1);
    pane->surface.height = SDL_max(height, 1);
}

bool pane_open(Pane *pane, Vector size)
{
    // X takes a part of a picture as it is. Through OpenGL, the whole would be drawn every time.
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0)
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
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
    return SDL_GetWindowSurface(pane->window);
}

void pane_close(Pane *pane)
{
    painter_free(&pane->painter);

    if (pane->window)
        SDL_DestroyWindow(pane->window);
}

void pane_refresh(Pane *pane)
{
    if (pane->painter.image)
        SDL_UpdateWindowSurface(pane->window);
}

static bool is_cairos_format(const SDL_Surface *target)
{
    return target->format->format == SDL_PIXELFORMAT_RGB888;
}

// Straight into the window's own pixels, where Cairo can. SDL has new ones after a resize.
static void follow_target(Pane *pane, SDL_Surface *target)
{
    cairo_surface_t *image = pane->painter.image;
    if (image && cairo_image_surface_get_width(image) == target->w &&
        cairo_image_surface_get_height(image) == target->h &&
        (cairo_image_surface_get_data(image) == target->pixels || !is_cairos_format(target)))
        return;
    painter_begin(&pane->painter,
                  is_cairos_format(target)
                      ? cairo_image_surface_create_for_data(target->pixels, CAIRO_FORMAT_RGB24,
                                                            target->w, target->h, target->pitch)
                      : cairo_image_surface_create(CAIRO_FORMAT_RGB24, target->w, target->h));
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
    SDL_Surface *target = SDL_GetWindowSurface(pane->window);
    set_title(pane, frame);
    if (!target)
        return;
    follow_target(pane, target);
    cairo_surface_t *image = pane->painter.image;
    const cairo_rectangle_int_t changed =
        painter_paint(&pane->painter, frame, frame->drawing->shape_count);
    if (!is_cairos_format(target))
        SDL_ConvertPixels(target->w, target->h, SDL_PIXELFORMAT_RGB888,
                          cairo_image_surface_get_data(image),
                          cairo_image_surface_get_stride(image), target->format->format,
                          target->pixels, target->pitch);
    if (changed.width > 0)
        SDL_UpdateWindowSurfaceRects(
            pane->window, &(SDL_Rect){changed.x, changed.y, changed.width, changed.height}, 1);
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
