#include "analysis/draw_offer.h"

#include "engines/board/moves.h"

enum {
    NODES = 100000,
    ENDING_NODES = 1000000, // it takes a deep search to see that a pawn cannot be forced through
    BARE_ENDING = 6,
    CLEARLY_WORSE = -150, // centipawns, as is the next
    NO_BETTER = 30,
    LATE_MOVE = 30,
    FEW_PIECES = 12,
};

DrawAnswer answer_draw_offer(const Judge *judge, const TrackedPosition *tracked, int side)
{
    const Position *position = &tracked->position;
    SearchResult result;
    const int pieces = count_squares(occupied_squares(position));
    if (judge_search(judge, tracked, NO_MOVE, pieces <= BARE_ENDING ? ENDING_NODES : NODES,
                     &result) != SEARCH_DONE)
        return DRAW_STANDS_BETTER;

    // A mate is beyond any count of centipawns.
    int lead = side == position->side ? result.centipawns : -result.centipawns;
    if (lead > NO_BETTER)
        return DRAW_STANDS_BETTER;
    bool is_played_out = position->move_number >= LATE_MOVE || pieces <= FEW_PIECES;
    return lead <= CLEARLY_WORSE || is_played_out ? DRAW_ACCEPTED : DRAW_TOO_EARLY;
}
