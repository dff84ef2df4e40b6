#include "thinker/game.h"

#include <string.h>

void game_play(Game *game, Move move)
{
    if (game->history_length == GAME_MEMORY)
        memmove(game->history, game->history + 1,
                (size_t)--game->history_length * sizeof *game->history);
    game->history[game->history_length++] = position_key(&game->position);
    position_play(&game->position, move);
    if (game->position.quiet_plies == 0)
        game->history_length = 0;
}
