// Ties the pane, the events and the beeper together as a Host.
#include "hosts/window/window.h"

#include "hosts/files/browse.h"
#include "hosts/snapshot/snapshot.h"
#include "hosts/window/beeper.h"
#include "hosts/window/events.h"

typedef struct {
    Pane pane;
    Events events;
    Beeper beeper;
} Window;

static unsigned features(void *context)
{
    const Window *window = context;
    return HOST_KEY_RELEASES | HOST_TALL | HOST_CAN_QUIT | HOST_CONTROL_KEYS | HOST_SHAPES |
           (pane_is_fullscreen(&window->pane) ? HOST_FILLED : 0U);
}

static void describe_surface(void *context, Surface *surface)
{
    const Window *window = context;
    *surface = window->pane.surface;
}

static void present(void *context, const Frame *frame)
{
    Window *window = context;
    pane_show(&window->pane, frame);
}

static bool wait_for_input(void *context, uint32_t milliseconds, Input *input)
{
    Window *window = context;
    return events_wait(&window->events, &window->pane, milliseconds, input);
}

static uint32_t read_clock(void *context)
{
    (void)context;
    return SDL_GetTicks();
}

static void tone(void *context, uint8_t note, uint16_t milliseconds)
{
    Window *window = context;
    beeper_tone(&window->beeper, note, milliseconds);
}

static void sound(void *context, const Note *notes)
{
    Window *window = context;
    beeper_mix(&window->beeper, notes);
}

static bool copy(void *context, const char *text)
{
    (void)context;
    return SDL_SetClipboardText(text) == 0;
}

static void paste(void *context)
{
    Window *window = context;
    events_paste(&window->events);
}

static void toggle_fullscreen(void *context)
{
    Window *window = context;
    pane_toggle_fullscreen(&window->pane);
}

// When no display answers, SDL falls back on drivers that show nothing, or that take over the
// console. Those count only if they were asked for by name.
static bool start_video(void)
{
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return false;

    static const char *const last_resorts[] = {"offscreen", "dummy", "evdev", "KMSDRM"};
    for (size_t i = 0; i < SDL_arraysize(last_resorts) && !SDL_getenv("SDL_VIDEODRIVER"); i++)
        if (SDL_strcmp(SDL_GetCurrentVideoDriver(), last_resorts[i]) == 0)
            return SDL_SetError("no display answers") == 0;
    return true;
}

bool window_open(Host *host, Vector size, char *why, size_t why_size)
{
    Window *window = SDL_calloc(1, sizeof *window);
    if (!window) {
        SDL_strlcpy(why, "out of memory", why_size);
        return false;
    }
    *host = (Host){.context = window,
                   .features = features,
                   .present = present,
                   .wait = wait_for_input,
                   .milliseconds = read_clock,
                   .surface = describe_surface,
                   .sound = sound,
                   .tone = tone,
                   .copy = copy,
                   .screenshot = snapshot_screenshot,
                   .save_file = snapshot_save_file,
                   .toggle_fullscreen = toggle_fullscreen,
                   .paste = paste,
                   .browse = browse_path};
    if (!start_video() || !pane_open(&window->pane, size)) {
        SDL_strlcpy(why, SDL_GetError(), why_size);
        window_close(host);
        return false;
    }
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // play goes on without it
    SDL_StartTextInput();
    return true;
}

void window_close(Host *host)
{
    Window *window = host->context;
    events_free(&window->events);
    pane_close(&window->pane);
    SDL_free(window);
    SDL_Quit();
}
