// Repetitions are found by playing the moves again, so no two positions are ever confused.
#include "games/sargon/history.h"

#include "games/sargon/rules.h"

void chess_history_begin(ChessHistory *history, const Diagram *start)
{
    history->origin = *start;
    history->count = 0;
    for (uint8_t i = 0; i < CHESS_HISTORY_PLIES; i++)
        history->moves[i] = NO_MOVE;
}

static void forget_oldest(ChessHistory *history)
{
    chess_play(&history->origin, history->moves[0]);
    history->count--;
    for (Move *move = history->moves; move != &history->moves[history->count]; move++)
        move[0] = move[1];
}

void chess_history_add(ChessHistory *history, Move move, const Diagram *after)
{
    if (after->quiet_plies == 0) {
        chess_history_begin(history, after);
        return;
    }
    if (history->count == CHESS_HISTORY_PLIES)
        forget_oldest(history);
    history->moves[history->count++] = move;
}

uint8_t chess_history_occurrences(const ChessHistory *history, const Diagram *now)
{
    uint8_t occurrences = 1;
    Diagram past;
    past = history->origin;
    for (uint8_t i = 0; i < history->count; i++) {
        if (chess_same_position(&past, now))
            occurrences++;
        chess_play(&past, history->moves[i]);
    }
    return occurrences;
}
