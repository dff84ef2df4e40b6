#include "analysis/chances.h"

#include <stdint.h>

enum {
    ONE = 1 << 30,
    MILLION = 1000000,
    SQUARINGS = 10,

    // Exponents, in millionths.
    PER_CENTIPAWN = 3680,
    PER_RATING_POINT = 5756, // ln 10 / 400
    PER_HALVING = 693147,    // ln 2
    NEGLIGIBLE = 16 * MILLION,
};

// e to the minus `exponent`, as a part of ONE: a short series for a small power, squared up.
static int64_t decay(int64_t exponent)
{
    if (exponent > NEGLIGIBLE)
        return 0;
    int64_t small = exponent * (ONE >> SQUARINGS) / MILLION;
    int64_t power = ONE - small + small * small / ONE / 2;
    for (int i = 0; i < SQUARINGS; i++)
        power = power * power / ONE;
    return power;
}

static int logistic(int64_t exponent)
{
    int64_t whole = ONE + decay(exponent < 0 ? -exponent : exponent);
    int chances = (int)(((int64_t)CHANCES_CERTAIN * ONE + whole / 2) / whole);
    return exponent < 0 ? CHANCES_CERTAIN - chances : chances;
}

int chances_of_score(ChessScore score)
{
    if (score.mate)
        return score.mate > 0 ? CHANCES_CERTAIN : 0;
    return logistic((int64_t)score.centipawns * PER_CENTIPAWN);
}

int chances_of_lead(int lead, int spread)
{
    return logistic((int64_t)lead * MILLION / spread);
}

int chances_in_points(int chances)
{
    return (chances + CHANCES_POINT / 2) / CHANCES_POINT;
}

int chances_of_rating_lead(int lead)
{
    return logistic((int64_t)lead * PER_RATING_POINT);
}

int chances_halved(int amount, int half_life)
{
    int64_t power = decay((int64_t)amount * PER_HALVING / half_life);
    return (int)((power * CHANCES_CERTAIN + ONE / 2) / ONE);
}
