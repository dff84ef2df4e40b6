// The four cabinets, by game.
#include "shell/session/cabinet.h"

#include "machine/blocks.h"

const Cabinet *cabinet_of(GameId game)
{
    static const Cabinet *const cabinets[GAME_COUNT] = {[GAME_SARGON] = &chess_cabinet,
                                                        [GAME_TICTACTOE] = &tictactoe_cabinet,
                                                        [GAME_CUBE] = &cube_cabinet,
                                                        [GAME_INVADERS] = &invaders_cabinet};
    return cabinets[game];
}

size_t cabinet_video_size(ScreenKind kind)
{
    static const size_t sizes[] = {[SCREEN_SPECTRUM] = sizeof spectrum_video,
                                   [SCREEN_TRS80] = sizeof trs80_video,
                                   [SCREEN_JUPITER] = sizeof jupiter_video,
                                   [SCREEN_CELLS] = sizeof cell_screen};
    return sizes[kind];
}
