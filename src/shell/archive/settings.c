#include "shell/archive/settings.h"

#include "notation/ascii.h"
#include "notation/say.h"

static const char kind[] = "settings";
static const char last_game_key[] = "last-game";
static const char *const glyph_names[] = {"auto", "sextants", "quadrants", "ascii"};
static const char *const look_names[] = {"auto", "today", "original"};
static const char *const theme_names[] = {"auto", "light", "dark"};

const OptionRow general_settings[SETTING_COUNT + 1] = {
    [SETTING_MUTE] = {"mute", 0, 1, words_no_yes, .flag = "mute", .help = "start without sound"},
    [SETTING_FULLSCREEN] = {"fullscreen", 0, 1, words_no_yes, .flag = "fullscreen",
                            .help = "start the window in full screen"},
    [SETTING_GLYPHS] = {"glyphs", 0, 3, glyph_names, .flag = "glyphs",
                        .help = "the characters that a terminal draws blocks with"},
    [SETTING_LOOK] = {"look", 0, 2, look_names, .rare = true},
    [SETTING_THEME] = {"theme", 0, 2, theme_names, .flag = "theme",
                       .help = "Today's colours; auto follows the system", .rare = true},
    [SETTING_STILL] = {"less-motion", 0, 1, words_no_yes, .flag = "less-motion",
                       .help = "let nothing slide or glide", .rare = true},
    [SETTING_NAME] = {"high-score-name", .text = 1},
    [SETTING_LETTERS] = {LETTERS_OPTION, 0, LANGUAGE_COUNT - 1, language_names,
                         .flag = LETTERS_OPTION, .placeholder = "LANGUAGE",
                         .help = "the language of the piece letters that you type, and of a file's "
                                 "where they leave doubt, such as german",
                         .rare = true},
    [SETTING_ENCODING] =
        {ENCODING_OPTION, 0, CODE_PAGE_COUNT - 1, code_page_names, .flag = ENCODING_OPTION,
         .placeholder = "NAME",
         .help = "the encoding of a PGN file that is not Unicode, such as windows-1251",
         .rare = true},
};

void settings_default(Settings *settings, const Registry *registry)
{
    *settings = (Settings){
        registry, registry->types[0], {{.rows = general_settings}}, .version = SETTINGS_FORMAT};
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

TextHints settings_hints(const Settings *settings)
{
    return (TextHints){(CodePage)GENERAL_SETTING(settings, SETTING_ENCODING),
                       (Language)GENERAL_SETTING(settings, SETTING_LETTERS)};
}

void settings_write(const Settings *settings, Buffer *out)
{
    fields_write_heading(out, kind, (int)settings->version);
    say(out, "%s %s\n", last_game_key, settings->last_game->name);
    for (const SettingGroup *group = settings->groups; group->rows; group++)
        options_write(&group->values, group->rows, group->prefix, out);
    buffer_add(out, settings->unknown_lines);
    fields_write_end(out);
}

static bool read_setting(Settings *settings, Fields *fields)
{
    const GameType *type = registry_find(settings->registry, fields->word);
    if (type)
        return fields_next_word(fields) &&
               options_read(settings_group(settings, type->options), type->options, fields);
    if (fields_word_is(fields, last_game_key)) {
        fields_next_word(fields);
        return (settings->last_game = registry_find(settings->registry, fields->word));
    }
    for (SettingGroup *group = settings->groups; group->rows; group++)
        if (!group->prefix && options_read(&group->values, group->rows, fields))
            return true;
    return false;
}

// False, with nothing changed, unless this release knows all of the line.
static bool read_line(Settings *settings, const char *line)
{
    Settings read = *settings;
    Decoder text;
    ReadError unused;
    Fields fields = {.text = &text, .error = &unused};
    decoder_open_bytes(&text, line, ascii_length(line));
    const bool known = fields_next_word(&fields) && read_setting(&read, &fields) &&
                       !fields_next_word(&fields) && !fields.failed;
    if (known)
        *settings = read;
    return known;
}

bool settings_read(Settings *settings, Decoder *text, ReadError *error)
{
    Settings read = *settings;
    char kept[sizeof read.unknown_lines] = "";
    Buffer unknown = buffer_over(kept, sizeof kept);
    Fields fields;
    fields_open(&fields, text, kind, INT32_MAX, error);
    while (fields_next_key(&fields)) {
        const size_t start = unknown.length;
        buffer_add(&unknown, fields.word);
        fields_rest_of_line(&fields, &unknown);
        say(&unknown, "\n");
        if (unknown.overflowed)
            fields_fail(&fields, "the settings are far too long");
        if (read_line(&read, kept + start))
            __builtin_memset(kept + start, 0, sizeof kept - (unknown.length = start));
    }
    if (fields.failed)
        return fields.version > SETTINGS_FORMAT &&
               read_error_newer(error, fields.version, SETTINGS_FORMAT);
    read.version = fields.version;
    __builtin_memcpy(read.unknown_lines, kept, sizeof kept);
    *settings = read;
    return true;
}

// What follows the word and its gap, or NULL.
static const char *after_word(const char *text, const char *word)
{
    const char *rest = text ? ascii_after(text, word) : NULL;
    return rest && ascii_is_among(*rest, " \t") ? ascii_skip_spaces(rest) : NULL;
}

// A later release's value for a setting gives way when the player chooses again.
static void drop_unknown_value(Settings *settings, const char *prefix, const char *key)
{
    char *to = settings->unknown_lines;
    bool dropping = false, starts_line = true;
    for (const char *from = settings->unknown_lines; *from; from++) {
        if (starts_line)
            dropping = after_word(prefix ? after_word(from, prefix) : from, key);
        starts_line = *from == '\n';
        if (!dropping)
            *to++ = *from;
    }
    __builtin_memset(to, 0,
                     sizeof settings->unknown_lines - (size_t)(to - settings->unknown_lines));
}

void settings_merge(Settings *settings, const Settings *before, const Settings *after)
{
    if (before->last_game != after->last_game) {
        settings->last_game = after->last_game;
        drop_unknown_value(settings, NULL, last_game_key);
    }
    for (int i = 0; settings->groups[i].rows; i++) {
        SettingGroup *group = &settings->groups[i];
        for (int row = 0; group->rows[row].key; row++)
            if (option_merge(&group->values, group->rows, row, &before->groups[i].values,
                             &after->groups[i].values))
                drop_unknown_value(settings, group->prefix, group->rows[row].key);
    }
}
