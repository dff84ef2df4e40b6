// A chess record as standard PGN. What PGN and FEN cannot say goes in tags of our own, which other
// programs keep or ignore.
#ifndef SHELL_GAMES_SARGON_PGN_H
#define SHELL_GAMES_SARGON_PGN_H

#include "notation/pgn.h"
#include "shell/record/record_text.h"

// It also reads FEN and EPD. A game from elsewhere goes on with the player on move.
extern const RecordFormat sargon_pgn_format;

// The game as it came; an empty one if the record has no source. It lies in the workspace.
void sargon_read_source(const Record *record, RecordWorkspace *workspace, PgnGame *game);

#endif
