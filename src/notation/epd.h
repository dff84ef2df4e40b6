// Extended Position Description: a line with a position, then operations such as `bm Nf3;`. A FEN
// is a line of it too, with counters and no operations.
#ifndef NOTATION_EPD_H
#define NOTATION_EPD_H

#include "engines/board/position.h"
#include "notation/decoder.h"

enum { EPD_MAX_LINE = 65535, EPD_ID_SIZE = 256, EPD_MAX_MOVES = 256, EPD_MESSAGE_SIZE = 200 };

typedef struct {
    int count;
    Move moves[EPD_MAX_MOVES];
} EpdMoves;

typedef struct {
    Position position;    // with the counters of hmvc and fmvn
    char id[EPD_ID_SIZE]; // with no tab or line end, so that it can be a field of a table
    EpdMoves best;        // bm
    EpdMoves avoid;       // am
    long line;
    char message[EPD_MESSAGE_SIZE]; // what is wrong with a bad line
} Epd;

typedef enum { EPD_POSITION, EPD_BAD_LINE, EPD_END } EpdStatus;

// Reads the next position, passing over blank lines and comments.
EpdStatus epd_read(Decoder *decoder, Epd *epd);

// Whether the text holds positions rather than games. If so, any heading above them is passed over;
// if not, nothing is taken.
bool epd_lies_ahead(Decoder *decoder);

bool epd_is_test(const Epd *epd);
bool epd_is_solved_by(const Epd *epd, Move move);

#endif
