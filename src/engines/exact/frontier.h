// The last ply (depth 1), and the one more that a check there earns (depth 0). Nearly all the time
// goes here, so no list is made: moves are tried as they are found, likeliest first.
#ifndef ENGINES_EXACT_FRONTIER_H
#define ENGINES_EXACT_FRONTIER_H

#include "engines/exact/drift.h"
#include "engines/exact/leaf.h"

typedef struct {
    Worker *worker;
    const Node *node;
    int depth;
    int alpha;
    int beta;
    int best; // -VALUE_BEYOND until a legal move is found
    Move best_move;
} Frontier;

static int search_frontier(Worker *worker, Node *node, int depth, int alpha, int beta, Move *hint);

// Returns whether the candidate cuts the node off.
static bool try_candidate(Frontier *frontier, Move move, int kind)
{
    Worker *worker = frontier->worker;
    int mover = frontier->node->position.side;
    Node child;
    descend(frontier->node, move, kind, &child);
    Pins pins;
    pins.pinned = 0;
    if (find_king_pins(&child.position, mover, &pins, NULL))
        return false;
    worker->nodes++;
    bool check = find_king_pins(&child.position, !mover, &pins, NULL);
    Move hint = NO_MOVE;
    int value =
        check && frontier->depth > 0
            ? -search_frontier(worker, &child, 0, -frontier->beta, -frontier->alpha, &hint)
            : leaf_value(worker, frontier->node, &child, &pins, frontier->alpha, frontier->beta);
    if (value > frontier->best) {
        frontier->best = value;
        frontier->best_move = move;
        frontier->alpha = value > frontier->alpha ? value : frontier->alpha;
    }
    return value >= frontier->beta;
}

INLINE bool try_targets(Frontier *frontier, int kind, int from, Bitboard targets)
{
    while (targets)
        if (try_candidate(frontier, plain_move(kind, from, pop_square(&targets)), kind))
            return true;
    return false;
}

static bool try_all(Frontier *frontier, Move hint)
{
    const Node *node = frontier->node;
    const Position *position = &node->position;
    Worker *worker = frontier->worker;
    int side = position->side;
    Bitboard own = position->sides[side];
    Bitboard enemies = position->sides[!side];
    Bitboard checkers = checkers_of(position, side);
    int king = king_square(position, side);
    Bitboard remedies = !checkers ? ALL_SQUARES
                        : several(checkers)
                            ? 0
                            : checkers | squares_between(king, first_square(checkers)) |
                                  square_set(position->en_passant);
    Bitboard targets[SQUARE_COUNT];
    Bitboard attacked = 0;
    for (int kind = PAWN; kind <= KING; kind++)
        for (Bitboard left = own & position->kinds[kind]; left;) {
            int from = pop_square(&left);
            targets[from] =
                candidate_targets(position, kind, from) & (kind == KING ? ALL_SQUARES : remedies);
            attacked |= targets[from];
        }
    attacked &= enemies;
    Move hints[] = {hint, 0, worker->replies[1][from_and_to(node->last_move)],
                    worker->killers[frontier->depth][0], worker->killers[frontier->depth][1]};
    for (int i = 0; i < 5; i++) {
        if (i == 1) {
            for (int victim = QUEEN; victim >= PAWN; victim--)
                for (Bitboard left = attacked & position->kinds[victim]; left;) {
                    int to = pop_square(&left);
                    Bitboard takers = attackers_of(position, side, to, own | enemies);
                    bool defended = attackers_of(position, !side, to, own | enemies);
                    for (int kind = PAWN; kind <= KING; kind++) {
                        if (defended && worth_of(kind) > worth_of(victim))
                            break;
                        for (Bitboard l = takers & position->kinds[kind]; l;) {
                            int from = pop_square(&l);
                            if (!(targets[from] & BIT(to)))
                                continue;
                            targets[from] ^= BIT(to);
                            if (try_candidate(frontier, plain_move(kind, from, to), kind))
                                return true;
                        }
                    }
                }
            continue;
        }
        int from = MOVE_FROM(hints[i]), to = MOVE_TO(hints[i]);
        if (!(own & BIT(from)) || !(targets[from] & BIT(to)))
            continue;
        targets[from] ^= BIT(to);
        int kind = kind_at(position, from);
        if (try_candidate(frontier, plain_move(kind, from, to), kind))
            return true;
    }
    static const int ORDER[] = {QUEEN, KNIGHT, BISHOP, ROOK, PAWN, KING};
    for (int i = 0; i < 6; i++)
        for (Bitboard left = own & position->kinds[ORDER[i]]; left;) {
            int from = pop_square(&left);
            if (try_targets(frontier, ORDER[i], from, targets[from]))
                return true;
        }
    return false;
}

static int search_frontier(Worker *worker, Node *node, int depth, int alpha, int beta, Move *hint)
{
    allow_for_drift(node, depth);
    Frontier frontier = {worker, node, depth, alpha, beta, -VALUE_BEYOND, NO_MOVE};
    if (try_all(&frontier, *hint)) {
        Move move = frontier.best_move;
        worker->replies[1][from_and_to(node->last_move)] = move;
        if (!(occupied_squares(&node->position) & BIT(MOVE_TO(move))) &&
            worker->killers[depth][0] != move) {
            worker->killers[depth][1] = worker->killers[depth][0];
            worker->killers[depth][0] = move;
        }
    }
    if (frontier.best_move == NO_MOVE)
        return checkers_of(&node->position, node->position.side) ? -VALUE_MATE : VALUE_STALEMATE;
    if (frontier.best > alpha)
        *hint = frontier.best_move;
    return frontier.best;
}

#endif
