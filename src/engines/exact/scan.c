#include "engines/exact/scan.h"

#define AT(files, ranks) [OFFSET_INDEX(files, ranks)]

#define STEP(direction, files, ranks, distance)                                                    \
    AT((files) * (distance), (ranks) * (distance)) = (8 * (direction) + (distance))

#define RAY(...)                                                                                   \
    STEP(__VA_ARGS__, 1), STEP(__VA_ARGS__, 2), STEP(__VA_ARGS__, 3), STEP(__VA_ARGS__, 4),        \
        STEP(__VA_ARGS__, 5), STEP(__VA_ARGS__, 6), STEP(__VA_ARGS__, 7)

const uint8_t SCAN_PLACES[OFFSET_COUNT] = {
    RAY(0, -1, 1),
    RAY(1, 1, 1),
    RAY(2, -1, -1),
    RAY(3, 1, -1),
    RAY(4, 0, 1),
    RAY(5, 0, -1),
    RAY(6, 1, 0),
    RAY(7, -1, 0),
    AT(-1, -2) = KNIGHT_PLACES + 0,
    AT(-2, -1) = KNIGHT_PLACES + 1,
    AT(-2, 1) = KNIGHT_PLACES + 2,
    AT(-1, 2) = KNIGHT_PLACES + 3,
    AT(1, 2) = KNIGHT_PLACES + 4,
    AT(2, 1) = KNIGHT_PLACES + 5,
    AT(2, -1) = KNIGHT_PLACES + 6,
    AT(1, -2) = KNIGHT_PLACES + 7,
};
