// Each game's options as stored text, alike in records and in the settings.
#ifndef SHELL_RECORD_OPTION_FIELDS_H
#define SHELL_RECORD_OPTION_FIELDS_H

#include "shell/record/fields.h"

// Up to one with no key.
const ByteField *options_fields(GameId game);

// Begins each line with `prefix`.
void options_write(const GameOptions *options, GameId game, const char *prefix, Buffer *out);

// Reads the value of the key in `fields->word`, and fails if the game has no such option.
bool options_read(GameOptions *options, GameId game, Fields *fields);

// Makes the changes to the game's own options that lead from `before` to `after`.
void options_merge(GameOptions *options, GameId game, const GameOptions *before,
                   const GameOptions *after);

#endif
