// SARGON's POINTS, with what it lacked about pawns, kings and endings. Unlike POINTS it is absolute
// rather than relative to the root, and nothing is clamped, so a score holds from move to move.
#include "engines/improved/judgement.h"

#include "engines/exact/appraisal.h"
#include "engines/improved/draws.h"
#include "engines/improved/endings.h"
#include "engines/improved/terms.h"
#include "engines/improved/trade.h"

enum {
    HALF_PAWN = 50,
    AT_RISK = 20, // the book takes half a pawn, but it had no search to play the capture out
    TEMPO = 12,
    FULL_BOARD = 24, // the sum of STAGE over the pieces of the start position
};

// The book gives 12.5 a point, but for six points at most.
static const Worth CONTROL = {4, 3};

static const int STAGE[KING] = {[KNIGHT] = 1, [BISHOP] = 1, [ROOK] = 2, [QUEEN] = 4};

// Material, exchanges and board control, each with pins allowed for. For White.
static Worth sargons_worth(const Position *position, int material)
{
    Appraisal appraisal;
    appraise(position, !position->side, NO_SQUARE, &appraisal);

    // MTRL is the material less half a pawn for each piece that stands to lose its exchange.
    int points = material + (appraisal.material - material / HALF_PAWN) * AT_RISK;

    // The side to move can save one piece. As in the book, half of its second worst loss counts.
    int forked = greater(appraisal.second_gain - 1, 0) / 2 * HALF_PAWN;
    points += position->side == WHITE ? TEMPO - forked : forked - TEMPO;

    Worth worth = {points, points};
    add_worth(&worth, CONTROL, appraisal.control);
    return worth;
}

static int judgement_for_white(const Position *position)
{
    if (endings_can_hunt(position, WHITE))
        return endings_hunt(position, WHITE);
    if (endings_can_hunt(position, BLACK))
        return -endings_hunt(position, BLACK);

    int material = 0;
    int stage = 0;
    for (int kind = PAWN; kind <= QUEEN; kind++) {
        int white = count_squares(pieces_of(position, WHITE, kind));
        int black = count_squares(pieces_of(position, BLACK, kind));
        material += (white - black) * trade_worth(kind);
        stage = lesser(stage + (white + black) * STAGE[kind], FULL_BOARD);
    }

    Worth worth = sargons_worth(position, material);
    for (int side = WHITE; side <= BLACK; side++) {
        int sign = side == WHITE ? 1 : -1;
        add_worth(&worth, pawns_worth(position, side), sign);
        add_worth(&worth, officers_worth(position, side), sign);
        add_worth(&worth, king_worth(position, side), sign);
    }
    int blend = (worth.early * stage + worth.late * (FULL_BOARD - stage)) / FULL_BOARD;
    return blend * endings_prospects(position, blend > 0 ? WHITE : BLACK) / FULL_PROSPECTS;
}

int judgement_of(const Position *position)
{
    int score = greater(lesser(judgement_for_white(position), MOST_JUDGED), -MOST_JUDGED);

    // A lead fades as the fifty moves run out, so that the side ahead makes progress in time. The
    // hunt is all progress, and would only be blurred.
    if (several(position->sides[WHITE]) && several(position->sides[BLACK]))
        score -= score * lesser(position->quiet_plies, FIFTY_MOVES) / (2 * FIFTY_MOVES);
    return position->side == WHITE ? score : -score;
}
