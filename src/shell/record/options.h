// Options and settings as rows of a table. Their stored text, their defaults and their flags on the
// command line all follow from the rows.
#ifndef SHELL_RECORD_OPTIONS_H
#define SHELL_RECORD_OPTIONS_H

#include "shell/record/fields.h"

enum { MAX_OPTION_ROWS = 12, MAX_OPTION_TEXTS = 3, OPTION_TEXT_SIZE = 60 };

// How a value is written that is neither one number nor one of a few words.
typedef struct {
    const char *placeholder, *range;
    bool (*parse)(const char *word, uint16_t *value);
    void (*spell)(uint16_t value, Buffer *out);
} OptionSyntax;

typedef struct Options Options;

// A table of these ends at a row with no key.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order in which rows are written
typedef struct {
    const char *key;
    uint16_t least, most;
    const char *const *words; // for the values from 0 on, or NULL for a number
    uint16_t usual;
    uint16_t by_text; // the default for play by text, unless a flag sets any such option; or 0
    uint8_t text;     // from 1, if it is no number, but that one of the texts

    const char *flag;        // without its dashes, or NULL. That of a yes or no reverses `usual`
    const char *help;        // for the flag
    const char *placeholder; // for the flag's value, if its words are too many to list; or NULL
    bool fixed;              // the moves of a game that has begun depend on it
    bool deals_sides; // its flag is that of FIRST_OPTION, and goes to the rulebook's give_move_to()
    bool afresh;      // a game that flags start has it as `usual`, and not as last played
    bool rare;        // it is written only if it is not `usual`
    bool borrowed;    // its flag, with no game named, means another game
    const OptionSyntax *syntax; // or NULL
    // For a text whose flag names a file. On failure the options are left alone.
    bool (*read_file)(Options *options, const void *bytes, size_t size, ReadError *error);
} OptionRow;

struct Options {
    uint16_t values[MAX_OPTION_ROWS]; // by row
    char texts[MAX_OPTION_TEXTS][OPTION_TEXT_SIZE];
};

extern const char *const words_no_yes[2], *const words_human_computer[2];

// The rows that most board games have.
#define LEVEL_OPTION(top)                                                                          \
    "level", 1, (top), .usual = 2, .flag = "level", .help = "the computer's strength"
#define FIRST_OPTION                                                                               \
    "first", 0, 1, words_human_computer, .flag = "first", .help = "who makes the first move",      \
                                         .fixed = true, .afresh = true

#define PLAYERS_KEY "players"

// NULL if no row has that key, in either case.
const OptionRow *options_find(const OptionRow *rows, const char *key);

void options_default(Options *options, const OptionRow *rows);

// Without the blanks at its end.
void option_set_text(Options *options, int index, const char *text);

// Begins each line with `prefix` and a space, unless that is NULL.
void options_write(const Options *options, const OptionRow *rows, const char *prefix, Buffer *out);

// Reads the value of the key in `fields->word`. False if no row has that key.
bool options_read(Options *options, const OptionRow *rows, Fields *fields);

// Makes the change in one row that leads from `before` to `after`. False if there is none.
bool option_merge(Options *options, const OptionRow *rows, int row, const Options *before,
                  const Options *after);

// One value, as in a PGN tag.
bool option_parse(const OptionRow *row, const char *word, uint16_t *value);
void option_spell(const OptionRow *row, uint16_t value, Buffer *out);
void option_tell_range(const OptionRow *row, Buffer *out);

#endif
