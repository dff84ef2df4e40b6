// The scale of the rated opponents, and a player's place on it. It is an engine scale, and no
// federation's: docs/partner.md says how it is measured.
#ifndef ANALYSIS_RATING_H
#define ANALYSIS_RATING_H

#include <stdbool.h>

enum {
    RATING_LEAST = 600,
    RATING_MOST = 2400,
    RATING_STEP = 200, // between the opponents that are offered by name

    // As SearchRequest.rating, the opponent that overlooks nothing. The figure is not measured.
    RATING_FULL_STRENGTH = 3000,
};

// Of the 1978 style at a level from 1 to 6; 0 for any other, which has not been measured.
int rating_of_1978_level(int level);

typedef struct {
    int rating;
    int games;
} PlayerRating;

typedef enum { RATED_LOSS, RATED_DRAW, RATED_WIN } RatedResult;

PlayerRating player_rating_of_newcomer(void);

// Counts one more game. The order matters: give the oldest first.
void player_rating_add(PlayerRating *player, int opponent, RatedResult result);

// There have been too few games to trust it.
bool player_rating_is_provisional(const PlayerRating *player);

// The step from RATING_LEAST to RATING_MOST that is nearest to the player.
int player_rating_next_opponent(const PlayerRating *player);

#endif
