// Linked in place of compact_futility.c, this has the compact engine make every move.
#include "games/sargon/compact_futility.h"

void compact_begin_futility(void)
{
}

bool compact_is_futile(Spot from, Spot to, uint8_t best)
{
    (void)from;
    (void)to;
    (void)best;
    return false;
}
