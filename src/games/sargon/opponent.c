// What SARGON knows beside its search: one opening move, and how far off a mate really is.
#include "games/sargon/opponent.h"

#include "games/sargon/rules.h"

enum { FILE_D = 3, FILE_E = 4 };

Move chess_book_opening(uint16_t seed)
{
    uint8_t file = seed & 1 ? FILE_D : FILE_E;
    return MOVE(SQUARE(file, 1), SQUARE(file, 3), NO_PIECE);
}

Move chess_book_reply(Move first)
{
    uint8_t from = MOVE_FROM(first);
    bool answers_e5 = RANK_OF(from) == 1 && (FILE_OF(from) < FILE_D || FILE_OF(from) == FILE_E);
    uint8_t file = answers_e5 ? FILE_E : FILE_D;
    return MOVE(SQUARE(file, 6), SQUARE(file, 4), NO_PIECE);
}

typedef struct {
    const ChessOpponent *opponent;
    ChessAnswer answer;
} Proof;

// Whether a search of the 1978 style ends with this score. Once one is cut short, none does.
static bool scores(Proof *proof, const Diagram *diagram, uint8_t depth, uint8_t score)
{
    ChessRequest request = {.diagram = diagram, .depth = depth, .style = CHESS_STYLE_1978};
    if (!proof->answer.cut_short)
        proof->opponent->search(proof->opponent->context, &request, &proof->answer);
    return !proof->answer.cut_short && proof->answer.score == score;
}

static bool may_promote_within(const Diagram *diagram, uint8_t moves)
{
    for (uint8_t square = 0; square < SQUARE_COUNT; square++) {
        uint8_t piece = diagram->squares[square];
        uint8_t steps = (uint8_t)(diagram->side == WHITE ? 7 - RANK_OF(square) : RANK_OF(square));
        if (steps == 6)
            steps--; // the double step
        if ((piece & PIECE_KIND) == PAWN && CHESS_SIDE_OF(piece) == diagram->side && steps <= moves)
            return true;
    }
    return false;
}

// A search sees every mate within its depth, but lets the loser promote only to a queen. While he
// may promote, his moves are therefore tried here, one by one.
static bool is_mated_within(Proof *proof, const Diagram *diagram, uint8_t moves)
{
    if (!may_promote_within(diagram, moves))
        return scores(proof, diagram, (uint8_t)(2 * moves), SCORE_MATED);

    Move defence;
    for (uint16_t i = 0; (defence = chess_legal_move_at(diagram, i)) != NO_MOVE; i++) {
        Diagram next;
        next = *diagram;
        chess_play(&next, defence);
        if (chess_outcome(&next) != CHESS_UNDECIDED ||
            !scores(proof, &next, (uint8_t)(2 * moves - 1), SCORE_MATE))
            return false;
        chess_play(&next, proof->answer.move);
        if (chess_outcome(&next) != CHESS_CHECKMATE &&
            (moves == 1 || !is_mated_within(proof, &next, moves - 1)))
            return false;
    }
    return true;
}

uint8_t chess_mated_in(const ChessOpponent *opponent, const Diagram *diagram, uint8_t limit)
{
    Proof proof = {.opponent = opponent};
    for (uint8_t moves = 1; moves <= limit; moves++) {
        if (diagram->quiet_plies > CHESS_FIFTY_MOVE_PLIES - 2U * moves)
            break; // the fifty-move rule may come first
        if (is_mated_within(&proof, diagram, moves))
            return moves;
    }
    return 0;
}
