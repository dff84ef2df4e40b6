// The player's rating in a game that has rated opponents. It is worked out from the stored games,
// in the order in which they ended.
#ifndef SHELL_ARCHIVE_RATINGS_H
#define SHELL_ARCHIVE_RATINGS_H

#include "analysis/rating.h"
#include "shell/archive/catalogue.h"

enum { RATINGS_KEPT = 50 };

typedef struct {
    PlayerRating now, before; // the latest game
    GameId latest;            // or 0
    int latest_opponent;
    int count;
    int16_t ratings[RATINGS_KEPT]; // the latest last
} RatingHistory;

// The catalogue must know which of its games count.
void ratings_count(Catalogue *catalogue, const GameType *type, RatingHistory *history);

#endif
