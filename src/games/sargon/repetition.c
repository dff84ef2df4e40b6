// Repetitions are found by playing the moves again, so no two positions are ever confused.
#include "games/sargon/history.h"
#include "games/sargon/rules.h"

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
