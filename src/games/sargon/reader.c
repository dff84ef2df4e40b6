// The book's way of entering a move.
#include "games/sargon/reader.h"

#define LOWER_CASE 0x20

uint8_t chess_square_named(const char *text)
{
    uint8_t file = (uint8_t)((text[0] | LOWER_CASE) - 'a');
    if (file > 7)
        return NO_SQUARE;
    uint8_t rank = (uint8_t)(text[1] - '1');
    return rank > 7 ? NO_SQUARE : (uint8_t)SQUARE(file, rank);
}

Move chess_book_entry(const char *typed)
{
    uint8_t from = chess_square_named(typed);
    if (from == NO_SQUARE || typed[2] == '\0')
        return NO_MOVE;
    uint8_t to = chess_square_named(typed + 3);
    return to == NO_SQUARE || typed[5] != '\0' ? NO_MOVE : MOVE(from, to, NO_PIECE);
}

static bool read_as_the_book(const Diagram *position, const char *typed, bool entered, Move *move)
{
    (void)position;
    uint8_t length = 0;
    while (typed[length] != '\0')
        length++;
    *move = chess_book_entry(typed);
    return entered || length >= 5 || (length >= 2 && chess_square_named(typed) == NO_SQUARE);
}

const ChessReader chess_book_reader = {read_as_the_book};
