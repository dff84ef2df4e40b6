// The opponents as tables of scores: the levels of each style, and then each hundred points of
// rating.
#ifndef SHELL_GAMES_SARGON_LADDER_H
#define SHELL_GAMES_SARGON_LADDER_H

#include "analysis/rating.h"
#include "shell/games/sargon/record.h"

enum {
    POINTS_TO_A_TABLE = 100,
    FIRST_RATED_TABLE = 2 * SARGON_TOP_LEVEL,
    FULL_STRENGTH_TABLE = FIRST_RATED_TABLE + (RATING_MOST - RATING_LEAST) / POINTS_TO_A_TABLE + 1,
    SARGON_SCORE_TABLES
};

int sargon_score_table(const Options *options);
void sargon_name_score_table(int table, Buffer *stored, Buffer *shown);
int sargon_rating_of_table(int table);

#endif
