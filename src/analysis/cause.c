#include "analysis/cause.h"

#include "engines/board/moves.h"
#include "engines/improved/score.h"
#include "engines/improved/static_exchange.h"

enum {
    LEAST_GAIN = 100, // centipawns, as are the next
    MOST_DROP_FOR_PAWN = 400,
    LEAST_FORK_GAIN = 200,
};

static Position after(const Position *position, Move move)
{
    Position next = *position;
    position_play(&next, move);
    return next;
}

static bool has_no_move(const Position *position)
{
    MoveList list;
    position_legal_moves(position, &list);
    return list.count == 0;
}

// The legal capture on `square` by the cheapest piece, or NO_MOVE.
static Move cheapest_capture(const Position *position, int square)
{
    MoveList list;
    position_forcing_moves(position, &list);
    Move cheapest = NO_MOVE;
    int least = INFINITE_SCORE;
    for (int i = 0; i < list.count; i++) {
        Move move = list.moves[i];
        int cost = piece_value(position_kind_at(position, MOVE_FROM(move))) - MOVE_PROMOTION(move);
        if (MOVE_TO(move) == square && cost < least) {
            cheapest = move;
            least = cost;
        }
    }
    return cheapest;
}

// What a move nets when both sides go on capturing on its square for as long as it pays. Unlike the
// search's static exchange, this heeds pins and checks.
static int net_gain(const Position *position, Move move)
{
    Position next = after(position, move);
    Move recapture = cheapest_capture(&next, MOVE_TO(move));
    int lost = recapture == NO_MOVE ? 0 : greater(net_gain(&next, recapture), 0);
    return material_gain(position, move) - lost;
}

// The most that the side to move nets by a capture on one of `squares`, or 0.
static int best_gain(const Position *position, Bitboard squares)
{
    int best = 0;
    for (squares &= position->sides[!position->side]; squares;) {
        Move capture = cheapest_capture(position, pop_square(&squares));
        if (capture != NO_MOVE)
            best = greater(best, net_gain(position, capture));
    }
    return best;
}

// What the piece on `square` attacks and would gain by taking, pawns aside; and the king.
static Bitboard targets_of(const Position *position, int square)
{
    int kind = position_kind_at(position, square), side = !position->side;
    Bitboard occupied = occupied_squares(position), targets = 0;
    Bitboard prey = position->sides[!side] & ~position->kinds[PAWN];
    while (prey) {
        int at = pop_square(&prey), victim = position_kind_at(position, at);
        Bitboard attackers = position_attackers(position, at, occupied);
        if (attackers & BIT(square) &&
            (piece_value(victim) > piece_value(kind) || !(attackers & position->sides[!side])))
            targets |= BIT(at);
    }
    return targets;
}

// Whatever the answer, one of the targets, or the piece that answers, can then be taken at a
// profit.
static bool fork_wins(const Position *forked, Bitboard targets, int needed)
{
    MoveList answers;
    position_legal_moves(forked, &answers);
    for (int i = 0; i < answers.count; i++) {
        Move answer = answers.moves[i];
        Position next = after(forked, answer);
        if (best_gain(&next, targets | BIT(MOVE_TO(answer))) - material_gain(forked, answer) <
            needed)
            return false;
    }
    return answers.count > 0;
}

static int pop_most_valuable(const Position *position, Bitboard *targets)
{
    int kind = KING;
    while (!(*targets & position->kinds[kind]))
        kind--;
    int square = first_square(*targets & position->kinds[kind]);
    *targets ^= BIT(square);
    return square;
}

// Whether `move` wins material, beyond the `credit` that the error itself took and whatever can be
// taken in return. The gain must also fit the `drop` in the score: a piece that was lost anyway
// explains no small one, and a mere pawn no large one.
static Cause find_gain(const Position *position, Move move, int credit, int drop)
{
    Position next = after(position, move);
    int square = MOVE_TO(move);
    Cause cause = {.move = move, .targets = {(uint8_t)square}};
    int gain = material_gain(position, move) - best_gain(&next, ALL_SQUARES) - credit;
    if (position_kind_at(position, square) != NO_PIECE && gain >= LEAST_GAIN && gain <= 4 * drop &&
        (gain > LEAST_GAIN || drop <= MOST_DROP_FOR_PAWN)) {
        cause.kind = cheapest_capture(&next, square) == NO_MOVE ? CAUSE_HANGING : CAUSE_EXCHANGE;
        return cause;
    }

    Bitboard targets = targets_of(&next, square);
    if (several(targets) &&
        fork_wins(&next, targets, LEAST_FORK_GAIN + credit - material_gain(position, move))) {
        cause.kind = CAUSE_FORK;
        for (int i = 0; i < 2; i++)
            cause.targets[i] = (uint8_t)pop_most_valuable(&next, &targets);
    }
    return cause;
}

Cause cause_find(const Position *before, const Lapse *lapse)
{
    Position next = after(before, lapse->played);
    if (has_no_move(&next))
        return (Cause){.kind = position_in_check(&next) ? CAUSE_NONE : CAUSE_STALEMATE};
    if (lapse->score.mate < 0 && lapse->reply != NO_MOVE)
        return (Cause){.kind = CAUSE_MATE, .move = lapse->reply};
    if (lapse->best.mate > 0)
        return (Cause){.kind = CAUSE_MATE, .missed = true, .move = lapse->better};
    if (lapse->score.mate)
        return (Cause){0};

    int drop = lapse->best.centipawns - lapse->score.centipawns;
    int credit = material_gain(before, lapse->played);
    Cause cause = {0};
    if (lapse->reply != NO_MOVE)
        cause = find_gain(&next, lapse->reply, credit, drop);
    // One capture for another on the same square misses no material.
    if (cause.kind == CAUSE_NONE && (!credit || MOVE_TO(lapse->better) != MOVE_TO(lapse->played))) {
        cause = find_gain(before, lapse->better, 0, drop);
        cause.missed = true;
    }
    return cause.kind == CAUSE_NONE ? (Cause){0} : cause;
}
