// Legal moves as lists.
#include "engines/board/moves.h"

bool move_list_has(const MoveList *list, Move move)
{
    for (int i = 0; i < list->count; i++)
        if (list->moves[i] == move)
            return true;
    return false;
}

void move_list_remove(MoveList *list, Move move)
{
    for (int i = 0; i < list->count; i++)
        if (list->moves[i] == move)
            list->moves[i] = list->moves[--list->count];
}

INLINE void add_moves_of_kind(const Position *position, const Guard *guard, int kind,
                              Bitboard wanted, MoveList *list)
{
    for (Bitboard pieces = pieces_of(position, position->side, kind); pieces;) {
        int from = pop_square(&pieces);
        Bitboard targets = candidate_targets(position, kind, from) & wanted;
        for (targets = safe_targets(position, guard, kind, from, targets); targets;) {
            int to = pop_square(&targets);
            Move move = plain_move(kind, from, to);
            list->moves[list->count++] = move;
            for (int lesser = MOVE_PROMOTION(move) - 1; lesser >= KNIGHT; lesser--)
                list->moves[list->count++] = MOVE(from, to, lesser);
        }
    }
}

static void add_moves(const Position *position, Bitboard for_pawns, Bitboard for_pieces,
                      MoveList *list)
{
    Guard guard = guard_of(position, checkers_of(position, position->side));
    add_moves_of_kind(position, &guard, PAWN, for_pawns, list);
    add_moves_of_kind(position, &guard, KNIGHT, for_pieces, list);
    add_moves_of_kind(position, &guard, BISHOP, for_pieces, list);
    add_moves_of_kind(position, &guard, ROOK, for_pieces, list);
    add_moves_of_kind(position, &guard, QUEEN, for_pieces, list);
    add_moves_of_kind(position, &guard, KING, for_pieces, list);
}

void position_legal_moves(const Position *position, MoveList *list)
{
    list->count = 0;
    add_moves(position, ALL_SQUARES, ALL_SQUARES, list);
}

static Bitboard forcing_for_pawns(const Position *position)
{
    return position->sides[!position->side] | square_set(position->en_passant) |
           own_rank(position->side, 7);
}

void position_forcing_moves(const Position *position, MoveList *list)
{
    list->count = 0;
    add_moves(position, forcing_for_pawns(position), position->sides[!position->side], list);
}

void position_add_quiet_moves(const Position *position, MoveList *list)
{
    add_moves(position, ~forcing_for_pawns(position), ~occupied_squares(position), list);
}

bool position_is_legal(const Position *position, Move move)
{
    int from = MOVE_FROM(move);
    int to = MOVE_TO(move);
    int promotion = MOVE_PROMOTION(move);
    if (!(position->sides[position->side] & BIT(from)) || move != MOVE(from, to, promotion))
        return false;
    int kind = kind_at(position, from);
    bool promotes = MOVE_PROMOTION(plain_move(kind, from, to)) != NO_PIECE;
    if (promotes ? promotion < KNIGHT || promotion > QUEEN : promotion != NO_PIECE)
        return false;
    Guard guard = guard_of(position, checkers_of(position, position->side));
    Bitboard target = candidate_targets(position, kind, from) & BIT(to);
    return safe_targets(position, &guard, kind, from, target) != 0;
}

void position_play(Position *position, Move move)
{
    int kind = kind_at(position, MOVE_FROM(move));
    if (kind == PAWN || (occupied_squares(position) & BIT(MOVE_TO(move))))
        position->quiet_plies = 0;
    else if (position->quiet_plies < UINT16_MAX)
        position->quiet_plies++;
    if (position->side == BLACK && position->move_number < UINT16_MAX)
        position->move_number++;
    play_candidate(position, move, kind);
}

uint64_t position_perft(const Position *position, int depth)
{
    if (depth <= 0)
        return 1;
    MoveList list;
    position_legal_moves(position, &list);
    if (depth == 1)
        return (uint64_t)list.count;
    uint64_t total = 0;
    for (int i = 0; i < list.count; i++) {
        Position next = *position;
        position_play(&next, list.moves[i]);
        total += position_perft(&next, depth - 1);
    }
    return total;
}
