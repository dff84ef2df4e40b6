// What a record of chess holds. A move may carry CHESS_SAW_MATE.
#ifndef SHELL_GAMES_SARGON_RECORD_H
#define SHELL_GAMES_SARGON_RECORD_H

#include "engines/board/position.h"
#include "shell/record/record.h"

// The Improved style's level is its time to think.
enum { SARGON_LEVEL, SARGON_IMPROVED, SARGON_PLAYER, SARGON_OPTIONS };
enum { SARGON_TOP_LEVEL = 20 };

extern const OptionRow sargon_options[SARGON_OPTIONS + 1];

// For a record that is set up. Such a game never uses the book.
Diagram sargon_start(const Record *record);
void sargon_set_up(Record *record, const Diagram *start);

// Makes a record without moves begin at `position`, which is set up unless it is the usual one.
void sargon_begin_at(Record *record, const Position *position);

void sargon_name_side(const Options *options, int side, Buffer *out);
void sargon_give_move_to(Record *record, Turn turn);

#endif
