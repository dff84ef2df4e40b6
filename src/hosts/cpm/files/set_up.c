#include "hosts/cpm/files/set_up.h"

#include <ctype.h>
#include <string.h>

#include "games/sargon/reader.h"
#include "games/sargon/rules.h"
#include "games/sargon/wording.h"
#include "hosts/cpm/files/file.h"
#include "hosts/cpm/files/san.h"
#include "hosts/cpm/files/text.h"

#define IDENTITY     (PIECE_KIND | PIECE_BLACK)
#define MOST_COUNTED 30000

static const char right_letters[] = "KQkq";

// Whether king and rook stand ready for a right to castle, counting only these bits of theirs.
static uint8_t *king, *rook;

static bool stand_ready(uint8_t right, uint8_t bits)
{
    uint8_t colour = right < 2 ? 0 : PIECE_BLACK;
    uint8_t *rank = right < 2 ? san_position.squares : san_position.squares + SQUARE(0, 7);
    king = rank + 4;
    rook = right % 2 ? rank : rank + 7;
    return (*king & bits) == (colour | KING) && (*rook & bits) == (colour | ROOK);
}

// ---- Writing ----

static void write_square(uint8_t square)
{
    text_write(square == NO_SQUARE ? "-" : chess_square_text(square));
}

static void write_board(void)
{
    char empty = '0';
    for (uint8_t place = 0; place < SQUARE_COUNT; place++) {
        uint8_t piece = san_position.squares[place ^ SQUARE(0, 7)];
        if (piece == NO_PIECE)
            empty++;
        if (empty != '0' && (piece != NO_PIECE || FILE_OF(place) == 7)) {
            file_put(empty);
            empty = '0';
        }
        if (piece != NO_PIECE)
            file_put(chess_piece_letter(piece));
        if (FILE_OF(place) == 7)
            file_put(place == SQUARE_COUNT - 1 ? ' ' : '/');
    }
}

void set_up_write_fen(void)
{
    const char *after_rights = "- ";
    write_board();
    text_write(san_position.side == WHITE ? "w " : "b ");
    for (uint8_t right = 0; right < 4; right++) {
        if (stand_ready(right, IDENTITY | PIECE_MOVED)) {
            file_put(right_letters[right]);
            after_rights = " ";
        }
    }
    text_write(after_rights);
    write_square(san_position.en_passant);
    file_put(' ');
    text_write(text_of_number(san_position.quiet_plies));
    file_put(' ');
    text_write(text_of_number(san_position.move_number));
}

void set_up_write_queens(void)
{
    write_square(san_position.royal_queen[WHITE]);
    file_put(' ');
    write_square(san_position.royal_queen[BLACK]);
}

void set_up_write_squares(uint8_t flag, uint8_t listed)
{
    bool any = false;
    for (uint8_t square = 0; square < SQUARE_COUNT; square++) {
        uint8_t piece = san_position.squares[square];
        if (piece != NO_PIECE && (piece & flag) == listed) {
            if (any)
                file_put(' ');
            write_square(square);
            any = true;
        }
    }
    if (!any)
        file_put('-');
}

// ---- Reading ----

static const char *next;

static void fail(void)
{
    text_fail("the tag @ is faulty");
    next = "";
}

// False at the end.
static bool find_field(void)
{
    while (*next == ' ')
        next++;
    return *next != '\0';
}

static uint8_t take_square(void)
{
    uint8_t square = find_field() ? chess_square_named(next) : NO_SQUARE;
    if (square != NO_SQUARE)
        next += 2;
    else if (*next == '-')
        next++;
    else
        fail();
    return square;
}

// As on the desktop, a piece has moved unless it stands where it starts, and kings and rooks go by
// the rights to castle.
static void take_piece(uint8_t square)
{
    uint8_t kind = san_kind_of((char)toupper((uint8_t)*next));
    uint8_t colour = *next++ >= 'a' ? PIECE_BLACK : 0;
    uint8_t home = colour ? square ^ SQUARE(0, 7) : square;
    if (home >= SQUARE(0, 2) || "-NBQ-BN-PPPPPPPP"[home] != chess_piece_letter(kind))
        colour |= PIECE_MOVED;
    san_position.squares[square] = kind | colour;
    if (kind == NO_PIECE)
        fail();
}

static void take_board(void)
{
    memset(san_position.squares, NO_PIECE, SQUARE_COUNT);
    for (uint8_t rank = 8; rank-- != 0;) {
        uint8_t file = 0;
        while (file < 8 && *next != '\0') {
            if (*next >= '1' && *next <= '8')
                file += (uint8_t)(*next++ - '0');
            else
                take_piece((uint8_t)SQUARE(file++, rank));
        }
        if (file != 8 || *next++ != (rank == 0 ? ' ' : '/'))
            fail();
    }
}

static void take_rights(void)
{
    for (find_field(); *next > ' ';) {
        const char *letter = strchr(right_letters, *next);
        if (letter != NULL && stand_ready((uint8_t)(letter - right_letters), IDENTITY)) {
            *king &= (uint8_t)~PIECE_MOVED;
            *rook &= (uint8_t)~PIECE_MOVED;
        }
        if (*next++ != '-' && letter == NULL)
            fail();
    }
}

// It is dropped unless a pawn can just have passed it.
static void take_en_passant(void)
{
    uint8_t square = take_square();
    bool by_black = san_position.side == WHITE;
    if (RANK_OF(square) == (by_black ? 5 : 2) && san_position.squares[square] == NO_PIECE &&
        san_position.squares[square ^ SQUARE(0, 3)] == NO_PIECE &&
        (san_position.squares[square ^ SQUARE(0, 1)] & IDENTITY) ==
            (by_black ? PIECE_BLACK | PAWN : PAWN))
        san_position.en_passant = square;
}

void set_up_read_fen(void)
{
    next = text_word;
    take_board();
    find_field();
    chess_complete_set_up(&san_position, *next == 'w' ? WHITE : BLACK);
    if (*next == 'w' || *next == 'b')
        next++;
    else
        fail();
    take_rights();
    if (find_field())
        take_en_passant();
    if (find_field())
        san_position.quiet_plies = text_take_number(&next, MOST_COUNTED);
    if (find_field())
        san_position.move_number = text_take_number(&next, MOST_COUNTED);
    if (san_position.move_number == 0)
        san_position.move_number = 1;
    ChessFault fault = chess_fault(&san_position);
    if (fault != CHESS_POSSIBLE)
        text_fail(chess_fault_text(fault));
}

void set_up_read_queens(void)
{
    next = text_word;
    for (uint8_t side = 0; side < 2; side++) {
        uint8_t square = take_square(), queen = side == WHITE ? QUEEN : QUEEN | PIECE_BLACK;
        if (square == NO_SQUARE || (san_position.squares[square] & IDENTITY) == queen)
            san_position.royal_queen[side] = square;
    }
}

static void set_flag(uint8_t square, uint8_t flag, uint8_t bits)
{
    uint8_t *piece = san_position.squares + square;
    if (square != NO_SQUARE && *piece != NO_PIECE)
        *piece = (uint8_t)((*piece & ~flag) | bits);
}

void set_up_read_squares(uint8_t flag, uint8_t listed)
{
    for (uint8_t square = 0; square < SQUARE_COUNT; square++)
        set_flag(square, flag, listed ^ flag);
    for (next = text_word; find_field();)
        set_flag(take_square(), flag, listed);
}
