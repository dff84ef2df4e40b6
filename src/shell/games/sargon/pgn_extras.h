// What a game has beside its moves and our tags: its clocks and opening as other programs write
// them, and its study.
#ifndef SHELL_GAMES_SARGON_PGN_EXTRAS_H
#define SHELL_GAMES_SARGON_PGN_EXTRAS_H

#include "notation/pgn.h"
#include "shell/record/record.h"

// TimeControl, Termination, the computer's Elo and Opening, as far as they apply.
void pgn_extras_write_tags(PgnGame *game, const Record *record, bool was_opened);
void pgn_extras_write_clock(PgnGame *game, uint32_t milliseconds);
void pgn_extras_write_study(PgnGame *game, const Record *record);

uint32_t pgn_extras_read_clock(const char *comment); // 0 if it has none
void pgn_extras_read_study(Record *record, const PgnGame *game);

// Whether the record would give this tag or comment again, or write its own value over it.
bool pgn_extras_include(const PgnItem *item, const Record *record);

#endif
