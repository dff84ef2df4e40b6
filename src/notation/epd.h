// Extended Position Description: a line with a position, then operations such as `bm Nf3;`. A FEN
// is a line of it too, with counters and no operations, and so is UCI's `position`, with its moves.
#ifndef NOTATION_EPD_H
#define NOTATION_EPD_H

#include "engines/board/position.h"
#include "notation/decoder.h"

enum {
    EPD_MAX_LINE = 65535,
    EPD_ID_SIZE = 256,
    EPD_MAX_MOVES = 256,
    EPD_MAX_PLIES = 4096,
    EPD_MESSAGE_SIZE = 200
};

typedef struct {
    int count;
    Move moves[EPD_MAX_MOVES];
} EpdMoves;

typedef struct {
    Position start; // with the counters of hmvc and fmvn
    int plies;
    Move moves[EPD_MAX_PLIES]; // that are played from there
    Position position;         // which they lead to

    char id[EPD_ID_SIZE]; // with no tab or line end, so that it can be a field of a table
    EpdMoves best;        // bm
    EpdMoves avoid;       // am
    int mate;             // dm, or bm #3: the moves to a mate, negative if it is suffered; or 0
    EpdMoves rewarded;    // c0 "f5=10, Bf2=3", as the Strategic Test Suite has it
    int points[EPD_MAX_MOVES];

    long line;
    char message[EPD_MESSAGE_SIZE]; // what is wrong with a bad line, or doubtful in a good one; or
                                    // empty
    const char *option;             // that would settle it; or NULL
} Epd;

typedef enum { EPD_POSITION, EPD_BAD_LINE, EPD_END } EpdStatus;

// Reads the next position, passing over blank lines and comments. The second leaves out its id and
// tests.
EpdStatus epd_read(Decoder *decoder, Epd *epd);
EpdStatus epd_read_position(Decoder *decoder, Epd *epd);

// As the second, for a text that opens with a board. `*text` is moved on to the operations.
EpdStatus epd_parse_position(const char **text, Language language, Epd *epd);

// Whether the text holds positions rather than games. If so, any heading above them is passed over;
// if not, nothing but opening remarks is taken.
bool epd_lies_ahead(Decoder *decoder);

// What the rest of this line holds.
typedef enum { EPD_SEES_NOTHING, EPD_SEES_POSITION, EPD_SEES_MOVES } EpdSight;
EpdSight epd_see(Decoder *decoder);

// Whether a numbered move opens the line `distance` ahead. It then belongs to the position above.
bool epd_sees_moves(Decoder *decoder, unsigned distance);

bool epd_is_test(const Epd *epd);

// `mate` is what the search gave, or 0. Where the line names moves, they alone decide.
bool epd_is_solved_with(const Epd *epd, Move move, int mate);

int epd_points(const Epd *epd, Move move);
int epd_most_points(const Epd *epd);

#endif
