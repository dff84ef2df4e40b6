// SARGON's POINTS, with what it lacked about pawns, kings and endings. Unlike POINTS it is absolute
// rather than relative to the root, and nothing is clamped, so a score holds from move to move.
#include "engines/improved/evaluation.h"

#include "engines/exact/appraisal.h"
#include "engines/improved/draws.h"
#include "engines/improved/endgames.h"
#include "engines/improved/static_exchange.h"
#include "engines/improved/terms.h"

enum {
    HALF_PAWN = 50,
    AT_RISK = 20, // the book takes half a pawn, but it had no search to play the capture out
    TEMPO = 12,
    MAX_PHASE = 24, // the sum of PHASE over the pieces of the start position
};

// The book gives 12.5 a point, but for six points at most.
static const TaperedScore CONTROL = {4, 3};

static const int PHASE[KING] = {[KNIGHT] = 1, [BISHOP] = 1, [ROOK] = 2, [QUEEN] = 4};

// Material, exchanges and board control, each with pins allowed for. For White.
static TaperedScore evaluate_sargon_terms(const Position *position, int material)
{
    Appraisal appraisal;
    appraise(position, !position->side, NO_SQUARE, &appraisal);

    // MTRL is the material less half a pawn for each piece that stands to lose its exchange.
    int points = material + (appraisal.material - material / HALF_PAWN) * AT_RISK;

    // The side to move can save one piece. As in the book, half of its second worst loss counts.
    int forked = greater(appraisal.second_gain - 1, 0) / 2 * HALF_PAWN;
    points += position->side == WHITE ? TEMPO - forked : forked - TEMPO;

    TaperedScore score = {points, points};
    add_score(&score, CONTROL, appraisal.control);
    return score;
}

static int evaluate_for_white(const Position *position)
{
    if (endgame_is_mop_up(position, WHITE))
        return endgame_mop_up_score(position, WHITE);
    if (endgame_is_mop_up(position, BLACK))
        return -endgame_mop_up_score(position, BLACK);

    int material = 0;
    int phase = 0;
    for (int kind = PAWN; kind <= QUEEN; kind++) {
        int white = count_squares(pieces_of(position, WHITE, kind));
        int black = count_squares(pieces_of(position, BLACK, kind));
        material += (white - black) * piece_value(kind);
        phase = lesser(phase + (white + black) * PHASE[kind], MAX_PHASE);
    }

    TaperedScore score = evaluate_sargon_terms(position, material);
    for (int side = WHITE; side <= BLACK; side++) {
        int sign = side == WHITE ? 1 : -1;
        add_score(&score, evaluate_pawns(position, side), sign);
        add_score(&score, evaluate_pieces(position, side), sign);
        add_score(&score, evaluate_king(position, side), sign);
    }
    int tapered = (score.middlegame * phase + score.endgame * (MAX_PHASE - phase)) / MAX_PHASE;
    return tapered * endgame_scale_factor(position, tapered > 0 ? WHITE : BLACK) / FULL_SCALE;
}

int evaluate(const Position *position)
{
    int score = greater(lesser(evaluate_for_white(position), MAX_EVALUATION), -MAX_EVALUATION);

    // A lead fades as the fifty moves run out, so that the side ahead makes progress in time. A
    // mop-up is all progress, and would only be blurred.
    if (several(position->sides[WHITE]) && several(position->sides[BLACK]))
        score -= score * lesser(position->quiet_plies, FIFTY_MOVES) / (2 * FIFTY_MOVES);
    return position->side == WHITE ? score : -score;
}
