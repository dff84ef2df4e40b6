// Setting a position up, and the questions about it that need no moves.
#include "engines/board/position.h"

#include <stddef.h>

#include "engines/board/hash.h"
#include "engines/board/moves.h"

void position_start(Position *position)
{
    static const uint8_t BACK_RANK[8] = {ROOK, KNIGHT, BISHOP, QUEEN, KING, BISHOP, KNIGHT, ROOK};
    Diagram diagram = {
        .en_passant = NO_SQUARE, .royal_queen = {SQUARE(3, 0), SQUARE(3, 7)}, .move_number = 1};
    for (int file = 0; file < 8; file++) {
        diagram.squares[SQUARE(file, 0)] = BACK_RANK[file];
        diagram.squares[SQUARE(file, 1)] = PAWN;
        diagram.squares[SQUARE(file, 6)] = PIECE_BLACK | PAWN;
        diagram.squares[SQUARE(file, 7)] = PIECE_BLACK | BACK_RANK[file];
    }
    position_from_diagram(position, &diagram);
}

void position_from_diagram(Position *position, const Diagram *diagram)
{
    *position = (Position){
        .side = diagram->side,
        .en_passant = diagram->en_passant,
        .royal_queen = {diagram->royal_queen[WHITE], diagram->royal_queen[BLACK]},
        .quiet_plies = diagram->quiet_plies,
        .move_number = diagram->move_number,
    };
    for (int square = 0; square < SQUARE_COUNT; square++) {
        int piece = diagram->squares[square];
        int kind = piece & PIECE_KIND;
        int side = piece & PIECE_BLACK ? BLACK : WHITE;
        if (kind < PAWN || kind > KING)
            continue;
        position->kinds[kind] |= BIT(square);
        position->sides[side] |= BIT(square);
        if (!(piece & PIECE_MOVED))
            position->unmoved |= BIT(square);
        if (kind == KING && (piece & PIECE_CASTLED))
            position->castled[side] = true;
    }
}

void position_to_diagram(const Position *position, Diagram *diagram)
{
    *diagram = (Diagram){
        .side = position->side,
        .en_passant = position->en_passant,
        .royal_queen = {position->royal_queen[WHITE], position->royal_queen[BLACK]},
        .quiet_plies = position->quiet_plies,
        .move_number = position->move_number,
    };
    for (Bitboard pieces = occupied_squares(position); pieces;) {
        int square = pop_square(&pieces);
        int kind = kind_at(position, square);
        int side = position->sides[BLACK] & BIT(square) ? BLACK : WHITE;
        diagram->squares[square] =
            (uint8_t)(kind | (side == BLACK ? PIECE_BLACK : 0) |
                      (position->unmoved & BIT(square) ? 0 : PIECE_MOVED) |
                      (kind == KING && position->castled[side] ? PIECE_CASTLED : 0));
    }
}

static bool pawn_has_just_passed(const Position *position)
{
    int side = position->side;
    Bitboard passed = square_set(position->en_passant) & own_rank(side, 5);
    return (step_forward(!side, passed) & pieces_of(position, !side, PAWN)) &&
           !((passed | step_forward(side, passed)) & occupied_squares(position));
}

const char *position_fault(const Position *position)
{
    for (int side = WHITE; side <= BLACK; side++) {
        Bitboard kings = pieces_of(position, side, KING);
        if (!kings)
            return side == WHITE ? "White has no king" : "Black has no king";
        if (several(kings))
            return side == WHITE ? "White has more than one king" : "Black has more than one king";
    }
    if (position->kinds[PAWN] & (RANK_SQUARES(0) | RANK_SQUARES(7)))
        return "a pawn stands on the first or last rank";
    if (checkers_of(position, !position->side))
        return "the side that is not to move is in check";
    if (position->en_passant != NO_SQUARE && !pawn_has_just_passed(position))
        return "no pawn has just passed the en-passant square";
    return NULL;
}

int position_kind_at(const Position *position, int square)
{
    return kind_at(position, square);
}

Bitboard position_attackers(const Position *position, int square, Bitboard occupied)
{
    return attackers_of(position, WHITE, square, occupied) |
           attackers_of(position, BLACK, square, occupied);
}

bool position_in_check(const Position *position)
{
    return checkers_of(position, position->side) != 0;
}

// The rooks that their king may still castle with some day.
static Bitboard castling_rooks(const Position *position)
{
    Bitboard rooks = 0;
    for (int side = WHITE; side <= BLACK; side++) {
        Bitboard home = position->unmoved & position->sides[side] & own_rank(side, 0);
        if (home & position->kinds[KING] & FILE_SQUARES(4))
            rooks |= home & position->kinds[ROOK] & (FILE_SQUARES(0) | FILE_SQUARES(7));
    }
    return rooks;
}

static bool can_take_en_passant(const Position *position)
{
    int side = position->side;
    Bitboard takers = pawn_attacks(!side, square_set(position->en_passant));
    for (takers &= pieces_of(position, side, PAWN); takers;)
        if (en_passant_is_safe(position, pop_square(&takers)))
            return true;
    return false;
}

uint64_t position_key(const Position *position)
{
    Bitboard rights = castling_rooks(position);
    if (can_take_en_passant(position))
        rights |= square_set(position->en_passant);
    return hash_position(position, rights, position->side);
}

bool position_is_dead(const Position *position)
{
    const Bitboard *kinds = position->kinds;
    if (kinds[PAWN] | kinds[ROOK] | kinds[QUEEN])
        return false;
    if (kinds[KNIGHT])
        return !several(kinds[KNIGHT] | kinds[BISHOP]);
    return !(kinds[BISHOP] & DARK_SQUARES) || !(kinds[BISHOP] & ~DARK_SQUARES);
}
