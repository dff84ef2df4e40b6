// The one search interface, and what the game derives through it.
#ifndef GAMES_SARGON_OPPONENT_H
#define GAMES_SARGON_OPPONENT_H

#include <stdbool.h>
#include <stdint.h>

#include "games/sargon/chess.h"
#include "games/sargon/history.h"

#define CHESS_BOOK_LEVELS   6
#define CHESS_DEFAULT_DEPTH 2

typedef enum { CHESS_STYLE_1978, CHESS_STYLE_IMPROVED } ChessStyle;

// A slow search says here which root move, from 1, of how many it begins.
typedef void ChessProgress(uint16_t move, uint16_t count);

typedef struct {
    const Diagram *diagram; // has a legal move
    uint8_t depth;          // PLYMAX. The Improved style may set its own pace instead
    uint8_t style;
    uint16_t rating, seed;       // of a rated opponent; else the rating is 0
    const ChessHistory *history; // what led to the diagram, or NULL
    ChessProgress *progress;     // may be NULL
} ChessRequest;

typedef struct {
    Move move;      // always legal
    uint8_t score;  // see SCORE_LEVEL
    bool cut_short; // machine_poll() ended the search: the move is the best so far
} ChessAnswer;

#define CHESS_SEES_MATE(answer) ((answer)->score == SCORE_MATE && !(answer)->cut_short)

typedef struct {
    // Never uses the opening book. Calls machine_poll() often.
    void (*search)(void *context, const ChessRequest *request, ChessAnswer *answer);
    void *context;
    uint8_t max_depth; // CHESS_BOOK_LEVELS, or up to 99 to offer more
    bool has_improved;
} ChessOpponent;

// BOOK. As White, the seed picks the move; as Black, White's `first` move does.
Move chess_book_opening(uint16_t seed);
Move chess_book_reply(Move first);

// The fewest moves, up to `limit`, in which the side to move gets mated whatever it does; 0 if it
// has a way out or the search was cut short. It has a legal move.
uint8_t chess_mated_in(const ChessOpponent *opponent, const Diagram *diagram, uint8_t limit);

#endif
