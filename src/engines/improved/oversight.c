// A move's luck is drawn from its squares alone, so what is missed in one line is missed in all:
// the search has a blind spot, and not a flicker.
#include "engines/improved/oversight.h"

#include "engines/board/hash.h"
#include "engines/improved/geometry.h"

enum { CERTAIN = 1000, MOST_UNSEEN = 600, LONG_MOVE = 3 };

// What comes off a move's chance to go unseen, by the piece that it takes. A player whose blindness
// is below a figure sees every such reply, and errs only further ahead.
static const int PROMINENCE[KING] = {
    [NO_PIECE] = 50, [PAWN] = 50, [KNIGHT] = 110, [BISHOP] = 110, [ROOK] = 170, [QUEEN] = 350};

static uint64_t luck(const Oversight *oversight, uint64_t subject)
{
    return scramble(oversight->seed + subject, 0x9E3779B97F4A7C15);
}

// People miss long moves and retreats.
static bool is_hard_to_see(const Position *position, Move move)
{
    int from = MOVE_FROM(move), to = MOVE_TO(move);
    return king_distance(from, to) >= LONG_MOVE ||
           relative_rank(position->side, to) < relative_rank(position->side, from);
}

static int chance_unseen(const Oversight *oversight, const Position *position, int ply,
                         Move previous, Move move)
{
    int victim = kind_at(position, MOVE_TO(move));
    bool may_recapture =
        position->quiet_plies == 0 && (previous == NO_MOVE || MOVE_TO(previous) == MOVE_TO(move));
    // Nobody forgets to take back, and a player in trouble looks at each of their own quiet moves.
    if (victim != NO_PIECE ? may_recapture : ply == 0)
        return 0;

    int chance = oversight->blindness * (1 + greater(ply, 1)) / 2 -
                 PROMINENCE[MOVE_PROMOTION(move) ? QUEEN : victim];
    return lesser(is_hard_to_see(position, move) ? chance : chance / 2, MOST_UNSEEN);
}

bool oversight_misses(const Oversight *oversight, const Position *position, int ply, Move previous,
                      Move move)
{
    return (int)(luck(oversight, move) % CERTAIN) <
               chance_unseen(oversight, position, ply, previous, move) &&
           !position_in_check(position);
}

// Errors that differ from leaf to leaf cancel out in a deep search. A whim is the same at them all.
static int whims_for(const Oversight *oversight, Bitboard pieces)
{
    int sum = 0;
    while (pieces && oversight->whim) {
        uint32_t draw = (uint32_t)luck(oversight, (uint64_t)pop_square(&pieces));
        sum += (int)(draw % (uint32_t)(2 * oversight->whim + 1)) - oversight->whim;
    }
    return sum;
}

// The difference of two draws, so that small errors are commoner than large ones.
int oversight_error(const Oversight *oversight, const Position *position)
{
    uint64_t draws = luck(oversight, position_key(position));
    uint32_t range = (uint32_t)oversight->misjudgement + 1;
    return (int)((uint32_t)draws % range) - (int)((uint32_t)(draws >> 32) % range) +
           whims_for(oversight, position->sides[position->side]) -
           whims_for(oversight, position->sides[!position->side]);
}
