// The host's functions: frames go to the page and the display, and what the terminal reports
// becomes input. The few keys that concern the terminal itself end here.
#include "hosts/terminal/terminal.h"

#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>

#include "hosts/files/browse.h"
#include "hosts/snapshot/snapshot.h"
#include "hosts/terminal/display.h"
#include "hosts/terminal/drawn.h"
#include "hosts/terminal/keys.h"
#include "hosts/terminal/page.h"
#include "hosts/terminal/paste.h"

// How long the rest of a sequence may take to come. A lone Escape is more likely a key.
enum { ESCAPE_MILLISECONDS = 50, SEQUENCE_MILLISECONDS = 500, PASTE_MILLISECONDS = 3000 };
// A terminal does not say that a key is held or a click is double. It comes again this soon.
enum { HELD_MILLISECONDS = 700, DOUBLE_CLICK_MILLISECONDS = 350 };

typedef struct {
    Display *display;
    TerminalPage page;
    Charset glyphs;
    Charset best_glyphs; // that the locale can carry
    bool glyphs_chosen;
    bool key_releases;

    TtyBuffer unread;
    Paste paste;
    uint32_t last_byte_time;
    Reported pressed; // the last key or button to go down, and when
    uint32_t pressed_at;
    char typed[8];
    bool suspending; // once the shell has heard of it, and has paused and saved
    bool resized;    // and the shell is yet to hear
    bool ended;
} Terminal;

static uint32_t milliseconds(void *context)
{
    (void)context;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint32_t)now.tv_sec * 1000 + (uint32_t)(now.tv_nsec / 1000000);
}

static Capabilities capabilities_of(const Terminal *terminal)
{
    return (Capabilities){display_columns(), display_rows(), terminal->glyphs,
                          display_is_coloured(terminal->display)};
}

static unsigned features(void *context)
{
    const Terminal *terminal = context;
    bool tall = page_fits_block_board(capabilities_of(terminal));
    return HOST_CELLS | HOST_CAN_QUIT | HOST_CONTROL_KEYS |
           (terminal->key_releases ? HOST_KEY_RELEASES : 0U) | (tall ? HOST_TALL : 0U);
}

static void describe_surface(void *context, Surface *surface)
{
    *surface = drawn_surface(capabilities_of(context));
}

static void present(void *context, const Frame *frame)
{
    Terminal *terminal = context;
    if (terminal->ended)
        return;
    page_draw(&terminal->page, frame, capabilities_of(terminal));
    display_show(terminal->display, &terminal->page.grid, terminal->glyphs == CHARSET_ASCII);
}

static bool give(Input *input, InputKind kind)
{
    *input = (Input){.kind = kind};
    return true;
}

static bool redraw(Terminal *terminal, Input *input)
{
    display_refresh();
    if (!page_is_too_small(capabilities_of(terminal)))
        return give(input, INPUT_RESIZE);
    terminal->resized = true;
    return give(input, INPUT_FOCUS_LOST);
}

static bool begin_suspending(Terminal *terminal, Input *input)
{
    terminal->suspending = true;
    return give(input, INPUT_FOCUS_LOST);
}

static void suspend(Terminal *terminal)
{
    terminal->suspending = false;
    tty_ask_for_reports(false);
    display_leave();
    tty_stop_job();
    display_refresh();
    tty_ask_for_reports(true);
    terminal->resized = true;
}

static bool switch_glyphs(Terminal *terminal, Input *input)
{
    terminal->glyphs =
        terminal->glyphs == CHARSET_ASCII ? terminal->best_glyphs : terminal->glyphs + 1;
    terminal->glyphs_chosen = terminal->best_glyphs != CHARSET_ASCII;
    return give(input, INPUT_RESIZE);
}

static bool comes_again(Terminal *terminal, const Reported *press, uint32_t within)
{
    const Reported *last = &terminal->pressed;
    const bool again = press->kind == last->kind && press->code == last->code &&
                       press->column == last->column && press->row == last->row &&
                       milliseconds(NULL) - terminal->pressed_at < within;
    if (press->released)
        return false;
    terminal->pressed = *press;
    terminal->pressed_at = milliseconds(NULL);
    return again;
}

static Input input_of_key(Terminal *terminal, const Reported *key)
{
    Buffer typed = buffer_over(terminal->typed, sizeof terminal->typed);
    if (key->character)
        buffer_add_character(&typed, key->character);
    return (Input){.kind = INPUT_KEY,
                   .code = key->code,
                   .released = key->released,
                   .repeated = comes_again(terminal, key, HELD_MILLISECONDS),
                   .text = typed.text,
                   .length = typed.length};
}

static bool take_key(Terminal *terminal, const Reported *key, Input *input)
{
    switch (key->released ? 0 : key->code) {
    case KEY_CONTROL('C'):
        return give(input, INPUT_QUIT);
    case KEY_CONTROL('Z'):
        return begin_suspending(terminal, input);
    case KEY_CONTROL('L'):
        return redraw(terminal, input);
    case KEY_SWITCH_GLYPHS:
        return switch_glyphs(terminal, input);
    default:
        *input = input_of_key(terminal, key);
        return !page_is_too_small(capabilities_of(terminal)) || key->code == KEY_CONTROL('Q');
    }
}

static bool take_pointer(Terminal *terminal, const Reported *pointer, Input *input)
{
    Rect place = display_place(&terminal->page.grid);
    const bool is_button = pointer->kind == REPORTED_BUTTON;
    *input =
        (Input){.kind = is_button                         ? INPUT_CLICK
                        : pointer->kind == REPORTED_WHEEL ? INPUT_SCROLL
                                                          : INPUT_POINT,
                .released = pointer->released,
                .repeated = is_button && comes_again(terminal, pointer, DOUBLE_CLICK_MILLISECONDS),
                .distance = pointer->distance};
    if (!page_locate(&terminal->page, pointer->column - place.x, pointer->row - place.y, input))
        return false;
    if (input->code != ACTION_SWITCH_GLYPHS)
        return true;
    return input->kind == INPUT_CHOICE && switch_glyphs(terminal, input);
}

static bool take_report(Terminal *terminal, const Reported *reported, Input *input)
{
    switch (reported->kind) {
    case REPORTED_KEY:
        return take_key(terminal, reported, input);
    case REPORTED_BUTTON:
    case REPORTED_MOTION:
    case REPORTED_WHEEL:
        return take_pointer(terminal, reported, input);
    case REPORTED_FOCUS_LOST:
        return give(input, INPUT_FOCUS_LOST);
    case REPORTED_FOCUS_GAINED:
        return give(input, INPUT_REFRESH);
    case REPORTED_PASTE:
        paste_begin(&terminal->paste);
        return false;
    case REPORTED_KEY_RELEASES:
        terminal->key_releases = true;
        return give(input, INPUT_RESIZE);
    default:
        return false;
    }
}

// The time left for an unfinished sequence to finish in.
static uint32_t sequence_time_left(const Terminal *terminal)
{
    uint32_t allowed = terminal->paste.is_open        ? PASTE_MILLISECONDS
                       : terminal->unread.length == 1 ? ESCAPE_MILLISECONDS
                                                      : SEQUENCE_MILLISECONDS;
    uint32_t waited = milliseconds(NULL) - terminal->last_byte_time;
    return waited < allowed ? allowed - waited : 0;
}

static bool take_unread(Terminal *terminal, bool final, Input *input)
{
    TtyBuffer *unread = &terminal->unread;
    Reported reported;
    size_t used;
    while (!terminal->paste.is_open &&
           (used = keys_parse(unread->bytes, unread->length, final, &reported)) > 0) {
        unread->length -= used;
        memmove(unread->bytes, unread->bytes + used, unread->length);
        if (take_report(terminal, &reported, input))
            return true;
    }
    return terminal->paste.is_open && paste_take(&terminal->paste, unread, final, input);
}

// Waits once, for bytes or a signal.
static bool listen(Terminal *terminal, uint32_t limit, Input *input)
{
    size_t had = terminal->unread.length;
    if ((had > 0 || terminal->paste.is_open) && sequence_time_left(terminal) < limit)
        limit = sequence_time_left(terminal);

    switch (tty_wait(limit, &terminal->unread)) {
    case TTY_END:
        terminal->ended = true;
        return give(input, INPUT_QUIT);
    case TTY_SUSPEND:
        return begin_suspending(terminal, input);
    case TTY_CHANGED:
        return redraw(terminal, input);
    default:
        if (terminal->unread.length > had)
            terminal->last_byte_time = milliseconds(NULL);
        return take_unread(terminal, sequence_time_left(terminal) == 0, input);
    }
}

static bool wait_for_input(void *context, uint32_t limit, Input *input)
{
    Terminal *terminal = context;
    if (terminal->ended)
        return give(input, INPUT_QUIT);
    if (terminal->suspending)
        suspend(terminal);
    if (terminal->resized) {
        terminal->resized = false;
        return give(input, INPUT_RESIZE);
    }
    if (take_unread(terminal, false, input))
        return true;

    uint32_t start = milliseconds(NULL), waited = 0;
    do {
        if (listen(terminal, limit - waited, input))
            return true;
        waited = limit == HOST_FOREVER ? 0 : milliseconds(NULL) - start;
    } while (waited < limit);
    return false;
}

static bool copy(void *context, const char *text)
{
    (void)context;
    tty_copy(text);
    return true;
}

static Charset best_glyphs(void)
{
    setlocale(LC_CTYPE, "");
    if (strcmp(nl_langinfo(CODESET), "UTF-8") != 0)
        return CHARSET_ASCII;
    bool known = wcwidth((wchar_t)charset_sextant(CHARSET_SEXTANTS, 1)) == 1;
    return known ? CHARSET_SEXTANTS : CHARSET_QUADRANTS;
}

// A program cannot ask what a font holds, so this goes by who is known to lack sextants.
static Charset likely_glyphs(void)
{
    const char *program = getenv("TERM_PROGRAM");
    if (tty_is_plain())
        return CHARSET_ASCII;
    bool lacking =
        program != NULL ? strcmp(program, "Apple_Terminal") == 0 : getenv("XTERM_VERSION") != NULL;
    return lacking ? CHARSET_QUADRANTS : CHARSET_SEXTANTS;
}

static void choose_glyphs(Terminal *terminal, const char *name)
{
    Charset wanted = likely_glyphs();
    for (Charset set = 0; name != NULL && set < CHARSET_COUNT; set++) {
        if (strcmp(name, charset_name(set)) == 0)
            wanted = set;
    }
    terminal->best_glyphs = best_glyphs();
    terminal->glyphs = wanted > terminal->best_glyphs ? wanted : terminal->best_glyphs;
}

static bool refuse(Terminal *terminal, char *why, size_t why_size, const char *reason)
{
    snprintf(why, why_size, "%s", reason);
    free(terminal);
    return false;
}

bool terminal_open(Host *host, const char *glyphs, char *why, size_t why_size)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return refuse(NULL, why, why_size, "standard input or output is not a terminal");
    Terminal *terminal = calloc(1, sizeof *terminal);
    if (terminal == NULL || !tty_catch_signals())
        return refuse(terminal, why, why_size, "out of memory or of file descriptors");

    choose_glyphs(terminal, glyphs);
    terminal->display = display_open();
    if (terminal->display == NULL) {
        tty_release_signals();
        return refuse(terminal, why, why_size, "TERM is unknown or too dumb");
    }
    display_refresh();
    tty_ask_for_reports(true);

    *host = (Host){.context = terminal,
                   .features = features,
                   .present = present,
                   .wait = wait_for_input,
                   .milliseconds = milliseconds,
                   .surface = describe_surface,
                   .copy = tty_is_plain() ? NULL : copy,
                   .screenshot = snapshot_screenshot,
                   .save_file = snapshot_save_file,
                   .browse = browse_path};
    return true;
}

const char *terminal_chosen_glyphs(const Host *host)
{
    const Terminal *terminal = host->context;
    return terminal->glyphs_chosen ? charset_name(terminal->glyphs) : NULL;
}

void terminal_close(Host *host)
{
    Terminal *terminal = host->context;
    tty_ask_for_reports(false);
    display_close(terminal->display);
    tty_release_signals();
    block_free(&terminal->paste.text);
    free(terminal);
}
