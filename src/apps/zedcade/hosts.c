#include "apps/zedcade/hosts.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "hosts/terminal/terminal.h"
#include "hosts/window/window.h"

enum { WHY_SIZE = 256 };

static const OptionRow *const glyphs_row = &general_settings[SETTING_GLYPHS];

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && *value;
}

static bool has_display(void)
{
#ifdef __APPLE__
    if (!is_set("SSH_CONNECTION"))
        return true;
#endif
    return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
}

static bool is_on_terminal(void)
{
    const char *term = getenv("TERM");
    return isatty(STDIN_FILENO) && !(term && strcmp(term, "dumb") == 0);
}

// So it is when a desktop starts the program: there can be no moves to read.
static bool input_is_null(void)
{
    struct stat input, null;
    return fstat(STDIN_FILENO, &input) == 0 && stat("/dev/null", &null) == 0 &&
           S_ISCHR(input.st_mode) && input.st_rdev == null.st_rdev;
}

static bool try_window(ChosenHost *host, const char *otherwise)
{
    char why[WHY_SIZE];
    host->kind = HOST_KIND_WINDOW;
    if (window_open(&host->screen, host->size, why, sizeof why))
        return true;
    complain("cannot open a window: %s%s", why, otherwise);
    return false;
}

static bool try_terminal(ChosenHost *host, const Settings *settings, const char *otherwise)
{
    char why[WHY_SIZE];
    host->kind = HOST_KIND_TERMINAL;
    const char *glyphs = glyphs_row->words[*settings_value(settings, glyphs_row)];
    if (terminal_open(&host->screen, glyphs, why, sizeof why))
        return true;
    complain("cannot use the terminal: %s%s", why, otherwise);
    return false;
}

static bool try_screens(ChosenHost *host, const Settings *settings, bool needs_screen)
{
    bool on_terminal = is_on_terminal();
    if (has_display() && (on_terminal || needs_screen || input_is_null()) &&
        try_window(host, on_terminal ? "; using the terminal" : ""))
        return true;
    return on_terminal && try_terminal(host, settings, needs_screen ? "" : "; playing by text");
}

Status host_check_options(const Arguments *arguments)
{
    int named = option_given(arguments, OPTION_WINDOW) + option_given(arguments, OPTION_TERMINAL) +
                option_given(arguments, OPTION_TEXT);
    Vector size;
    if (named <= 1)
        return option_size(arguments, &size);
    return command_line_mistake(zedcade_program(), "choose one of --window, --terminal and --text");
}

Status host_open(ChosenHost *host, const Arguments *arguments, const Settings *settings,
                 const GameType *type)
{
    const bool needs_screen = type && type->rules->real_time;
    option_size(arguments, &host->size);
    if (option_given(arguments, OPTION_WINDOW))
        return try_window(host, "") ? STATUS_OK : STATUS_FAILED;
    if (option_given(arguments, OPTION_TERMINAL))
        return try_terminal(host, settings, "") ? STATUS_OK : STATUS_FAILED;
    bool wants_text = option_given(arguments, OPTION_TEXT);
    if (!wants_text && try_screens(host, settings, needs_screen))
        return STATUS_OK;
    host->kind = HOST_KIND_TEXT;
    if (!needs_screen)
        return STATUS_OK;
    complain("%s cannot be played by text: it needs a window or a terminal", type->name);
    return wants_text ? STATUS_USAGE : STATUS_FAILED;
}

void host_close(ChosenHost *host, Archive *archive)
{
    if (host->kind == HOST_KIND_WINDOW)
        window_close(&host->screen);
    if (host->kind == HOST_KIND_TERMINAL) {
        const char *chosen = terminal_chosen_glyphs(&host->screen);
        if (chosen)
            option_parse(glyphs_row, chosen, settings_value(&archive->settings, glyphs_row));
        terminal_close(&host->screen);
    }
    archive_save_settings(archive);
    archive_catch_up(archive);
    if (host->kind != HOST_KIND_TEXT && archive_progress(archive) == STORAGE_FAILED)
        complain("your latest moves could not be saved");
}
