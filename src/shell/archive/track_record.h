// The player's rating, and the streak of puzzles solved. Both are worked out from the stored games,
// in the order in which they ended.
#ifndef SHELL_ARCHIVE_TRACK_RECORD_H
#define SHELL_ARCHIVE_TRACK_RECORD_H

#include "analysis/rating.h"
#include "shell/archive/catalogue.h"

enum { RATINGS_KEPT = 50 };

typedef struct {
    PlayerRating now, before; // the latest game
    GameId latest;            // or 0
    int latest_opponent;
    int count;
    int16_t ratings[RATINGS_KEPT]; // the latest last
    int streak, best_streak;       // of puzzles solved without help
} TrackRecord;

// The catalogue must know which of its games count.
void track_record_count(Catalogue *catalogue, const GameType *type, TrackRecord *track);

#endif
