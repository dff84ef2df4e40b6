// Keeping a history takes no board of its own, so that the engine can do it without the games.
#include "games/sargon/history.h"

void chess_history_begin(ChessHistory *history, const Diagram *start)
{
    history->origin = *start;
    history->count = 0;
    for (uint8_t i = 0; i < CHESS_HISTORY_PLIES; i++)
        history->moves[i] = NO_MOVE;
}

static void forget_oldest(ChessHistory *history, ChessPlay *play)
{
    play(&history->origin, history->moves[0]);
    history->count--;
    for (Move *move = history->moves; move != &history->moves[history->count]; move++)
        move[0] = move[1];
}

void chess_history_add(ChessHistory *history, Move move, const Diagram *after, ChessPlay *play)
{
    if (after->quiet_plies == 0) {
        chess_history_begin(history, after);
        return;
    }
    if (history->count == CHESS_HISTORY_PLIES)
        forget_oldest(history, play);
    history->moves[history->count++] = move;
}
