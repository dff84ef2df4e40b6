#include "analysis/wdl.h"

enum { FULL_MATERIAL = 78 }; // in pawns, of both sides at the start

// Centipawns on a bare board and on a full one; between them it goes by the material.
typedef struct {
    int bare, full;
} Taper;

// A score of `margin` wins half of its games, and each `spread` more multiplies the odds by e.
typedef struct {
    Taper margin, spread;
} WinCurve;

// Fitted by bench/strength/wdl.js.
static const WinCurve CURVES[] = {
    [CHESS_STYLE_1978] = {.margin = {1556, 759}, .spread = {413, 380}},
    [CHESS_STYLE_IMPROVED] = {.margin = {169, 42}, .spread = {44, 46}},
};

static int material_left(const Position *position)
{
    static const int pawns[KING] = {0, 1, 3, 3, 5, 9};
    int material = 0;
    for (int kind = PAWN; kind < KING; kind++)
        material += pawns[kind] * count_squares(position->kinds[kind]);
    return material < FULL_MATERIAL ? material : FULL_MATERIAL;
}

static int tapered(Taper taper, int material)
{
    return taper.bare + (taper.full - taper.bare) * material / FULL_MATERIAL;
}

// A king with at most one minor piece does not win, whatever the score says.
static bool has_means_to_win(const Position *position, int side)
{
    Bitboard men = position->sides[side] & ~position->kinds[KING];
    return several(men) || men & ~(position->kinds[KNIGHT] | position->kinds[BISHOP]);
}

static int wins_of(const WinCurve *curve, const Position *position, int side, int centipawns)
{
    if (!has_means_to_win(position, side) || position_is_dead(position))
        return 0;
    int material = material_left(position);
    int chances = chances_of_lead(centipawns - tapered(curve->margin, material),
                                  tapered(curve->spread, material));
    return (chances * WDL_GAMES + CHANCES_CERTAIN / 2) / CHANCES_CERTAIN;
}

Wdl wdl_of(ChessStyle style, const Position *position, ChessScore score)
{
    if (score.mate)
        return score.mate > 0 ? (Wdl){.wins = WDL_GAMES} : (Wdl){.losses = WDL_GAMES};
    int wins = wins_of(&CURVES[style], position, position->side, score.centipawns);
    int losses = wins_of(&CURVES[style], position, !position->side, -score.centipawns);
    return (Wdl){wins, WDL_GAMES - wins - losses, losses};
}
