// Why a chess move that a player typed cannot be made, for someone who cannot see the board.
#ifndef SHELL_GAMES_SARGON_REFUSAL_H
#define SHELL_GAMES_SARGON_REFUSAL_H

#include "engines/board/position.h"
#include "notation/piece_letters.h"

// `text` is no legal move. NULL if nothing plainer can be said of it than that.
const char *chess_refusal(const Position *position, const char *text, Language language);

#endif
