#include "analysis/draw_offer.h"

#include "engines/board/moves.h"

enum {
    NODES = 100000,
    CLEARLY_WORSE = -150, // centipawns, as is the next
    NO_BETTER = 30,
    LATE_MOVE = 30,
    FEW_PIECES = 12,
};

DrawAnswer answer_draw_offer(const Judge *judge, const TrackedPosition *tracked, int side)
{
    const Position *position = &tracked->position;
    SearchResult result;
    if (judge_search(judge, tracked, NO_MOVE, NODES, &result) != SEARCH_DONE)
        return DRAW_STANDS_BETTER;

    // A mate is beyond any count of centipawns.
    int lead = side == position->side ? result.centipawns : -result.centipawns;
    if (lead > NO_BETTER)
        return DRAW_STANDS_BETTER;
    bool is_played_out = position->move_number >= LATE_MOVE ||
                         count_squares(occupied_squares(position)) <= FEW_PIECES;
    return lead <= CLEARLY_WORSE || is_played_out ? DRAW_ACCEPTED : DRAW_TOO_EARLY;
}
