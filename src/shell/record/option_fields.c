#include "shell/record/option_fields.h"

#include "games/cube/rules.h"
#include "games/tictactoe/rules.h"
#include "shell/record/say.h"

#define AT(member) offsetof(GameOptions, member)

static const char *const starters[] = {"human", "computer"};
static const char *const colours[] = {"white", "black"};
static const char *const styles[] = {"1978", "improved"};
static const char *const name_keys[] = {"name1", "name2"};

enum { MOST_FIELDS = 6 };

static const ByteField games[GAME_COUNT][MOST_FIELDS + 1] = {
    [GAME_SARGON] = {{"level", AT(level), 1, MAX_LEVEL, NULL},
                     {"style", AT(improved), 0, 1, styles},
                     {"player", AT(computer_first), 0, 1, colours}},
    [GAME_TICTACTOE] = {{"level", AT(level), 1, TICTACTOE_PERFECT_LEVEL, NULL},
                        {"first", AT(computer_first), 0, 1, starters},
                        {"players", AT(players), 1, 2, NULL},
                        {"points", AT(points), 1, 5, NULL},
                        {"seconds", AT(seconds), 5, 30, NULL},
                        {"draws", AT(draws), 1, 9, NULL}},
    [GAME_CUBE] = {{"level", AT(level), 1, CUBE_PERFECT_LEVEL, NULL},
                   {"first", AT(computer_first), 0, 1, starters}},
    [GAME_INVADERS] = {{"waves", AT(waves), 0, 1, fields_no_yes}},
};

static int name_count(GameId game)
{
    return game == GAME_TICTACTOE ? 2 : 0;
}

const ByteField *options_fields(GameId game)
{
    return games[game];
}

void options_write(const GameOptions *options, GameId game, const char *prefix, Buffer *out)
{
    for (const ByteField *field = games[game]; field->key; field++) {
        buffer_add(out, prefix);
        fields_write_line(out, field, options);
    }
    for (int i = 0; i < name_count(game); i++) {
        if (options->names[i][0])
            say(out, "%s%s \"%s\"\n", prefix, name_keys[i], options->names[i]);
    }
}

bool options_read(GameOptions *options, GameId game, Fields *fields)
{
    for (const ByteField *field = games[game]; field->key; field++) {
        if (fields_word_is(fields, field->key))
            return fields_byte(fields, field, options);
    }
    for (int i = 0; i < name_count(game); i++) {
        if (fields_word_is(fields, name_keys[i]))
            return fields_quoted(fields, "a name", options->names[i], PLAYER_NAME_SIZE);
    }
    return fields_fail(fields, "%s has no option '%s'", game_name(game), fields->word);
}

static bool same_name(const char *one, const char *other)
{
    while (*one && *one == *other) {
        one++;
        other++;
    }
    return *one == *other;
}

void options_merge(GameOptions *options, GameId game, const GameOptions *before,
                   const GameOptions *after)
{
    for (const ByteField *field = games[game]; field->key; field++)
        fields_merge(field, options, before, after);
    for (int i = 0; i < name_count(game); i++) {
        if (same_name(before->names[i], after->names[i]))
            continue;
        __builtin_memset(options->names[i], 0, PLAYER_NAME_SIZE);
        Buffer name = buffer_over(options->names[i], PLAYER_NAME_SIZE);
        buffer_add(&name, after->names[i]);
    }
}
