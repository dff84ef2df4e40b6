#include "engines/improved/history.h"

#include "engines/board/hash.h"
#include "engines/improved/static_exchange.h"

enum { BONUS_PER_PLY = 300, LEAST_BONUS = 100, MOST_BONUS = 2400, HISTORY_PER_CENTIPAWN = 400 };

// The nearer a figure is to its limit, the less it moves that way, so it never passes it.
static void nudge(int16_t *figure, int change)
{
    *figure = (int16_t)(*figure + change - *figure * magnitude(change) / MAX_HISTORY);
}

void history_note_cutoff(History *history, ImprovedNode *node, const Move *tried, int count,
                         int depth)
{
    const Position *position = &node->position;
    int side = position->side;
    Move best = tried[count - 1];
    if (!is_quiet(position, best))
        return;
    if (node->killers[0] != best) {
        node->killers[1] = node->killers[0];
        node->killers[0] = best;
    }
    history->counter_move[side][MOVE_FROM(node->previous)][MOVE_TO(node->previous)] = best;

    int bonus = lesser(LEAST_BONUS + BONUS_PER_PLY * (depth - 1), MOST_BONUS);
    for (const Move *move = tried; move < tried + count; move++)
        if (is_quiet(position, *move))
            nudge(&history->quiet[side][MOVE_FROM(*move)][MOVE_TO(*move)],
                  *move == best ? bonus : -bonus);
}

static unsigned slot_for(Bitboard first, Bitboard second)
{
    return scramble(first + second * 0x9E3779B97F4A7C15, 0xD1B54A32D192ED03) % CORRECTION_SLOTS;
}

static void find_corrections(History *history, const Position *position,
                             int16_t *found[CORRECTIONS])
{
    int16_t(*tables)[CORRECTION_SLOTS] = history->correction[position->side];
    Bitboard pawns = position->kinds[PAWN];
    found[0] = &tables[0][slot_for(pawns, pawns & position->sides[WHITE])];
    for (int side = WHITE; side <= BLACK; side++) {
        Bitboard pieces = position->sides[side] & ~pawns;
        found[1 + side] = &tables[1 + side][slot_for(pieces, pieces & straight_sliders(position))];
    }
}

int history_correction(History *history, const Position *position)
{
    int16_t *found[CORRECTIONS];
    find_corrections(history, position, found);
    return (*found[0] + *found[1] + *found[2]) / HISTORY_PER_CENTIPAWN;
}

void history_note_error(History *history, const Position *position, int error, int depth)
{
    int16_t *found[CORRECTIONS];
    find_corrections(history, position, found);
    for (int i = 0; i < CORRECTIONS; i++)
        nudge(found[i], clamp(4 * error * depth, -MAX_HISTORY / 4, MAX_HISTORY / 4));
}
