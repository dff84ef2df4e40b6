// What a record of chess holds. A move may carry CHESS_SAW_MATE.
#ifndef SHELL_GAMES_SARGON_RECORD_H
#define SHELL_GAMES_SARGON_RECORD_H

#include "engines/board/position.h"
#include "shell/record/record.h"

// The Improved style's level is its time to think. A second player takes the place of any
// opponent, and a rating that of the style and the level.
enum {
    SARGON_LEVEL,
    SARGON_IMPROVED,
    SARGON_PLAYER,
    SARGON_ELO,
    SARGON_PLAYERS,
    SARGON_CLOCK,
    SARGON_WHITE,
    SARGON_BLACK,
    SARGON_OPTIONS
};
enum { SARGON_TOP_LEVEL = 20 };

#define OWN_TAG_PREFIX "Zedcade"

extern const OptionRow sargon_options[SARGON_OPTIONS + 1];

// For a record that is set up. Such a game never uses the book.
Diagram sargon_start(const Record *record);
void sargon_set_up(Record *record, const Diagram *start);

// Makes a record without moves begin at `position`, which is set up unless it is the usual one.
void sargon_begin_at(Record *record, const Position *position);

int sargon_side_at(const Record *record, int ply);
int sargon_own_side(const Record *record); // BOTH_SIDES in a game between others

bool sargon_is_for_two(const Options *options);
// As a search takes it; 0 unless the opponent is a rated one.
int sargon_rating(const Options *options);
void sargon_tidy_options(Options *options);

// "1978, level 2", "rated 1200".
void sargon_name_opponent(const Options *options, Buffer *out);
void sargon_tell_clock(const Options *options, Buffer *out); // ", clock 5+3", or nothing
void sargon_name_side(const Options *options, int side, Buffer *out);
void sargon_give_move_to(Record *record, Turn turn);

Position sargon_first_position(const Record *record);
// Of analysis/openings.h, after so many of its moves.
int sargon_opening(const Record *record, int moves);
// Gives a record that opening's moves in place of its own.
void sargon_begin_with(Record *record, int opening);

#endif
