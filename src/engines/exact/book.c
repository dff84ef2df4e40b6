// BOOK: one move for each side.
#include "engines/exact/exact.h"

#include "engines/board/moves.h"

static bool same_pieces(const Position *a, const Position *b)
{
    for (int kind = PAWN; kind <= KING; kind++)
        if (a->kinds[kind] != b->kinds[kind])
            return false;
    return a->sides[WHITE] == b->sides[WHITE] && a->side == b->side &&
           !((a->unmoved ^ b->unmoved) & (a->kinds[KING] | a->kinds[ROOK]));
}

static Move double_step(int side, int file)
{
    return side == WHITE ? MOVE(SQUARE(file, 1), SQUARE(file, 3), NO_PIECE)
                         : MOVE(SQUARE(file, 6), SQUARE(file, 4), NO_PIECE);
}

Move exact_book_move(const Position *position, unsigned chance)
{
    enum { QUEEN_FILE = 3, KING_FILE = 4 };
    Position start;
    position_start(&start);
    if (position->move_number != 1)
        return NO_MOVE;
    if (same_pieces(position, &start))
        return double_step(WHITE, chance & 1 ? QUEEN_FILE : KING_FILE);

    MoveList openings;
    position_legal_moves(&start, &openings);
    for (int i = 0; i < openings.count; i++) {
        Position opened = start;
        position_play(&opened, openings.moves[i]);
        if (same_pieces(position, &opened)) {
            int from = MOVE_FROM(openings.moves[i]);
            bool like_for_like =
                RANK_OF(from) == 1 && FILE_OF(from) <= KING_FILE && FILE_OF(from) != QUEEN_FILE;
            return double_step(BLACK, like_for_like ? KING_FILE : QUEEN_FILE);
        }
    }
    return NO_MOVE;
}
