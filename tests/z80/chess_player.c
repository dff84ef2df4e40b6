#include "z80/chess_player.h"

#include <stdio.h>

// The king walks as far up the board as it can; failing that, the first legal move.
static Move reckless_move(const Diagram *position)
{
    Move moves[CHESS_MAX_MOVES];
    int count = chess_legal_moves(position, moves, CHESS_MAX_MOVES);
    uint8_t king = chess_king_square(position, position->side);
    Move choice = moves[0];
    for (int i = 0; i < count; i++)
        if (MOVE_FROM(moves[i]) == king &&
            (MOVE_FROM(choice) != king || MOVE_TO(moves[i]) < MOVE_TO(choice)))
            choice = moves[i];
    return choice;
}

const char *chess_player_keys(const ChessGame *game)
{
    static char keys[sizeof "e2-e4"];
    if (game->dialogue.asking == CHESS_ASK_PROMOTION)
        return "q";
    if (game->dialogue.asking != CHESS_ASK_MOVE)
        return "n";
    Move move = reckless_move(&game->position);
    snprintf(keys, sizeof keys, "%c%c-%c%c", 'a' + FILE_OF(MOVE_FROM(move)),
             '1' + RANK_OF(MOVE_FROM(move)), 'a' + FILE_OF(MOVE_TO(move)),
             '1' + RANK_OF(MOVE_TO(move)));
    return keys;
}
