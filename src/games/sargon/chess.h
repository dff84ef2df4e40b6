// The words that both SARGON engines and all their callers share: pieces, squares, moves, and a
// position with everything that the 1978 search depends on.
#ifndef GAMES_SARGON_CHESS_H
#define GAMES_SARGON_CHESS_H

#include <stdint.h>

enum { WHITE, BLACK };
enum { NO_PIECE, PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING };

// A piece is a byte, laid out as in the book's BOARD.
#define PIECE_KIND    0x07
#define PIECE_MOVED   0x08
#define PIECE_CASTLED 0x10
#define PIECE_BLACK   0x80

// Squares run a1, b1 ... h8.
#define SQUARE_COUNT       64
#define NO_SQUARE          64
#define SQUARE(file, rank) ((rank)*8 + (file))
#define FILE_OF(square)    ((square)&7)
#define RANK_OF(square)    ((square) >> 3)

// Castling is the king's move. `promotion` is NO_PIECE in every other move than a promotion.
typedef uint16_t Move;

#define NO_MOVE                   0
#define MOVE(from, to, promotion) ((Move)((from) | (to) << 6 | (promotion) << 12))
#define MOVE_FROM(move)           ((move)&63)
#define MOVE_TO(move)             ((move) >> 6 & 63)
#define MOVE_PROMOTION(move)      ((move) >> 12 & 7)

typedef struct {
    uint8_t squares[SQUARE_COUNT];
    uint8_t side;           // to move
    uint8_t en_passant;     // the square that a pawn has just passed over, or NO_SQUARE
    uint8_t royal_queen[2]; // POSQ: each side's one queen that pins count against, or NO_SQUARE
    uint16_t quiet_plies;   // since the last capture or pawn move
    uint16_t move_number;   // MOVENO
} Diagram;

// A search's score, for the side to move (SCORE+1).
#define SCORE_BOOK  0
#define SCORE_MATED 1
#define SCORE_LEVEL 128 // as the root stands
#define SCORE_MATE  255

#endif
