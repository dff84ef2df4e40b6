// How what the player types becomes a move. The flow does the editing, the pointing, the promotion
// question and the test of legality; a reader only says what the text means so far.
#ifndef GAMES_SARGON_READER_H
#define GAMES_SARGON_READER_H

#include <stdbool.h>

#include "games/sargon/chess.h"

typedef struct {
    // Asked after each character, and with `entered` on Enter; `typed` is never empty. False waits
    // for more. True ends the entry, with `*move` NO_MOVE if it makes no sense. A promotion may
    // leave its piece out.
    bool (*read)(const Diagram *position, const char *typed, bool entered, Move *move);
} ChessReader;

// PLYRMV's: five characters move at once, and a bad first square is refused after two.
extern const ChessReader chess_book_reader;

// ASNTBI: the square that the text begins with, in either case, or NO_SQUARE.
uint8_t chess_square_named(const char *text);

// The move if the text is exactly a square, any one character and a square; else NO_MOVE. So e2e4,
// e7e8q, exd5 and Ng1f3 are not the book's, and a wider reader can ask this first.
Move chess_book_entry(const char *typed);

#endif
