// What the player has chosen, to be used again next time: the shell's own settings, each game's
// looks, and each game's options as last played, which are those of a quick game.
#ifndef SHELL_ARCHIVE_SETTINGS_H
#define SHELL_ARCHIVE_SETTINGS_H

#include "shell/record/game_type.h"

enum { SETTINGS_FORMAT = 1, SETTINGS_TEXT_SIZE = 16 << 10 };

enum {
    SETTING_MUTE,
    SETTING_FULLSCREEN,
    SETTING_GLYPHS,
    SETTING_LOOK,
    SETTING_THEME,
    SETTING_STILL,
    SETTING_NAME,
    SETTING_LETTERS,
    SETTING_ENCODING,
    SETTING_COUNT
};
enum { THEME_AUTO, THEME_LIGHT, THEME_DARK };
extern const OptionRow general_settings[SETTING_COUNT + 1];

typedef struct {
    const OptionRow *rows;
    const char *prefix; // of its lines, or NULL
    Options values;
} SettingGroup;

typedef struct {
    const Registry *registry;
    const GameType *last_game;
    SettingGroup groups[2 * MAX_GAMES + 2]; // up to one with no rows

    // What a later release stored, to be written back as it was.
    uint64_t version;
    char unknown_lines[SETTINGS_TEXT_SIZE / 2];
} Settings;

void settings_default(Settings *settings, const Registry *registry);

// The values of one table, or of one row: of the general settings, or a game's looks or options.
Options *settings_group(const Settings *settings, const OptionRow *rows);
uint16_t *settings_value(const Settings *settings, const OptionRow *row);

#define GENERAL_SETTING(settings, index) (*settings_value(settings, &general_settings[index]))

// What they say of the text that the player types or opens.
TextHints settings_hints(const Settings *settings);

void settings_write(const Settings *settings, Buffer *out);

// Into settings that have their defaults. On failure they are left alone.
bool settings_read(Settings *settings, Decoder *text, ReadError *error);

// Makes the changes that lead from `before` to `after`, and leaves the rest.
void settings_merge(Settings *settings, const Settings *before, const Settings *after);

#endif
