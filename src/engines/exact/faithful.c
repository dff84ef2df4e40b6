// The invariant: on entering and leaving every node here, POSQ is what it would be in the book. A
// subtree below which it cannot drift goes to the free search, which leaves it as it was.
#include "engines/exact/faithful.h"

#include "engines/exact/drift.h"
#include "engines/exact/sharing.h"

// MPIECE takes a pawn straight ahead first, then towards the right of its player.
static int pop_pawn_target(Bitboard *targets, int side, int from)
{
    Bitboard straight = *targets & OUTLOOKS.line[ALONG_FILE][from];
    int to = straight        ? pop_in_scan_order(&straight, from)
             : side == WHITE ? last_square(*targets)
                             : first_square(*targets);
    *targets ^= BIT(to);
    return to;
}

static void list_candidates(const Position *position, MoveList *moves)
{
    moves->count = 0;
    for (Bitboard pieces = position->sides[position->side]; pieces;) {
        int from = pop_square(&pieces);
        int kind = kind_at(position, from);
        Bitboard targets = candidate_targets(position, kind, from);
        Bitboard castlings = kind == KING ? targets & ~OUTLOOKS.king[from] : 0;
        for (targets ^= castlings; targets;) {
            int to = kind == PAWN ? pop_pawn_target(&targets, position->side, from)
                                  : pop_in_scan_order(&targets, from);
            moves->moves[moves->count++] = plain_move(kind, from, to);
        }
        while (castlings)
            moves->moves[moves->count++] =
                plain_move(KING, from, pop_in_scan_order(&castlings, from));
    }
}

// What UNMOVE does to POSQ: a queen that moved or was taken becomes the one that it names.
static void take_back(Position *position, Move move)
{
    if (position->kinds[QUEEN] & BIT(MOVE_FROM(move)))
        position->royal_queen[position->side] = MOVE_FROM(move);
    if (position->kinds[QUEEN] & BIT(MOVE_TO(move)))
        position->royal_queen[!position->side] = MOVE_TO(move);
}

void faithful_moves(Worker *worker, ExactNode *node, int depth, MoveList *moves)
{
    Position *position = &node->position;
    list_candidates(position, moves);
    if (depth <= 1)
        return;
    Guard guard = guard_of(position, checkers_of(position, position->side));
    int8_t values[MAX_MOVES];
    int sorted = 0;
    for (int i = 0; i < moves->count; i++) {
        Move move = moves->moves[i];
        if (safe_targets(position, &guard, moving_kind(position, move), MOVE_FROM(move),
                         BIT(MOVE_TO(move)))) {
            int value =
                worker->engine->kernel->evaluate(worker, node, move, -VALUE_BEYOND, VALUE_BEYOND);
            int place = sorted++;
            for (; place > 0 && values[place - 1] < value; place--) {
                values[place] = values[place - 1];
                moves->moves[place] = moves->moves[place - 1];
            }
            values[place] = (int8_t)value;
            moves->moves[place] = move;
        }
        take_back(position, move);
    }
    moves->count = sorted;
}

static int search_in_order(Worker *worker, ExactNode *node, int depth, int alpha, int beta)
{
    MoveList moves;
    faithful_moves(worker, node, depth, &moves);
    bool any_legal = false;
    for (int i = 0; i < moves.count && alpha < beta; i++) {
        int value = faithful_move_value(worker, node, &moves, i, depth, alpha, beta);
        any_legal |= value != -VALUE_BEYOND;
        alpha = value > alpha ? value : alpha;
    }
    if (any_legal)
        return alpha;
    return position_in_check(&node->position) ? -VALUE_MATE : VALUE_STALEMATE;
}

// The same node, POSQ and window give the same value and leave the same POSQ.
static int search_faithfully(Worker *worker, ExactNode *node, int depth, int alpha, int beta)
{
    if (must_stop(worker))
        return 0;
    Position *position = &node->position;
    const Exact *engine = worker->engine;
    if (depth > 0 && !drift_below(position, WHITE, depth) && !drift_below(position, BLACK, depth))
        return engine->kernel->search(worker, node, depth, alpha, beta);

    uint64_t window = (uint64_t)(alpha + VALUE_BEYOND) << 16 | (uint64_t)(beta + VALUE_BEYOND);
    uint64_t key = node_key(&engine->table, node, worker->full_depth - depth) ^
                   scramble(window, 0xA0761D6478BD642F);
    ExactEntryData data;
    if (!table_find(&engine->table, key, &data)) {
        data.least = (int8_t)search_in_order(worker, node, depth, alpha, beta);
        data.royal_queen[WHITE] = position->royal_queen[WHITE];
        data.royal_queen[BLACK] = position->royal_queen[BLACK];
        data.depth = (uint8_t)depth;
        if (!worker->stopped)
            table_store(&engine->table, key, data);
    }
    position->royal_queen[WHITE] = data.royal_queen[WHITE];
    position->royal_queen[BLACK] = data.royal_queen[BLACK];
    return data.least;
}

static int move_value(Worker *worker, ExactNode *node, Move move, int depth, int alpha, int beta)
{
    Position *position = &node->position;
    ExactNode child;
    descend(node, move, moving_kind(position, move), &child);
    int value;
    if (checkers_of(&child.position, position->side))
        value = -VALUE_BEYOND;
    else if (depth > 1 || (depth == 1 && position_in_check(&child.position)))
        value = -search_faithfully(worker, &child, depth - 1, -beta, -alpha);
    else
        value = worker->engine->kernel->evaluate(worker, node, move, alpha, beta);
    worker->nodes++;
    position->royal_queen[WHITE] = child.position.royal_queen[WHITE];
    position->royal_queen[BLACK] = child.position.royal_queen[BLACK];
    take_back(position, move);
    return value;
}

// The moves must be taken in turn. But while another thread is at this one, the later ones can be
// searched on the guess that it changes neither alpha nor POSQ: if so, the table will have them.
int faithful_move_value(Worker *worker, ExactNode *node, const MoveList *moves, int index,
                        int depth, int alpha, int beta)
{
    if (index == 0 || !is_shared(worker, depth))
        return move_value(worker, node, moves->moves[index], depth, alpha, beta);
    uint64_t key = node_key(&worker->engine->table, node, worker->full_depth - depth);
    uint64_t task = task_of(key, moves->moves[index]);
    for (int later = index + 1; later < moves->count && is_claimed(worker, task); later++) {
        uint64_t later_task = task_of(key, moves->moves[later]);
        if (claim_task(worker, depth, later_task)) {
            ExactNode guess = *node;
            move_value(worker, &guess, moves->moves[later], depth, alpha, beta);
            release_task(worker, depth);
        }
    }
    claim_task(worker, depth, task);
    int value = move_value(worker, node, moves->moves[index], depth, alpha, beta);
    release_task(worker, depth);
    return value;
}
