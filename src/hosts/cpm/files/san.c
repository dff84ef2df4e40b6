#include "hosts/cpm/files/san.h"

#include <stdlib.h>
#include <string.h>

#include "games/sargon/reader.h"
#include "games/sargon/rules.h"
#include "games/sargon/wording.h"
#include "hosts/cpm/files/text.h"

#define ANY 0xFF

Diagram san_position;

// What is known of a move.
static uint8_t kind, from_file, from_rank, to, promotion;
static Move found;

// A quick look, which spares most pieces the slow test of legality.
static bool may_reach(uint8_t from)
{
    uint8_t files = (uint8_t)abs(FILE_OF(from) - FILE_OF(to));
    uint8_t ranks = (uint8_t)abs(RANK_OF(from) - RANK_OF(to));
    if (kind == BISHOP)
        return files == ranks;
    if (kind == ROOK)
        return files == 0 || ranks == 0;
    return kind > KNIGHT || (uint8_t)(files + ranks) <= 3;
}

// How many legal moves fit that, with the last of them in `found`, which starts as a legal move or
// as none.
static uint8_t count_fitting(void)
{
    uint8_t count = 0, piece = san_position.side == WHITE ? kind : kind | PIECE_BLACK;
    for (uint8_t from = 0; from < SQUARE_COUNT; from++) {
        if ((san_position.squares[from] & (PIECE_KIND | PIECE_BLACK)) != piece ||
            (from_file != ANY && from_file != FILE_OF(from)) ||
            (from_rank != ANY && from_rank != RANK_OF(from)) || !may_reach(from))
            continue;
        Move move = MOVE(from, to, promotion);
        if (move == found || chess_is_legal(&san_position, move)) {
            found = move;
            count++;
        }
    }
    return count;
}

uint8_t san_kind_of(char letter)
{
    uint8_t named = KING;
    while (named != NO_PIECE && chess_piece_letter(named) != letter)
        named--;
    return named;
}

// The file if that is enough, else the rank, else both.
static void tell_apart(uint8_t from)
{
    from_file = from_rank = ANY;
    if (count_fitting() == 1)
        return;
    from_file = FILE_OF(from);
    if (count_fitting() == 1)
        return;
    from_file = ANY;
    from_rank = RANK_OF(from);
    if (count_fitting() != 1)
        from_file = FILE_OF(from);
}

static char text[sizeof "Qa1xb2#"], *end;

static void add(char letter)
{
    *end++ = letter;
    *end = '\0';
}

static void spell(Move move)
{
    uint8_t from = MOVE_FROM(move);
    found = move;
    to = MOVE_TO(move);
    promotion = MOVE_PROMOTION(move);
    kind = san_position.squares[from] & PIECE_KIND;
    bool takes = san_position.squares[to] != NO_PIECE;
    if (kind == PAWN) {
        takes = FILE_OF(from) != FILE_OF(to);
        from_file = takes ? FILE_OF(from) : ANY;
        from_rank = ANY;
    } else {
        add(chess_piece_letter(kind));
        tell_apart(from);
    }
    if (from_file != ANY)
        add((char)('a' + from_file));
    if (from_rank != ANY)
        add((char)('1' + from_rank));
    if (takes)
        add('x');
    add((char)('a' + FILE_OF(to)));
    add((char)('1' + RANK_OF(to)));
    if (promotion != NO_PIECE) {
        add('=');
        add(chess_piece_letter(promotion));
    }
}

const char *san_play(Move move)
{
    ChessSpecial special = chess_special(&san_position, move);
    end = text;
    if (special == CHESS_SHORT_CASTLE || special == CHESS_LONG_CASTLE)
        for (const char *letter = special == CHESS_SHORT_CASTLE ? "O-O" : "O-O-O"; *letter;)
            add(*letter++);
    else
        spell(move);
    chess_play(&san_position, move);
    if (chess_in_check(&san_position))
        add(chess_outcome(&san_position) == CHESS_CHECKMATE ? '#' : '+');
    return text;
}

// Leaves in `text` only what says which move it is.
static bool strip(const char *san)
{
    for (end = text; *san != '\0'; san++) {
        if (strchr("x-=+#!?", *san) != NULL)
            continue;
        if (end == text + sizeof text - 1)
            return false;
        add(*san == '0' ? 'O' : *san);
    }
    return end - text >= 2;
}

static bool understand(void)
{
    from_file = from_rank = ANY;
    promotion = NO_PIECE;
    if (strcmp(text, "OO") == 0 || strcmp(text, "OOO") == 0) {
        kind = KING;
        from_file = 4;
        to = (uint8_t)SQUARE(text[2] ? 2 : 6, san_position.side == WHITE ? 0 : 7);
        return true;
    }
    const char *next = text;
    kind = san_kind_of(*next);
    if (kind == NO_PIECE)
        kind = PAWN;
    else
        next++;
    promotion = san_kind_of(end[-1]);
    end -= promotion == NO_PIECE ? 2 : 3;
    if (end < next)
        return false;
    to = chess_square_named(end);
    if (next != end && *next >= 'a')
        from_file = (uint8_t)(*next++ - 'a');
    if (next != end && *next >= '1')
        from_rank = (uint8_t)(*next++ - '1');
    if (kind == PAWN && from_file == ANY)
        from_file = FILE_OF(to);
    return next == end && to != NO_SQUARE;
}

Move san_read(const char *san)
{
    found = UINT16_MAX;
    uint8_t count = strip(san) && understand() ? count_fitting() : 0;
    if (count != 1)
        text_fail(count == 0 ? "% is not a legal move" : "% could be either of two moves");
    return found;
}
