// Whole games in the cube between two players, each of which can take either side.
#ifndef CUBE_MATCH_H
#define CUBE_MATCH_H

#include "games/cube/opponent.h"

typedef uint8_t CubePlayer(const uint8_t *cells, uint8_t side, uint16_t seed);

typedef struct {
    double wins, draws; // in per cent
    double mean_margin;
    int least_margin;
} CubeResults;

uint8_t cube_player_random(const uint8_t *cells, uint8_t side, uint16_t seed);
uint8_t cube_player_heaviest(const uint8_t *cells, uint8_t side, uint16_t seed);
uint8_t cube_player_level_1(const uint8_t *cells, uint8_t side, uint16_t seed);
uint8_t cube_player_level_2(const uint8_t *cells, uint8_t side, uint16_t seed);
uint8_t cube_player_level_3(const uint8_t *cells, uint8_t side, uint16_t seed);

// As `one` sees them. Each game has its own seed.
CubeResults cube_match(CubePlayer *one, CubePlayer *other, bool one_first, int games);

#endif
