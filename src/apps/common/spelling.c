#include "apps/common/spelling.h"

#include <string.h>

#include "notation/ascii.h"

enum { LONGEST_WORD = 32, SHORTEST_PREFIX = 3 };

static bool same_letter(char one, char other)
{
    return ascii_lower(one) == ascii_lower(other);
}

static int least(int one, int other)
{
    return one < other ? one : other;
}

// Insertions, deletions, changes and swaps of neighbours.
static int edit_distance(const char *from, int rows, const char *to, int columns)
{
    int cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + !same_letter(from[i - 1], to[j - 1]));
            if (i > 1 && j > 1 && same_letter(from[i - 1], to[j - 2]) &&
                same_letter(from[i - 2], to[j - 1]))
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns];
}

void spelling_offer(Spelling *spelling, const char *candidate)
{
    size_t typed = strlen(spelling->typed);
    size_t offered = strlen(candidate);
    if (typed > LONGEST_WORD || offered > LONGEST_WORD)
        return;
    int distance = edit_distance(spelling->typed, (int)typed, candidate, (int)offered);
    bool near = distance <= ((int)offered + 1) / 3 ||
                (typed >= SHORTEST_PREFIX && ascii_after(candidate, spelling->typed));
    if (near && (!spelling->best || distance < spelling->distance)) {
        spelling->best = candidate;
        spelling->distance = distance;
    }
}
