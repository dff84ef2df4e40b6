// FNDMOV: fail-hard alpha-beta over bytes. A node's score is for its side to move, and higher is
// better; its parent negates it modulo 256, which mirrors it about SCORE_LEVEL.
//
// The book's order of moves is kept at the root, where it settles ties, and wherever POSQ may
// drift, since values then depend on the path. Anywhere else any order gives the same answer, and
// one that costs no evaluations is used. There, too, a last move that cannot be the best is not
// made.
#include "games/sargon/compact.h"

#include <stddef.h>

#include "games/sargon/compact_check.h"
#include "games/sargon/compact_futility.h"
#include "games/sargon/compact_moves.h"
#include "games/sargon/compact_order.h"
#include "games/sargon/compact_points.h"
#include "machine/machine.h"

#define REFUTED 0 // as a node's score: the move that led there is no better than one already found

#define NEGATED(score) ((uint8_t)(0U - (score)))

static uint8_t max_ply; // PLYMAX
static uint8_t ply;     // NPLY
static bool stopped;

// Whether a side has a queen that POSQ does not name, or may get one in so many moves.
static bool may_have_stray_queen(uint8_t side, uint8_t moves)
{
    for (const Spot *man = compact_men[side]; *man != END_OF_MEN; man++) {
        Spot spot = *man;
        uint8_t kind = KIND_OF(compact_board[spot]);
        if (kind == QUEEN && spot != compact_queens[side])
            return true;
        if (kind == PAWN) {
            uint8_t rank = (uint8_t)(spot - SPOT_A1) / 16;
            if ((side == WHITE ? 7 - rank : rank) <= moves)
                return true;
        }
    }
    return false;
}

// Whether POSQ may drift from this node down. A promotion on the extra ply is too late for that.
static bool may_drift(void)
{
    uint8_t plies = (uint8_t)(max_ply + 1 - ply);
    return may_have_stray_queen(compact_side, (uint8_t)(plies + 1) / 2) ||
           may_have_stray_queen(compact_side ^ 1, plies / 2);
}

static uint8_t search_node(uint8_t best, uint8_t parents_best, bool in_check, bool any_order);

// FM15 to FM35: the score of the position after a move that has been made, for the other side.
// Quirk: a check on the last ply earns one more.
static uint8_t score_after(Spot to, uint8_t best, uint8_t parents_best, bool any_order)
{
    if (ply > max_ply)
        return compact_evaluate(to);
    bool check = compact_gave_check();
    if (ply == max_ply && !check)
        return compact_evaluate(to);

    CompactMove *stack_end = compact_stack_end;
    compact_descend();
    ply++;
    uint8_t score = search_node(parents_best, best, check, any_order);
    ply--;
    compact_ascend();
    compact_stack_end = stack_end;
    return score;
}

// FM5 to FM40, below the root. `best` starts as the best that this side has found two plies up.
static uint8_t search_node(uint8_t best, uint8_t parents_best, bool in_check, bool any_order)
{
    CompactMove *move = compact_stack_end;
    if (machine_poll() != THINK_ON || !compact_generate(in_check)) {
        stopped = true;
        return REFUTED;
    }
    any_order = any_order || !may_drift();
    if (any_order)
        compact_sort_by_guess(ply, move);
    else if (ply < max_ply)
        compact_sort_by_value(move, in_check);

    // Moves are skipped only once one has proved legal, so that stalemate is still seen.
    bool prunes = any_order && ply == max_ply && !in_check;
    if (prunes)
        compact_begin_futility(); // the only nodes below are in check, so they leave it be

    bool can_move = false; // MATEF
    for (; move != compact_stack_end && !stopped; move++) {
        if (prunes && can_move && compact_is_futile(move->from, move->to, best))
            continue;
        uint8_t score = REFUTED;
        compact_make(move->from, move->to);
        if (!compact_left_in_check(in_check)) {
            can_move = true;
            score = score_after(move->to, best, parents_best, any_order);
        }
        compact_unmake();
        if (score == REFUTED || NEGATED(score) <= best)
            continue;
        compact_note_killer(ply, move);
        if (score <= parents_best)
            return REFUTED;
        best = NEGATED(score);
    }
    if (can_move)
        return best;

    // FM25. Quirks: all mates score alike, and stalemate is level with the root, not a draw.
    uint8_t score = in_check ? SCORE_MATE : SCORE_LEVEL;
    if (score <= parents_best)
        return REFUTED;
    return NEGATED(score) > best ? NEGATED(score) : best;
}

// Pushes the root's moves in the book's order.
static void list_root_moves(bool in_check)
{
    compact_stack_end = compact_stack;
    compact_generate(in_check); // one list always fits
    if (max_ply > 1)
        compact_sort_by_value(compact_stack, in_check);
}

void compact_search(const ChessRequest *request, ChessAnswer *answer)
{
    max_ply = request->depth < COMPACT_MAX_DEPTH ? request->depth : COMPACT_MAX_DEPTH;
    ply = 1;
    stopped = false;
    compact_load(request->diagram);
    compact_evaluate_root();

    bool in_check = compact_in_check();
    list_root_moves(in_check);
    CompactMove *chosen = NULL; // BESTM
    uint8_t best = 0;
    // Quirk: the first mate ends the search, though a shorter one may follow.
    for (CompactMove *move = compact_stack;
         move != compact_stack_end && best != SCORE_MATE && !stopped; move++) {
        if (request->progress != NULL && max_ply > 1)
            request->progress((uint16_t)(move - compact_stack + 1),
                              (uint16_t)(compact_stack_end - compact_stack));
        compact_make(move->from, move->to);
        if (!compact_left_in_check(in_check)) {
            uint8_t score = NEGATED(score_after(move->to, best, 0, false));
            if (stopped)
                score = 0;
            if (score > best || chosen == NULL) {
                best = score;
                chosen = move;
            }
        }
        compact_unmake();
    }
    answer->move = chosen == NULL ? NO_MOVE : compact_spell(chosen);
    answer->score = best == 0 ? SCORE_LEVEL : best;
    answer->cut_short = stopped;
}

static void search_for_opponent(void *context, const ChessRequest *request, ChessAnswer *answer)
{
    (void)context;
    compact_search(request, answer);
}

const ChessOpponent compact_opponent = {.search = search_for_opponent,
                                        .max_depth = CHESS_BOOK_LEVELS};
