// What SARGON's evaluation depends on in a set-up position and FEN cannot say, as tags of a game.
#ifndef SHELL_GAMES_SARGON_SET_UP_TAGS_H
#define SHELL_GAMES_SARGON_SET_UP_TAGS_H

#include "notation/pgn.h"
#include "shell/record/record.h"

void set_up_tags_write(PgnGame *game, const Record *record);

// Gives a record the game's start. False if a tag is bad.
bool set_up_tags_read(Record *record, const PgnGame *game, ReadError *error);

// PGN has checked the moves against the FEN, but the tags may forbid one still.
bool set_up_tags_check_moves(const Record *record, const PgnGame *game, ReadError *error);

// Says what the tag should have been, and returns false.
bool sargon_refuse_tag(ReadError *error, const PgnGame *game, const char *name,
                       const char *expected);

#endif
