// Moves in the book's order, which settles ties: squares a1 ... h8, directions as in DIRECT, and a
// king's castling last, short before long.
#include "games/sargon/compact_moves.h"

#include "games/sargon/compact_check.h"

#define MOST_MOVES_OF_A_MAN 27

CompactMove compact_stack[COMPACT_STACK_MOVES];
CompactMove *compact_stack_end;

// The man being moved.
static Spot origin;
static uint8_t mover;
static uint8_t foes;

// ADMOVE.
static void add_move(Spot to)
{
    CompactMove *move = compact_stack_end;
    move->from = origin;
    move->to = to;
    compact_stack_end = move + 1;
}

// MPIECE and PATH, for a bishop, rook or queen.
static void add_slides(uint8_t direction, uint8_t end)
{
    for (; direction != end; direction++) {
        uint8_t step = compact_steps[direction];
        Spot to = (Spot)(origin + step);
        for (; compact_board[to] == NO_PIECE; to += step)
            add_move(to);
        if (compact_board[to] & foes)
            add_move(to);
    }
}

// The same for a king or knight.
static void add_steps(uint8_t direction, uint8_t end)
{
    for (; direction != end; direction++) {
        Spot to = (Spot)(origin + compact_steps[direction]);
        uint8_t man = compact_board[to];
        if (man == NO_PIECE || (man & foes))
            add_move(to);
    }
}

// MP35 and ENPSNT.
static void add_pawn_capture(Spot to)
{
    if ((compact_board[to] & foes) || to == compact_passed)
        add_move(to);
}

// MP20.
static void add_pawn_moves(uint8_t forward, uint8_t home_row)
{
    Spot ahead = (Spot)(origin + forward);
    if (compact_board[ahead] == NO_PIECE) {
        Spot beyond = (Spot)(ahead + forward);
        add_move(ahead);
        if (ROW_OF(origin) == home_row && !(mover & PIECE_MOVED) &&
            compact_board[beyond] == NO_PIECE)
            add_move(beyond);
    }
    uint8_t right = forward == STEP_N ? STEP_E : STEP_W;
    add_pawn_capture((Spot)(ahead + right));
    add_pawn_capture((Spot)(ahead - right));
}

// CASTLE, to one side.
static void add_castling(uint8_t step, Spot corner)
{
    if (compact_board[corner] != (compact_friends | ROOK))
        return;
    Spot beside = (Spot)(origin + step);
    for (Spot spot = beside; spot != corner; spot += step)
        if (compact_board[spot] != NO_PIECE)
            return;
    Spot to = (Spot)(beside + step);
    if (!compact_is_attacked(beside, foes) && !compact_is_attacked(to, foes))
        add_move(to);
}

static void add_king_moves(bool in_check)
{
    Spot home = compact_side == WHITE ? SPOT_OF(SQUARE(4, 0)) : SPOT_OF(SQUARE(4, 7));
    add_steps(0, LINE_COUNT);
    if (origin == home && !(mover & PIECE_MOVED) && !in_check) {
        add_castling(STEP_E, (Spot)(origin + 3));
        add_castling(STEP_W, (Spot)(origin - 4));
    }
}

// MPIECE.
static void add_moves_of_man(bool in_check)
{
    switch (KIND_OF(mover)) {
    case PAWN:
        if (compact_side == WHITE)
            add_pawn_moves(STEP_N, ROW_OF_RANK(1));
        else
            add_pawn_moves(STEP_S, ROW_OF_RANK(6));
        break;
    case KNIGHT:
        add_steps(LINE_COUNT, DIRECTION_COUNT);
        break;
    case BISHOP:
        add_slides(0, LINE_COUNT / 2);
        break;
    case ROOK:
        add_slides(LINE_COUNT / 2, LINE_COUNT);
        break;
    case QUEEN:
        add_slides(0, LINE_COUNT);
        break;
    default:
        add_king_moves(in_check);
    }
}

bool compact_generate(bool in_check)
{
    foes = compact_friends ^ MAN_ANY;
    for (Spot spot = SPOT_A1; spot <= SPOT_H8; spot++) {
        uint8_t man = compact_board[spot];
        if (man == NO_PIECE)
            continue;
        if (man == MAN_BORDER) {
            spot += 7; // the rest of the border between two ranks
        } else if (!(man & foes)) {
            if (compact_stack_end > &compact_stack[COMPACT_STACK_MOVES - MOST_MOVES_OF_A_MAN])
                return false;
            origin = spot;
            mover = man;
            add_moves_of_man(in_check);
        }
    }
    return true;
}

Move compact_spell(const CompactMove *move)
{
    uint8_t from = SQUARE_AT(move->from);
    uint8_t to = SQUARE_AT(move->to);
    bool promotes =
        KIND_OF(compact_board[move->from]) == PAWN && (RANK_OF(to) == 0 || RANK_OF(to) == 7);
    return MOVE(from, to, promotes ? QUEEN : NO_PIECE);
}
