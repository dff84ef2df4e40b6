// A leaf's value when POSQ is in doubt: the best or the worst over all that it might name, as suits
// the favoured side. Favouring one side and then the other brackets the book's value.
#ifndef ENGINES_EXACT_LEAF_INC_H
#define ENGINES_EXACT_LEAF_INC_H

#include "engines/exact/worker.h"

static const Pins NO_PINS;

// Three leaves in four have no pin, and take a copy of POINTS with all that folded away. That is
// too much code to inline in each caller: the page would pass its size limit.
static __attribute__((noinline)) int points_for(const Position *position, const Pins *pins,
                                                const Arrival *arrival, int alpha, int beta)
{
    if (pins->pinned)
        return leaf_points(position, pins, !position->side, arrival, alpha, beta);
    return position->side == BLACK ? leaf_points(position, &NO_PINS, WHITE, arrival, alpha, beta)
                                   : leaf_points(position, &NO_PINS, BLACK, arrival, alpha, beta);
}

INLINE int points_with_queens(const Position *position, Pins *pins, int white_queen,
                              int black_queen, const Arrival *arrival, int alpha, int beta)
{
    find_queen_pins(position, white_queen, pins, NULL);
    find_queen_pins(position, black_queen, pins, NULL);
    return points_for(position, pins, arrival, alpha, beta);
}

// The readings of one side's POSQ that differ: squares with no pin against them all count as none.
static int distinct_queens(const ExactNode *leaf, int side, uint8_t squares[SQUARE_COUNT + 1])
{
    int named = leaf->position.royal_queen[side];
    bool harmless = named == NO_SQUARE;
    int count = 0;
    for (Bitboard left = leaf->doubts[side] | square_set(named); left;) {
        int square = pop_square(&left);
        if (pinners_of(&leaf->position, square))
            squares[count++] = (uint8_t)square;
        else
            harmless = true;
    }
    if (harmless)
        squares[count++] = NO_SQUARE;
    return count;
}

static __attribute__((noinline)) int points_in_doubt(Worker *worker, const ExactNode *leaf,
                                                     Pins *pins, const Arrival *arrival, int alpha,
                                                     int beta)
{
    const Position *position = &leaf->position;
    uint8_t white_queens[SQUARE_COUNT + 1];
    uint8_t black_queens[SQUARE_COUNT + 1];
    int white_count = distinct_queens(leaf, WHITE, white_queens);
    int black_count = distinct_queens(leaf, BLACK, black_queens);
    int least = VALUE_BEYOND;
    int most = -VALUE_BEYOND;
    for (int white = 0; white < white_count; white++) {
        for (int black = 0; black < black_count; black++) {
            if (white + black > 0)
                find_both_kings_pins(position, pins, NULL);
            int value = points_with_queens(position, pins, white_queens[white], black_queens[black],
                                           arrival, alpha, beta);
            least = value < least ? value : least;
            most = value > most ? value : most;
        }
    }
    if (least >= beta)
        return least;
    if (most <= alpha || most == least)
        return most;
    worker->doubt_uses++;
    return worker->favoured == position->side ? least : most;
}

// `pins` holds the pins against the kings.
INLINE int leaf_value(Worker *worker, const ExactNode *leaf, Pins *pins, int alpha, int beta)
{
    const Position *position = &leaf->position;
    int bound;
    if (is_lopsided(position, !position->side, -leaf->gain, alpha, beta, &bound))
        return bound;
    Arrival arrival = {
        .destination = MOVE_TO(leaf->last_move),
        .gain = -leaf->gain,
        .root_control = worker->engine->root_appraisal.control,
        .opening = leaf->opening_plies >= 0,
    };
    if (leaf->doubts[WHITE] | leaf->doubts[BLACK])
        return points_in_doubt(worker, leaf, pins, &arrival, alpha, beta);
    return points_with_queens(position, pins, position->royal_queen[WHITE],
                              position->royal_queen[BLACK], &arrival, alpha, beta);
}

static int evaluate_move(Worker *worker, const ExactNode *node, Move move, int alpha, int beta)
{
    ExactNode leaf;
    descend(node, move, moving_kind(&node->position, move), &leaf);
    worker->nodes++;
    Pins pins;
    find_both_kings_pins(&leaf.position, &pins, NULL);
    return leaf_value(worker, &leaf, &pins, alpha, beta);
}

#endif
