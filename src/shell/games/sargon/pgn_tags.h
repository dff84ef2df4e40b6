// The tags of our own, and the others that Zedcade writes for a game that it began.
#ifndef SHELL_GAMES_SARGON_PGN_TAGS_H
#define SHELL_GAMES_SARGON_PGN_TAGS_H

#include "notation/pgn.h"
#include "shell/games/sargon/record.h"

#define FORMAT_TAG        PGN_OWN_GAME_TAG
#define SAW_MATE_COMMENT  "[%sawmate]"
#define PLAYED_ON_COMMENT "Played on in Zedcade from here"

// Missing, empty or "?". Such a tag is no note, so a game of the player's does not keep it.
bool pgn_tags_is_unknown(const char *value);

// Sets them all, but leaves the usual tags that the game has already and that are not ours to set.
// If `was_opened`, the game so far is from elsewhere, and its players are kept in further tags.
void pgn_tags_write(PgnGame *game, const Record *record, bool was_opened);

// The options, facts, players and notes of a record that has its moves.
bool pgn_tags_read(Record *record, const PgnGame *game, ReadError *error);

#endif
