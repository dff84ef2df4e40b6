// The draw rules. A position from the game draws on its third occurrence, as the laws say. One that
// the search itself came to draws on its second: whoever could do better would have done so at
// once.
#include "engines/improved/draws.h"

void trail_start(Trail *trail, const uint64_t *history, int length, uint64_t root_key)
{
    trail->root = 0;
    for (int i = greater(length - FIFTY_MOVES, 0); i < length; i++)
        trail->keys[trail->root++] = history[i];
    trail->keys[trail->root] = root_key;
}

static bool repeats(const Trail *trail, int now, int reach)
{
    bool seen = false;
    for (int then = now - 4; then >= greater(now - reach, 0); then -= 2) {
        if (trail->keys[then] != trail->keys[now])
            continue;
        if (seen || then > trail->root)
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

bool trail_meets_draw(Trail *trail, const Position *position, uint64_t key, int ply, int real_plies)
{
    int now = trail->root + ply;
    trail->keys[now] = key;
    if (position->quiet_plies >= FIFTY_MOVES)
        return !is_checkmate(position);
    return position_is_dead(position) ||
           repeats(trail, now, lesser(position->quiet_plies, real_plies));
}
