#include "shell/archive/settings.h"

#include "notation/say.h"

static const char kind[] = "settings";
static const char last_game_key[] = "last-game";
static const char *const glyph_names[] = {"auto", "sextants", "quadrants", "ascii"};

const OptionRow general_settings[SETTING_COUNT + 1] = {
    [SETTING_MUTE] = {"mute", 0, 1, words_no_yes, .flag = "mute", .help = "start without sound"},
    [SETTING_FULLSCREEN] = {"fullscreen", 0, 1, words_no_yes, .flag = "fullscreen",
                            .help = "start the window in full screen"},
    [SETTING_GLYPHS] = {"glyphs", 0, 3, glyph_names, .flag = "glyphs",
                        .help = "the characters that a terminal draws blocks with"},
};

void settings_default(Settings *settings, const Registry *registry)
{
    *settings = (Settings){registry, registry->types[0], {{.rows = general_settings}}};
    SettingGroup *group = &settings->groups[1];
    for (int i = 0; i < registry->count; i++)
        if (registry->types[i]->looks)
            group++->rows = registry->types[i]->looks;
    for (int i = 0; i < registry->count; i++)
        *group++ = (SettingGroup){registry->types[i]->options, .prefix = registry->types[i]->name};
    for (group = settings->groups; group->rows; group++)
        options_default(&group->values, group->rows);
}

Options *settings_group(const Settings *settings, const OptionRow *rows)
{
    const SettingGroup *group = settings->groups;
    while (group->rows != rows)
        group++;
    return (Options *)&group->values;
}

uint16_t *settings_value(const Settings *settings, const OptionRow *row)
{
    for (const SettingGroup *group = settings->groups;; group++)
        for (int i = 0; group->rows[i].key; i++)
            if (&group->rows[i] == row)
                return (uint16_t *)&group->values.values[i];
}

void settings_write(const Settings *settings, Buffer *out)
{
    fields_write_heading(out, kind);
    say(out, "%s %s\n", last_game_key, settings->last_game->name);
    for (const SettingGroup *group = settings->groups; group->rows; group++)
        options_write(&group->values, group->rows, group->prefix, out);
    fields_write_end(out);
}

static bool read_line(Settings *settings, Fields *fields)
{
    const GameType *type = registry_find(settings->registry, fields->word);
    if (type) {
        fields_next_word(fields);
        return options_read(settings_group(settings, type->options), type->options, fields) ||
               fields_fail(fields, "%s has no option '%s'", type->name, fields->word);
    }
    if (fields_word_is(fields, last_game_key)) {
        fields_next_word(fields);
        settings->last_game = registry_find(settings->registry, fields->word);
        return settings->last_game || fields_fail(fields, "there is no game '%s'", fields->word);
    }
    for (SettingGroup *group = settings->groups; group->rows; group++)
        if (!group->prefix && options_read(&group->values, group->rows, fields))
            return true;
    return fields_fail_unknown(fields);
}

bool settings_read(Settings *settings, Decoder *text, ReadError *error)
{
    Settings read = *settings;
    Fields fields;
    fields_open(&fields, text, kind, error);
    while (fields_next_key(&fields))
        read_line(&read, &fields);
    if (!fields.failed)
        *settings = read;
    return !fields.failed;
}

void settings_merge(Settings *settings, const Settings *before, const Settings *after)
{
    if (before->last_game != after->last_game)
        settings->last_game = after->last_game;
    for (int i = 0; settings->groups[i].rows; i++)
        options_merge(&settings->groups[i].values, settings->groups[i].rows,
                      &before->groups[i].values, &after->groups[i].values);
}
