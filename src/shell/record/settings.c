#include "shell/record/settings.h"

#include "shell/record/option_fields.h"
#include "shell/record/say.h"

#define AT(member) offsetof(Settings, member)

static const char kind[] = "settings";
static const char *const game_names[] = {"sargon", "tictactoe", "cube", "invaders"};
static const char *const glyph_names[] = {"auto", "sextants", "quadrants", "ascii"};

static const ByteField choices[] = {
    {"last-game", AT(last_game), 0, GAME_COUNT - 1, game_names},
    {"mute", AT(mute), 0, 1, fields_no_yes},
    {"fullscreen", AT(fullscreen), 0, 1, fields_no_yes},
    {"glyphs", AT(glyphs), 0, GLYPHS_ASCII, glyph_names},
    {"inverse", AT(inverse), 0, 1, fields_no_yes},
    {"turn-board", AT(turn_board), 0, 1, fields_no_yes},
    {"one-shape", AT(one_shape), 0, 1, fields_no_yes},
    {0},
};

void settings_default(Settings *settings)
{
    *settings = (Settings){0};
    for (GameId game = 0; game < GAME_COUNT; game++)
        game_options_default(&settings->games[game], game);
}

void settings_write(const Settings *settings, Buffer *out)
{
    fields_write_heading(out, kind);
    for (const ByteField *field = choices; field->key; field++)
        fields_write_line(out, field, settings);
    for (GameId game = 0; game < GAME_COUNT; game++) {
        char text[FIELDS_WORD_SIZE];
        Buffer prefix = buffer_over(text, sizeof text);
        say(&prefix, "%s ", game_name(game));
        options_write(&settings->games[game], game, text, out);
    }
    fields_write_end(out);
}

static bool read_line(Settings *settings, Fields *fields)
{
    for (const ByteField *field = choices; field->key; field++) {
        if (fields_word_is(fields, field->key))
            return fields_byte(fields, field, settings);
    }
    GameId game;
    if (!fields_word_is_game(fields, &game))
        return fields_fail_unknown(fields);
    fields_next_word(fields);
    return options_read(&settings->games[game], game, fields);
}

bool settings_read(Settings *settings, Decoder *text, ReadError *error)
{
    Settings read;
    settings_default(&read);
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
    for (const ByteField *field = choices; field->key; field++)
        fields_merge(field, settings, before, after);
    for (GameId game = 0; game < GAME_COUNT; game++)
        options_merge(&settings->games[game], game, &before->games[game], &after->games[game]);
}
