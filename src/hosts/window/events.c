#include "hosts/window/events.h"

#include <errno.h>
#include <stdlib.h>

#include "hosts/files/files.h"
#include "hosts/window/appearance.h"
#include "shell/session/host.h"

// A stick leans past the first and stands up again within the second, so that it does not flutter.
#define STICK_LEANS  16000
#define STICK_STANDS 10000

// SDL notices a signal or a new gamepad only when it wakes, so it must wake at least this often.
#define LONGEST_SLEEP 250
#define GAMEPAD_SLEEP 8

#define WHEEL_STEP            60
#define DOUBLE_CLICK_DISTANCE 12

static void add(Events *events, Input input)
{
    if (events->count < MAX_PENDING)
        events->pending[events->count++] = input;
}

static void add_pasted(Events *events, char *text)
{
    SDL_free(events->pasted);
    events->pasted = text;
    add(events, (Input){.kind = INPUT_PASTE, .text = text, .length = text ? SDL_strlen(text) : 0});
}

void events_paste(Events *events)
{
    add_pasted(events, SDL_GetClipboardText());
}

static void read_key(Events *events, const SDL_KeyboardEvent *event)
{
    const Input input = keyboard_read_key(&events->keyboard, event);
    if (input.code == KEY_CONTROL('V') && !input.released)
        events_paste(events);
    else if (input.code != 0)
        add(events, input);
}

static void read_text(Events *events, const char *typed)
{
    const char *text = events->keyboard.text;
    Input input;
    SDL_strlcpy(events->keyboard.text, typed, sizeof events->keyboard.text);
    while (keyboard_read_character(&events->keyboard, &text, &input))
        add(events, input);
}

// A pointer that merely rests where the window opens has not chosen anything. Of a run of moves,
// only the last matters.
static void read_motion(Events *events, const SDL_MouseMotionEvent *event)
{
    SDL_Event next;
    const bool goes_on =
        SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0 &&
        next.type == SDL_MOUSEMOTION;
    events->pointer = (Vector){event->x, event->y};
    if ((event->xrel != 0 || event->yrel != 0) && !goes_on)
        add(events, (Input){.kind = INPUT_POINT,
                            .finger = event->which == SDL_TOUCH_MOUSEID,
                            .at = events->pointer});
}

static void read_click(Events *events, const SDL_MouseButtonEvent *event)
{
    const Vector at = {event->x, event->y};
    const bool repeated =
        event->clicks > 1 && vector_distance(at, events->pressed) <= DOUBLE_CLICK_DISTANCE;
    const bool released = event->state == SDL_RELEASED;
    if (event->button == SDL_BUTTON_RIGHT && !released)
        add(events, (Input){.kind = INPUT_CANCEL});
    if (event->button != SDL_BUTTON_LEFT)
        return;
    events->pressed = at;
    add(events, (Input){.kind = INPUT_CLICK,
                        .released = released,
                        .repeated = repeated,
                        .finger = event->which == SDL_TOUCH_MOUSEID,
                        .at = at});
}

static void read_button(Events *events, const SDL_ControllerButtonEvent *event)
{
    static const SDL_GameControllerButton buttons[] = {
        [PAD_UP] = SDL_CONTROLLER_BUTTON_DPAD_UP,
        [PAD_DOWN] = SDL_CONTROLLER_BUTTON_DPAD_DOWN,
        [PAD_LEFT] = SDL_CONTROLLER_BUTTON_DPAD_LEFT,
        [PAD_RIGHT] = SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
        [PAD_A] = SDL_CONTROLLER_BUTTON_A,
        [PAD_B] = SDL_CONTROLLER_BUTTON_B,
        [PAD_X] = SDL_CONTROLLER_BUTTON_X,
        [PAD_Y] = SDL_CONTROLLER_BUTTON_Y,
        [PAD_START] = SDL_CONTROLLER_BUTTON_START,
        [PAD_BACK] = SDL_CONTROLLER_BUTTON_BACK,
    };
    for (size_t pad = 0; pad < SDL_arraysize(buttons); pad++)
        if (buttons[pad] == event->button)
            add(events, (Input){.kind = INPUT_PAD,
                                .code = (uint16_t)pad,
                                .released = event->state == SDL_RELEASED});
}

static void read_stick(Events *events, const SDL_ControllerAxisEvent *event)
{
    if (event->axis != SDL_CONTROLLER_AXIS_LEFTX && event->axis != SDL_CONTROLLER_AXIS_LEFTY)
        return;
    const bool vertical = event->axis == SDL_CONTROLLER_AXIS_LEFTY;
    const uint16_t backward = vertical ? PAD_UP : PAD_LEFT;
    const uint16_t forward = vertical ? PAD_DOWN : PAD_RIGHT;
    const int was = events->stick[vertical];
    if (was * event->value > STICK_STANDS)
        return;

    const int now = (event->value > STICK_LEANS) - (event->value < -STICK_LEANS);
    events->stick[vertical] = now;
    if (was != 0)
        add(events,
            (Input){.kind = INPUT_PAD, .code = was < 0 ? backward : forward, .released = true});
    if (now != 0)
        add(events, (Input){.kind = INPUT_PAD, .code = now < 0 ? backward : forward});
}

static void read_dropped_file(Events *events, char *path)
{
    size_t length;
    free(events->dropped);
    const int error = files_read(path, MAX_OPENED_BYTES, &events->dropped, &length);
    SDL_free(path);
    add(events, (Input){.kind = INPUT_OPEN,
                        .text = error ? "" : events->dropped,
                        .length = error == EFBIG ? MAX_OPENED_BYTES + 1
                                  : error        ? 0
                                                 : length});
}

// A change of the desktop's looks is made in another window, so it is seen on coming back.
static void read_window(Events *events, Pane *pane, const SDL_WindowEvent *event)
{
    if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        add(events, (Input){.kind = INPUT_FOCUS_LOST});
    } else if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        appearance_read(&pane->surface, PORTAL_MILLISECONDS);
        add(events, (Input){.kind = INPUT_REFRESH});
    } else if (event->event == SDL_WINDOWEVENT_SIZE_CHANGED) {
        pane_measure(pane);
        add(events, (Input){.kind = INPUT_RESIZE});
    } else if (event->event == SDL_WINDOWEVENT_EXPOSED) {
        pane_refresh(pane);
    } else if (event->event == SDL_WINDOWEVENT_LEAVE) {
        add(events, (Input){.kind = INPUT_POINT, .at = {-1, -1}});
    }
}

static void read_event(Events *events, Pane *pane, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT:
        add(events, (Input){.kind = INPUT_QUIT});
        break;
    case SDL_WINDOWEVENT:
        read_window(events, pane, &event->window);
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        read_key(events, &event->key);
        break;
    case SDL_TEXTINPUT:
        read_text(events, event->text.text);
        break;
    case SDL_MOUSEMOTION:
        read_motion(events, &event->motion);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        read_click(events, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        add(events, (Input){.kind = INPUT_SCROLL,
                            .at = events->pointer,
                            .distance = -event->wheel.y * WHEEL_STEP});
        break;
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        // The player has lost control, just as when the window loses the keyboard.
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        add(events, (Input){.kind = INPUT_FOCUS_LOST});
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        read_button(events, &event->cbutton);
        break;
    case SDL_CONTROLLERAXISMOTION:
        read_stick(events, &event->caxis);
        break;
    case SDL_DROPFILE:
        read_dropped_file(events, event->drop.file);
        break;
    case SDL_DROPTEXT:
        add_pasted(events, event->drop.file);
        break;
    default:
        break;
    }
}

// With a gamepad open, SDL's own wait polls every millisecond. This is kinder to a battery.
static bool next_event(SDL_Event *event, uint32_t milliseconds)
{
    if (SDL_PollEvent(event))
        return true;
    if (milliseconds == 0)
        return false;
    if (SDL_NumJoysticks() <= 0)
        return SDL_WaitEventTimeout(event, (int)SDL_min(milliseconds, LONGEST_SLEEP));
    SDL_Delay(SDL_min(milliseconds, GAMEPAD_SLEEP));
    return false;
}

bool events_wait(Events *events, Pane *pane, uint32_t milliseconds, Input *input)
{
    const uint32_t start = SDL_GetTicks();
    while (events->taken == events->count) {
        const uint32_t spent = SDL_GetTicks() - start;
        const uint32_t left = spent < milliseconds ? milliseconds - spent : 0;
        SDL_Event event;
        events->taken = events->count = 0;
        if (next_event(&event, left))
            read_event(events, pane, &event);
        else if (left == 0)
            return false;
    }
    *input = events->pending[events->taken++];
    return true;
}

void events_free(Events *events)
{
    free(events->dropped);
    SDL_free(events->pasted);
}
