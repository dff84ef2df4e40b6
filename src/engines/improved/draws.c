// The draw rules. A position from the game draws on its third occurrence, as the laws say. One that
// the search itself came to draws on its second: whoever could do better would have done so at
// once.
#include "engines/improved/draws.h"

void key_stack_start(KeyStack *stack, const uint64_t *history, int length, uint64_t root_key)
{
    stack->root = 0;
    for (int i = greater(length - FIFTY_MOVES, 0); i < length; i++)
        stack->keys[stack->root++] = history[i];
    stack->keys[stack->root] = root_key;
}

static bool repeats(const KeyStack *stack, int now, int reach)
{
    bool seen = false;
    for (int then = now - 4; then >= greater(now - reach, 0); then -= 2) {
        if (stack->keys[then] != stack->keys[now])
            continue;
        if (seen || then > stack->root)
            return true;
        seen = true;
    }
    return false;
}

static bool is_checkmate(const Position *position)
{
    if (!position_in_check(position))
        return false;
    MoveList list;
    position_legal_moves(position, &list);
    return list.count == 0;
}

bool key_stack_meets_draw(KeyStack *stack, const Position *position, uint64_t key, int ply,
                          int plies_since_null)
{
    int now = stack->root + ply;
    stack->keys[now] = key;
    if (position->quiet_plies >= FIFTY_MOVES)
        return !is_checkmate(position);
    return position_is_dead(position) ||
           repeats(stack, now, lesser(position->quiet_plies, plies_since_null));
}
