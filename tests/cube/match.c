// The sparring partners, and the referee between them.
#include "cube/match.h"

#include "games/cube/theory.h"
#include "support/test.h"

uint8_t cube_player_random(const uint8_t *cells, uint8_t side, uint16_t seed)
{
    (void)side;
    static const uint8_t no_weights[CUBE_CELLS];
    uint8_t ranking[CUBE_CELLS];
    cube_rank_cells(cells, no_weights, seed, ranking);
    return ranking[0];
}

uint8_t cube_player_heaviest(const uint8_t *cells, uint8_t side, uint16_t seed)
{
    (void)side;
    uint8_t weights[CUBE_CELLS];
    uint8_t ranking[CUBE_CELLS];
    cube_weigh(cells, weights);
    cube_rank_cells(cells, weights, seed, ranking);
    return ranking[0];
}

// The original plays only X, so as O it is shown the cube with the marks exchanged.
static uint8_t original(const uint8_t *cells, uint8_t side, uint16_t seed, uint8_t level)
{
    uint8_t seen[CUBE_CELLS];
    for (int cell = 0; cell < CUBE_CELLS; cell++)
        seen[cell] = cells[cell] == CUBE_EMPTY ? CUBE_EMPTY : cells[cell] == side ? CUBE_X : CUBE_O;
    CubeChoice choice;
    cube_choose_original(seen, level, seed, &choice);
    return choice.cell;
}

uint8_t cube_player_level_1(const uint8_t *cells, uint8_t side, uint16_t seed)
{
    return original(cells, side, seed, 1);
}

uint8_t cube_player_level_2(const uint8_t *cells, uint8_t side, uint16_t seed)
{
    return original(cells, side, seed, 2);
}

uint8_t cube_player_level_3(const uint8_t *cells, uint8_t side, uint16_t seed)
{
    return original(cells, side, seed, 3);
}

static int margin_of_game(CubePlayer *one, CubePlayer *other, bool one_first, uint16_t seed)
{
    Cube game = {.options.human_first = !one_first};
    cube_begin(&game, seed);
    while (game.asking != CUBE_AT_END)
        assert_true(
            cube_apply(&game, (game.side == CUBE_X ? one : other)(game.cells, game.side, seed)));
    return cube_score(game.cells, CUBE_X) - cube_score(game.cells, CUBE_O);
}

CubeResults cube_match(CubePlayer *one, CubePlayer *other, bool one_first, int games)
{
    CubeResults results = {.least_margin = CUBE_LINES};
    for (int game = 0; game < games; game++) {
        int margin = margin_of_game(one, other, one_first, (uint16_t)game);
        results.wins += (margin > 0) * 100.0 / games;
        results.draws += (margin == 0) * 100.0 / games;
        results.mean_margin += (double)margin / games;
        if (margin < results.least_margin)
            results.least_margin = margin;
    }
    return results;
}
