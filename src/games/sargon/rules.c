// The laws of chess. They add to the book's generator the three other promotions.
#include "games/sargon/rules.h"

#include "games/sargon/compact_check.h"
#include "games/sargon/compact_moves.h"

#define PIECE_IDENTITY (PIECE_BLACK | PIECE_KIND)

void chess_initial_diagram(Diagram *diagram)
{
    static const uint8_t back_rank[8] = {ROOK, KNIGHT, BISHOP, QUEEN, KING, BISHOP, KNIGHT, ROOK};

    uint8_t *squares = diagram->squares;
    for (uint8_t square = 0; square < SQUARE_COUNT; square++)
        squares[square] = NO_PIECE;
    for (uint8_t file = 0; file < 8; file++) {
        squares[SQUARE(file, 0)] = back_rank[file];
        squares[SQUARE(file, 1)] = PAWN;
        squares[SQUARE(file, 6)] = PIECE_BLACK | PAWN;
        squares[SQUARE(file, 7)] = PIECE_BLACK | back_rank[file];
    }
    chess_complete_set_up(diagram, WHITE);
}

// The last such piece in a1 ... h8 order, or NO_SQUARE.
static uint8_t find_last(const Diagram *diagram, uint8_t side, uint8_t kind)
{
    uint8_t piece = side == BLACK ? PIECE_BLACK | kind : kind;
    for (uint8_t square = SQUARE_COUNT; square-- != 0;)
        if ((diagram->squares[square] & PIECE_IDENTITY) == piece)
            return square;
    return NO_SQUARE;
}

void chess_complete_set_up(Diagram *diagram, uint8_t side)
{
    diagram->side = side;
    diagram->en_passant = NO_SQUARE;
    diagram->royal_queen[WHITE] = find_last(diagram, WHITE, QUEEN);
    diagram->royal_queen[BLACK] = find_last(diagram, BLACK, QUEEN);
    diagram->quiet_plies = 0;
    diagram->move_number = 1;
}

uint8_t chess_king_square(const Diagram *diagram, uint8_t side)
{
    return find_last(diagram, side, KING);
}

ChessFault chess_fault(const Diagram *diagram)
{
    if (chess_king_square(diagram, WHITE) == NO_SQUARE)
        return CHESS_NO_WHITE_KING;
    if (chess_king_square(diagram, BLACK) == NO_SQUARE)
        return CHESS_NO_BLACK_KING;
    uint8_t kings = 0;
    for (uint8_t square = 0; square < SQUARE_COUNT; square++) {
        uint8_t kind = KIND_OF(diagram->squares[square]);
        if (kind == KING && ++kings > 2)
            return CHESS_TWO_KINGS;
        if (kind == PAWN && (RANK_OF(square) == 0 || RANK_OF(square) == 7))
            return CHESS_PAWN_ON_END_RANK;
    }
    compact_load(diagram);
    if (!compact_is_attacked(compact_kings[compact_side ^ 1], compact_friends))
        return CHESS_POSSIBLE;
    return compact_in_check() ? CHESS_BOTH_IN_CHECK : CHESS_WRONG_SIDE_IN_CHECK;
}

const char *chess_fault_text(ChessFault fault)
{
    static const char *const texts[] = {
        [CHESS_POSSIBLE] = "",
        [CHESS_NO_WHITE_KING] = "WHITE HAS NO KING",
        [CHESS_NO_BLACK_KING] = "BLACK HAS NO KING",
        [CHESS_TWO_KINGS] = "A SIDE HAS TWO KINGS",
        [CHESS_PAWN_ON_END_RANK] = "A PAWN IS ON THE FIRST OR LAST RANK",
        [CHESS_BOTH_IN_CHECK] = "BOTH KINGS ARE IN CHECK",
        [CHESS_WRONG_SIDE_IN_CHECK] = "THE SIDE NOT TO MOVE IS IN CHECK",
    };
    return texts[fault];
}

// A walk through the legal moves of one diagram.
static const CompactMove *candidate;
static bool walk_in_check;
static Move current;

static void begin_walk(const Diagram *diagram)
{
    compact_load(diagram);
    walk_in_check = compact_in_check();
    candidate = compact_stack_end = compact_stack;
    compact_generate(walk_in_check); // one list always fits
    current = NO_MOVE;
}

// Steps `current` on, and returns it. NO_MOVE after the last.
static Move walk(void)
{
    if (MOVE_PROMOTION(current) > KNIGHT)
        return current -= MOVE(0, 0, 1);
    while (candidate != compact_stack_end) {
        const CompactMove *move = candidate++;
        compact_make(move->from, move->to);
        bool legal = !compact_left_in_check(walk_in_check);
        compact_unmake();
        if (legal)
            return current = compact_spell(move);
    }
    return current = NO_MOVE;
}

uint16_t chess_legal_moves(const Diagram *diagram, Move *moves, uint16_t room)
{
    uint16_t count = 0;
    for (begin_walk(diagram); walk() != NO_MOVE; count++)
        if (count < room)
            moves[count] = current;
    return count;
}

Move chess_legal_move_at(const Diagram *diagram, uint16_t index)
{
    begin_walk(diagram);
    while (walk() != NO_MOVE && index != 0)
        index--;
    return current;
}

bool chess_is_legal(const Diagram *diagram, Move move)
{
    begin_walk(diagram);
    while (walk() != NO_MOVE)
        if (current == move)
            return true;
    return false;
}

bool chess_in_check(const Diagram *diagram)
{
    compact_load(diagram);
    return compact_in_check();
}

ChessSpecial chess_special(const Diagram *diagram, Move move)
{
    uint8_t from = MOVE_FROM(move);
    uint8_t to = MOVE_TO(move);
    uint8_t kind = KIND_OF(diagram->squares[from]);
    if (kind == KING && to == from + 2)
        return CHESS_SHORT_CASTLE;
    if (kind == KING && from == to + 2)
        return CHESS_LONG_CASTLE;
    return kind == PAWN && to == diagram->en_passant ? CHESS_EN_PASSANT : CHESS_ORDINARY;
}

static void carry(uint8_t *squares, uint8_t from, uint8_t to)
{
    squares[to] = squares[from] | PIECE_MOVED;
    squares[from] = NO_PIECE;
}

static void move_pieces(uint8_t *squares, Move move, ChessSpecial special)
{
    uint8_t from = MOVE_FROM(move);
    uint8_t to = MOVE_TO(move);
    carry(squares, from, to);
    if (MOVE_PROMOTION(move) != NO_PIECE) {
        squares[to] = (uint8_t)(squares[to] - PAWN + MOVE_PROMOTION(move));
    } else if (special == CHESS_EN_PASSANT) {
        squares[SQUARE(FILE_OF(to), RANK_OF(from))] = NO_PIECE;
    } else if (special != CHESS_ORDINARY) {
        squares[to] |= PIECE_CASTLED;
        carry(squares, (uint8_t)(to > from ? from + 3 : from - 4), (uint8_t)(from + to) / 2);
    }
}

void chess_play(Diagram *diagram, Move move)
{
    uint8_t from = MOVE_FROM(move);
    uint8_t to = MOVE_TO(move);
    uint8_t side = diagram->side;
    uint8_t kind = KIND_OF(diagram->squares[from]);
    uint8_t victim = KIND_OF(diagram->squares[to]);
    move_pieces(diagram->squares, move, chess_special(diagram, move));

    if (kind == QUEEN)
        diagram->royal_queen[side] = to;
    if (victim == QUEEN)
        diagram->royal_queen[side ^ 1] = NO_SQUARE;
    bool double_step = kind == PAWN && (to == from + 16 || from == to + 16);
    diagram->en_passant = double_step ? (uint8_t)(from + to) / 2 : NO_SQUARE;
    if (kind == PAWN || victim != NO_PIECE)
        diagram->quiet_plies = 0;
    else if (diagram->quiet_plies != UINT16_MAX)
        diagram->quiet_plies++;
    if (side == BLACK && diagram->move_number != UINT16_MAX)
        diagram->move_number++;
    diagram->side = side ^ 1;
}

// A bit for each corner whose rook may yet castle.
static uint8_t castling_rights(const Diagram *diagram)
{
    uint8_t rights = 0;
    for (uint8_t side = 0; side < 2; side++) {
        const uint8_t *rank = diagram->squares + (side == WHITE ? 0 : SQUARE(0, 7));
        uint8_t colour = side == WHITE ? 0 : PIECE_BLACK;
        rights <<= 2;
        if (rank[4] == (colour | KING))
            rights |= (uint8_t)((rank[0] == (colour | ROOK)) << 1 | (rank[7] == (colour | ROOK)));
    }
    return rights;
}

// The en-passant square, if a pawn can really capture there.
static uint8_t en_passant_right(const Diagram *diagram)
{
    if (diagram->en_passant != NO_SQUARE)
        for (begin_walk(diagram); walk() != NO_MOVE;)
            if (chess_special(diagram, current) == CHESS_EN_PASSANT)
                return diagram->en_passant;
    return NO_SQUARE;
}

bool chess_same_position(const Diagram *one, const Diagram *other)
{
    if (one->side != other->side)
        return false;
    for (uint8_t square = 0; square < SQUARE_COUNT; square++)
        if ((one->squares[square] ^ other->squares[square]) & PIECE_IDENTITY)
            return false;
    return castling_rights(one) == castling_rights(other) &&
           en_passant_right(one) == en_passant_right(other);
}

// Beside the kings there is at most one knight, or only bishops on squares of one shade.
static bool material_is_dead(const Diagram *diagram)
{
    uint8_t knights = 0;
    uint8_t bishop_shades = 0;
    for (uint8_t square = 0; square < SQUARE_COUNT; square++) {
        uint8_t kind = KIND_OF(diagram->squares[square]);
        if (kind == KNIGHT)
            knights++;
        else if (kind == BISHOP)
            bishop_shades |= CHESS_IS_DARK(square) ? 1 : 2;
        else if (kind != KING && kind != NO_PIECE)
            return false;
    }
    return knights == 0 ? bishop_shades != 3 : knights == 1 && bishop_shades == 0;
}

ChessOutcome chess_outcome(const Diagram *diagram)
{
    if (chess_legal_move_at(diagram, 0) == NO_MOVE)
        return walk_in_check ? CHESS_CHECKMATE : CHESS_STALEMATE;
    if (material_is_dead(diagram))
        return CHESS_DEAD_MATERIAL;
    return diagram->quiet_plies >= CHESS_FIFTY_MOVE_PLIES ? CHESS_FIFTY_MOVES : CHESS_UNDECIDED;
}
