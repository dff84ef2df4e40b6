// Why SARGON plays what it plays: the engine's own working for one position.
#ifndef ANALYSIS_EXPLANATION_H
#define ANALYSIS_EXPLANATION_H

#include "analysis/search.h"
#include "engines/exact/appraisal.h"

// A piece whose exchange does not come out even.
typedef struct {
    uint8_t square;
    Fight fight;
} PieceAtRisk;

enum { MAX_BOOK_MOVES = 2 };

// What takes no search.
typedef struct {
    BoardControl control;
    PinList pins;
    int risk_count;
    PieceAtRisk risks[SQUARE_COUNT]; // from a1 on
    Appraisal points;                // as the side to move sees them
    int book_count;
    Move book[MAX_BOOK_MOVES]; // what a game would take instead of searching
} ExplainedPosition;

void explain_position(const Position *position, ExplainedPosition *explained);

typedef struct {
    SearchResult result; // its line is the move and the expected replies
    Appraisal points;    // just after the move
    uint8_t value;       // VALM of those: lower is better
} ExplainedMove;

// The caller gives the room. MAX_MOVES is enough for every move.
typedef struct {
    ExplainedMove *moves; // best first
    int capacity;
    int count; // 0 if there is no legal move
} MoveRanking;

// Ranks as many of the best moves as there is room for, within the request's limits. A ranking that
// was cut short may mix the lines of two depths.
SearchStatus explain_moves(Searcher *searcher, const Position *position,
                           const ChessHistory *history, const SearchRequest *request,
                           MoveRanking *ranking);

#endif
