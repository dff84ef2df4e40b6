// SARGON's side on a modern host: the fast engines, in an Opponent's memory.
#ifndef SHELL_GAMES_SARGON_OPPONENT_H
#define SHELL_GAMES_SARGON_OPPONENT_H

#include "analysis/searcher.h"
#include "games/sargon/opponent.h"
#include "shell/games/sargon/study_state.h"
#include "shell/record/game_type.h"

size_t sargon_engine_size(void);

// The table that the flow takes. It keeps the pointer.
ChessOpponent sargon_opponent(const Opponent *opponent);

Searcher *sargon_searcher(const Opponent *opponent);

const char *sargon_answer_draw(const GameState *state, const Opponent *opponent);

// It holds whatever was last put there.
ChessStudy *sargon_study_memory(const Opponent *opponent);

#endif
