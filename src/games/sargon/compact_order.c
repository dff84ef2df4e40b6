// Both orders are made by insertion, at the front of the list. A move that is not inserted ends up
// somewhere behind those that are.
#include "games/sargon/compact_order.h"

#include "games/sargon/compact.h"
#include "games/sargon/compact_check.h"
#include "games/sargon/compact_points.h"

// MLVAL: lower ones are tried first. Only the list being sorted needs them.
static uint8_t values[COMPACT_LIST_MOVES];
static uint8_t *values_end;
static CompactMove *sorted_end;

typedef struct {
    CompactMove newer;
    CompactMove older;
} Killers;

static Killers killers[COMPACT_MAX_DEPTH + 2];

static void begin_sorting(CompactMove *first)
{
    sorted_end = first;
    values_end = values;
}

// SR15. Equal values keep their order.
static void insert_move(uint8_t value, CompactMove *move)
{
    static CompactMove held;

    held = *move;
    *move = *sorted_end;
    move = sorted_end++;
    uint8_t *slot = values_end++;
    for (; slot != values && slot[-1] > value; slot--, move--) {
        slot[0] = slot[-1];
        move[0] = move[-1];
    }
    *slot = value;
    *move = held;
}

void compact_sort_by_value(CompactMove *first, bool in_check)
{
    begin_sorting(first);
    for (CompactMove *move = first; move != compact_stack_end; move++) {
        compact_make(move->from, move->to);
        if (!compact_left_in_check(in_check))
            insert_move(compact_evaluate(move->to), move); // EVAL
        compact_unmake();
    }
    compact_stack_end = sorted_end;
}

enum { GOOD_CAPTURE = 32, NEWER_KILLER, OLDER_KILLER, BAD_CAPTURE = 64, NO_GUESS = 0 };

static Killers ply_killers;

static uint8_t guess_at_capture(uint8_t man, uint8_t victim)
{
    uint8_t gain = compact_worths[KIND_OF(victim)];
    if (gain >= compact_worths[KIND_OF(man)])
        return (uint8_t)(GOOD_CAPTURE - gain);
    return (uint8_t)(BAD_CAPTURE - gain);
}

static uint8_t guess_at_move(Spot from, Spot to)
{
    if (compact_board[to] != NO_PIECE)
        return guess_at_capture(compact_board[from], compact_board[to]);
    if (to == ply_killers.newer.to && from == ply_killers.newer.from)
        return NEWER_KILLER;
    if (to == ply_killers.older.to && from == ply_killers.older.from)
        return OLDER_KILLER;
    return NO_GUESS;
}

void compact_sort_by_guess(uint8_t ply, CompactMove *first)
{
    begin_sorting(first);
    ply_killers = killers[ply];
    for (CompactMove *move = first; move != compact_stack_end; move++) {
        uint8_t guess = guess_at_move(move->from, move->to);
        if (guess != NO_GUESS)
            insert_move(guess, move);
    }
}

// Captures come early as it is.
void compact_note_killer(uint8_t ply, const CompactMove *move)
{
    static Killers *known;

    known = &killers[ply];
    if (compact_board[move->to] != NO_PIECE ||
        (move->to == known->newer.to && move->from == known->newer.from))
        return;
    known->older = known->newer;
    known->newer = *move;
}
