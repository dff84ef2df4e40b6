// What the views agree on.
#include "games/sargon/view.h"

bool chess_is_playing(const ChessGame *game)
{
    return game->dialogue.asking >= CHESS_ASK_MOVE;
}

bool chess_is_setting_up(const ChessGame *game)
{
    return game->dialogue.asking == CHESS_ASK_SQUARE || game->dialogue.asking == CHESS_ASK_IS_RIGHT;
}

bool chess_board_is_shown(const ChessGame *game)
{
    return chess_is_playing(game) || chess_is_setting_up(game);
}

bool chess_board_is_turned(const ChessGame *game)
{
    return game->looks.turn_for_black && game->options.player == BLACK && chess_is_playing(game);
}

uint8_t chess_place_on_screen(const ChessGame *game, uint8_t square)
{
    return square ^ (chess_board_is_turned(game) ? SQUARE(7, 0) : SQUARE(0, 7));
}
