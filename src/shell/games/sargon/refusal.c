#include "shell/games/sargon/refusal.h"

#include "games/sargon/reader.h"
#include "notation/ascii.h"

// What the text says of a move, read loosely.
typedef struct {
    int kind; // or NO_PIECE
    int from; // or NO_SQUARE
    int to;
} Intent;

static Intent intent_of(const char *text, Language language)
{
    Intent intent = {NO_PIECE, NO_SQUARE, NO_SQUARE};
    // A small letter is a file if it can be, and so is a capital with a rank after it.
    if (!ascii_is_among(text[0], "abcdefgh") && chess_square_named(text) == NO_SQUARE)
        intent.kind = piece_typed(piece_letters_take_sign(&(const char *){text}), language);
    for (; *text; text++) {
        if (chess_square_named(text) != NO_SQUARE) {
            intent.from = intent.to;
            intent.to = chess_square_named(text);
        }
    }
    if (intent.kind == NO_PIECE && intent.from == NO_SQUARE)
        intent.kind = PAWN;
    return intent;
}

// The pieces that could go to `to` if their king were safe.
static Bitboard reaching(const Position *position, int to)
{
    int side = position->side;
    Bitboard occupied = position->sides[WHITE] | position->sides[BLACK];
    Bitboard pawns = position->kinds[PAWN];
    Bitboard pieces = position_attackers(position, to, occupied);
    if (!(occupied & square_set(to)) && to != position->en_passant) {
        Bitboard behind = step_forward(!side, square_set(to));
        Bitboard further = step_forward(!side, behind & ~occupied) & own_rank(side, 1);
        pieces = (pieces & ~pawns) | (pawns & (behind | (further & position->unmoved)));
    }
    return pieces & position->sides[side];
}

static bool any_is_legal(const Position *position, Bitboard pieces, int to)
{
    while (pieces) {
        int from = pop_square(&pieces);
        if (position_is_legal(position, MOVE(from, to, NO_PIECE)) ||
            position_is_legal(position, MOVE(from, to, QUEEN)))
            return true;
    }
    return false;
}

const char *chess_refusal(const Position *position, const char *text, Language language)
{
    if (ascii_after(text, "O-O") || ascii_after(text, "0-0"))
        return position_in_check(position)
                   ? "you cannot castle out of check"
                   : "castling needs an unmoved king and rook, and a clear and safe way";
    Intent intent = intent_of(text, language);
    if (intent.to == NO_SQUARE)
        return NULL;
    Bitboard own = position->sides[position->side];
    Bitboard meant = intent.kind == NO_PIECE ? own : own & position->kinds[intent.kind];
    if (intent.from != NO_SQUARE && !(own & square_set(intent.from)))
        return "you have no piece on the first square";
    if (own & square_set(intent.to))
        return "a piece of your own stands there";
    if (intent.from != NO_SQUARE)
        meant &= square_set(intent.from);
    meant &= reaching(position, intent.to);
    if (!meant)
        return intent.from != NO_SQUARE ? "that piece cannot move there"
               : intent.kind == PAWN    ? "no pawn of yours can move there"
                                        : "no such piece of yours can move there";
    if (any_is_legal(position, meant, intent.to))
        return NULL;
    return position_in_check(position) ? "your king is in check, and still would be"
                                       : "your king would be in check";
}
